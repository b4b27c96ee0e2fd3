#pragma once

#include "core/decision/metrics/metrics.h"

namespace fabricast {

/// The standard error of the jobs' mean step, weighted by their GPUs, as a share of it.
double meanStepNoiseOf(const Result& result);

/// The difference between two results' values of a figure that the draws of hashes and placements could make alone:
/// two standard errors. Zero for a figure that does not follow from the jobs' times.
double noiseBetween(const Metric& metric, const Result& a, const Result& b);

} // namespace fabricast
