#include "ui/plots/ink.h"
#include "ui/plots/paint_chart.h"
#include "ui/plots/plotters.h"
#include "ui/plots/relay_device.h"

#include <qcustomplot.h>

namespace fabricast {
namespace {

/// A series' markers, which may stand on the plot's edge, and its sample in the legend.
class MarkerGraph : public QCPGraph {
public:
    MarkerGraph(QCustomPlot& plot, const Series& series, bool filled, Scheme scheme)
        : QCPGraph(plot.xAxis, plot.yAxis), m_ink(series.ink), m_scheme(scheme), m_filled(filled),
          m_joined(series.shape != Series::Shape::Dots && series.shape != Series::Shape::Points) {
        const MarkerStyle marker =
            series.shape == Series::Shape::Dots ? measuredMarker(scheme) : markerOf(m_ink, scheme);
        QPainterPath path;
        path.addPolygon(marker.shape);
        path.closeSubpath();
        if (!m_joined || m_ink.kind == Ink::Kind::Option)
            setScatterStyle({path, marker.pen(), marker.fill});
        setLineStyle(lsNone);
        setAdaptiveSampling(false);
        setLayer("axes");
    }

    [[nodiscard]] bool isJoined() const { return m_joined; }

protected:
    [[nodiscard]] QRect clipRect() const override { return QCPGraph::clipRect().adjusted(-9, -9, 9, 9); }

    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override {
        const QRectF sample(rect.x(), rect.center().y() - 5, rect.width(), 10);
        if (m_filled) {
            painter->fillRect(sample, colourOf(m_ink, m_scheme));
            return paintHatching(*painter, sample, m_ink, m_scheme);
        }
        painter->setClipping(false);
        painter->setPen(m_joined ? penOf(m_ink, m_scheme) : Qt::NoPen);
        painter->drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
        QCPGraph::drawLegendIcon(painter, rect);
    }

private:
    Ink m_ink;
    Scheme m_scheme;
    bool m_filled;
    bool m_joined;
};

void setUpAxis(QCPAxis& drawn, const Axis& axis, Span span, double pixels, const Colours& palette) {
    const bool upright = drawn.orientation() == Qt::Vertical;
    drawn.setScaleType(axis.spacing == Axis::Spacing::Logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setRange(rangeOf(axis, span));
    drawn.setTicker(tickerFor(axis, span, pixels, drawn.orientation()));
    drawn.setLabel(elided(axis.title, pixels + (upright ? space::l : 2 * space::xl)));
    drawn.setNumberFormat("g"); // the default sets whatever follows an "e" as an exponent
    drawn.setSubTicks(false);
    drawn.setTickPen(Qt::NoPen);
    drawn.setTickLabelFont(fontOf(TextStyle::Caption));
    drawn.setTickLabelColor(palette.muted);
    drawn.setLabelFont(fontOf(TextStyle::Caption));
    drawn.setLabelColor(palette.muted);
    drawn.setLabelPadding(upright ? space::s : 1);
    drawn.setPadding(0);
    drawn.setBasePen(QPen(palette.border, 1));
    drawn.grid()->setPen(QPen(palette.border, 0.6));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
}

void addLine(QCustomPlot& plot, const Series& series, Scheme scheme) {
    QCPGraph* graph = plot.addGraph();
    for (const QPointF& point : series.points)
        graph->addData(point.x(), point.y());
    graph->setLineStyle(series.isStepped() ? QCPGraph::lsStepLeft : QCPGraph::lsLine);
    QPen pen = penOf(series.ink, scheme);
    // Qt takes a long time over the outline of a thick line that turns at every pixel.
    const bool dense = series.points.size() > 500;
    if (dense)
        pen.setWidthF(0.5);
    graph->setPen(pen);
    graph->setAntialiasedFill(!dense);
    if (series.shape == Series::Shape::Area) {
        QColor fill = colourOf(series.ink, scheme);
        fill.setAlphaF(0.65F);
        graph->setBrush(fill);
    }
}

/// The lines' markers take turns along the axis, so that every option's shows even where the lines coincide.
QList<QPointF> turnsAlong(const Chart& chart, qsizetype index, Span span, double pixels) {
    const Series& series = chart.series[index];
    const double gap = std::clamp(110.0 / chart.series.size(), 14.0, 55.0) / pixels;
    const auto placeOfPoint = [&](const QPointF& point) { return placeOf(chart.x, point.x()); };
    QList<QPointF> points;
    for (qsizetype turn = index; (turn + 0.5) * gap < 1; turn += chart.series.size()) {
        const double place = span.from + (turn + 0.5) * gap * span.size();
        const auto after = std::ranges::upper_bound(series.points, place, {}, placeOfPoint);
        if (after == series.points.begin() || after == series.points.end())
            continue;
        const QPointF& before = *std::prev(after);
        const double share = (place - placeOfPoint(before)) / (placeOfPoint(*after) - placeOfPoint(before));
        points.append({valueOf(chart.x, place), std::lerp(before.y(), after->y(), series.isStepped() ? 0 : share)});
    }
    return points;
}

void placeLegend(QCustomPlot& plot, const ChartFrame& frame, const Colours& palette) {
    QCPLegend& legend = *plot.legend;
    plot.plotLayout()->insertRow(0);
    plot.plotLayout()->addElement(0, 0, &legend);
    plot.plotLayout()->setRowSpacing(0);
    legend.setVisible(true);
    legend.setBorderPen(Qt::NoPen);
    legend.setBrush(Qt::NoBrush);
    legend.setFont(fontOf(TextStyle::Caption));
    legend.setTextColor(palette.text);
    legend.setIconSize(legendKeyWidth - 6, captionHeight - 2);
    legend.setIconTextPadding(6);
    legend.setColumnSpacing(space::m);
    legend.setRowSpacing(0);
    legend.setWrap(frame.legendColumns);
    legend.setFillOrder(QCPLegend::foColumnsFirst);
    legend.setMargins({});
    const int spare = frame.legend.width() - legend.minimumOuterSizeHint().width();
    legend.setMargins({frame.legend.x(), frame.legend.y() + 1, std::max(0, spare), space::xs - 1});
    legend.setMinimumSize(1, frame.legend.height());
    legend.setMaximumSize(QWIDGETSIZE_MAX, frame.legend.height());
}

} // namespace

QRectF paintLinesAndLegend(QPainter& painter, const Chart& chart, const ChartFrame& frame, const Viewport& view,
                           Scheme scheme) {
    const QRect& body = frame.body;
    const QRect inner = withinGutters(chart, body);
    const int across = std::max(1, std::min(inner.width(), body.width() - 100));
    QCustomPlot plot;
    plot.setBackground(QBrush(Qt::NoBrush));
    plot.setAntialiasedElements(QCP::aeAxes | QCP::aeGrid | QCP::aeLegendItems);
    plot.setAutoAddPlottableToLegend(false);
    plot.axisRect()->setVisible(chart.bars.isEmpty());
    plot.axisRect()->setMinimumSize(1, 1);
    plot.axisRect()->setMinimumMargins({inner.left(), space::xs, body.right() - inner.right(), 0});
    if (chart.bars.isEmpty()) {
        setUpAxis(*plot.xAxis, chart.x, view.x, across, coloursOf(scheme));
        setUpAxis(*plot.yAxis, chart.y, view.y, body.height() - (chart.x.title.isEmpty() ? 24 : 40), coloursOf(scheme));
    }
    for (qsizetype index = 0; index < chart.series.size(); ++index) {
        const Series& series = chart.series[index];
        auto* markers =
            new MarkerGraph(plot, series, !chart.bars.isEmpty() || series.shape == Series::Shape::Area, scheme);
        markers->setName(elided(series.name, body.width() / 2.0));
        markers->addToLegend();
        if (markers->isJoined())
            addLine(plot, series, scheme);
        const bool atPoints = !markers->isJoined() || !series.labels.isEmpty() || series.points.size() == 1;
        for (const QPointF& point : atPoints ? series.points : turnsAlong(chart, index, view.x, across))
            if (plot.xAxis->range().contains(point.x()) && plot.yAxis->range().contains(point.y()))
                markers->addData(point.x(), point.y());
    }
    placeLegend(plot, frame, coloursOf(scheme));

    RelayDevice relay(painter, RelayDevice::Glyphs::Shaped); // QCustomPlot draws only with a painter of its own
    QCPPainter own(&relay);
    own.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot.toPainter(&own, body.width(), body.y() + body.height());
    return plot.axisRect()->rect().translated(0, -1); // QCustomPlot measures up from the last row of pixels
}

} // namespace fabricast
