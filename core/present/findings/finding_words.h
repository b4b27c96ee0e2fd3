#pragma once

#include "core/analysis/review/result.h"

/// The sentences of the design review.
namespace fabricast {

/// What is wrong.
inline QString messageOf(const Finding& finding) {
    return finding.message;
}

/// What to do about it.
inline QString fixOf(const Finding& finding) {
    return finding.fix;
}

/// What it costs, in figures. Empty where there are none.
inline QString consequenceOf(const Finding& finding) {
    return finding.consequence;
}

} // namespace fabricast
