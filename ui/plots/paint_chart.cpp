#include "ui/plots/paint_chart.h"

#include "core/base/text.h"
#include "ui/plots/chart_layout.h"
#include "ui/plots/ink.h"

#include <QPainter>

namespace fabricast {
namespace {

void paintKey(QPainter& painter, const QRectF& entry, const Series& series, bool ofBars, Scheme scheme) {
    const QRectF sample(entry.x(), entry.center().y() - 5, ChartLayout::keyWidth - space::xs - 2, 10);
    if (ofBars || series.shape == Series::Shape::Area) {
        painter.fillRect(sample, colourOf(series.ink, scheme));
        paintHatching(painter, sample, series.ink, scheme);
        return;
    }
    if (series.shape == Series::Shape::Dots) {
        paintDot(painter, sample.center(), scheme);
        return;
    }
    if (series.shape == Series::Shape::Points) {
        paintPoint(painter, sample.center(), series.ink, scheme);
        return;
    }
    painter.setPen(penOf(series.ink, scheme));
    painter.drawLine(QLineF(sample.left(), sample.center().y(), sample.right(), sample.center().y()));
    paintMarker(painter, sample.center(), series.ink, scheme);
}

void paintLegend(QPainter& painter, const Chart& chart, const ChartLayout& layout, Scheme scheme) {
    for (int series = 0; series < layout.legend.size(); ++series) {
        paintKey(painter, layout.legend[series], chart.series[series], !chart.bars.isEmpty(), scheme);
        paintElided(painter, layout.legend[series].adjusted(ChartLayout::keyWidth, 0, 0, 0), chart.series[series].name,
                    TextStyle::Caption, coloursOf(scheme).text);
    }
}

void paintCaptions(QPainter& painter, const Chart& chart, const ChartLayout& layout, const QColor& colour) {
    const int leftOut = static_cast<int>(chart.bars.size()) - layout.barsShown;
    painter.setFont(fontOf(TextStyle::Caption));
    painter.setPen(colour);
    painter.drawText(layout.axisTitle, Qt::AlignCenter | Qt::TextDontClip, chart.x.title);
    painter.drawText(layout.note, Qt::TextWordWrap | Qt::TextDontClip, chart.note);
    if (leftOut > 0)
        paintElided(painter, QRectF(0, layout.axisTitle.y(), layout.plot.x() - space::s, ChartLayout::lineHeight),
                    say("Rows %1–%2 of %3", layout.view.firstBar + 1, layout.view.firstBar + layout.barsShown,
                        chart.bars.size()),
                    TextStyle::Caption, colour);
}

} // namespace

void paintElided(QPainter& painter, const QRectF& box, const QString& text, TextStyle style, const QColor& colour,
                 Qt::Alignment alignment) {
    painter.setFont(fontOf(style));
    painter.setPen(colour);
    const QString shown = QFontMetricsF(fontOf(style)).elidedText(text.simplified(), Qt::ElideRight, box.width());
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, shown);
}

void paintLaidOut(QPainter& painter, const Chart& chart, const ChartLayout& layout, Scheme scheme) {
    const Colours& palette = coloursOf(scheme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintElided(painter, layout.title, chart.title, TextStyle::Strong, palette.text);
    if (chart.isEmpty()) {
        painter.setFont(fontOf(TextStyle::Body));
        painter.setPen(palette.muted);
        const QRect rest(QPoint(space::l, layout.title.bottom()),
                         layout.size - QSize(2 * space::l, layout.title.height()));
        painter.drawText(rest, Qt::AlignCenter | Qt::TextWordWrap, chart.whyEmpty);
    } else {
        paintLegend(painter, chart, layout, scheme);
        if (chart.heat)
            paintHeat(painter, chart, *chart.heat, layout, scheme);
        else if (chart.pivot)
            paintTornado(painter, chart, *chart.pivot, layout, scheme);
        else
            (chart.bars.isEmpty() ? paintLines : paintBars)(painter, chart, layout, scheme);
        paintCaptions(painter, chart, layout, palette.muted);
    }
    painter.restore();
}

void paintChart(QPainter& painter, const QRectF& into, const Chart& chart, Scheme scheme) {
    painter.save();
    painter.translate(into.topLeft());
    paintLaidOut(painter, chart, layOut(chart, into.size().toSize(), wholeOf(chart)), scheme);
    painter.restore();
}

double chartHeight(const Chart& chart, double width) {
    constexpr int ample = 100'000;
    const bool inStack = chart.gutters != Gutters();
    const int ofLines = inStack ? 72 : 170;
    const int ofBar = inStack ? 16 : 22;
    if (chart.isEmpty())
        return 4 * ChartLayout::lineHeight;
    const ChartLayout layout = layOut(chart, {static_cast<int>(width), ample}, wholeOf(chart));
    const int frame = layout.note.y() + layout.note.height() - layout.plot.height();
    return frame + (chart.bars.isEmpty() ? ofLines : ofBar * chart.bars.size());
}

QColor optionColour(int option, Scheme scheme) {
    return colourOf({Ink::Kind::Option, option}, scheme);
}

void paintOptionMarker(QPainter& painter, const QPointF& centre, int option, Scheme scheme) {
    paintMarker(painter, centre, {Ink::Kind::Option, option}, scheme);
}

} // namespace fabricast
