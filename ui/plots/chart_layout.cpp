#include "ui/plots/chart_layout.h"

#include "ui/plots/plotters.h"

namespace fabricast {
namespace {

/// From the least of the places to the greatest, with a margin.
Span spanAround(const QList<double>& places) {
    if (places.isEmpty())
        return {};
    const auto [least, most] = std::ranges::minmax(places);
    const double size = most - least > 1e-9 * std::abs(most) ? most - least : most != 0 ? std::abs(most) : 1;
    return {least - 0.06 * size, most + 0.06 * size};
}

Span spanAround(const Chart& chart, const Axis& axis, double (QPointF::*coordinate)() const) {
    QList<double> places;
    for (const Series& series : chart.series)
        for (const QPointF& point : series.points)
            places.append(placeOf(axis, (point.*coordinate)()));
    return spanAround(places);
}

} // namespace

Viewport wholeOf(const Chart& chart) {
    if (chart.pivot) {
        QList<double> ends{*chart.pivot};
        for (const Bar& bar : chart.bars)
            ends += bar.values;
        return {spanAround(ends), {}};
    }
    if (chart.heat && !chart.heat->columns.isEmpty())
        return {{0, static_cast<double>(chart.heat->columns.size())}, {}};
    double longest = chart.x.reaches;
    for (const Bar& bar : chart.bars)
        longest = std::max(longest, std::accumulate(bar.values.begin(), bar.values.end(), 0.0));
    if (!chart.bars.isEmpty())
        return {{0, longest > 0 ? longest : 1}, {}};

    std::optional<Span> across;
    double highest = chart.y.reaches;
    for (const Series& series : chart.series) {
        if (series.points.isEmpty())
            continue;
        const Span own{placeOf(chart.x, series.points.first().x()), placeOf(chart.x, series.points.last().x())};
        across = across ? Span{std::min(across->from, own.from), std::max(across->to, own.to)} : own;
        highest = std::max(highest, std::ranges::max(series.points, {}, &QPointF::y).y());
    }
    Span x = across.value_or(Span{});
    if (chart.gutters != Gutters())
        x = {0, chart.x.reaches};
    if (x.size() <= 0)
        x.to = x.from + 1;
    return {chart.x.fitted ? spanAround(chart, chart.x, &QPointF::x) : x,
            chart.y.fitted ? spanAround(chart, chart.y, &QPointF::y) : Span{0, highest > 0 ? highest * 1.1 : 1}};
}

double ChartLayout::xOf(double place) const {
    return plot.x() + (place - view.x.from) / view.x.size() * plot.width();
}

double ChartLayout::yOf(double place) const {
    return plot.y() + (view.y.to - place) / view.y.size() * plot.height();
}

QPointF ChartLayout::placeAt(const QPointF& pixel) const {
    return {view.x.from + (pixel.x() - plot.x()) / plot.width() * view.x.size(),
            view.y.to - (pixel.y() - plot.y()) / plot.height() * view.y.size()};
}

QRectF ChartLayout::rowOf(int row) const {
    const double height = plot.height() / barsShown;
    return {plot.x(), plot.y() + row * height, plot.width(), height};
}

QRectF ChartLayout::cellOf(const Chart& chart, int row, qsizetype column, qsizetype columns) const {
    const double part = wholeOf(chart).x.to / static_cast<double>(columns);
    const QRectF across = rowOf(row);
    return {QPointF(xOf(part * column), across.top()), QPointF(xOf(part * (column + 1)), across.bottom())};
}

QList<Chart> stacked(QList<Chart> charts) {
    Gutters gutters{112, space::xl}; // enough for the ticks of a line chart
    double end = 0;
    for (const Chart& chart : std::as_const(charts)) {
        gutters = guttersFor(chart.bars, gutters);
        end = std::max(end, chart.isEmpty() ? 0 : wholeOf(chart).x.to);
    }
    for (Chart& chart : charts) {
        chart.gutters = gutters;
        chart.x.reaches = end;
        if (&chart != &charts.last())
            chart.x.title.clear();
    }
    return charts;
}

} // namespace fabricast
