#pragma once

#include "core/decision/metrics/metrics.h"

namespace fabricast {

/// "Training", "Pause storm"...
QString sectionLabel(Section section);

/// Why the figure is what it is: plain sentences with the arithmetic.
QStringList explain(const Metric& metric, const Result& result);

/// "7.7× lower", "+12%", "−256", or an empty string where the two read the same or one is absent.
QString changeText(const Metric& metric, std::optional<double> baseline, std::optional<double> value);

} // namespace fabricast
