// The parts and elements are those of ECMA-376, part 1, section 18.
#include "core/formats/tables/workbook.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>

#include <charconv>

namespace fabricast {
namespace {

constexpr qsizetype mostSheets = 4096;

const QByteArray& zippedContent(const QByteArray& content) {
    if (!content.startsWith("PK"))
        throw InputError({}, say("this is an .xls file, or a workbook with a password. Save it as XLSX with no "
                                 "password, or as CSV."));
    return content;
}

/// The parts of the archive that one part refers to.
class RelatedParts final : public XmlVisitor {
public:
    QHash<QString, QString> sheets; ///< by the key that refers to them
    QHash<QString, QString> ofKind;

    RelatedParts(ZippedXml& archive, const QString& path) : m_folder(path.left(path.lastIndexOf('/') + 1)) {
        if (const QString list = m_folder + "_rels/" + path.mid(m_folder.size()) + ".rels"; archive.has(list))
            archive.read(list, *this);
    }

    void open(std::string_view element, const XmlAttributes& attributes) override {
        if (element != "Relationship")
            return;
        const QString target = attributes.text("Target");
        const QString path = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : m_folder + target);
        const QString kind = attributes.text("Type").section('/', -1);
        if (kind == "worksheet")
            sheets.insert(attributes.text("Id"), path);
        else
            ofKind.insert(kind, path);
    }

private:
    QString m_folder;
};

class TabsVisitor final : public XmlVisitor {
public:
    QList<SheetTab> tabs;

    explicit TabsVisitor(const RelatedParts& parts) : m_parts(parts) {}

    void open(std::string_view element, const XmlAttributes& attributes) override {
        if (element != "sheet")
            return;
        if (tabs.size() == mostSheets)
            throw InputError({}, say("has more than %1 sheets.", mostSheets));
        tabs.append({attributes.text("name").left(limits::nameLength),
                     attributes["state"] == "hidden" || attributes["state"] == "veryHidden",
                     m_parts.sheets.value(attributes.text("id"))});
    }

private:
    const RelatedParts& m_parts;
};

/// A character that XML cannot hold is written as in "_x000D_".
QString unescapedCell(std::string_view written) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    const QString text = QString::fromUtf8(QByteArrayView(written));
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype from = 0;
    for (const auto& found : escape.globalMatch(text)) {
        plain += text.mid(from, found.capturedStart() - from) + QChar(found.captured(1).toUShort(nullptr, 16));
        from = found.capturedEnd();
    }
    return plain + text.mid(from);
}

/// Joins the runs of a text, without the readings that Japanese Excel keeps beside it, and without what is struck
/// through beside its correction.
class TextRuns {
public:
    void open(std::string_view element, const XmlAttributes& attributes) {
        if (element == "rPh")
            m_inReading = true;
        else if (element == "strike")
            m_inStruck = isSwitchedOn(attributes);
    }

    void close(std::string_view element, std::string_view text) {
        if (element == "t" && !m_inReading)
            (m_inStruck ? m_struck : m_kept) += unescapedCell(text);
        else if (element == "rPh")
            m_inReading = false;
        else if (element == "r")
            m_inStruck = false;
    }

    CellText take() {
        CellText whole{std::exchange(m_kept, {}).trimmed()};
        const QString struck = std::exchange(m_struck, {}).trimmed();
        return whole.text.isEmpty() ? CellText{struck, true} : whole;
    }

private:
    QString m_kept;
    QString m_struck;
    bool m_inReading = false;
    bool m_inStruck = false;
};

struct CellPlace {
    qsizetype column = -1;
    int line = 0;
};

/// Of "AB12".
CellPlace placeOfCell(std::string_view name) {
    constexpr std::size_t mostLetters = 3;
    CellPlace place;
    std::size_t at = 0;
    for (; at < std::min(name.size(), mostLetters) && name[at] >= 'A' && name[at] <= 'Z'; ++at)
        place.column = (place.column + 1) * 26 + name[at] - 'A';
    std::from_chars(name.data() + at, name.data() + name.size(), place.line);
    return place;
}

class StringsVisitor final : public XmlVisitor {
public:
    explicit StringsVisitor(WorkbookContent& book) : m_book(book) {}

    void open(std::string_view element, const XmlAttributes& attributes) override { m_runs.open(element, attributes); }

    void close(std::string_view element, std::string_view text) override {
        if (element != "si")
            return m_runs.close(element, text);
        m_book.countCells(1, 0);
        m_book.strings.append(m_runs.take());
    }

private:
    WorkbookContent& m_book;
    TextRuns m_runs;
};

class SheetVisitor final : public XmlVisitor {
public:
    Worksheet sheet;

    SheetVisitor(WorkbookContent& book, std::optional<qsizetype> mostRows) : m_book(book), m_mostRows(mostRows) {}

    void open(std::string_view element, const XmlAttributes& attributes) override {
        if (element == "c") {
            const std::string_view name = attributes["r"];
            m_column = name.empty() ? m_column + 1 : placeOfCell(name).column;
            m_type = attributes["t"];
            m_style = attributes.number("s").value_or(0);
            m_value.clear();
            m_hasFormula = false;
        } else if (element == "row") {
            constexpr int lastLine = 1 << 30;
            m_row.line = std::clamp(attributes.number("r").value_or(m_row.line + 1), 0, lastLine);
            m_column = -1;
        } else if (element == "mergeCell") {
            addMerged(attributes["ref"]);
        } else {
            m_runs.open(element, attributes);
        }
    }

    void close(std::string_view element, std::string_view text) override {
        if (element == "v")
            m_value = text;
        else if (element == "c")
            addCell();
        else if (element == "f")
            m_hasFormula = true;
        else if (element == "row")
            addRow();
        else
            m_runs.close(element, text);
    }

