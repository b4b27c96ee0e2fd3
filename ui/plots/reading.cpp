#include "ui/plots/reading.h"

#include "core/base/text.h"

#include <QLineF>

namespace fabricast {
namespace {

Reading barReading(const Chart& chart, const ChartLayout& layout, const QPointF& pixel) {
    const int row = static_cast<int>(std::floor((pixel.y() - layout.plot.y()) / layout.rowOf(0).height()));
    if (row < 0 || row >= layout.barsShown)
        return {};
    const Bar& bar = chart.bars[layout.view.firstBar + row];
    QStringList lines{bar.label};
    for (int series = 0; series < bar.values.size(); ++series)
        lines.append(say("%1: %2", chart.series[series].name, formatOn(chart.x, bar.values[series])));
    lines.append(bar.note);
    const QRectF across = layout.rowOf(row);
    return {lines.join('\n'), QRectF(0, across.y(), layout.size.width(), across.height()), layout.view.firstBar + row};
}

QString columnName(const Chart& chart, const HeatScale& heat, qsizetype column, qsizetype columns) {
    return column < heat.columns.size() ? say("%1: %2", chart.x.title, heat.columns[column])
                                        : say("From %1", formatOn(chart.x, chart.x.reaches * column / columns));
}

Reading heatReading(const Chart& chart, const HeatScale& heat, const ChartLayout& layout, const QPointF& pixel) {
    Reading reading = barReading(chart, layout, pixel);
    if (!reading.bar || !layout.plot.contains(pixel))
        return reading;
    const Bar& bar = chart.bars[*reading.bar];
    const qsizetype columns = bar.cells.size();
    const auto column = static_cast<int>(layout.placeAt(pixel).x() / wholeOf(chart).x.to * columns);
    if (column >= columns)
        return reading;
    reading.text = QStringList{bar.label, columnName(chart, heat, column, columns),
                               say("%1: %2", heat.value.title, textOf(bar.cells[column], heat))}
                       .join('\n');
    reading.mark = layout.cellOf(chart, *reading.bar - layout.view.firstBar, column, columns) & layout.plot;
    reading.column = column;
    return reading;
}

/// Named columns are few enough to read out.
QString summaryOf(const Chart& chart, const Bar& bar) {
    if (!chart.heat || chart.heat->columns.isEmpty())
        return bar.note;
    QStringList cells;
    for (qsizetype column = 0; column < bar.cells.size(); ++column)
        cells.append(say("%1 at %2", textOf(bar.cells[column], *chart.heat), chart.heat->columns.value(column)));
    return cells.join("; ");
}

/// The point that the pointer stands for: the nearest of a line, and the last before it of steps.
std::optional<double> sampleAt(const Chart& chart, double place) {
    const auto placeOfPoint = [&](const QPointF& point) { return placeOf(chart.x, point.x()); };
    const auto distance = [&](double x) { return std::abs(placeOf(chart.x, x) - place); };
    std::optional<double> nearest;
    const auto offer = [&](const QPointF& point) {
        if (!nearest || distance(point.x()) < distance(*nearest))
            nearest = point.x();
    };
    for (const Series& series : chart.series) {
        const auto after = std::ranges::upper_bound(series.points, place, {}, placeOfPoint);
        if (after != series.points.begin())
            offer(*std::prev(after));
        if (after != series.points.end() && !series.isStepped())
            offer(*after);
    }
    return nearest;
}

/// The nearest point within reach. Of two in one place, it is the one drawn last.
Reading pointReading(const Chart& chart, const ChartLayout& layout, const QPointF& pixel) {
    Reading reading;
    double nearest = 24;
    for (int index = 0; index < chart.series.size(); ++index) {
        const Series& series = chart.series[index];
        for (int at = 0; at < series.labels.size(); ++at) {
            const QPointF& point = series.points[at];
            const QPointF centre(layout.xOf(placeOf(chart.x, point.x())), layout.yOf(point.y()));
            const double distance = QLineF(centre, pixel).length();
            if (distance > nearest || !layout.plot.adjusted(-1, -1, 1, 1).contains(centre))
                continue;
            nearest = distance;
            const QStringList lines{series.labels[at], say("%1: %2", chart.x.title, formatOn(chart.x, point.x())),
                                    say("%1: %2", chart.y.title, formatOn(chart.y, point.y()))};
            reading = {
                lines.join('\n').trimmed(), QRectF(centre - QPointF(9, 9), QSizeF(18, 18)), {}, {}, {{index, at}}};
        }
    }
    return reading;
}

Reading lineReading(const Chart& chart, const ChartLayout& layout, const QPointF& pixel) {
    if (std::ranges::any_of(chart.series, [](const Series& it) { return !it.labels.isEmpty(); }))
        return pointReading(chart, layout, pixel);
    const auto x = sampleAt(chart, layout.placeAt(pixel).x());
    if (!x || !layout.plot.contains(pixel))
        return {};
    const bool stepped = chart.series.first().isStepped();
    QStringList lines{stepped ? say("From %1", formatOn(chart.x, *x)) : formatOn(chart.x, *x)};
    for (const Series& series : chart.series)
        if (const auto y = series.valueAt(*x))
            lines.append(say("%1: %2", series.name, formatOn(chart.y, *y)));
    const double at = stepped ? pixel.x() : layout.xOf(placeOf(chart.x, *x));
    return {lines.join('\n'), QRectF(at - 1, layout.plot.y(), 2, layout.plot.height()) & layout.plot, {}};
}

} // namespace

QString textOf(const HeatCell& cell, const HeatScale& heat) {
    return !cell.text.isEmpty() ? cell.text : cell.value ? formatOn(heat.value, *cell.value) : say("no figure");
}

Reading readingAt(const Chart& chart, const ChartLayout& layout, const QPointF& pixel) {
    if (chart.isEmpty())
        return {};
    if (chart.heat)
        return heatReading(chart, *chart.heat, layout, pixel);
    return chart.bars.isEmpty() ? lineReading(chart, layout, pixel) : barReading(chart, layout, pixel);
}

QString descriptionOf(const Chart& chart) {
    if (chart.isEmpty())
        return chart.whyEmpty;
    QStringList lines;
    for (const Bar& bar : chart.bars)
        lines.append(say("%1: %2", bar.label, summaryOf(chart, bar)));
    for (const Series& series : chart.series)
        if (!series.points.isEmpty())
            lines.append(say("%1: up to %2", series.name,
                             formatOn(chart.y, std::ranges::max(series.points, {}, &QPointF::y).y())));
    return lines.join('\n');
}

} // namespace fabricast
