#include "ui/panels/pages/demand_plot.h"

#include "core/base/text.h"
#include "ui/panels/fields/controls.h"
#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace fabricast {
namespace {

/// The label and the seconds of the unit that suits a span of time.
std::pair<QString, double> timeUnitFor(Seconds span) {
    if (span.value >= 3 * 3600)
        return {say("Hours into the burst"), 3600};
    if (span.value >= 3 * 60)
        return {say("Minutes into the burst"), 60};
    return {say("Seconds into the burst"), 1};
}

void styleAxis(QCPAxis& axis, const QString& label) {
    axis.setLabel(label);
    axis.setLabelFont(fontOf(TextStyle::Caption));
    axis.setTickLabelFont(fontOf(TextStyle::Caption));
    axis.setLabelColor(colours().muted);
    axis.setTickLabelColor(colours().muted);
    axis.setBasePen(QPen(colours().border));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.grid()->setPen(QPen(colours().raised));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

DemandPlot::DemandPlot(QWidget& host) : m_plot(new QCustomPlot) {
    columnIn(&host, 0)->addWidget(m_plot);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAntialiasedElements(QCP::aePlottables | QCP::aeScatters);
    m_plot->axisRect()->setMinimumMargins({48, space::s, space::m, 0});
    m_plot->addGraph();
    m_plot->addGraph();
    QObject::connect(&Theme::instance(), &Theme::changed, m_plot, [this] { redraw(); });
}

void DemandPlot::draw(const Scene& scene) {
    if (std::exchange(m_scene, scene) != scene)
        redraw();
}

void DemandPlot::redraw() {
    const Burst& burst = m_scene.burst;
    m_samples = samplesOf(burst, m_scene.track);
    if (m_samples.isEmpty())
        return;
    const auto [timeLabel, seconds] = timeUnitFor(burst.sample * static_cast<double>(m_samples.size()));
    m_sampleWidth = burst.sample.value / seconds;
    constexpr std::array axisTitles{_("To the cloud, Gbit/s"), _("From the cloud, Gbit/s"), _("Requests a second")};
    m_plot->setBackground(colours().surface);
    styleAxis(*m_plot->xAxis, timeLabel);
    styleAxis(*m_plot->yAxis, say(axisTitles.at(static_cast<std::size_t>(m_scene.track))));
    m_plot->xAxis->setRange(0, m_sampleWidth * static_cast<double>(m_samples.size()));
    const double usable = levelAt(1);
    const double highest = std::max(std::ranges::max(m_samples), usable);
    if (!m_scene.holdsScale)
        m_plot->yAxis->setRange(0, highest > 0 ? 1.25 * highest : 10);

    drawSamples();
    m_plot->clearItems();
    if (usable > 0) {
        const double comfortable = levelAt(burst.fitsUpTo);
        drawLevel(usable, say("Usable: %1", sampleInWords(m_scene.track, usable)),
                  m_scene.capacity.value_or(Capacity()).stale ? colours().muted : colours().text, true);
        drawLevel(comfortable, say("Marginal above %1", sampleInWords(m_scene.track, comfortable)), colours().muted,
                  false);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

double DemandPlot::levelAt(double share) const {
    const Burst& burst = m_scene.burst;
    const Capacity capacity = m_scene.capacity.value_or(Capacity());
    if (m_scene.track != DemandTrack::Requests)
        return share * (m_scene.track == DemandTrack::ToCloud ? capacity.usable : capacity.back).value;
    const double remote =
        std::min(capacity.usable.base() / burst.requestSize.base(), capacity.back.base() / burst.responseSize.base());
    return remote > 0 ? burst.spareGpus * burst.requestsPerGpu + share * remote : 0;
}

void DemandPlot::drawSamples() {
    constexpr qsizetype mostHandles = 100;
    const QList<double>& demand = m_samples;
    QVector<QCPGraphData> points;
    points.reserve(demand.size());
    for (const double value : demand)
        points.append({(static_cast<double>(points.size()) + 0.5) * m_sampleWidth, value});

    const QColor ink = colours().accent;
    QColor wash = ink;
    wash.setAlphaF(0.12F);
    const bool sparse = demand.size() <= mostHandles;
    QCPGraph* curve = m_plot->graph(0);
    curve->data()->set(points, true);
    curve->setPen(QPen(ink, sparse ? 2 : 1));
    curve->setBrush(sparse ? QBrush(wash) : QBrush());
    curve->setScatterStyle(sparse ? QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(ink, 1.5), colours().surface, 8)
                                  : QCPScatterStyle());

    QCPGraph* chosen = m_plot->graph(1);
    chosen->data()->clear();
    if (m_scene.chosen && *m_scene.chosen < points.size())
        chosen->data()->add(points[*m_scene.chosen]);
    chosen->setScatterStyle(
        QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(m_scene.focused ? colours().text : ink, 2), ink, 11));
}

void DemandPlot::drawLevel(double value, const QString& label, const QColor& colour, bool main) {
    auto* line = new QCPItemStraightLine(m_plot);
    line->point1->setCoords(0, value);
    line->point2->setCoords(1, value);
    line->setPen(QPen(colour, 1, main ? Qt::DashLine : Qt::DotLine));
    // One label stands above its line and the other below, so the two never meet.
    auto* text = new QCPItemText(m_plot);
    text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    text->position->setCoords(1, value);
    text->setPositionAlignment(Qt::AlignRight | (main ? Qt::AlignBottom : Qt::AlignTop));
    text->setPadding({2, 2, 2, 2});
    text->setText(label);
    text->setFont(fontOf(TextStyle::Caption));
    text->setColor(colour);
}

QPointF DemandPlot::pointOf(int sample) const {
    return {m_plot->xAxis->coordToPixel((sample + 0.5) * m_sampleWidth),
            m_plot->yAxis->coordToPixel(m_samples.value(sample))};
}

double DemandPlot::placeAt(double x) const {
    return m_plot->xAxis->pixelToCoord(x) / m_sampleWidth;
}

double DemandPlot::valueAt(double y) const {
    return m_plot->yAxis->pixelToCoord(y);
}

double DemandPlot::ceiling() const {
    return m_plot->yAxis->range().upper;
}

} // namespace fabricast
