#pragma once

#include "core/model/project.h"

namespace fabricast::test {

/// A valid project with awkward names, in which any row of the property table may be set.
Project randomProject(unsigned seed);

} // namespace fabricast::test
