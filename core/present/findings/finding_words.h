#pragma once

#include "core/analysis/results.h"

/// The sentences of the design review.
namespace fabricast {

/// What is wrong.
QString messageOf(const Finding& finding);

/// What to do about it.
QString fixOf(const Finding& finding);

/// What it costs, in figures. Empty where there are none.
QString consequenceOf(const Finding& finding);

/// What is wrong, and what it costs.
QString accountOf(const Finding& finding);

/// "Waived by Ana: The link goes in March."
QString wordsOf(const Waiver& waiver);

} // namespace fabricast
