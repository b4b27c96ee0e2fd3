#include "ui/panels/pages/demand_curve.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace fabricast {

DemandCurve::DemandCurve(Document& document) : m_document(document), m_plot(*this), m_gesture(document) {
    setObjectName("demand-curve");
    setAccessibleName(say("Demand curve"));
    setAccessibleDescription(say("Drag a point up or down, or double-click to add one. ← and → choose a point, ↑ and ↓ "
                                 "move it, Insert adds one and Delete removes it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedHeight(230);
}

void DemandCurve::display(const std::optional<DemandPlot::Capacity>& capacity) {
    m_capacity = capacity;
    redraw();
}

void DemandCurve::showReturn(bool fromCloud) {
    m_fromCloud = fromCloud;
    choose(m_chosen);
}

DemandTrack DemandCurve::track() const {
    if (burst().source == DemandSource::Requests)
        return DemandTrack::Requests;
    return m_fromCloud ? DemandTrack::FromCloud : DemandTrack::ToCloud;
}

void DemandCurve::redraw() {
    m_chosen = std::max(0, std::min(m_chosen, static_cast<int>(demand().size()) - 1));
    m_plot.draw({burst(), track(), m_capacity, m_chosen, hasFocus(), m_grip.has_value()});
    emit chosenChanged();
}

QString DemandCurve::chosenInWords() const {
    return say("Sample %1 of %2, from %3: %4", m_chosen + 1, demand().size(), burst().sample * m_chosen,
               sampleInWords(track(), demand().value(m_chosen)));
}

int DemandCurve::sampleAt(double x) const {
    return static_cast<int>(std::max(0.0, std::min(m_plot.placeAt(x), static_cast<double>(demand().size() - 1))));
}

bool DemandCurve::isOnPoint(const QPointF& place) const {
    constexpr double reach = 12;
    return QLineF(place, pointOf(sampleAt(place.x()))).length() <= reach;
}

double DemandCurve::step() const {
    return std::pow(10, std::round(std::log10(m_plot.ceiling() / 100)));
}

double DemandCurve::snapped(double rate) const {
    const char* key = track() == DemandTrack::Requests ? "requests_per_s" : "demand_gbps";
    // Through text, so that 0.1 × 86 is stored as 8.6.
    const double rounded = std::round(rate / step()) * step();
    return std::clamp(QString::number(rounded, 'g', 12).toDouble(), 0.0, findProperty(Element::Burst, key)->most);
}

void DemandCurve::choose(int sample) {
    m_gesture.finish();
    m_chosen = sample;
    redraw();
}

void DemandCurve::setChosenRate(double rate) {
    m_gesture.attempt(say("Change the demand"), [&](Project changed) {
        changed.study.burst = withSample(changed.study.burst, track(), m_chosen, snapped(rate));
        return changed;
    });
    redraw();
}

void DemandCurve::insertSample(int before, double rate) {
    m_document.edit(say("Add a sample"), [&](Project changed) {
        changed.study.burst = withSampleInserted(changed.study.burst, track(), before, snapped(rate));
        return changed;
    });
    choose(before);
}

void DemandCurve::addSample() {
    const double rate = demand().value(m_chosen);
    insertSample(m_chosen + 1, (rate + demand().value(m_chosen + 1, rate)) / 2);
}

void DemandCurve::removeSample() {
    m_document.edit(say("Remove a sample"), [&](Project changed) {
        changed.study.burst = withoutSample(changed.study.burst, m_chosen);
        return changed;
    });
    choose(m_chosen);
}

void DemandCurve::endDrag() {
    m_grip.reset();
    choose(m_chosen);
}

bool DemandCurve::event(QEvent* event) {
    // The focus also leaves while the window is torn down, when the document may be gone.
    if ((event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) && isVisible())
        QMetaObject::invokeMethod(this, &DemandCurve::redraw, Qt::QueuedConnection);
    return QWidget::event(event);
}

void DemandCurve::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const int sample = sampleAt(event->position().x());
    if (isOnPoint(event->position()))
        m_grip = event->position().y() - pointOf(sample).y();
    choose(sample);
}

void DemandCurve::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip)
        setChosenRate(m_plot.valueAt(event->position().y() - *m_grip));
    else
        setCursor(isOnPoint(event->position()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
}

void DemandCurve::mouseReleaseEvent(QMouseEvent*) {
    endDrag();
}

void DemandCurve::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || isOnPoint(event->position())) {
        mousePressEvent(event);
        return;
    }
    const double gap = std::max(0.0, std::round(m_plot.placeAt(event->position().x())));
    insertSample(static_cast<int>(gap), m_plot.valueAt(event->position().y()));
}

void DemandCurve::keyPressEvent(QKeyEvent* event) {
    const double nudge = step() * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (event->key() == Qt::Key_Escape && m_grip) {
        m_gesture.cancel();
        endDrag();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left: choose(m_chosen - 1); break;
    case Qt::Key_Right: choose(m_chosen + 1); break;
    case Qt::Key_Home: choose(0); break;
    case Qt::Key_End: choose(static_cast<int>(demand().size())); break;
    case Qt::Key_Up: setChosenRate(demand().value(m_chosen) + nudge); break;
    case Qt::Key_Down: setChosenRate(demand().value(m_chosen) - nudge); break;
    case Qt::Key_Insert:
    case Qt::Key_Plus: addSample(); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: removeSample(); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace fabricast
