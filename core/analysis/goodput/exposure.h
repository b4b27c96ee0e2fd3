#pragma once

#include "core/analysis/goodput/checkpoint_path.h"
#include "core/analysis/goodput/year.h"

namespace fabricast {

/// How often one hall or shared risk is lost, and for how long.
struct RiskRates {
    Hours mtbf;
    Hours repair;
};

/// `risk` is a HallId, a RiskRef or a RiskId.
RiskRates ratesOfRisk(const Reliability& reliability, const Part& risk);

/// The rates at which faults stop or slow a job that runs, and what it takes to recover. `sweep` is the whole sweep.
/// Without one, the job is stopped by its servers and halls, and by the cables and leaves that have no second.
Year yearOf(Cluster& cluster, const PlacedJob& job, const QList<SparePool>& pools,
            const std::optional<CheckpointPath>& path, const FailureResult* sweep);

} // namespace fabricast
