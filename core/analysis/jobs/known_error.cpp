#include "core/analysis/jobs/known_error.h"

#include <array>

namespace fabricast {
namespace {

// As `./dev bench validation` prints them.
constexpr std::array<KnownError, 10> errorTable{{
    {RunKind::RingsAndTrees, false, 1, 1, 6, 0.02, -0.06, 0.03, 0.08},
    {RunKind::RingsAndTrees, false, 2, 2, 12, 0.03, -0.15, 0.18, 0.10},
    {RunKind::RingsAndTrees, false, 4, 12, 10, 0.02, -0.42, 0.15, 0.05},
    {RunKind::RingsAndTrees, false, 16, 128, 7, 0.02, -0.25, 0.20, {}},
    {RunKind::RingsAndTrees, true, 1, 18, 7, 0.08, -0.34, 0.02, 0.25},
    {RunKind::RingsAndTrees, true, 32, 360, 5, 0.05, -0.49, 0.01, 0.05},
    {RunKind::AllToAll, false, 1, 2, 2, 0.01, -0.02, 0.05, 0.22},
    {RunKind::AllToAll, true, 1, 16, 4, 0.05, -0.07, 0.08, {}},
    {RunKind::AllToAll, true, 32, 32, 2, 0.38, -0.72, 0.05, {}},
    {RunKind::InNetwork, false, 4, 64, 3, 0.04, -0.04, 0.05, {}},
}};

/// The fabric decides a time if it accounts for this share of it, which is about twice the runs' median error.
constexpr double decidingShare = 0.1;

RunKind runKindOf(const JobResult& job) {
    if (job.collective == Collective::AllToAll)
        return RunKind::AllToAll;
    const bool sums = job.timing && job.timing->algorithm == Method::InNetwork;
    return sums && !job.inRacks ? RunKind::InNetwork : RunKind::RingsAndTrees;
}

/// The gradients of a model go round one GPU of each replica.
int serversInCollective(const JobResult& job) {
    return job.timing && job.timing->training ? std::min(job.servers, job.timing->training->dataParallel) : job.servers;
}

/// Every run is on a clear fabric of healthy servers. Headers and a slow GPU are plain arithmetic.
QList<Unchecked> uncheckedCauses(const JobTiming& timing) {
    const auto lostTo = [&](Cause cause) {
        return cause == Cause::Headers || cause == Cause::SlowGpu ? Seconds(0)
                                                                  : timing.lostTo.at(static_cast<std::size_t>(cause));
    };
    Seconds lost;
    Seconds most;
    for (const Cause cause : allCauses) {
        lost += lostTo(cause);
        most = std::max(most, lostTo(cause));
    }
    if (lost <= timing.exposed * decidingShare && timing.time - timing.idealTime <= timing.time * decidingShare)
        return {};
    if (most.value == 0) // compute hides it all from the step
        return {Unmeasured::Fabric};
    QList<Unchecked> causes;
    for (const Cause cause : allCauses)
        if (lostTo(cause) >= most / 3)
            causes.append(cause);
    return causes;
}

} // namespace

std::span<const KnownError> knownErrors() {
    return errorTable;
}

const KnownError& knownErrorOf(const JobResult& job) {
    const KnownError* found = nullptr;
    for (const KnownError& row : errorTable)
        if (row.kind == runKindOf(job) && row.inRacks == job.inRacks &&
            (found == nullptr || found->mostServers < serversInCollective(job)))
            found = &row;
    return found != nullptr ? *found : errorTable.front();
}

QList<Unchecked> uncheckedInTime(const JobResult& job) {
    if (!job.timing)
        return {};
    QList<Unchecked> unchecked = uncheckedCauses(*job.timing);
    if (serversInCollective(job) > knownErrorOf(job).mostServers)
        unchecked.append(Unmeasured::Scale);
    if (job.collective == Collective::Broadcast)
        unchecked.append(Unmeasured::Broadcast);
    if (job.timing->algorithm == Method::Hierarchical)
        unchecked.append(Unmeasured::HierarchicalRings);
    if (job.timing->algorithm == Method::InNetwork && job.inRacks)
        unchecked.append(Unmeasured::SumsBetweenRacks);
    return unchecked;
}

QList<Unchecked> uncheckedIn(const JobResult& job) {
    QList<Unchecked> unchecked = uncheckedInTime(job);
    if (job.timing && job.timing->training)
        unchecked.append(Unmeasured::ComputeTime);
    return unchecked;
}

} // namespace fabricast
