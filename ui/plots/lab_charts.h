#pragma once

#include "core/lab/runs.h"
#include "ui/plots/chart.h"

namespace fabricast {

/// Queue depth, rates, marks and pauses, and pause time by port, for stacked() or a ChartStack. The heat map has a row
/// for each of the first `mostPorts` ports to be paused.
QList<Chart> timelineCharts(const lab::Run& run, qsizetype mostPorts);

/// Heat maps by buffer depth and ETS share: the requests' 99th percentile, and training's slowest burst.
Chart tailLatencyChart(const lab::InferenceGrid& grid);
Chart burstTimeChart(const lab::InferenceGrid& grid);

} // namespace fabricast
