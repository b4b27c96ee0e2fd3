#pragma once

#include "core/analysis/analyze.h"
#include "core/decision/questions/standing.h"
#include "core/model/editing/describe.h"

/// Single changes to one option, ranked by what they give back for their money.
namespace fabricast {

struct SuggestedFix {
    QList<Difference> differences; ///< from the option as drawn
    QList<Change> changes;         ///< pass them to withChanges()
    Money gain;                    ///< the value of the GPU-hours that it gives back over the term
    Money cost;   ///< what it adds to all that is paid over the term; the work of the change is not priced
    Seconds step; ///< the jobs' mean afterwards, weighted by their GPUs
    int errorsMended = 0;
    Grade grade = Grade::Sound; ///< of the design afterwards

    /// Empty for a change that costs nothing more.
    [[nodiscard]] std::optional<double> gainPerCost() const {
        return cost.value > 0 ? std::optional(gain / cost) : std::nullopt;
    }
};

struct Suggestions {
    int tried = 0;
    /// Those that leave the soundest design come first. Among them, those that cost nothing more lead by their gain,
    /// and the rest follow by gain for their cost. Each is on its own, so gains do not add up.
    QList<SuggestedFix> fixes;
    bool valued = false;                    ///< false with no job, or one that cannot run
    std::shared_ptr<const JobResult> stuck; ///< the first that cannot
    Seconds step;                           ///< as drawn
    Money lost;                             ///< the value of all the GPU-hours that are lost over the term, as drawn
    Denomination denomination;
};

/// Tries each mechanical fix of the design review, and each likely value of the settings that bear on speed, storms
/// and failures. It drops those that raise a new error or cannot be built, and those that mend no error and gain next
/// to nothing. Throws Cancelled.
Suggestions suggestFixes(const Project& project, int option, const Work& work = {});

} // namespace fabricast
