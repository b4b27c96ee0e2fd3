#pragma once

#include "core/analysis/failure/result.h"
#include "core/analysis/jobs/result.h"

namespace fabricast {

/// The mean of the jobs' steps, weighted by their GPUs. The longest would hide the network behind any slow job.
Seconds meanStepOf(const JobsResult& jobs);

/// The same after a failure. A job that it stops keeps its healthy step.
Seconds meanStepAfter(const FailureCase& failure, const JobsResult& healthy);

/// Turns the cases' slowdowns into steps in seconds, which unlike ratios can be compared between options.
void addSteps(FailureResult& failures, const JobsResult& healthy);

} // namespace fabricast
