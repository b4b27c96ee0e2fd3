#pragma once

#include "core/model/project.h"
#include "tests/support/property.h"

namespace fabricast::test {

/// A valid project with awkward names, in which any row of the property table may be set.
Project randomProject(Dice& dice);

inline Project randomProject(unsigned seed) {
    Dice dice(seed);
    return randomProject(dice);
}

} // namespace fabricast::test
