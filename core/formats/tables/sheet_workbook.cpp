#include "core/base/currency.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/tables/sheet.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <array>
#include <xlsxwriter.h>
#include <zip.h>

namespace fabricast {
namespace {

QString numberFormatOf(const SheetNumber& number) {
    const bool whole = std::abs(number.value) >= 1000 || number.value == std::floor(number.value);
    if (const auto currency = currencyOf(number.unit))
        return '"' + symbolOf(*currency) + (whole ? "\"#,##0" : "\"#,##0.00");
    if (number.unit == Unit::Share)
        return "0.0##%";
    return whole ? "#,##0" : std::abs(number.value) < 0.01 ? "0.00E+00" : "0.0##";
}

/// The library gives a null pointer where it finds no memory.
template <class T>
T* allocated(T* made) {
    if (made == nullptr)
        throw std::bad_alloc();
    return made;
}

/// The library crashes where it finds no memory for a cell. This asks for a row's worth first, and throws instead.
void requireMemoryForRow() {
    constexpr qsizetype ample = 4'000'000;
    const QByteArray trial(ample, Qt::Uninitialized);
}

class WorkbookWriter {
public:
    explicit WorkbookWriter(lxw_workbook& book) : m_book(book), m_heading(allocated(workbook_add_format(&book))) {
        format_set_bold(m_heading);
        format_set_bottom(m_heading, LXW_BORDER_THIN);
    }

    void add(const Sheet& sheet) {
        addTab(sheet.name, sheet.headings, sheet.rows.mid(0, mostRowsOfTab));
        for (qsizetype tab = 1; tab * mostRowsOfTab < sheet.rows.size(); ++tab)
            addTab(sheet.name + ' ' + QString::number(tab + 1), sheet.headings,
                   sheet.rows.mid(tab * mostRowsOfTab, mostRowsOfTab));
    }

private:
    static constexpr int widestColumn = 70;
    static constexpr int widestNumber = 13;

    void addTab(const QString& name, const QList<SheetCell>& headings, const QList<QList<SheetCell>>& rows) {
        if (workbook_validate_sheet_name(&m_book, name.toUtf8().constData()) != LXW_NO_ERROR)
            throw InputError({}, say("a sheet cannot be called \"%1\".", name));
        lxw_worksheet* tab = allocated(workbook_add_worksheet(&m_book, name.toUtf8().constData()));
        m_widths.clear();
        for (int column = 0; column < headings.size(); ++column)
            write(tab, 0, column, headings[column]);
        for (int row = 0; row < rows.size(); ++row) {
            requireMemoryForRow();
            for (int column = 0; column < rows[row].size(); ++column)
                write(tab, row + 1, column, rows[row][column]);
        }
        for (const auto& [column, width] : m_widths.asKeyValueRange())
            worksheet_set_column(tab, column, column, std::min<double>(width + 2, widestColumn), nullptr);
        worksheet_freeze_panes(tab, 1, 0);
    }

    void write(lxw_worksheet* tab, int row, int column, const SheetCell& cell) {
        lxw_error error = LXW_NO_ERROR;
        if (const auto* text = std::get_if<QString>(&cell)) {
            error =
                worksheet_write_string(tab, row, column, text->toUtf8().constData(), row == 0 ? m_heading : nullptr);
            m_widths[column] = std::max(m_widths[column], text->size());
        } else if (const auto* number = std::get_if<SheetNumber>(&cell)) {
            error = worksheet_write_number(tab, row, column, number->value, formatFor(*number));
            m_widths[column] = std::max<qsizetype>(m_widths[column], widestNumber);
        }
        if (error == LXW_ERROR_MEMORY_MALLOC_FAILED || error == LXW_ERROR_SHARED_STRING_INDEX_NOT_FOUND)
            throw std::bad_alloc();
        if (error != LXW_NO_ERROR)
            throw InputError({}, say("row %1 cannot be written: %2", row + 1, QString(lxw_strerror(error))));
    }

    lxw_format* formatFor(const SheetNumber& number) {
        const QString pattern = numberFormatOf(number);
        lxw_format*& format = m_formats[pattern];
        if (format == nullptr) {
            format = allocated(workbook_add_format(&m_book));
            format_set_num_format(format, pattern.toUtf8().constData());
        }
        return format;
    }

    lxw_workbook& m_book;
    lxw_format* m_heading;
    QHash<QString, lxw_format*> m_formats;
    QMap<int, qsizetype> m_widths;
};

/// The library writes each part to a temporary file, and packs it unchecked. On a full disk a part lacks its end.
bool hasWholeParts(const QByteArray& path) {
    static const QRegularExpression root(R"(<(\w[\w:]*))");
    constexpr qsizetype endBytes = 256;
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(path.constData(), ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    for (zip_int64_t index = 0; archive && index < zip_get_num_entries(archive.get(), 0); ++index) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(zip_fopen_index(archive.get(), index, 0),
                                                                      zip_fclose);
        QByteArray start;
        QByteArray end;
        std::array<char, 65'536> buffer{};
        for (zip_int64_t size = 0; part && (size = zip_fread(part.get(), buffer.data(), buffer.size())) > 0;) {
            end = end.right(endBytes) + QByteArray(buffer.data(), size);
            start = start.isEmpty() ? end.left(endBytes) : start;
        }
        if (!end.trimmed().endsWith("</" + root.match(QString::fromUtf8(start)).captured(1).toUtf8() + '>'))
            return false;
    }
    return archive != nullptr;
}

} // namespace

QByteArray xlsxOf(const QList<Sheet>& sheets) {
    // The library writes only to a named file. It takes names in UTF-8, and on Windows shares its files with nobody.
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw InputError({}, say("cannot be written, as no scratch file can be made in %1: %2.", QDir::tempPath(),
                                 folder.errorString()));
    QFile file(folder.filePath("book.xlsx"));
    const QByteArray path = file.fileName().toUtf8();
    QByteArray scratch = folder.path().toUtf8();
    lxw_workbook_options options{};
    options.tmpdir = scratch.data();
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book(workbook_new_opt(path.constData(), &options),
                                                                     lxw_workbook_free);
    WorkbookWriter writer(*allocated(book.get()));
    for (const Sheet& sheet : sheets)
        writer.add(sheet);
    const lxw_error error = workbook_close(book.release());
    if (error == LXW_ERROR_MEMORY_MALLOC_FAILED)
        throw std::bad_alloc();
    if (error != LXW_NO_ERROR || !hasWholeParts(path) || !file.open(QIODevice::ReadOnly))
        throw InputError({}, say("cannot be written, as there is no room for its scratch files in %1. Free some, or "
                                 "name another folder in TMPDIR.",
                                 QDir::tempPath()));
    return file.readAll();
}

} // namespace fabricast
