#include "ui/plots/chart.h"

#include "core/base/text.h"
#include "core/formats/tables/sheet.h"

namespace fabricast {
namespace {

QString headingOf(const QString& name, Unit unit) {
    const QString symbol = unit == Unit::Money ? QString("$") : unitName(unit);
    return symbol.isEmpty() ? name : say("%1 (%2)", name, symbol);
}

Sheet barSheet(const Chart& chart) {
    Sheet sheet{chart.title, {chart.y.title}};
    for (const Series& series : chart.series)
        sheet.headings.append(headingOf(series.name, chart.x.unit));
    sheet.headings.append(say("Note"));
    for (const Bar& bar : chart.bars) {
        QList<SheetCell> cells{bar.label};
        for (int series = 0; series < chart.series.size(); ++series)
            cells.append(series < bar.values.size() ? numberCell(bar.values[series]) : SheetCell());
        sheet.rows.append(cells << bar.note);
    }
    return sheet;
}

Sheet heatSheet(const Chart& chart, const HeatScale& heat) {
    Sheet sheet{chart.title, {headingOf(say("%1: %2", chart.y.title, heat.value.title), heat.value.unit)}};
    const qsizetype columns = chart.bars.first().cells.size();
    for (qsizetype column = 0; column < columns; ++column)
        sheet.headings.append(column < heat.columns.size() ? SheetCell(heat.columns[column])
                                                           : numberCell(chart.x.reaches * column / columns));
    for (const Bar& bar : chart.bars) {
        QList<SheetCell> cells{bar.label};
        for (const HeatCell& cell : bar.cells)
            cells.append(numberCell(cell.value));
        sheet.rows.append(cells);
    }
    return sheet;
}

Sheet lineSheet(const Chart& chart) {
    Sheet sheet{chart.title, {headingOf(chart.x.title, chart.x.unit)}};
    std::vector<double> places;
    for (const Series& series : chart.series) {
        sheet.headings.append(headingOf(series.name, chart.y.unit));
        for (const QPointF& point : series.points)
            places.push_back(point.x());
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    for (const double x : places) {
        QList<SheetCell> cells{numberCell(x)};
        for (const Series& series : chart.series)
            cells.append(numberCell(series.valueAt(x)));
        sheet.rows.append(cells);
    }
    return sheet;
}

Sheet pointSheet(const Chart& chart) {
    Sheet sheet{
        chart.title,
        {say("Series"), say("Point"), headingOf(chart.x.title, chart.x.unit), headingOf(chart.y.title, chart.y.unit)}};
    for (const Series& series : chart.series)
        for (qsizetype at = 0; at < series.points.size(); ++at)
            sheet.rows.append({series.name, series.labels.value(at), numberCell(series.points[at].x()),
                               numberCell(series.points[at].y())});
    return sheet;
}

} // namespace

std::optional<double> Series::valueAt(double x) const {
    if (points.isEmpty() || x < points.first().x() || x > points.last().x())
        return std::nullopt;
    const QPointF& before = *std::prev(std::ranges::upper_bound(points, x, {}, &QPointF::x));
    return !isStepped() && before.x() != x ? std::nullopt : std::optional(before.y());
}

QString csvOf(const Chart& chart) {
    if (chart.isEmpty())
        return {};
    if (std::ranges::any_of(chart.series, [](const Series& it) { return !it.labels.isEmpty(); }))
        return csvOf(pointSheet(chart));
    return csvOf(chart.heat             ? heatSheet(chart, *chart.heat)
                 : chart.bars.isEmpty() ? lineSheet(chart)
                                        : barSheet(chart));
}

} // namespace fabricast
