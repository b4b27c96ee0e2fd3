#include "ui/plots/trend.h"

#include "core/decision/questions/standing.h"
#include "core/present/figures/metric_words.h"

#include <cmath>

namespace fabricast {
namespace {

/// Under one part in a thousand. Shares are exempt, because the last digits of an availability matter.
bool isTrifling(const Metric& metric, std::optional<double> before, std::optional<double> after) {
    return metric.info->unit != Unit::Share && before && after && std::abs(*after - *before) < 1e-3 * std::abs(*before);
}

} // namespace

QString Trend::text() const {
    return (arrow + ' ' + (verdict.isEmpty() ? amount : say("%1, %2", amount, verdict))).trimmed();
}

std::optional<Trend> trendOf(const Metric& metric, const Result& baseline, const Result& result) {
    if (!baseline.computed.has(metric.info->section) || !result.computed.has(metric.info->section))
        return std::nullopt;
    const auto before = metric.valueIn(baseline);
    const auto after = metric.valueIn(result);
    if (metric.formatIn(baseline) == metric.formatIn(result))
        return std::nullopt;

    Trend trend{.amount = changeText(metric, before, after)};
    if (before && after)
        trend.arrow = *after > *before ? "▲" : "▼";
    if (trend.amount.isEmpty())
        trend.amount = say("was %1", metric.formatIn(baseline));
    if (isTrifling(metric, before, after))
        return trend;
    if (const bool better = countsAsBetter(metric, result, baseline);
        better || countsAsBetter(metric, baseline, result)) {
        trend.verdict = better ? say("better") : say("worse");
        trend.shade = better ? &Colours::good : &Colours::bad;
    }
    return trend;
}

} // namespace fabricast
