#include "core/formats/topology/cable_list/cable_tables.h"

#include "core/base/limits.h"
#include "core/formats/tables/cell_number.h"
#include "core/formats/tables/decoding.h"
#include "core/formats/topology/cable_list/cable_cells.h"
#include "core/formats/topology/cable_list/cable_headings.h"
#include "core/formats/topology/cable_list/cable_hops.h"
#include "core/formats/topology/cable_list/merged_cells.h"
#include "core/formats/topology/cable_list/sheet_names.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/readers/terminal_capture.h"
#include "core/formats/topology/spellings.h"

#include <QRegularExpression>

namespace fabricast {
namespace importing {
namespace {

using GivenColumns = QMap<CableColumn, QString>;

/// Text that is pasted from a terminal or a web page brings along what nobody sees, and would make two devices of one.
QString withoutInvisibles(QString text) {
    static const QRegularExpression invisible(R"(\e\[[\d;]*m|[\x00\x{AD}\x{200B}\x{200E}\x{200F}\x{2060}\x{FEFF}])");
    return text.remove(invisible).replace(QChar::Nbsp, ' ').trimmed();
}

/// "４００Ｇ", as East Asian keyboards type it, is "400G".
QString inHalfWidth(QString text) {
    constexpr char16_t first = u'！', last = u'～';
    for (qsizetype at = 0; at < text.size(); ++at)
        if (const char16_t wide = text.at(at).unicode(); wide >= first && wide <= last)
            text[at] = QChar(wide - first + '!');
    return text;
}

InputError unclearColumns(const CsvTable& table, const CableColumns& columns) {
    const QStringList header =
        columns.headings.join(QString()).isEmpty() ? table.rows.value(0).cells : columns.headings;
    return {{},
            say("it is not clear which columns name the two devices of a cable. Choose them (from_device and "
                "to_device) from: %1.",
                header.join(", ").left(300))};
}

/// Reading only the first of two lists that stand side by side would lose the other's cables.
void refuseSecondList(const CableColumns& columns) {
    const QString from = columns.headings[columns.chosen[CableColumn::FromDevice]];
    const QString to = columns.headings[columns.chosen[CableColumn::ToDevice]];
    if (!from.isEmpty() && std::min(columns.headings.count(from), columns.headings.count(to)) > (from == to ? 2 : 1))
        throw InputError({},
                         say("several columns are headed \"%1\". Put lists that stand side by side below each other, "
                             "or choose the columns (from_device and to_device) by their numbers.",
                             from.left(60)));
}

/// A sheet may hold several lists below each other, each with its own header.
std::optional<CableColumns> otherHeaderIn(const CsvRow& row, const CableColumns& current) {
    const auto hasDigit = [](const QString& cell) {
        return std::ranges::any_of(cell, [](QChar it) { return it.isDigit(); });
    };
    const QString from = row.cell(current.chosen[CableColumn::FromDevice]);
    const QString to = row.cell(current.chosen[CableColumn::ToDevice]);
    if (std::ranges::any_of(row.cells, hasDigit) || row.cells.size() < 2 ||
        (!senseOfHeading(from).field && !senseOfHeading(to).field))
        return std::nullopt;
    CableColumns columns = cableColumnsOf({.rows = {row}});
    // "server, switch" may be a cable.
    const bool isSure = columns.chosen.size() > 2 || senseOfHeading(from).end || senseOfHeading(to).end;
    return columns.namesBothDevices() && isSure ? std::optional(std::move(columns)) : std::nullopt;
}

/// The same rows, read by other columns.
CableTable withColumns(const CableTable& table, CableColumns columns) {
    CableTable other(table.sheet, std::move(columns));
    other.rows = table.rows;
    other.headerLines = table.headerLines;
    other.struck = table.struck;
    other.separator = table.separator;
    return other;
}

/// Gives each of the cables that stand side by side in a row a table, for the tables from `first` on.
void addFurtherCables(std::vector<CableTable>& tables, std::size_t first, const ImportSettings& settings) {
    const bool isChosen =
        settings.columns.contains(CableColumn::FromDevice) || settings.columns.contains(CableColumn::ToDevice);
    const std::vector<CableTable> whole(tables.begin() + first, tables.end());
    tables.erase(tables.begin() + first, tables.end());
    for (const CableTable& table : whole) {
        CableColumns columns = table.columns;
        const auto others = isChosen && !columns.isByNic ? std::vector<CableColumns>() : furtherCablesOfRow(columns);
        requireCablesWithinLimit(std::ssize(others) * table.rows.size());
        tables.emplace_back(withColumns(table, columns)).unreadHeadings = unreadHeadings(columns, others);
        for (const CableColumns& other : others) {
            CableTable& added = tables.emplace_back(withColumns(table, other));
            added.sharesRows = true;
            writeOutDittos(added);
            if (!other.isByNic)
                fillBlanksFromAbove(added);
        }
    }
}

void addTables(CableTables& found, const QString& name, Worksheet sheet, CableColumns columns,
               const ImportSettings& settings) {
    if (!settings.columns.contains(CableColumn::FromDevice))
        refuseSecondList(columns);
    QList<CsvRow>& rows = sheet.table.rows;
    const auto begin = [&](CableColumns own) {
        own.isNetBox = own.isNetBox || settings.format == TopologyFormat::NetBox;
        // NetBox's bundles are looms of cables that are tied together.
        own.further.removeIf([&](const auto& it) { return own.isNetBox && it.key == "bundle"; });
        CableTable& table = found.tables.emplace_back(name, std::move(own));
        table.struck = sheet.struck;
        table.separator = sheet.table.separator;
    };
    const std::size_t first = found.tables.size();
    QList<QStringList> header;
    for (qsizetype row = std::max<qsizetype>(columns.firstRow - 2, 0); row < columns.firstRow; ++row)
        header.append(rows[row].cells);
    const qsizetype firstRow = columns.firstRow;
    begin(std::move(columns));
    sheet.merged.removeIf([&](const MergedCells& it) { return it.firstRow < firstRow; });
    writeOutMerged(rows, sheet.merged, found.tables.back());
    for (CsvRow& row : std::span(rows).subspan(firstRow)) {
        const bool isRepeat = header.contains(row.cells) && found.tables.size() == first + 1;
        auto other =
            isRepeat || !settings.columns.isEmpty() ? std::nullopt : otherHeaderIn(row, found.tables.back().columns);
        if (other)
            begin(*other);
        if (other || isRepeat)
            found.tables.back().headerLines.insert(row.line);
        found.tables.back().rows.append(std::move(row));
    }
    for (CableTable& table : std::span(found.tables).subspan(first)) {
        writeOutDittos(table);
        // A sheet that merges its devices' cells means its blanks.
        const bool merges = std::ranges::any_of(sheet.merged, [&](const MergedCells& it) {
            return it.column == table.columnOf(CableColumn::FromDevice) ||
                   it.column == table.columnOf(CableColumn::ToDevice);
        });
        if (const qsizetype filled = merges || table.columns.isNetBox ? 0 : fillBlanksFromAbove(table); filled > 0)
            found.remarks.append({RemarkKind::Guessed,
                                  counted("%n row has a blank device, which is read as the one above it.",
                                          "%n rows have a blank device, which is read as the one above it.", filled)});
    }
    addFurtherCables(found.tables, first, settings);
}

bool isWanted(const SheetTab& tab, const ImportSettings& settings) {
    return settings.sheets.isEmpty() ? !tab.isHidden : settings.sheets.contains(tab.name, Qt::CaseInsensitive);
}

/// The start of each sheet of a workbook, and what its columns mean.
class SheetChoice {
public:
    struct Start {
        SheetTab tab;
        CsvTable table;
        CableColumns columns;
    };

