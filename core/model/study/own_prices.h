#pragma once

#include "core/model/project.h"

namespace fabricast {

/// The same project with the user's own prices in US dollars, which is what analyses add up.
Project withPricesInDollars(Project project);

/// What a circuit costs a month, in the currency that its price is typed in.
double typedMonthly(const Circuit& circuit, const Economics& economics);

} // namespace fabricast
