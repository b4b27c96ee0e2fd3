#include "ui/plots/paint_chart.h"

#include "core/base/text.h"
#include "ui/plots/ink.h"
#include "ui/plots/plotters.h"

#include <QPainter>

namespace fabricast {
namespace {

constexpr int titleHeight = 24;
constexpr int axisHeight = 2 * captionHeight + 3; ///< its labels and its title

/// The legend stands beside the title if it fits there, and otherwise under it. No widget is asked, so that any thread
/// can lay out a report.
ChartFrame frameOf(const Chart& chart, QSize size, int corner) {
    const int width = size.width();
    const int count = !chart.bars.isEmpty() && chart.series.size() == 1 ? 0 : static_cast<int>(chart.series.size());
    const auto widthIn = [&](int columns) {
        QList<int> widths(columns);
        for (int series = 0; series < count; ++series)
            widths[series % columns] = std::max(widths[series % columns], captionWidth(chart.series[series].name));
        int total = chart.heat ? captionWidth(chart.heat->value.title) + 230 : 0; // the shades and their two figures
        for (const int name : widths)
            total += legendKeyWidth + std::min(name, width / 2) + space::m;
        return total;
    };
    const int afterTitle = QFontMetrics(fontOf(TextStyle::Strong)).horizontalAdvance(chart.title) + space::l;
    ChartFrame frame{{afterTitle, space::xs, width - afterTitle, captionHeight}, count};
    if (widthIn(count) > std::max(0, width - corner - afterTitle)) {
        while (frame.legendColumns > 1 && widthIn(frame.legendColumns) > width + space::m)
            --frame.legendColumns;
        frame.legend = {0, titleHeight, width,
                        captionHeight * (count == 0 ? 1 : 1 + (count - 1) / frame.legendColumns)};
    }
    const QFontMetrics caption(fontOf(TextStyle::Caption));
    const int note =
        chart.note.isEmpty() ? 0 : caption.boundingRect(0, 0, width, 0, Qt::TextWordWrap, chart.note).height();
    const int top = frame.legend.y() + frame.legend.height() + space::xs;
    frame.body = {0, top, width, std::max(size.height() - top - note, axisHeight + space::s)};
    return frame;
}

/// Shows as many rows as fit, and says so if that is not all of them. Gives the first free pixel below.
int fitAndPaintRows(QPainter& painter, const Chart& chart, const QRect& body, ChartLayout& layout, Scheme scheme) {
    constexpr int thinnestRow = 15;
    constexpr int thickestRow = 30;
    const int count = static_cast<int>(chart.bars.size());
    layout.barsShown = std::clamp((body.height() - axisHeight) / thinnestRow, 1, count);
    const int first = layout.view.firstBar = std::clamp(layout.view.firstBar, 0, count - layout.barsShown);
    layout.plot = withinGutters(chart, body);
    layout.plot.setHeight(std::min(body.height() - axisHeight, layout.barsShown * thickestRow));
    paintRows(painter, chart, layout, scheme);
    const int below = qRound(layout.plot.bottom()) + axisHeight;
    // Qt Charts would cut the axis's title down to the width of the plot, which may be narrow.
    paintElided(
        painter,
        QRectF(layout.plot.center().x() - body.width() / 2.0, below - captionHeight, body.width(), captionHeight),
        chart.x.title, TextStyle::Caption, coloursOf(scheme).muted, Qt::AlignHCenter);
    if (layout.barsShown < count)
        paintElided(painter, QRectF(0, below - captionHeight, layout.plot.x() - space::s, captionHeight),
                    say("Rows %1–%2 of %3", first + 1, first + layout.barsShown, count), TextStyle::Caption,
                    coloursOf(scheme).muted);
    return below;
}

} // namespace

Gutters guttersFor(const QList<Bar>& bars, Gutters least) {
    for (const Bar& bar : bars)
        least = {std::max(least.left, captionWidth(bar.label) + space::xl),
                 std::max(least.right, captionWidth(bar.note) + space::l)};
    return least;
}

QRect withinGutters(const Chart& chart, const QRect& body) {
    const auto [left, right] = guttersFor(chart.bars, {chart.gutters.left, std::max(chart.gutters.right, space::xl)});
    return body.adjusted(std::min(left, body.width() * (chart.pivot ? 42 : 36) / 100), 0,
                         -std::min(right, body.width() * (chart.pivot ? 30 : 44) / 100), 0);
}

ChartLayout paintView(QPainter& painter, QSize size, const Chart& chart, const Viewport& view, Scheme scheme,
                      int corner) {
    const Colours& palette = coloursOf(scheme);
    ChartLayout layout{size.expandedTo({160, 1}), view};
    const ChartFrame frame = frameOf(chart, layout.size, corner);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintElided(painter, QRectF(0, 0, size.width() - corner, titleHeight), chart.title, TextStyle::Strong,
                palette.text);
    if (chart.isEmpty()) {
        painter.setPen(palette.muted);
        painter.setFont(fontOf(TextStyle::Body));
        painter.drawText(QRect({}, size).adjusted(space::l, titleHeight, -space::l, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, chart.whyEmpty);
    } else {
        if (frame.legendColumns > 0)
            layout.plot = paintLinesAndLegend(painter, chart, frame, view, scheme);
        const int below = chart.bars.isEmpty() ? frame.body.bottom() + 1
                                               : fitAndPaintRows(painter, chart, frame.body, layout, scheme);
        if (chart.heat)
            paintCells(painter, chart, *chart.heat, frame.legend, layout, scheme);
        painter.setPen(palette.muted);
        painter.setFont(fontOf(TextStyle::Caption));
        painter.drawText(0, below, size.width(), captionHeight, Qt::TextWordWrap | Qt::TextDontClip, chart.note);
    }
    painter.restore();
    return layout;
}

void paintChart(QPainter& painter, const QRectF& into, const Chart& chart, Scheme scheme) {
    painter.save();
    painter.translate(into.topLeft());
    paintView(painter, into.size().toSize(), chart, wholeOf(chart), scheme);
    painter.restore();
}

double chartHeight(const Chart& chart, double width) {
    if (chart.isEmpty())
        return 4 * captionHeight;
    const bool inStack = chart.gutters != Gutters();
    constexpr int ample = 10'000;
    const int around = ample - frameOf(chart, {static_cast<int>(width), ample}, 0).body.height() + axisHeight;
    if (chart.bars.isEmpty())
        return around + (inStack ? 75 : 173) - (chart.x.title.isEmpty() ? captionHeight : 0);
    return around + (inStack ? 16 : 22) * static_cast<double>(chart.bars.size());
}

QColor optionColour(int option, Scheme scheme) {
    return colourOf({Ink::Kind::Option, option}, scheme);
}

void paintOptionMarker(QPainter& painter, const QPointF& centre, int option, Scheme scheme) {
    const MarkerStyle marker = markerOf({Ink::Kind::Option, option}, scheme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(marker.pen());
    painter.setBrush(marker.fill);
    painter.drawPolygon(marker.shape.translated(centre));
    painter.restore();
}

int captionWidth(const QString& text) {
    return QFontMetrics(fontOf(TextStyle::Caption)).horizontalAdvance(text) + 2;
}

QString elided(const QString& text, double width, TextStyle style) {
    return QFontMetricsF(fontOf(style)).elidedText(text.simplified(), Qt::ElideRight, width);
}

void paintElided(QPainter& painter, const QRectF& box, const QString& text, TextStyle style, const QColor& colour,
                 Qt::Alignment alignment) {
    painter.setFont(fontOf(style));
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     elided(text, box.width(), style));
}

} // namespace fabricast
