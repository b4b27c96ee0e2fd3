#include "core/base/text.h"
#include "core/formats/tables/cell_number.h"
#include "core/formats/telemetry/traffic_table.h"

#include <QRegularExpression>

/// Exports that end before their data does. Many whole files lack a last line break, so that alone shows nothing.
namespace fabricast::traffic_table {
namespace {

/// The last row is set beside this many before it.
constexpr qsizetype rowsToResemble = 20;

qsizetype decimalsOf(const QString& cell) {
    static const QRegularExpression ending(R"([.,](\d+)$)");
    return ending.match(cell).capturedLength(1);
}

/// The other cells all have a unit, or were written to a fixed number of decimals, and this one stops short of that.
bool isCutShort(const QString& cell, const QStringList& others) {
    const auto kindOf = [](const QString& text) {
        const auto number = cellNumberOf(text);
        const auto unit = number ? trafficUnitIn(number->suffix) : std::nullopt;
        return unit ? std::optional(unit->kind) : std::nullopt;
    };
    const auto number = cellNumberOf(cell);
    if (!number)
        return false;
    if (const auto kind = kindOf(others.first());
        kind && std::ranges::all_of(others, [&](const QString& it) { return kindOf(it) == kind; }))
        return kindOf(cell) != kind && cell != "0";
    const qsizetype decimals = decimalsOf(others.first());
    // Three digits may follow a separator of thousands, which a smaller number rightly lacks.
    const bool mayBeGrouped = decimals == 3 && decimalsOf(cell) == 0;
    return others.size() > 2 && decimalsOf(cell) < decimals && !mayBeGrouped && cell != "0" &&
           std::ranges::all_of(others, [&](const QString& it) { return decimalsOf(it) == decimals; }) &&
           std::ranges::any_of(others, [](const QString& it) { return it.endsWith('0'); });
}

bool lastRowIsCut(const QList<CsvRow>& rows) {
    const CsvRow& last = rows.last();
    QList<CsvRow> before = rows.mid(std::max<qsizetype>(0, rows.size() - 1 - rowsToResemble));
    before.removeLast();
    before.removeIf(std::not_fn(mayBeSample));
    if (before.size() < 2 || isTotalOrComment(last))
        return false;
    // A remark or a total below the table starts as no sample does.
    const QString start = last.cells.first();
    const auto startsAlike = [&](const CsvRow& row) {
        const QString other = row.cells.first();
        return !start.isEmpty() && !other.isEmpty() &&
               (other.startsWith(start) || (start.front().isDigit() && other.front().isDigit()));
    };
    if (std::ranges::none_of(before, startsAlike))
        return false;
    if (std::ranges::all_of(before, [&](const CsvRow& row) { return row.cells.size() > last.cells.size(); }))
        return true;
    QStringList others;
    for (const CsvRow& row : std::as_const(before))
        others.append(row.cell(last.cells.size() - 1));
    return isCutShort(last.cells.last(), others);
}

} // namespace

QString whyUnfinished(const QString& status) {
    return say("CloudWatch gives its status as %1, and no later page follows. Fetch the rest into the same file.",
               status);
}

TrafficExport exportOfCsv(QString text) {
    const qsizetype lastLine = std::max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    const bool endsInQuote = lastLine > 0 && QStringView(text).sliced(lastLine).count('"') % 2 == 1 &&
                             QStringView(text).first(lastLine).count('"') % 2 == 0;
    if (endsInQuote)
        text.truncate(lastLine);
    CsvTable table = readCsv(text.toUtf8());
    const bool endsInRow = !QStringView(text).sliced(lastLine).trimmed().isEmpty() && !table.rows.isEmpty() &&
                           !text.endsWith(table.separator) && lastRowIsCut(table.rows);
    if (endsInRow)
        table.rows.removeLast();
    TrafficExport found = exportOfTable(table);
    if (endsInQuote || endsInRow) {
        found.whyCut = say("It ends in the middle of a row, which is left out. Export or copy it again.");
        for (TrafficSeries& series : found.series)
            series.cut = true;
    }
    return found;
}

} // namespace fabricast::traffic_table
