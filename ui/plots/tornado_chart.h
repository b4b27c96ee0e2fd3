#pragma once

#include "core/decision/uncertainty/uncertainty.h"
#include "ui/plots/chart.h"

namespace fabricast {

/// One of a question's figures at the two ends of each range, the widest swing first. `figure` counts in
/// Firmness::figures. A range that moves neither this figure nor the answer is left out.
Chart tornadoChart(const Project& project, const Uncertainty& uncertainty, int question, int figure = 0);

} // namespace fabricast
