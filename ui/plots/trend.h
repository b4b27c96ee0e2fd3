#pragma once

#include "core/decision/metrics/metrics.h"
#include "ui/theme/theme.h"

/// A figure's change against the baseline, worded the same on the cards, in their lists and in Compare.
namespace fabricast {

/// One of the theme's colours, whichever scheme is in use.
using Shade = QColor Colours::*;

struct Trend {
    QString arrow;   ///< empty where one of the two has no value
    QString amount;  ///< "7.7× lower", or "was 100 ms" where there is nothing to divide by
    QString verdict; ///< "better", "worse", or empty for a figure that is neither
    Shade shade = &Colours::muted;

    /// "▼ 7.7× lower, better"
    [[nodiscard]] QString text() const;
};

/// Empty where the two read the same, or one has not arrived.
std::optional<Trend> trendOf(const Metric& metric, const Result& baseline, const Result& result);

} // namespace fabricast
