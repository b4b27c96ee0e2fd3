#pragma once

#include "core/base/work.h"
#include "core/traffic/contention.h"
#include "core/workload/planned_job.h"

namespace fabricast {

/// Every job's traffic on one state of the network. It refers to both, and they must outlive it.
class Workload {
public:
    /// With a `shift`, each job runs only its last collective, with schedule number pick + shift in place of its pick.
    Workload(const Forwarding& forwarding, std::span<const PlannedJob> jobs, const Work& work, std::size_t shift = 0);

    [[nodiscard]] const Forwarding& forwarding() const { return m_forwarding; }
    [[nodiscard]] std::span<const PlannedJob> jobs() const { return m_jobs; }
    [[nodiscard]] bool runs(std::size_t job) const { return !m_routed[job].empty(); }
    /// Empty for a job that does not run.
    [[nodiscard]] std::span<const RoutedPhase> phasesOf(std::size_t job) const { return m_routed[job]; }
    [[nodiscard]] const std::optional<NoPath>& noPathOf(std::size_t job) const { return m_noPath[job]; }

    /// Whether all that the job asks of storage is on the links.
    [[nodiscard]] bool reachesStorage(std::size_t job) const { return m_reachesStorage[job]; }

    /// The share of the job's storage traffic that the cables can carry. Its GPUs compute only that fast.
    [[nodiscard]] double supplyOf(std::size_t job) const { return m_supply[job]; }

    /// The jobs that run, in order. Contention's phases are theirs.
    [[nodiscard]] const std::vector<std::size_t>& running() const { return m_running; }
    [[nodiscard]] std::size_t rounds() const { return m_rounds; }
    /// In round n each job is in its phase n, or in its last. Storage traffic follows the jobs.
    [[nodiscard]] std::vector<const RoutedPhase*> round(std::size_t number) const;

    /// Whether both are one lone job whose first phase has the same flows, as with NCCL's two kinds of tree.
    [[nodiscard]] bool startsLike(const Workload& other) const;

    [[nodiscard]] std::size_t shift() const { return m_shift; }

private:
    void route(std::size_t job, const Work& work);
    void findSupply(const Work& work);

    const Forwarding& m_forwarding;
    std::span<const PlannedJob> m_jobs;
    std::vector<std::vector<RoutedPhase>> m_routed;
    std::vector<std::optional<NoPath>> m_noPath;
    std::vector<std::size_t> m_running;
    std::vector<RoutedPhase> m_storage;
    std::vector<std::size_t> m_storageOf; ///< the job of each
    std::vector<bool> m_reachesStorage;
    std::vector<double> m_supply;
    std::vector<int> m_trees; ///< by link
    std::size_t m_rounds = 0;
    std::size_t m_shift;
};

/// The jobs of a workload in another scattered placement, on the same state of the network. Each keeps its pick.
class Reshuffled {
public:
    Reshuffled(const Workload& first, const Study& study, std::uint64_t shuffle, const Work& work);
    Reshuffled(const Reshuffled&) = delete;
    Reshuffled& operator=(const Reshuffled&) = delete;

    [[nodiscard]] const Workload& workload() const { return m_workload; }

private:
    std::vector<PlannedJob> m_jobs;
    Workload m_workload;
};

} // namespace fabricast
