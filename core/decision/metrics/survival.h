#pragma once

#include "core/decision/metrics/metrics.h"

/// Which failures an option survives. Figures that leave out the fatal ones flatter an option that has more of them.
namespace fabricast {

/// Whether the jobs of `a` survive single failures that stop one in `b`, and are stopped by none that `b` survives.
/// Parts are told by their group or bundle, because a smaller design has fewer of each and is no safer for it.
bool survivesMore(const Result& a, const Result& b);

struct Survival {
    OptionId safer;
    OptionId other;
    bool survivesAll = false; ///< no single failure stops a job of the safer one
};

/// Empty unless survivesMore().
std::optional<Survival> survivalOver(const Result& a, const Result& b);

/// Whether the user chose what fails. That replaces the sweep, and says nothing of the other parts.
bool isOneChosenCase(const FailureResult& result);

bool isOneSwitch(const FailureCase& failure);

/// Whether every job and every GPU keeps its paths with these parts out. A drain has no black hole to outlast.
bool canBeDrained(const FailureCase& failure);

} // namespace fabricast
