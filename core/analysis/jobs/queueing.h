#pragma once

#include "core/analysis/cluster.h"
#include "core/analysis/jobs/result.h"
#include "core/traffic/presence.h"

namespace fabricast {

/// What queues add to the times of a workload's jobs. It refers to the workload and the trials, which must outlive it.
class Queueing {
public:
    /// Draws are given by their number among the trials, and must be of this workload's placement.
    Queueing(const Cluster& cluster, const Workload& workload, const Trials& trials)
        : m_cluster(cluster), m_workload(workload), m_trials(trials) {}

    const LinkUse& useIn(std::size_t round, std::size_t draw);

    struct Cost {
        std::vector<QueueDelay> delays; ///< by phase
        QList<QueueEvidence> evidence;  ///< the costliest first
    };

    /// For the job's first `phases` phases at one size, each from a cold start.
    Cost costAt(std::size_t job, std::size_t draw, std::size_t phases, Bytes size);
    /// For a whole step. Collectives that recur within it find their senders settled.
    Cost costOfStep(std::size_t job, std::size_t draw);

private:
    void addPhase(Cost& cost, std::size_t job, std::size_t draw, Bytes size, Start start);

    /// The links at a moment when some phases send, and the hot spots that they then have.
    struct Moment {
        LinkUse use;
        std::optional<std::vector<HotSpot>> spots;
    };
    /// A round, a draw, and the slots of those that send.
    using MomentKey = std::tuple<std::size_t, std::size_t, std::vector<std::size_t>>;

    Moment& momentOf(std::size_t round, std::size_t draw, const std::function<bool(std::size_t slot)>& sends);
    std::vector<Congestion> congestionsIn(Moment& moment, std::size_t slot, Seconds transfer, Start start);
    [[nodiscard]] std::vector<double> timesIn(std::size_t round, std::size_t draw) const;

    const Cluster& m_cluster;
    const Workload& m_workload;
    const Trials& m_trials;
    std::map<MomentKey, Moment> m_moments;
};

/// The paces, each slowed by one member of its phase's delay.
std::vector<Pace> delayed(std::vector<Pace> paces, std::span<const QueueDelay> delays,
                          double QueueDelay::*factor = &QueueDelay::slowdown);

/// A running job's place among the phases of a round.
std::size_t slotOf(const Workload& workload, std::size_t job);

/// Of the message of one of a job's phases.
Bytes sizeOfPhase(const PlannedJob& planned, std::size_t phase);

} // namespace fabricast
