#pragma once

#include "core/decision/metrics/survival.h"

namespace fabricast {

/// A figure against the limits of a requirement or a budget.
struct RequirementOutcome {
    Metric metric;
    std::optional<double> value;
    bool met = false;
    Requirement limits;  ///< in the unit of `value`, whatever currency they were typed in
    bool applies = true; ///< see Metric::canBeRankedIn()
    bool isBudget = false;
    OptionId budgetOver = {}; ///< the option whose own cost the budget comes on top of
    std::optional<Survival> survival =
        {}; ///< it is within the limits only because failures that a rival survives stop it
};

bool meets(std::optional<double> value, const Requirement& requirement);
RequirementOutcome outcomeOf(const Study& study, const Requirement& requirement, const Result& result);

} // namespace fabricast
