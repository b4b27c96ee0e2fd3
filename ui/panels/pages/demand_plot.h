#pragma once

#include "ui/panels/pages/demand_track.h"

#include <QWidget>

class QCustomPlot;

namespace fabricast {

/// Draws the samples of a burst against what the circuits can carry. It takes no input of its own.
class DemandPlot {
public:
    struct Capacity {
        Gbps usable;
        Gbps back;
        bool stale = false;

        bool operator==(const Capacity&) const = default;
    };
    struct Scene {
        Burst burst;
        DemandTrack track = DemandTrack::ToCloud;
        std::optional<Capacity> capacity;
        std::optional<int> chosen;
        bool focused = false;
        bool holdsScale = false; ///< during a drag, so that the point stays under the pointer

        bool operator==(const Scene&) const = default;
    };

    /// The plot fills `host`, which owns its widget.
    explicit DemandPlot(QWidget& host);

    void draw(const Scene& scene);

    /// These are in the host's pixels.
    [[nodiscard]] QPointF pointOf(int sample) const;
    /// In samples from the start: 2.5 is the middle of the third.
    [[nodiscard]] double placeAt(double x) const;
    [[nodiscard]] double valueAt(double y) const;
    /// The value at the top of the axis.
    [[nodiscard]] double ceiling() const;

private:
    void redraw();
    /// The sample that fills `share` of the circuits; 0 if they carry nothing.
    [[nodiscard]] double levelAt(double share) const;
    void drawSamples();
    void drawLevel(double value, const QString& label, const QColor& colour, bool main);

    QCustomPlot* m_plot;
    Scene m_scene;
    QList<double> m_samples;
    double m_sampleWidth = 1; ///< in the time axis's unit
};

} // namespace fabricast