    QList<Start> starts; ///< of those that the user has chosen, or that are shown
    qsizetype lead = 0;  ///< the one to whose columns the user's numbers refer

    SheetChoice(Workbook& book, const ImportSettings& settings) {
        QStringList names;
        for (const SheetTab& tab : book.tabs()) {
            names.append(tab.name);
            if (!isWanted(tab, settings))
                continue;
            const CsvTable table = book.read(tab, rowsThatTellColumns).table;
            starts.append({tab, table, cableColumnsOf(table)});
        }
        for (const QString& name : settings.sheets)
            if (!names.contains(name, Qt::CaseInsensitive))
                throw InputError({}, say("there is no sheet \"%1\". %2", name, suggestion(name, names)));
        if (starts.isEmpty())
            throw InputError({}, say("it holds no cables."));
        if (!settings.columns.isEmpty())
            for (Start& start : starts)
                start.columns = cableColumnsOf(start.table, thoseThatApply(settings.columns, start.table));
        lead = std::ranges::max_element(starts, {}, likenessToCables) - starts.begin();
        const QStringList headings = starts[lead].columns.headings;
        for (Start& start : starts)
            if (!settings.columns.isEmpty() && start.columns.headings == headings)
                start.columns = cableColumnsOf(start.table, settings.columns);
    }

private:
    /// Headings that the sheet has, and columns that are turned off.
    static GivenColumns thoseThatApply(GivenColumns given, const CsvTable& table) {
        given.removeIf([&](const auto& it) {
            return !it.value().trimmed().isEmpty() &&
                   (it.value().toInt() > 0 || std::ranges::none_of(table.rows, [&](const CsvRow& row) {
                        return row.cells.contains(it.value().trimmed(), Qt::CaseInsensitive);
                    }));
        });
        return given;
    }

