#pragma once

#include "core/formats/tables/cell_style.h"
#include "core/formats/tables/csv_table.h"

#include <QSet>

/// Reading an XLSX workbook as tables of text.
namespace fabricast {

/// Cells of one column that show the text of the first.
struct MergedCells {
    qsizetype column = 0;
    qsizetype firstRow = 0; ///< among the table's rows
    qsizetype lastRow = 0;
};

struct Worksheet {
    CsvTable table; ///< a row's line is its number in the sheet
    QList<MergedCells> merged;
    QSet<std::pair<int, qsizetype>> struck; ///< the line and column of each cell that is struck through
};

struct SheetTab {
    QString name;
    bool isHidden = false;
    QString path; ///< in the archive; empty for a chart
};

struct CellText {
    QString text;
    bool isStruck = false;
};

/// What the sheets of a workbook share.
struct WorkbookContent {
    ZippedXml archive;
    qsizetype mostCells = 0;
    qsizetype cellsRead = 0;
    QList<CellText> strings;
    QList<CellStyle> styles;

    /// Throws InputError past either limit.
    void countCells(qsizetype cells, qsizetype characters);
};

/// Stands in a cell whose formula was saved without its result, as error values such as #REF! do in theirs.
constexpr QStringView uncalculatedCell = u"#FORMULA!";

/// Also true for other archives and for Excel's older format, about which Workbook has its own messages.
bool looksLikeWorkbook(const QByteArray& content);

/// Throws InputError, also where all that is read has more than `mostCells`.
class Workbook {
public:
    Workbook(const QByteArray& content, qsizetype mostCells);

    [[nodiscard]] const QList<SheetTab>& tabs() const { return m_tabs; }
    /// Hidden rows and columns are read too. With `mostRows` it stops early, and may know of no merged cells.
    Worksheet read(const SheetTab& tab, std::optional<qsizetype> mostRows = {});

private:
    WorkbookContent m_content;
    QList<SheetTab> m_tabs;
};

} // namespace fabricast
