#include "core/analysis/jobs/typical_draws.h"

namespace fabricast {
namespace {

/// One draw of a large fabric, or of many jobs, holds every kind of collision already.
bool isLarge(const Workload& workload) {
    return workload.running().size() > 8 || workload.forwarding().network().cableCount() > 10'000;
}

/// Whether the draws so far leave the cost of queues open. Beyond DCQCN's usual few percent, it differs widely from one
/// pattern of collisions to the next. `weight` is the transfer's share of the job's step.
bool isOpen(const std::vector<std::vector<QueueDelay>>& byDraw, double weight) {
    constexpr double usualCost = 0.06;
    constexpr double closeEnough = 0.03;
    for (std::size_t phase = 0; phase < byDraw.front().size(); ++phase) {
        double least = std::numeric_limits<double>::infinity();
        double most = 1;
        for (const std::vector<QueueDelay>& delays : byDraw) {
            least = std::min(least, delays[phase].slowdown);
            most = std::max(most, delays[phase].slowdown);
        }
        if (weight * (most - 1) > usualCost && (byDraw.size() < 3 || weight * (most / least - 1) > closeEnough))
            return true;
    }
    return false;
}

} // namespace

TypicalDraws::TypicalDraws(const Cluster& cluster, const Workload& workload, const Trials& trials)
    : m_cluster(cluster), m_workload(workload), m_trials(trials) {
    if (workload.running().empty())
        return;
    for (const std::size_t number : trials.typical(isLarge(workload) ? 1 : 9))
        m_draws.push_back({number});
    m_always = std::min<std::size_t>(m_draws.size(), workload.running().size() > 2 ? 1 : 3);
    for (std::size_t at = 0; at < m_always; ++at)
        drawAt(at);
}

const TypicalDraws::Draw& TypicalDraws::drawAt(std::size_t at) {
    Draw& draw = m_draws[at];
    const std::uint64_t shuffle = m_trials.of(m_workload.running().front())[draw.number].shuffle;
    auto found = m_byShuffle.find(shuffle);
    if (found == m_byShuffle.end()) {
        const Workload& placed =
            shuffle == 0 ? m_workload
                         : m_placements.emplace_back(m_workload, m_cluster.study, shuffle, m_cluster.work).workload();
        found = m_byShuffle.try_emplace(shuffle, &placed, Queueing(m_cluster, placed, m_trials)).first;
    }
    draw.workload = found->second.first;
    draw.queueing = &found->second.second;
    return draw;
}

const LinkUse& TypicalDraws::middleUse(std::size_t round) {
    const Draw& middle = m_draws.front();
    return middle.queueing->useIn(round, middle.number);
}

TypicalDraws::Cost TypicalDraws::costAt(std::size_t job, std::size_t phases, Bytes size) {
    return meanCost(job, size,
                    [&](Queueing& queueing, std::size_t draw) { return queueing.costAt(job, draw, phases, size); });
}

TypicalDraws::Cost TypicalDraws::costOfStep(std::size_t job) {
    return meanCost(job, m_workload.jobs()[job].size,
                    [&](Queueing& queueing, std::size_t draw) { return queueing.costOfStep(job, draw); });
}

/// Each draw counts by the time that it takes.
TypicalDraws::Cost TypicalDraws::meanCost(std::size_t job, Bytes size,
                                          const std::function<Queueing::Cost(Queueing&, std::size_t)>& costIn) {
    // A model's exchanges fill much of its step, whatever the size of its last.
    const PlannedJob& planned = m_workload.jobs()[job];
    const double transfer = size.value * m_trials.of(job)[m_draws.front().number].lossless.front().timePerByte;
    const double rest = planned.training ? 0 : planned.computeAt(1).value;
    const double weight = rest > 0 ? transfer / (transfer + rest) : 1;
    constexpr double farCostlier = 1.2;
    Cost mean;
    for (std::size_t at = 0; at < m_draws.size() && (at < m_always || isOpen(mean.byDraw, weight)); ++at) {
        const Draw& draw = drawAt(at);
        Queueing::Cost cost = costIn(*draw.queueing, draw.number);
        mean.byDraw.push_back(std::move(cost.delays));
        // A draw that costs far more than the middle one is what explains the mean.
        if (mean.evidence.isEmpty() ||
            (!cost.evidence.isEmpty() && cost.evidence.first().slowdown > farCostlier * mean.evidence.first().slowdown))
            mean.evidence = cost.evidence;
    }
    mean.delays.resize(mean.byDraw.front().size());
    for (std::size_t phase = 0; phase < mean.delays.size(); ++phase) {
        for (const auto factor : queueFactors) {
            double plain = 0;
            double slowed = 0;
            for (std::size_t at = 0; at < mean.byDraw.size(); ++at) {
                const double time = m_trials.of(job)[m_draws[at].number].lossless[phase].timePerByte;
                plain += time;
                slowed += time * (mean.byDraw[at][phase].*factor);
            }
            mean.delays[phase].*factor = plain > 0 ? slowed / plain : 1;
        }
    }
    return mean;
}

} // namespace fabricast