    static qsizetype likenessToCables(const Start& start) {
        return start.columns.namesBothDevices()
                   ? limits::importedCells + start.columns.chosen.size()
                   : start.table.rows.size() * std::min<qsizetype>(start.columns.headings.size(), 4);
    }
};

/// The sheet of Fabricast's cabling plan that lists each cable again, as its switches see it.
bool isViewOfPlan(const SheetChoice& choice, const CableColumns& columns) {
    static const QStringList view{"switch", "port", "far_device", "far_port", "gbps", "cable"};
    return columns.headings == view && std::ranges::any_of(choice.starts, [](const SheetChoice::Start& it) {
               return it.columns.headings.contains("cable") && it.columns.headings.contains("from_device");
           });
}

/// Removes what has headings such as "From" and "To" but holds dates, versions or addresses: two bare columns, in which
/// no name is used again anywhere. Gives the sheets of which nothing is left.
QStringList removeStrayTables(std::vector<CableTable>& tables) {
    const auto isBare = [](const CableTable& it) { return it.columns.chosen.size() == 2; };
    if (std::ranges::none_of(tables, isBare))
        return {};
    const auto namesOf = [&](const CableTable& table, const CsvRow& row) {
        const auto nameAt = [&](CableColumn field) {
            const QString text = row.cell(table.columnOf(field));
            const auto parts = isBare(table) ? deviceAndPortIn(text) : std::nullopt;
            return (parts ? parts->device : text).toLower();
        };
        return QStringList{nameAt(CableColumn::FromDevice), nameAt(CableColumn::ToDevice)};
    };
    QHash<QString, int> uses;
    for (const CableTable& table : tables)
        for (const CsvRow& row : table.rows)
            for (const QString& name : namesOf(table, row))
                uses[name] += name.isEmpty() ? 0 : 1;
    const auto isStray = [&](const CableTable& table) {
        return isBare(table) && std::ranges::all_of(table.rows, [&](const CsvRow& row) {
                   return std::ranges::all_of(namesOf(table, row),
                                              [&](const QString& it) { return uses.value(it) < 2; });
               });
    };
    QStringList stray;
    QSet<QString> kept;
    for (const CableTable& table : tables)
        if (!isStray(table))
            kept.insert(table.sheet);
    std::erase_if(tables, [&](const CableTable& it) {
        const bool goes = !kept.isEmpty() && !kept.contains(it.sheet);
        if (goes && (stray.isEmpty() || stray.last() != it.sheet))
            stray.append(it.sheet);
        return goes;
    });
    return stray;
}

/// Many rows with a port, and with two more numbered names, as devices have.
bool mayListCables(const CsvTable& table) {
    constexpr qsizetype manyRows = 8;
    static const QRegularExpression numbered(R"(^\p{L}\S*\d\S*$)");
    const auto isNumbered = [](const QString& cell) { return cell.contains(numbered); };
    const auto isPort = [](const QString& cell) {
        const Nature nature = natureOfPort(cell);
        return nature == Nature::Switch || nature == Nature::Host;
    };
    return std::ranges::count_if(table.rows, [&](const CsvRow& row) {
               return std::ranges::count_if(row.cells, isNumbered) > 2 && std::ranges::any_of(row.cells, isPort);
           }) >= manyRows;
}

QString quotedSheet(const QString& name) {
    return '"' + name + '"';
}

/// "Port, Remote Device, Remote Port" on a sheet that is called "leaf01".
bool isSheetOfDevice(const SheetChoice::Start& start) {
    const auto& chosen = start.columns.chosen;
    const Nature nature = hintOfName(start.tab.name).nature;
    return !chosen.contains(CableColumn::FromDevice) && chosen.contains(CableColumn::FromPort) &&
           chosen.contains(CableColumn::ToDevice) && (nature == Nature::Switch || nature == Nature::Host) &&
           std::ranges::any_of(start.tab.name, [](QChar it) { return it.isDigit(); });
}

void addSheet(CableTables& found, Worksheet sheet, const SheetChoice::Start& start, const ImportSettings& settings) {
    CableColumns columns = start.columns;
    if (isSheetOfDevice(start)) {
        const qsizetype column = columns.headings.size();
        columns.chosen.insert(CableColumn::FromDevice, column);
        columns.headings.append(say("the sheet's name"));
        for (CsvRow& row : sheet.table.rows) {
            row.cells.resize(column);
            row.cells.append(start.tab.name.trimmed());
        }
    }
    addTables(found, start.tab.name, std::move(sheet), std::move(columns), settings);
}

/// One hall's name alone says nothing.
void nameHalls(std::vector<CableTable>& tables) {
    QHash<QString, QString> halls;
    for (CableTable& table : tables)
        if (const QString hall = hallOfSheet(table.sheet); !hall.isEmpty())
            table.hall = *halls.insert(keyOfSpelling(hall), halls.value(keyOfSpelling(hall), hall));
    if (halls.size() < 2)
        for (CableTable& table : tables)
            table.hall.clear();
}

CableTables tablesOfWorkbook(const QByteArray& content, const ImportSettings& settings) {
    Workbook book(content, limits::importedCells);
    const SheetChoice choice(book, settings);
    const auto listsCables = [](const SheetChoice::Start& it) {
        return it.columns.namesBothDevices() || isSheetOfDevice(it);
    };
    if (const SheetChoice::Start& lead = choice.starts[choice.lead]; std::ranges::none_of(choice.starts, listsCables))
        throw InputError(say("sheet \"%1\"", lead.tab.name), unclearColumns(lead.table, lead.columns).cause());
    const bool goesByNames =
        settings.sheets.isEmpty() && std::ranges::any_of(choice.starts, [&](const SheetChoice::Start& it) {
            return listsCables(it) && !isSheetOutOfUse(it.tab.name);
        });
    CableTables found;
    QStringList read, others, doubted, views, unused, hidden, unchosen;
    for (const SheetChoice::Start& start : choice.starts) {
        QStringList& kind = isViewOfPlan(choice, start.columns)              ? views
                            : !listsCables(start)                            ? others
                            : goesByNames && isSheetOutOfUse(start.tab.name) ? unused
                                                                             : read;
        kind.append(quotedSheet(start.tab.name));
        if (&kind == &others && mayListCables(start.table))
            doubted.append(quotedSheet(start.tab.name));
        if (&kind == &read)
            addSheet(found, book.read(start.tab), start, settings);
    }
    for (const QString& stray : settings.sheets.isEmpty() ? removeStrayTables(found.tables) : QStringList()) {
        read.removeOne(quotedSheet(stray));
        others.append(quotedSheet(stray));
    }
    nameHalls(found.tables);
    for (const SheetTab& tab : book.tabs())
        if (!isWanted(tab, settings))
            (settings.sheets.isEmpty() ? hidden : unchosen).append(quotedSheet(tab.name));
    const auto tell = [&](RemarkKind kind, const QStringList& sheets, const QString& sentence) {
        if (!sheets.isEmpty())
            found.remarks.append({kind, sentence});
    };
    if (read.size() > 1)
        tell(RemarkKind::Guessed, read, say("These sheets are read as one list: %1.", listed(read)));
    tell(RemarkKind::Doubtful, doubted,
         say("These sheets are not read, though they have many rows: %1. If they list cables, choose them and map "
             "their columns.",
             listed(doubted)));
    tell(RemarkKind::Skipped, others,
         say("These sheets do not name the two devices of any cable: %1.", listed(others)));
    tell(RemarkKind::Skipped, views, say("These sheets list the plan's cables again: %1.", listed(views)));
    tell(RemarkKind::Skipped, unused,
         say("By their names these sheets hold cables that are not in use, and are read only if you choose them: %1.",
             listed(unused)));
    tell(RemarkKind::Skipped, hidden,
         say("These sheets are hidden, and are read only if you choose them: %1.", listed(hidden)));
    tell(RemarkKind::Skipped, unchosen, say("These sheets are not chosen: %1.", listed(unchosen)));
    return found;
}

} // namespace

CableTable::CableTable(QString name, CableColumns meanings) : sheet(std::move(name)), columns(std::move(meanings)) {
    m_columnOf.fill(-1);
    for (const auto& [field, column] : columns.chosen.asKeyValueRange())
        m_columnOf[static_cast<int>(field)] = column;
    for (const int end : {0, 1}) {
        if (const qsizetype hall = columnOf(atEnd(CableColumn::FromHall, end));
            wordsOfHeading(columns.headings.value(hall)).contains("site"))
            m_siteColumns[end] = hall;
        for (const CableColumns::Further& further : std::as_const(columns.further))
            if (further.end == end && further.key == "site")
                m_siteColumns[end] = further.column;
    }
}

QString CableTable::unitOf(CableColumn field) const {
    return unitInHeading(columns.headings.value(columnOf(field)), field);
}

QString CableTable::siteAt(const CsvRow& row, int end) const {
    return textAt(row, m_siteColumns[end]);
}

QString CableTable::textAt(const CsvRow& row, qsizetype column) const {
    QString text = row.cell(column);
    // In a CSV file an apostrophe keeps text from being read as a formula or a number, and is no part of it.
    if (sheet.isEmpty() && text.startsWith('\''))
        text.remove(0, 1);
    const bool isPlain = std::ranges::all_of(std::as_const(text), [](QChar it) { return it >= ' ' && it <= '~'; });
    return isPlain ? text : withoutInvisibles(text);
}

QString CableTable::cell(const CsvRow& row, CableColumn field) const {
    const QString text = textAt(row, columnOf(field));
    if (text == uncalculatedCell)
        throw InputError(labelOf(field), say("the formula was saved without its result. Open the workbook in a "
                                             "spreadsheet, and save it again."));
    if (isSpreadsheetError(text))
        throw InputError(labelOf(field), say("the formula gave the error %1.", text.left(20)));
    if (text.size() <= 4 && isBlankCell(text))
        return {};
    return field >= CableColumn::Rate ? inHalfWidth(text) : text;
}

bool CableTable::isStruck(const CsvRow& row) const {
    return struck.contains({row.line, columnOf(CableColumn::FromDevice)}) ||
           struck.contains({row.line, columnOf(CableColumn::ToDevice)});
}

QString CableTable::placeOf(const CsvRow& row) const {
    const QString line = QString::number(row.line);
    return sheet.isEmpty() ? say("line %1", line) : say("sheet \"%1\", row %2", sheet, line);
}

CableTables cableTablesIn(const QByteArray& content, const ImportSettings& settings) {
    if (looksLikeWorkbook(content))
        return tablesOfWorkbook(content, settings);
    if (!settings.sheets.isEmpty())
        throw InputError({}, say("this is no workbook, so it has no sheets to choose from."));
    CsvTable table = csvTableOf(importing::asShown(decodedText(content, settings.encoding)), limits::importedCells);
    CableColumns columns = cableColumnsOf(table, settings.columns);
    if (!columns.namesBothDevices())
        throw unclearColumns(table, columns);
    CableTables found;
    addTables(found, {}, {std::move(table)}, std::move(columns), settings);
    return found;
}

} // namespace importing

CableListOutline outlineOfCableList(const QByteArray& content, const ImportSettings& settings) {
    CableListOutline outline;
    CsvTable table;
    if (looksLikeWorkbook(content)) {
        Workbook book(content, limits::importedCells);
        const importing::SheetChoice choice(book, settings);
        table = choice.starts[choice.lead].table;
        outline.columns = choice.starts[choice.lead].columns;
        for (const SheetTab& tab : book.tabs())
            outline.sheets.append(tab.name);
    } else {
        // Headings that are not valid text must not be offered.
        constexpr qsizetype enough = 1'048'576;
        table = csvTableOfStart(importing::asShown(decodedText(content, settings.encoding).left(enough)));
        outline.columns = cableColumnsOf(table, settings.columns);
    }
    outline.firstRow = table.rows.value(outline.columns.firstRow).cells;
    return outline;
}

} // namespace fabricast
