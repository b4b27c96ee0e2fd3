#pragma once

#include "ui/compare/compare_grid.h"

#include <QScrollArea>
#include <QTimer>

namespace fabricast {

class BreakEvenView;
class ChartView;

/// Every chart, with the options overlaid.
class ChartBoard : public QScrollArea {
    Q_OBJECT

public:
    ChartBoard();

    void present(const GridSource& source, const JobId& job);

private:
    void drawNext();

    GridSource m_source;
    JobId m_job;
    BreakEvenView* m_breakEven;
    QList<ChartView*> m_views;
    QList<int> m_due; ///< one chart is drawn in each turn of the event loop, so that the window keeps answering
    QTimer m_turn;
};

} // namespace fabricast
