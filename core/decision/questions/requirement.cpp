#include "core/decision/questions/requirement.h"

namespace fabricast {

bool meets(std::optional<double> value, const Requirement& requirement) {
    constexpr double rounding = 1e-9;
    return value && *value <= requirement.atMost.value_or(*value) + rounding * std::abs(*value) &&
           *value >= requirement.atLeast.value_or(*value) - rounding * std::abs(*value);
}

RequirementOutcome outcomeOf(const Study& study, const Requirement& requirement, const Result& result) {
    const Metric metric = metricNamed(study, requirement.metric);
    const auto value = metric.valueIn(result);
    Requirement limits = requirement;
    if (metric.info->unit == Unit::Money)
        for (std::optional<double>* limit : {&limits.atMost, &limits.atLeast})
            if (*limit)
                *limit = study.economics.asShown(**limit);
    return {metric, value, meets(value, limits), limits, metric.canBeRankedIn(result)};
}

} // namespace fabricast
