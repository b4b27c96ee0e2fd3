#pragma once

#include "core/analysis/jobs/typical_draws.h"

namespace fabricast {

/// Says what each cause adds to a job's step, by taking the faults away one at a time, down to the ideal. It refers to
/// all that it is given.
class CauseFinder {
public:
    CauseFinder(Cluster& cluster, const TypicalDraws& typical);

    /// Fills in `lostTo` and `idealStep`, from `step`.
    void apportion(JobTiming& timing, std::size_t job, std::span<const QueueDelay> delays) const;

private:
    /// The times for a byte of one phase, as one fault after another is gone.
    struct Stages {
        double drawn = 0;
        double balanced = 0;
        double alone = 0;
        double leastHeaders = 0;
        double limited = 0; ///< by its senders alone
        double windowed = 0;
        double healthy = 0; ///< its servers
    };
    [[nodiscard]] std::vector<Stages> stagesOf(std::size_t job) const;

    const Cluster& m_cluster;
    const Workload& m_workload;
    const Trials& m_trials;
    const TypicalDraws& m_typical;
    /// By placement, round and slot, with the best balancing. No rounds for a job that is alone.
    std::map<const Workload*, std::vector<std::vector<double>>> m_bestTogether;
};

} // namespace fabricast
