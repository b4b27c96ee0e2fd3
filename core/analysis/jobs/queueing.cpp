#include "core/analysis/jobs/queueing.h"

#include "core/traffic/sender_limits.h"

namespace fabricast {
namespace {

bool everyOne(std::size_t /*slot*/) {
    return true;
}

QueueEvidence evidenceOf(const Cluster& cluster, const Congestion& found, double slowdown) {
    const QueueReading& reading = found.reading;
    const LinkIndex link = found.spot->links.front();
    const double queuePairs = reading.queuePairs / static_cast<double>(found.spot->links.size());
    return {cluster.network.endsOf(link),
            cluster.refOf(link),
            found.sharedLink ? std::optional(cluster.network.endsOf(*found.sharedLink)) : std::nullopt,
            std::max(1, static_cast<int>(std::lround(queuePairs))),
            found.spot->overload(),
            reading.simulated,
            reading.peakQueue,
            reading.pausedShare,
            reading.markedShare,
            reading.droppedShare,
            reading.settledShare,
            slowdown};
}

} // namespace

Queueing::Moment& Queueing::momentOf(std::size_t round, std::size_t draw,
                                     const std::function<bool(std::size_t)>& sends) {
    const std::vector<const RoutedPhase*> all = m_workload.round(round);
    std::vector<std::size_t> senders;
    std::vector<const RoutedPhase*> sending;
    for (std::size_t slot = 0; slot < all.size(); ++slot) {
        if (sends(slot)) {
            senders.push_back(slot);
            sending.push_back(all[slot]);
        }
    }
    const MomentKey key{round, draw, senders};
    if (const auto known = m_moments.find(key); known != m_moments.end())
        return known->second;
    const std::uint64_t seed = m_trials.of(m_workload.running().front())[draw].seed;
    return m_moments.emplace(key, Moment{LinkUse(m_cluster.healthy, sending, seed, m_cluster.work)}).first->second;
}

const LinkUse& Queueing::useIn(std::size_t round, std::size_t draw) {
    return momentOf(round, draw, everyOne).use;
}

std::vector<Congestion> Queueing::congestionsIn(Moment& moment, std::size_t slot, Seconds transfer, Start start) {
    if (!moment.spots)
        moment.spots = hotSpotsOf(moment.use, m_cluster.work);
    return congestionsOf(moment.use, *moment.spots, slot, transfer, start, m_cluster.work);
}

std::vector<double> Queueing::timesIn(std::size_t round, std::size_t draw) const {
    std::vector<double> times;
    for (const std::size_t job : m_workload.running()) {
        const std::vector<Pace>& paces = m_trials.of(job)[draw].lossless;
        times.push_back(paces[std::min(round, paces.size() - 1)].timePerByte);
    }
    return times;
}

Queueing::Cost Queueing::costAt(std::size_t job, std::size_t draw, std::size_t phases, Bytes size) {
    Cost cost;
    while (cost.delays.size() < phases)
        addPhase(cost, job, draw, size, Start::Cold);
    return cost;
}

Queueing::Cost Queueing::costOfStep(std::size_t job, std::size_t draw) {
    const PlannedJob& planned = m_workload.jobs()[job];
    Cost cost = costAt(job, draw, planned.schedule().phases.size(), planned.size);
    while (cost.delays.size() < m_trials.of(job)[draw].paces.size())
        addPhase(cost, job, draw, sizeOfPhase(planned, cost.delays.size()), Start::Settled);
    std::ranges::stable_sort(cost.evidence, std::greater(), &QueueEvidence::slowdown);
    return cost;
}

void Queueing::addPhase(Cost& cost, std::size_t job, std::size_t draw, Bytes size, Start start) {
    const std::size_t round = cost.delays.size();
    const RoutedPhase& routed = m_workload.phasesOf(job)[round];
    const double timePerByte = m_trials.of(job)[draw].lossless[round].timePerByte;
    QueueDelay& delay = cost.delays.emplace_back();
    // A job that is alone, and as quick as its senders, overloads nothing.
    if (routed.links.empty() || (m_workload.round(round).size() == 1 &&
                                 timePerByte <= senderTime(m_cluster.network, routed) * (1 + loadTolerance)))
        return;
    const std::size_t slot = slotOf(m_workload, job);
    const Seconds transfer(size.value * timePerByte);
    Moment& together = momentOf(round, draw, everyOne);
    const Presence presence(together.use, timesIn(round, draw), slot);
    std::vector<Congestion> passing = congestionsIn(together, slot, transfer, start);

    // What the phase suffers while its rivals rest. It takes a second look only where they changed its hot spots.
    std::vector<Congestion> lasting;
    const auto isSteady = [&](const Congestion& it) { return presence.isSteady(*it.spot); };
    std::ranges::copy_if(passing, std::back_inserter(lasting), isSteady);
    std::erase_if(passing, isSteady);
    if (std::ranges::any_of(passing, [&](const Congestion& it) { return presence.lastsWithoutRivals(*it.spot); })) {
        const auto stays = [&](std::size_t other) { return !presence.comesAndGoes(other); };
        std::size_t place = 0;
        for (std::size_t other = 0; other < slot; ++other)
            place += stays(other) ? 1 : 0;
        lasting = congestionsIn(momentOf(round, draw, stays), place, transfer, start);
    }
    const Congestion* worst = nullptr;
    if (!lasting.empty()) {
        worst = &*std::ranges::max_element(lasting, {}, [](const Congestion& it) { return it.reading.delay.slowdown; });
        delay = worst->reading.delay;
    }
    const QueueDelay apart = delay;
    for (const Congestion& found : passing) {
        if (const QueueDelay mean = presence.meanDelay(*found.spot, found.reading.delay, apart);
            worst == nullptr || mean.slowdown > delay.slowdown) {
            worst = &found;
            delay = mean;
        }
    }
    if (worst != nullptr)
        cost.evidence.append(evidenceOf(m_cluster, *worst, delay.slowdown));
}

std::vector<Pace> delayed(std::vector<Pace> paces, std::span<const QueueDelay> delays, double QueueDelay::*factor) {
    for (std::size_t at = 0; at < delays.size(); ++at)
        paces[at].timePerByte *= delays[at].*factor;
    return paces;
}

std::size_t slotOf(const Workload& workload, std::size_t job) {
    return std::ranges::find(workload.running(), job) - workload.running().begin();
}

Bytes sizeOfPhase(const PlannedJob& planned, std::size_t phase) {
    const std::size_t own = planned.schedule().phases.size();
    return phase < own ? planned.size : planned.training.value().recurring[phase - own].size;
}

} // namespace fabricast
