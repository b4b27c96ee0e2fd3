#pragma once

#include "ui/panels/fields/gesture.h"
#include "ui/panels/pages/demand_plot.h"

namespace fabricast {

/// The burst's demand, edited by dragging its points or from the keyboard.
class DemandCurve : public QWidget {
    Q_OBJECT

public:
    explicit DemandCurve(Document& document);

    /// Follows the document, with a line for what the circuits can carry.
    void display(const std::optional<DemandPlot::Capacity>& capacity);
    void showReturn(bool fromCloud);

    /// After the chosen sample, half way to the next.
    void addSample();
    void removeSample();
    /// "Sample 7 of 16, from 90 min: 8.6 Gbit/s"
    [[nodiscard]] QString chosenInWords() const;
    [[nodiscard]] QPointF pointOf(int sample) const { return m_plot.pointOf(sample); }

signals:
    void chosenChanged();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Burst& burst() const { return m_document.project().study.burst; }
    [[nodiscard]] DemandTrack track() const;
    [[nodiscard]] QList<double> demand() const { return samplesOf(burst(), track()); }
    [[nodiscard]] int sampleAt(double x) const;
    [[nodiscard]] bool isOnPoint(const QPointF& place) const;
    /// A round step of about a hundredth of the axis.
    [[nodiscard]] double step() const;
    [[nodiscard]] double snapped(double rate) const;

    void choose(int sample);
    void setChosenRate(double rate);
    void insertSample(int before, double rate);
    void endDrag();
    void redraw();

    Document& m_document;
    DemandPlot m_plot;
    Gesture m_gesture;
    std::optional<DemandPlot::Capacity> m_capacity;
    bool m_fromCloud = false;
    int m_chosen = 0;
    std::optional<double> m_grip; ///< during a drag: how far below the point the pointer took hold
};

} // namespace fabricast
