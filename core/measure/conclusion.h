#pragma once

#include "core/measure/diagnosis.h"

#include <cmath>

namespace fabricast {

/// Two fits this close in time cannot be told apart, and a fault that costs less cannot be seen.
constexpr double indistinctShare = 0.1;

/// An error on a logarithmic scale, on which twice the time is as bad as half of it.
inline double misfitOf(double error) {
    return std::abs(std::log1p(error));
}

/// Ranks the causes that fit, names the likely ones, and sets the agreement.
void conclude(Diagnosis& found, bool ranAlone);

} // namespace fabricast
