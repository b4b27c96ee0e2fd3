#pragma once

#include "ui/canvas/canvas_pane.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/counter_log.h"

#include <QFrame>

class QAbstractButton;
class QLabel;
class QSlider;

namespace fabricast {

class EncodingPicker;

/// Puts the results on the drawing, and sums them up in a line under the "Show" bar. It holds the storm's scrubber.
class OutcomeBar : public QFrame {
    Q_OBJECT

public:
    OutcomeBar(CanvasView& view, LiveResults& results, QWidget* parent = nullptr);

    void setShow(Show show);
    /// Runs the storm from its origin, as soon as it is known.
    void playStorm();
    [[nodiscard]] CounterLog& counters() { return m_counters; }

private:
    void makeScrubber();
    void makeCounterButtons();
    void refresh();
    void setPlaying(bool playing);
    void backToWorst();
    /// Each adds its marks and returns its line of words.
    QString showLoad(Marker& marker) const;
    QString showStorm(Marker& marker);
    QString showFailure(Marker& marker) const;
    QString showCounters(Marker& marker) const;

    CanvasView& m_view;
    LiveResults& m_results;
    CounterLog m_counters;
    Show m_show = Show::Wiring;
    bool m_playWanted = false;
    QTimer m_soon;
    QTimer m_player;
    QWidget* m_scrubber;
    QAbstractButton* m_play = nullptr;
    QSlider* m_hop = nullptr;
    QLabel* m_time = nullptr;
    QLabel* m_outcome;
    QAbstractButton* m_reset;
    QWidget* m_counterButtons = nullptr;
    QAbstractButton* m_counterDetails = nullptr;
    EncodingPicker* m_counterEncoding = nullptr;
};

} // namespace fabricast
