#include "ui/plots/ink.h"
#include "ui/plots/paint_chart.h"
#include "ui/plots/plotters.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QLegend>
#include <QPainter>

namespace fabricast {
namespace {

constexpr double barShare = 0.68; ///< of its row's height

struct Segment {
    Ink ink;
    double length = 0; ///< from nought, or from a tornado's pivot
};

QList<Segment> segmentsOf(const Chart& chart, const Bar& bar, const Viewport& view) {
    if (bar.offScale)
        return {{{Ink::Kind::Bad}, view.x.to}};
    QList<Segment> segments;
    for (int series = 0; series < bar.values.size(); ++series)
        segments.append({chart.series.size() == 1 && bar.ink ? *bar.ink : chart.series[series].ink,
                         chart.pivot ? bar.values[series] - *chart.pivot : std::max(0.0, bar.values[series])});
    return segments;
}

/// If both arms of any row of a tornado point the same way, the arms share each row's height, so that none is hidden.
bool sharesRows(const Chart& chart) {
    return std::ranges::any_of(chart.bars, [pivot = chart.pivot](const Bar& bar) {
        return pivot && (bar.values.value(0) - *pivot) * (bar.values.value(1) - *pivot) > 0;
    });
}

bool hasMarker(const Bar& bar) {
    return bar.ink && bar.ink->kind == Ink::Kind::Option;
}

/// Qt Charts colours by set, so each ink gets one.
QAbstractBarSeries* barSeriesOf(const Chart& chart, const ChartLayout& layout, Scheme scheme) {
    QList<Ink> inks;
    for (const Series& series : chart.series)
        inks.append(series.ink);
    QList<QList<double>> lengths(inks.size(), QList<double>(layout.barsShown));
    for (int row = 0; row < layout.barsShown; ++row) {
        for (const Segment& segment : segmentsOf(chart, chart.bars[layout.view.firstBar + row], layout.view)) {
            if (!inks.contains(segment.ink)) {
                inks.append(segment.ink);
                lengths.append(QList<double>(layout.barsShown));
            }
            lengths[inks.indexOf(segment.ink)][row] = segment.length;
        }
    }
    auto* bars = sharesRows(chart) ? static_cast<QAbstractBarSeries*>(new QHorizontalBarSeries)
                                   : new QHorizontalStackedBarSeries;
    bars->setBarWidth(barShare);
    for (int ink = 0; ink < inks.size(); ++ink) {
        auto* set = new QBarSet({});
        set->append(lengths[ink]);
        set->setBrush(colourOf(inks[ink], scheme));
        set->setPen(QPen(Qt::NoPen));
        bars->append(set);
    }
    return bars;
}

/// Named columns take the places 0 to 1, 1 to 2 and so on. Where their names are crowded, some are left out.
QList<Tick> ticksOfColumns(const QStringList& columns, const ChartLayout& layout) {
    const double room = captionWidth(std::ranges::max(columns, {}, captionWidth)) + space::s;
    QList<Tick> ticks;
    for (int column = 0; column < columns.size(); column += qCeil(room * layout.view.x.size() / layout.plot.width()))
        if (column + 0.5 >= layout.view.x.from && column + 0.5 <= layout.view.x.to)
            ticks.append({column + 0.5, columns[column]});
    return ticks;
}

/// Qt Charts reads labels as HTML, and drops a label that it already has, so each is escaped and numbered.
QCategoryAxis* addLabelAxis(QChart& plot, Qt::Alignment side, const QList<Tick>& ticks, const QColor& colour) {
    auto* axis = new QCategoryAxis;
    axis->setStartValue(ticks.value(0).place - 1);
    for (const Tick& tick : ticks)
        axis->append(QString("<span id=%1 style=white-space:pre>%2</span>")
                         .arg(QString::number(axis->count()), tick.label.toHtmlEscaped()),
                     tick.place);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    plot.addAxis(axis, side);
    axis->setLabelsFont(fontOf(TextStyle::Caption));
    axis->setLabelsColor(colour);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLineVisible(false);
    return axis;
}

/// A value axis cannot write "500 ms" beside "1 s", so it draws the grid and a category axis draws the labels.
QValueAxis* addValueAxes(QChart& plot, const Chart& chart, const ChartLayout& layout, const Colours& palette) {
    const Span span = layout.view.x;
    const QList<Tick> ticks = chart.heat && !chart.heat->columns.isEmpty()
                                  ? ticksOfColumns(chart.heat->columns, layout)
                                  : ticksOf(chart.x, span, layout.plot.width());
    addLabelAxis(plot, Qt::AlignBottom, ticks, palette.muted)->setRange(span.from, span.to);

    const double origin = chart.pivot.value_or(0); // Qt Charts' bars all start at nought
    auto* values = new QValueAxis;
    plot.addAxis(values, Qt::AlignBottom);
    values->setLineVisible(false);
    values->setLabelsVisible(false);
    values->setGridLineVisible(!chart.heat && !ticks.isEmpty());
    values->setGridLinePen(QPen(palette.border, 0.6));
    values->setTickType(QValueAxis::TicksDynamic);
    values->setTickAnchor(ticks.value(0).place - origin);
    values->setTickInterval(ticks.size() > 1 ? (ticks[1].place - ticks[0].place) * (1 - 1e-8) : 2 * span.size());
    return values;
}

/// What Qt Charts cannot draw: hatching, an option's marker, the arrowhead of a bar that is off the scale, and a note.
void annotateRow(QPainter& painter, const Chart& chart, const ChartLayout& layout, int row, Scheme scheme) {
    const Colours& palette = coloursOf(scheme);
    const Bar& bar = chart.bars[layout.view.firstBar + row];
    const QRectF across = layout.rowOf(row);
    const bool shared = sharesRows(chart);
    QRectF lane(across.x(), across.center().y() - across.height() * barShare / 2, across.width(),
                across.height() * barShare / (shared ? 2 : 1));
    const auto xOf = [&](double value) { return std::clamp(layout.xOf(value), across.left(), across.right()); };
    double end = 0;
    for (const Segment& segment : segmentsOf(chart, bar, layout.view)) {
        const double start = chart.pivot.value_or(end);
        end = start + segment.length;
        paintHatching(painter, QRectF(QPointF(xOf(start), lane.top()), QPointF(xOf(end), lane.bottom())).normalized(),
                      segment.ink, scheme);
        lane.translate(0, shared ? lane.height() : 0);
    }
    if (hasMarker(bar))
        paintOptionMarker(painter, {across.left() - 11, across.center().y()}, bar.ink.value_or(Ink()).index, scheme);

    double noteAt = chart.pivot || chart.heat ? across.right() + space::s : xOf(end) + 6;
    QColor colour = chart.pivot ? colourOf(bar.ink.value_or(Ink()), scheme) : palette.text;
    if (bar.offScale) {
        colour = palette.bad;
        noteAt += space::s;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(
            QPolygonF({across.topRight(), {across.right() + space::s, across.center().y()}, across.bottomRight()}));
    }
    paintElided(painter, {noteAt, across.y(), layout.size.width() - noteAt, across.height()}, bar.note,
                TextStyle::Caption, colour);
}

} // namespace

void paintRows(QPainter& painter, const Chart& chart, const ChartLayout& layout, Scheme scheme) {
    const Colours& palette = coloursOf(scheme);
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* plot = new QChart;
    scene.addItem(plot);
    plot->setBackgroundVisible(false);
    plot->legend()->hide();
    QAbstractBarSeries* bars = barSeriesOf(chart, layout, scheme);
    plot->addSeries(bars);

    const QString gap(std::ranges::any_of(chart.bars, hasMarker) ? 5 : 1, QChar::Nbsp);
    QList<Tick> names;
    for (const Bar& bar : chart.bars.mid(layout.view.firstBar, layout.barsShown))
        names.append(
            {static_cast<double>(names.size()), elided(bar.label, layout.plot.x() - captionWidth(gap) - 3) + gap});
    QCategoryAxis* rows = addLabelAxis(*plot, Qt::AlignLeft, names, palette.text);
    bars->attachAxis(rows);
    rows->setRange(-0.5, layout.barsShown - 0.5);
    rows->setReverse();
    QValueAxis* values = addValueAxes(*plot, chart, layout, palette);
    bars->attachAxis(values);
    values->setRange(layout.view.x.from - chart.pivot.value_or(0), layout.view.x.to - chart.pivot.value_or(0));

    const QRectF whole(QPointF(), layout.size);
    plot->setPlotArea(layout.plot);
    plot->setGeometry(whole);
    plot->layout()->activate();
    scene.render(&painter, whole, whole);

    for (int row = 0; row < layout.barsShown; ++row)
        annotateRow(painter, chart, layout, row, scheme);
    if (chart.pivot && *chart.pivot >= layout.view.x.from && *chart.pivot <= layout.view.x.to)
        painter.fillRect(QRectF(layout.xOf(*chart.pivot) - 0.6, layout.plot.y(), 1.2, layout.plot.height()),
                         palette.text);
}

} // namespace fabricast
