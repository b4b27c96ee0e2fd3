#pragma once

#include "core/analysis/cluster.h"

/// One function for each section of a result. The table in analyze.cpp says what each reads and needs.
namespace fabricast {

Inventory takeInventory(const Cluster& cluster);

CostResult costOf(const Cluster& cluster);

/// The option as a burst finds it: what replication sends is other traffic on the active circuits.
Option besideReplication(const Cluster& cluster);

/// Nothing where the study has no demand.
std::optional<BurstResult> analyzeBurst(const Burst& burst, const Option& option);

/// The share of the demand that is served with some circuits down, and the backups in their place.
double servedWithout(const Burst& burst, const Option& option, const QList<CircuitId>& down);

/// The curves give each job's time over all message sizes.
JobsResult analyzeJobs(Cluster& cluster, bool withCurves);

/// Why a job that was placed does not run; empty if it does.
std::optional<Obstacle> obstacleOf(const Workload& workload, std::size_t job);

/// Nothing where there is no origin to start from.
std::optional<PauseResult> analyzePause(Cluster& cluster, const std::optional<DeviceRef>& origin,
                                        bool withSlowReceiver);

/// Findings quote the jobs' figures, so pass them if they are known.
QList<Finding> reviewDesign(Cluster& cluster, const JobsResult* jobs = nullptr);

/// The parts fail together. With none, each switch, cable, circuit and shared risk fails in turn.
FailureResult analyzeFailures(Cluster& cluster, const QList<Part>& parts, const Work& work);

/// Takes the whole sweep. Nothing where no job runs.
std::optional<GoodputResult> analyzeGoodput(Cluster& cluster, const FailureResult& sweep);

} // namespace fabricast
