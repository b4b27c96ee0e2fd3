#include "core/analysis/jobs/causes.h"

#include "core/traffic/sender_limits.h"

namespace fabricast {

CauseFinder::CauseFinder(Cluster& cluster, const TypicalDraws& typical)
    : m_cluster(cluster), m_workload(cluster.workload()), m_trials(cluster.trials()), m_typical(typical) {
    for (const TypicalDraws::Draw& draw : typical.all()) {
        const auto [rounds, added] = m_bestTogether.try_emplace(draw.workload);
        const Workload& workload = *draw.workload;
        for (std::size_t round = 0; added && round < workload.rounds() && workload.round(round).size() > 1; ++round)
            rounds->second.push_back(
                Contention(cluster.healthy, workload.round(round), cluster.work, true).timesPerByte(0));
    }
}

/// The mean over the typical draws.
std::vector<CauseFinder::Stages> CauseFinder::stagesOf(std::size_t job) const {
    std::vector<Stages> mean(m_workload.phasesOf(job).size());
    const auto draws = m_typical.all();
    const auto count = static_cast<double>(draws.size());
    for (std::size_t at = 0; at < mean.size(); ++at) {
        Stages& stages = mean[at];
        for (const TypicalDraws::Draw& draw : draws)
            stages.drawn += m_trials.of(job)[draw.number].lossless[at].timePerByte / count;
        for (auto draw = draws.begin(); draw != draws.end(); ++draw) {
            const Workload* workload = draw->workload;
            if (std::ranges::find(draws, workload, &TypicalDraws::Draw::workload) != draw)
                continue;
            const double share =
                static_cast<double>(std::ranges::count(draws, workload, &TypicalDraws::Draw::workload)) / count;
            const RoutedPhase& routed = workload->phasesOf(job)[at];
            const Contention best(m_cluster.healthy, {&routed}, m_cluster.work, true);
            const auto& together = m_bestTogether.at(workload);
            const double alone = best.timesPerByte(0)[0];
            const double healthy = std::max(idealPace(*routed.phase).timePerByte, routed.windowTime);
            const double windowed = std::max(healthy, routed.phase->faultyHostTime);
            stages.balanced += share * (together.empty() ? alone : together[at][slotOf(*workload, job)]);
            stages.alone += share * alone;
            stages.leastHeaders += share * best.timesPerByte(0, Contention::Headers::Least)[0];
            stages.limited += share * std::max(windowed, staticLimitTime(m_cluster.network, routed));
            stages.windowed += share * windowed;
            stages.healthy += share * healthy;
        }
    }
    return mean;
}

void CauseFinder::apportion(JobTiming& timing, std::size_t job, std::span<const QueueDelay> delays) const {
    const PlannedJob& planned = m_workload.jobs()[job];
    const auto phases = m_workload.phasesOf(job);
    timing.idealStep = timing.step;
    const auto charge = [&](Cause cause, Seconds stepWithout) {
        if (const Seconds saved = timing.idealStep - stepWithout; saved > timing.step * 1e-9) {
            timing.lostTo.at(static_cast<std::size_t>(cause)) += saved;
            timing.idealStep = stepWithout;
        }
    };
    const auto chargeMean = [&](Cause cause, const auto& pacesOf) {
        charge(cause, m_trials.meanOf(job, [&](const Trial& it) { return planned.stepAt(pacesOf(it), it.gpuSpeed); }));
    };
    chargeMean(Cause::Drops, [&](const Trial& it) { return delayed(it.paces, delays, &QueueDelay::withoutDrops); });
    chargeMean(Cause::Pauses, [&](const Trial& it) { return delayed(it.paces, delays, &QueueDelay::withoutPauses); });
    chargeMean(Cause::Throttling, [](const Trial& it) { return it.paces; });
    chargeMean(Cause::Loss, [](const Trial& it) { return it.lossless; });

    Trial mean = m_trials.meanTrial(job);
    const std::vector<Stages> stages = stagesOf(job);
    std::vector<Pace> paces = mean.lossless;
    const auto takeAway = [&](Cause cause, double Stages::*stage) {
        for (std::size_t at = 0; at < phases.size(); ++at) {
            // With no hashes, the mean differs from the typical draws by its placements, and its causes keep their
            // proportions. If those draws lose nothing, it is put down to thin links.
            const Stages& it = stages[at];
            const double excess = it.drawn - it.limited;
            const double meanExcess = mean.lossless[at].timePerByte - it.limited;
            const bool inFabric =
                stage == &Stages::balanced || stage == &Stages::alone || stage == &Stages::leastHeaders;
            const bool scales = inFabric && !phases[at].hashed;
            paces[at].timePerByte =
                scales ? it.limited + meanExcess * (excess > it.drawn * 1e-9 ? (it.*stage - it.limited) / excess : 1)
                       : it.*stage;
        }
        charge(cause, planned.stepAt(paces, mean.gpuSpeed));
    };
    takeAway(Cause::Collisions, &Stages::balanced);
    takeAway(Cause::OtherJobs, &Stages::alone);
    takeAway(Cause::Headers, &Stages::leastHeaders);
    mean.gpuSpeed /= m_workload.supplyOf(job);
    takeAway(Cause::ThinCut, &Stages::limited);
    takeAway(Cause::Throttling, &Stages::windowed);
    takeAway(Cause::SlowNic, &Stages::healthy);
    for (std::size_t at = 0; at < phases.size(); ++at)
        paces[at] = idealPace(*phases[at].phase);
    timing.idealTime = planned.timeAt(paces);
    charge(Cause::Distance, planned.stepAt(paces, mean.gpuSpeed));
    charge(Cause::SlowGpu, planned.stepAt(paces, 1));
    if (planned.stepWithAllNics)
        charge(Cause::SlowNic, *planned.stepWithAllNics);
}

} // namespace fabricast