    [[nodiscard]] bool hasEnough() const override { return m_mostRows && sheet.table.rows.size() >= *m_mostRows; }

private:
    [[nodiscard]] InputError damage() const {
        return {{}, say("the workbook is damaged at row %1.", QString::number(m_row.line))};
    }

    CellText textOfCell(const CellStyle& style) {
        if (m_type == "inlineStr")
            return m_runs.take();
        if (m_value.empty())
            return {m_hasFormula && m_type != "str" ? uncalculatedCell.toString() : QString()};
        if (m_type == "b")
            return {m_value == "0" || m_value == "false" ? "false" : "true"};
        if (m_type == "d")
            return {unescapedCell(m_value).section('T', 0, 0)};
        if (!m_type.empty() && m_type != "n" && m_type != "s")
            return {unescapedCell(m_value).trimmed()};
        bool valid = false;
        const QByteArrayView digits(m_value);
        if (m_type == "s") {
            const qsizetype shared = digits.toInt(&valid);
            if (!valid || shared < 0 || shared >= m_book.strings.size())
                throw damage();
            return m_book.strings.at(shared);
        }
        // Most numbers of a long list are the same few.
        QString& shown = m_numbers[{m_style, digits.toByteArray()}];
        if (shown.isEmpty()) {
            shown = style.shown(digits.toDouble(&valid));
            if (!valid)
                throw damage();
        }
        return {shown};
    }

    void addCell() {
        static const CellStyle plain;
        const CellStyle& style = m_style >= 0 && m_style < m_book.styles.size() ? m_book.styles.at(m_style) : plain;
        CellText cell = textOfCell(style);
        if (cell.text.isEmpty())
            return;
        if (m_column < 0)
            throw damage();
        m_book.countCells(std::max<qsizetype>(m_column + 1 - m_row.cells.size(), 1), cell.text.size());
        m_row.cells.resize(std::max(m_row.cells.size(), m_column + 1));
        m_row.cells[m_column] = std::move(cell.text);
        if (cell.isStruck || style.isStruck)
            sheet.struck.insert({m_row.line, m_column});
    }

    void addRow() {
        constexpr qsizetype mostRemembered = 10'000;
        if (m_row.cells.isEmpty())
            return;
        if (!sheet.table.rows.isEmpty() && sheet.table.rows.constLast().line > m_row.line)
            throw damage();
        sheet.table.append({m_row.line, std::exchange(m_row.cells, {})});
        if (m_numbers.size() > mostRemembered)
            m_numbers.clear();
    }

    /// Text that spans columns is a title, or a heading above several, and belongs to the first of them alone.
    void addMerged(std::string_view range) {
        const CellPlace first = placeOfCell(range);
        const CellPlace last = placeOfCell(range.substr(range.find(':') + 1));
        const QList<CsvRow>& rows = sheet.table.rows;
        const auto top = std::ranges::lower_bound(rows, first.line, {}, &CsvRow::line);
        const auto end = std::ranges::upper_bound(rows, last.line, {}, &CsvRow::line);
        if (end - top < 2 || top->line != first.line || top->cell(first.column).isEmpty())
            return;
        for (auto row = top + 1; row != end; ++row)
            m_book.countCells(std::max<qsizetype>(first.column + 1 - row->cells.size(), 1),
                              top->cell(first.column).size());
        sheet.merged.append({first.column, top - rows.begin(), end - rows.begin() - 1});
    }

    WorkbookContent& m_book;
    std::optional<qsizetype> m_mostRows;
    CsvRow m_row;
    qsizetype m_column = -1;
    int m_style = 0;
    std::string m_type;
    std::string m_value;
    bool m_hasFormula = false;
    TextRuns m_runs;
    QHash<std::pair<int, QByteArray>, QString> m_numbers;
};

} // namespace

bool looksLikeWorkbook(const QByteArray& content) {
    return content.startsWith("PK\3\4") || content.startsWith("\xD0\xCF\x11\xE0");
}

Workbook::Workbook(const QByteArray& content, qsizetype mostCells)
    : m_content{ZippedXml(zippedContent(content)), mostCells} {
    const QString main = RelatedParts(m_content.archive, {}).ofKind.value("officeDocument");
    const RelatedParts parts(m_content.archive, main);
    TabsVisitor tabs(parts);
    if (main.endsWith(".xml", Qt::CaseInsensitive))
        m_content.archive.read(main, tabs);
    m_tabs = tabs.tabs;
    if (m_tabs.isEmpty())
        throw InputError({}, say("this archive is no XLSX workbook. Unpack it, or save the cables as XLSX or CSV."));
    if (StringsVisitor strings(m_content); parts.ofKind.contains("sharedStrings"))
        m_content.archive.read(parts.ofKind["sharedStrings"], strings);
    if (parts.ofKind.contains("styles"))
        m_content.styles = cellStylesIn(m_content.archive, parts.ofKind["styles"]);
}

Worksheet Workbook::read(const SheetTab& tab, std::optional<qsizetype> mostRows) {
    SheetVisitor visitor(m_content, mostRows);
    if (!tab.path.isEmpty())
        m_content.archive.read(tab.path, visitor);
    return std::move(visitor.sheet);
}

void WorkbookContent::countCells(qsizetype cells, qsizetype characters) {
    cellsRead += cells;
    if (cellsRead > mostCells)
        throw InputError({}, say("has more than %1 cells.", mostCells));
    archive.spend(cells * static_cast<qsizetype>(sizeof(QString)) + characters);
}

} // namespace fabricast
