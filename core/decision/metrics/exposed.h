#pragma once

#include "core/analysis/results.h"

namespace fabricast {

/// The exchange for which a training job's GPUs wait longest, with that wait in each step as its time. Empty for a job
/// that names no model or cannot run.
std::optional<Exchanged> largestExposedIn(const JobResult& job);

} // namespace fabricast
