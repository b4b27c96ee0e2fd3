#pragma once

#include "core/analysis/jobs/result.h"
#include "tests/core/designs/fabrics.h"

namespace fabricast::test {

/// clos(2, 2, 1) with a third leaf, edge[0], which hangs on the spine by the one 25G cable of bundle "neck" and has the
/// server far[0]. Job "train" joins gpu[0] to far[0], so its queue builds up in the spine. Job "other" joins gpu[1] to
/// gpu[2]: it never crosses the neck, and has the 75G that "train" leaves on the first leaf's uplink.
Project neck();

/// The time that a job's step loses to one cause, as a share of the step.
double shareLostTo(const JobTiming& timing, Cause cause);

} // namespace fabricast::test
