#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/tables/cell_number.h"
#include "core/formats/tables/cell_time.h"
#include "core/formats/telemetry/traffic_table.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace fabricast::traffic_table {
namespace {

/// Titles and headers lie within this many rows, and the columns show their kinds.
constexpr qsizetype rowsToJudge = 200;
/// The series, and room for their times, labels and remarks.
constexpr qsizetype mostColumns = mostSeries + 50;

/// What follows a number in a cell, and not the rest of a name such as "10Gbps uplink".
bool isUnitOfCell(const QString& suffix) {
    static const QRegularExpression alone(R"(^[\p{L}%％]+(?:(?: ?/ ?| per )\p{L}+)?$)");
    return suffix.contains(alone) && trafficUnitIn(suffix);
}

CellKind kindOfCell(const QString& cell) {
    if (isBlankCell(cell))
        return CellKind::Blank;
    if (cellTimeOf(cell))
        return CellKind::Time;
    const auto number = cellNumberOf(cell);
    return number && (number->suffix.isEmpty() || isUnitOfCell(number->suffix)) ? CellKind::Number : CellKind::Text;
}

bool holdsData(const CsvRow& row) {
    return std::ranges::any_of(row.cells, [](const QString& cell) {
        const CellKind kind = kindOfCell(cell);
        return kind == CellKind::Number || kind == CellKind::Time;
    });
}

/// The commonest kind in each column, among the rows that hold data. A column that starts blank is of numbers.
QList<CellKind> kindsOfColumns(const QList<CsvRow>& rows) {
    QList<QMap<CellKind, int>> votes;
    qsizetype width = 0;
    for (qsizetype at = 0; at < rows.size(); ++at) {
        width = std::max(width, rows[at].cells.size());
        if (width > mostColumns)
            throw faultAt(
                rows[at],
                say("has more than %1 series. If its columns are times, put each on a row of its own.", mostSeries));
        votes.resize(width);
        if (at >= rowsToJudge || !holdsData(rows[at]))
            continue;
        for (qsizetype column = 0; column < rows[at].cells.size(); ++column)
            if (const CellKind kind = kindOfCell(rows[at].cells[column]); kind != CellKind::Blank)
                votes[column][kind] += at == 0 ? 1 : 2; // the first row may be a title
    }
    QList<CellKind> kinds;
    for (const auto& counts : std::as_const(votes))
        kinds.append(counts.isEmpty() ? CellKind::Number : std::max_element(counts.begin(), counts.end()).key());
    return kinds;
}

bool fitsKinds(const CsvRow& row, const QList<CellKind>& kinds) {
    const qsizetype time = kinds.indexOf(CellKind::Time);
    if (time >= 0)
        return kindOfCell(row.cell(time)) == CellKind::Time && row.cells.size() > time;
    for (qsizetype column = 0; column < row.cells.size(); ++column)
        if (kinds[column] == CellKind::Number && kindOfCell(row.cells[column]) > CellKind::Number)
            return false;
    return holdsData(row);
}

/// A title may be a date or a year, so a row that a header follows does not start the data.
qsizetype firstDataRow(const QList<CsvRow>& rows, const QList<CellKind>& kinds) {
    const qsizetype judged = std::min(rows.size(), rowsToJudge);
    for (qsizetype at = 0; at < judged; ++at) {
        const bool headerFollows = at + 2 < rows.size() && rows[at + 1].cells.size() > 1 && !holdsData(rows[at + 1]);
        if (fitsKinds(rows[at], kinds) && !headerFollows)
            return at;
    }
    return rows.size();
}

void nameColumns(Layout& layout, const QList<CsvRow>& above) {
    static const QRegularExpression axisKey(R"(^\W*(vertical label|y.axis( label)?|units?) ?:)",
                                            QRegularExpression::CaseInsensitiveOption);
    const qsizetype width = layout.kinds.size();
    layout.names.resize(width);
    layout.hints.resize(width);
    const auto isUnitAlone = [](const QString& cell) {
        return cell.size() <= 9 && !cell.contains(' ') && trafficUnitIn(cell);
    };
    for (qsizetype at = 0; at < above.size(); ++at) {
        const CsvRow& row = above[at];
        const bool lone = row.cells.size() == 1 && (width > 1 || at + 1 < above.size());
        const bool keyAndValue = row.cells.size() == 2 && width > 2 && row.cells.first().endsWith(':');
        if (lone || keyAndValue) {
            const QString line = row.cells.join(' ');
            layout.title += "; " + line;
            if (line.contains(axisKey))
                layout.axis = line.section(':', 1);
            continue;
        }
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            layout.hints[column] += "; " + row.cells[column];
            if (row.cells.first() == "StatusCode" && column > 0 && !isBlankCell(row.cells[column]) &&
                row.cells[column] != "Complete") {
                layout.unfinishedStatus = row.cells[column].left(60);
                layout.unfinishedColumns.append(column);
            }
            if (layout.names[column].isEmpty() || (!isBlankCell(row.cells[column]) && !isUnitAlone(row.cells[column])))
                layout.names[column] = fittedName(row.cells[column].simplified());
        }
    }
}

