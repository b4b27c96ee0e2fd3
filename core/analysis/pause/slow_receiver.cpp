#include "core/analysis/jobs/queueing.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/pause/storm_parts.h"
#include "core/traffic/queue_runs.h"

namespace fabricast {
namespace {

/// Of the busiest link into a host that carries some of a phase.
double busiestInto(const LinkUse& use, DeviceIndex host, std::size_t slot) {
    double busiest = 0;
    for (const LinkIndex back : use.network().linksFromDevice(host))
        if (use.shareOn(slot, reverseOf(back)) > 0)
            busiest = std::max(busiest, use.utilisation(reverseOf(back)));
    return busiest;
}

class SlowOrigin {
public:
    SlowOrigin(Cluster& cluster, DeviceIndex origin)
        : m_cluster(cluster), m_workload(cluster.workload()), m_origin(origin),
          m_own(cluster.jobOn(origin)), m_result{cluster.network.settingsOf(origin).slowReceiver},
          m_delays(m_workload.jobs().size()) {}

    std::optional<SlowReceiver> run() {
        const Trials& trials = m_cluster.trials();
        const std::uint64_t seed = trials.of(m_workload.running().front())[trials.typical(1).front()].seed;
        for (std::size_t round = 0; round < m_workload.rounds(); ++round)
            addRound(LinkUse(m_cluster.healthy, m_workload.round(round), seed, m_cluster.work), round);
        if (!m_isSentTo)
            return std::nullopt;
        for (const std::size_t job : m_workload.running()) {
            const PlannedJob& planned = m_workload.jobs()[job];
            const std::vector<Pace> paces = trials.meanTrial(job).paces;
            const double slowdown = planned.stepAt(delayed(paces, m_delays[job]), planned.gpuSpeed) /
                                    planned.stepAt(paces, planned.gpuSpeed);
            if (slowdown >= 1.005) // enough to show in three digits
                m_result.jobs.append({planned.placed.job.name, planned.placed.gpus, job != m_own, slowdown});
        }
        std::ranges::stable_sort(m_result.jobs, std::greater(), &SlowedJob::slowdown);
        return m_result;
    }

private:
    void addRound(const LinkUse& use, std::size_t round) {
        for (std::size_t slot = 0; slot < use.slotCount(); ++slot)
            m_isSentTo = m_isSentTo || busiestInto(use, m_origin, slot) > 0;
        const std::vector<HotSpot> spots = hotSpotsAt(use, m_origin, m_result.drainShare, m_cluster.work);
        if (!spots.empty())
            watchOriginsCable(use, spots.front());
        // Each job's own pace, and how many times as long it takes if it waits for the origin.
        std::vector<double> times;
        std::vector<double> waits;
        for (const std::size_t job : m_workload.running()) {
            const std::vector<Pace> paces = m_cluster.trials().meanTrial(job).paces;
            const double usual = paces[std::min(round, paces.size() - 1)].timePerByte;
            const double drained = busiestInto(use, m_origin, times.size()) * use.outcome().timePerByte[times.size()] /
                                   m_result.drainShare;
            waits.push_back(drained > usual ? drained / usual : 1);
            times.push_back(usual * waits.back());
        }
        for (const std::size_t job : m_workload.running()) {
            if (round >= m_workload.phasesOf(job).size())
                continue;
            const std::size_t slot = slotOf(m_workload, job);
            const Seconds transfer(sizeOfPhase(m_workload.jobs()[job], round).value * use.outcome().timePerByte[slot]);
            const Presence presence(use, times, slot);
            double queueing = 1;
            for (const Congestion& it : congestionsOf(use, spots, slot, transfer, Start::Settled, m_cluster.work))
                queueing = std::max(queueing, presence.meanDelay(*it.spot, it.reading.delay, {}).slowdown);
            m_delays[job].push_back({waits[slot] * queueing});
        }
    }

    void watchOriginsCable(const LinkUse& use, const HotSpot& spot) {
        const ReducedCase reduced = reducedCaseFor(use, spot, spot.crossing.front());
        const auto result = rememberedRun(reduced.flowCase, m_cluster.work);
        if (const fluid::LaneOutcome* lane = result->lane(reduced.hotLink)) {
            m_result.pausedShare = std::max(m_result.pausedShare, std::min(1.0, lane->paused / result->end));
            m_result.caught = m_result.caught || lane->watchdogFirings > 0;
        }
    }

    Cluster& m_cluster;
    const Workload& m_workload;
    DeviceIndex m_origin;
    std::optional<std::size_t> m_own;
    SlowReceiver m_result;
    std::vector<std::vector<QueueDelay>> m_delays; ///< by job, then by phase
    bool m_isSentTo = false;
};

} // namespace

std::optional<SlowReceiver> slowReceiverAt(Cluster& cluster, DeviceIndex origin) {
    if (!isHost(cluster.network.groupOf(origin).spec.role) || cluster.workload().running().empty())
        return std::nullopt;
    return SlowOrigin(cluster, origin).run();
}

} // namespace fabricast
