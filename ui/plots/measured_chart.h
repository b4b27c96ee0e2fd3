#pragma once

#include "core/measure/diagnosis.h"
#include "ui/plots/chart.h"

namespace fabricast {

/// A run's points alone.
Chart measuredChart(const NcclRun& run);

/// The same beside the prediction for an option, the likeliest fault, and the job's calibration if it has one.
Chart measuredChart(const NcclRun& run, const Diagnosis& diagnosis, int option, Calibration applied);

} // namespace fabricast