/// Where each time has several rows, a column such as "ifIndex" tells their series apart, and is none itself.
void takeNumbersForNames(Layout& layout, const QList<CsvRow>& rows) {
    static const QRegularExpression naming(
        R"(^(if|snmp|port|interface|link|device|circuit|vlan|tunnel)?[ _]?(id|index|number|no\.?|#)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const qsizetype time = layout.kinds.indexOf(CellKind::Time);
    QSet<QString> times;
    for (const CsvRow& row : rows)
        times.insert(row.cell(time));
    if (time < 0 || 3 * times.size() > 2 * rows.size())
        return;
    for (qsizetype column = 0; column < layout.kinds.size(); ++column)
        if (layout.kinds[column] == CellKind::Number && !layout.names[column].isEmpty() &&
            layout.names[column].contains(naming))
            layout.kinds[column] = CellKind::Text;
}

QString statisticWords() {
    return R"(totals?|sum|average|avg|mean|median|max|maximum|min|minimum|peak|std ?dev|p\d\d)"
           R"(|\d\d(\.\d+)?(th|(th|\.)? ?(per[cz]entile?|%-?ile|pctl?))|percentile)"
           R"(|summe|gesamt(summe|ergebnis)?|ergebnis|mittelwert|durchschnitt|合計|総計|平均值?|合计|总计|最[大小][値值]?)";
}

/// Below the table, a statistic may have more words to it, as in "Peak (5 min)".
bool isFooter(const CsvRow& row) {
    static const QRegularExpression words(R"((?<![a-z\d])()" + statisticWords() + R"()(?![a-z])|^\d\d ?%)",
                                          QRegularExpression::CaseInsensitiveOption);
    return !holdsData(row) || isTotalOrComment(row) || row.cells.first().contains(words);
}

} // namespace

bool isTotalOrComment(const CsvRow& row) {
    static const QRegularExpression words("^(#|(grand |sub)?(" + statisticWords() + "):?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return row.cells.first().contains(words) && !isBlankCell(row.cells.first());
}

bool mayBeSample(const CsvRow& row) {
    return holdsData(row) && !isTotalOrComment(row);
}

InputError faultAt(const CsvRow& row, const QString& why) {
    return {say("line %1", QString::number(row.line)), why};
}

Layout layoutOf(const CsvTable& table) {
    const QList<CsvRow>& rows = table.rows;
    Layout layout{kindsOfColumns(rows)};
    const qsizetype first = firstDataRow(rows, layout.kinds);
    if (first == rows.size())
        return layout;
    nameColumns(layout, rows.first(first));
    if (table.separator == ',' && first > 0 && rows[first].cells.size() > rows[first - 1].cells.size() &&
        !rows[first].cells.join("").contains('.') &&
        (rows[first - 1].cells.size() > 1 || trafficUnitIn(layout.title)) && layout.kinds.endsWith(CellKind::Number) &&
        (rows[first - 1].cells.size() > 1 || !layout.kinds.contains(CellKind::Time)))
        throw faultAt(rows[first], say("has more cells than the header. If a comma is its decimal mark, save it with "
                                       "points, or with semicolons between the cells."));

    qsizetype end = rows.size();
    while (!fitsKinds(rows[end - 1], layout.kinds) && isFooter(rows[end - 1]))
        --end;
    qsizetype passedOver = rows.size() - end;
    // In a table with a column of series, "max" may be one of them.
    const bool namesFirst = layout.kinds.first() == CellKind::Text && layout.kinds.contains(CellKind::Time);
    // Each page of an export repeats them.
    QSet<QStringList> headers{{QString("sep=") + table.separator}, {"sep="}};
    for (const CsvRow& row : rows.first(first))
        headers.insert(row.cells);
    for (qsizetype at = first; at < end; ++at) {
        const CsvRow& row = rows[at];
        if (headers.contains(row.cells))
            continue;
        if (isTotalOrComment(row) && !(namesFirst && fitsKinds(row, layout.kinds)))
            ++passedOver;
        else
            layout.rows.append(row);
    }
    takeNumbersForNames(layout, layout.rows);
    if (passedOver > 0)
        layout.notes.append(counted("%n row of totals or remarks is left out.",
                                    "%n rows of totals or remarks are left out.", passedOver));
    return layout;
}

} // namespace fabricast::traffic_table
