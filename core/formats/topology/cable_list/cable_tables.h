#pragma once

#include "core/formats/tables/workbook.h"
#include "core/formats/topology/cable_list/cable_columns.h"

/// From a CSV file or a workbook to its tables of cables. These throw InputError.
namespace fabricast {

/// What the preview needs to offer a choice of columns and sheets.
struct CableListOutline {
    CableColumns columns; ///< of the first sheet that lists cables
    QStringList firstRow;
    QStringList sheets; ///< all of a workbook
};

CableListOutline outlineOfCableList(const QByteArray& content, const ImportSettings& settings);

namespace importing {

/// The rows below one header, with merged cells written out.
class CableTable {
public:
    QString sheet; ///< empty for a CSV file
    QString hall;  ///< where the sheets are named after halls
    CableColumns columns;
    QList<CsvRow> rows;
    QSet<int> headerLines; ///< among its rows: a header that is repeated, or follows another list
    QSet<std::pair<int, qsizetype>> struck;
    char separator = ',';
    bool sharesRows = false; ///< with the table before it, as each row holds several cables
    QStringList unreadHeadings;

    CableTable(QString name, CableColumns meanings);

    /// -1 for none.
    [[nodiscard]] qsizetype columnOf(CableColumn field) const { return m_columnOf[static_cast<int>(field)]; }
    [[nodiscard]] bool has(CableColumn field) const { return columnOf(field) >= 0; }
    [[nodiscard]] QString textAt(const CsvRow& row, qsizetype column) const;
    /// Empty for "n/a" and the like too. Throws for a formula that failed.
    [[nodiscard]] QString cell(const CsvRow& row, CableColumn field) const;
    /// The unit that the heading gives to a rate or a length.
    [[nodiscard]] QString unitOf(CableColumn field) const;
    /// Where a list has sites beside its halls.
    [[nodiscard]] QString siteAt(const CsvRow& row, int end) const;
    [[nodiscard]] bool isHeader(const CsvRow& row) const { return headerLines.contains(row.line); }
    [[nodiscard]] bool isStruck(const CsvRow& row) const;
    /// "line 7", or "sheet Hall 1, row 7"
    [[nodiscard]] QString placeOf(const CsvRow& row) const;

private:
    std::array<qsizetype, static_cast<int>(CableColumn::Quantity) + 1> m_columnOf{};
    std::array<qsizetype, 2> m_siteColumns{-1, -1};
};

struct CableTables {
    std::vector<CableTable> tables;
    QList<ImportRemark> remarks; ///< of each sheet that is left out, among others
};

CableTables cableTablesIn(const QByteArray& content, const ImportSettings& settings);

} // namespace importing
} // namespace fabricast
