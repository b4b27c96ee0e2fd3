#pragma once

#include "core/analysis/jobs/queueing.h"

#include <deque>

namespace fabricast {

/// A few draws that stand for all of a workload's trials, for the work that is too slow to repeat in each: queues, and
/// the loads of single links. It refers to the workload and the trials, which must outlive it.
class TypicalDraws {
public:
    TypicalDraws(const Cluster& cluster, const Workload& workload, const Trials& trials);

    struct Draw {
        std::size_t number = 0; ///< among the trials
        const Workload* workload = nullptr;
        Queueing* queueing = nullptr;
    };
    /// Those that always count, the middle one first. More are added for a job whose queues cost it much.
    [[nodiscard]] std::span<const Draw> all() const { return std::span(m_draws).first(m_always); }
    [[nodiscard]] const LinkUse& middleUse(std::size_t round);

    struct Cost {
        std::vector<QueueDelay> delays;              ///< by phase: the mean
        std::vector<std::vector<QueueDelay>> byDraw; ///< and its parts
        QList<QueueEvidence> evidence;               ///< of the first draw that has any, or of a far costlier one
    };
    Cost costAt(std::size_t job, std::size_t phases, Bytes size);
    Cost costOfStep(std::size_t job);

private:
    Cost meanCost(std::size_t job, Bytes size,
                  const std::function<Queueing::Cost(Queueing&, std::size_t draw)>& costIn);

    const Draw& drawAt(std::size_t at);

    const Cluster& m_cluster;
    const Workload& m_workload;
    const Trials& m_trials;
    std::size_t m_always = 0;
    std::deque<Reshuffled> m_placements;
    std::map<std::uint64_t, std::pair<const Workload*, Queueing>> m_byShuffle;
    std::vector<Draw> m_draws; ///< each is given its workload when it is first needed
};

} // namespace fabricast
