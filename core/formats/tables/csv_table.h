#pragma once

#include <QStringList>

/// A table of text, as spreadsheets and monitoring tools save it.
namespace fabricast {

struct CsvRow {
    int line = 0;      ///< where it starts in the file, from 1
    QStringList cells; ///< trimmed, with no empty ones at the end

    /// Empty past the end of a short row.
    [[nodiscard]] QString cell(qsizetype column) const { return cells.value(column); }
};

struct CsvTable {
    char separator = ',';
    QList<CsvRow> rows; ///< all that are not empty, titles and headers included: the caller knows its own header

    /// A cell that repeats the one above it shares its memory, as most cells of a long list do.
    void append(CsvRow row);
};

constexpr qsizetype mostCsvCells = 8'000'000;

/// Cells may be parted by tabs, semicolons, bars or commas. Throws InputError for a quotation that never ends, or
/// for more than `mostCells`.
CsvTable csvTableOf(const QString& text, qsizetype mostCells = mostCsvCells);

/// The same from a file's bytes, which decodedText() must accept.
CsvTable readCsv(const QByteArray& content, const QString& encoding = {}, qsizetype mostCells = mostCsvCells);

/// The first rows of a file, from its decodedStart(), which may end inside a quotation.
CsvTable csvTableOfStart(const QString& start);

} // namespace fabricast
