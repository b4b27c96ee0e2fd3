#include "core/formats/topology/cable_list/merged_cells.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/topology/cable_list/cable_cells.h"

namespace fabricast::importing {
namespace {

void putCell(CsvRow& row, qsizetype column, const QString& text) {
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.cells[column] = text;
}

/// A blank end with no port is a port that leads nowhere, unless the list has no ports at all.
bool awaitsDevice(const CableTable& table, const CsvRow& row, int end) {
    using enum CableColumn;
    const auto isFilled = [&](CableColumn field) { return !row.cell(table.columnOf(field)).isEmpty(); };
    const CableColumn own = atEnd(FromDevice, end);
    const CableColumn other = atEnd(FromDevice, 1 - end);
    if (isFilled(own) || isSumOfRows(row.cell(table.columnOf(other))) ||
        !(isFilled(other) || isFilled(atEnd(FromPort, 1 - end))))
        return false;
    if (isFilled(FromPort) || isFilled(ToPort))
        return isFilled(atEnd(FromPort, end));
    return isFilled(Quantity) || table.columnOf(own) < table.columnOf(other);
}

/// The runs of blanks below a device. A list that writes each device out again has none: its blanks are gaps.
QList<MergedCells> runsOfDevice(const CableTable& table, int end) {
    const qsizetype column = table.columnOf(atEnd(CableColumn::FromDevice, end));
    QList<MergedCells> runs;
    QSet<QString> seen;
    qsizetype blanks = 0;
    qsizetype repeats = 0;
    qsizetype top = -1;
    bool isWrittenOut = false;
    for (qsizetype at = 0; at < table.rows.size(); ++at) {
        const QString name = table.rows[at].cell(column);
        if (table.isHeader(table.rows[at]))
            continue;
        if (!name.isEmpty()) {
            isWrittenOut = top >= 0 && top == at - 1 && table.rows[top].cell(column) == name;
            repeats += seen.contains(name) ? 1 : 0;
            seen.insert(name);
            top = at;
        } else if (top >= 0 && !isWrittenOut && awaitsDevice(table, table.rows[at], end)) {
            if (runs.isEmpty() || runs.last().firstRow != top)
                runs.append({column, top, at});
            runs.last().lastRow = at;
            ++blanks;
        }
    }
    constexpr qsizetype mostRepeatsForBlank = 10;
    return repeats > mostRepeatsForBlank * blanks ? QList<MergedCells>() : runs;
}

/// Whether the column has text in the first row of each run, and in no other.
bool isMergedAlong(const CableTable& table, const QList<MergedCells>& runs, qsizetype column) {
    return column >= 0 && std::ranges::all_of(runs, [&](const MergedCells& run) {
               for (qsizetype row = run.firstRow; row <= run.lastRow; ++row)
                   if (table.rows[row].cell(column).isEmpty() == (row == run.firstRow))
                       return false;
               return !isLongerThan(table.rows[run.firstRow].cell(column), limits::nameLength);
           });
}

} // namespace

void writeOutMerged(QList<CsvRow>& rows, const QList<MergedCells>& merged, const CableTable& table) {
    using enum CableColumn;
    for (const auto& [column, first, last] : merged) {
        QString text = rows[first].cell(column);
        // A quantity beside as many rows with ports is their sum.
        if (column == table.columnOf(Quantity) && (table.has(FromPort) || table.has(ToPort)) &&
            text.toInt() == last - first + 1)
            text.clear();
        for (qsizetype row = first; row <= last; ++row)
            if (!table.isHeader(rows[row]))
                putCell(rows[row], column, text);
    }
}

qsizetype fillBlanksFromAbove(CableTable& table) {
    using enum CableColumn;
    const std::array runs{runsOfDevice(table, 0), runsOfDevice(table, 1)};
    QSet<qsizetype> filled;
    for (const int end : {0, 1}) {
        for (const CableColumn field : {Rate, Length, Status, Quantity}) {
            if (!isMergedAlong(table, runs[end], table.columnOf(field)))
                continue;
            QList<MergedCells> along = runs[end];
            for (MergedCells& run : along)
                run.column = table.columnOf(field);
            writeOutMerged(table.rows, along, table);
        }
        for (const auto& [column, first, last] : runs[end]) {
            for (qsizetype row = first + 1; row <= last; ++row) {
                if (awaitsDevice(table, table.rows[row], end)) {
                    putCell(table.rows[row], column, table.rows[first].cell(column));
                    filled.insert(row);
                }
            }
        }
    }
    return filled.size();
}

void writeOutDittos(CableTable& table) {
    for (const qsizetype column : std::as_const(table.columns.chosen))
        for (qsizetype row = 1; row < table.rows.size(); ++row)
            if (const QString above = table.rows.at(row - 1).cell(column);
                !isLongerThan(above, 2 * limits::nameLength) && isDitto(table.rows.at(row).cell(column)))
                putCell(table.rows[row], column, above);
}

} // namespace fabricast::importing
