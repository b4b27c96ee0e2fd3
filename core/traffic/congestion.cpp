#include "core/traffic/congestion.h"

#include "core/traffic/queue_runs.h"

namespace fabricast {
namespace {

constexpr std::size_t mostSpotsTried = 3; // of those crossed, and again of the others

/// The engine's steps and samples blur anything smaller.
constexpr double leastSlowdown = 1.005;

/// Where next to nothing gets through, a run cannot tell how little.
constexpr double leastSettledShare = 0.01;

/// How far the watched flows have come, in seconds of their fair rate.
class Progress {
public:
    Progress(const ReducedCase& reduced, const fluid::QueueResult& result) {
        // The way to the receiver is part of a collective's latency, and is not counted again.
        double lag = 0;
        for (const fluid::FlowIndex flow : reduced.watched) {
            double delay = result.step;
            for (const fluid::LinkIndex link : reduced.flowCase.flows[flow].path)
                delay += reduced.flowCase.cables[link / 2].delay;
            lag = std::max(lag, delay);
        }
        double done = 0;
        for (std::size_t at = 0; at < result.times.size(); ++at) {
            const double interval = result.times[at] - (at > 0 ? result.times[at - 1] : 0);
            for (const fluid::FlowIndex flow : reduced.watched)
                done += result.flows[flow].deliveryRates[at] * reduced.flowCase.flows[flow].count * interval /
                        reduced.expected;
            if (result.times[at] > lag)
                m_points.push_back({result.times[at] - lag, done});
        }
    }

    [[nodiscard]] bool isKnown() const { return m_points.size() > 3; }

    /// Over the last third of the run.
    [[nodiscard]] double settledShare() const {
        const Point& from = m_points[2 * m_points.size() / 3];
        const double share = (m_points.back().done - from.done) / (m_points.back().time - from.time);
        return std::clamp(share, leastSettledShare, 1.0);
    }

    [[nodiscard]] double slowdownOf(Seconds transfer, Start start) const {
        const double slowdown = start == Start::Cold ? timeFor(transfer.value) / transfer.value : 1 / settledShare();
        return slowdown < leastSlowdown ? 1 : slowdown;
    }

private:
    struct Point {
        double time = 0;
        double done = 0;
    };

    [[nodiscard]] double timeFor(double transfer) const {
        const auto after = std::ranges::lower_bound(m_points, transfer, {}, &Point::done);
        if (after == m_points.end())
            return m_points.back().time + (transfer - m_points.back().done) / settledShare();
        const Point& before = *(after - 1);
        return std::lerp(before.time, after->time, (transfer - before.done) / (after->done - before.done));
    }

    std::vector<Point> m_points{Point()};
};

/// Every lane that may drop has room for whatever comes.
fluid::FlowCase withoutDrops(fluid::FlowCase flowCase) {
    for (fluid::CaseNode& node : flowCase.nodes)
        node.buffer = fluid::unlimited;
    for (auto& [lane, settings] : flowCase.lanes) {
        if (settings.pfc && !settings.pfc->heeded)
            settings.pfc.reset();
        else if (settings.pfc)
            settings.pfc->headroom = 2 * flowCase.cables[lane.first / 2].rate * flowCase.cables[lane.first / 2].delay +
                                     2 * (flowCase.payload + flowCase.header);
    }
    return flowCase;
}

/// A slow receiver still holds back its own link.
fluid::FlowCase withoutPauses(const ReducedCase& reduced) {
    fluid::FlowCase flowCase = withoutDrops(reduced.flowCase);
    for (auto& [lane, settings] : flowCase.lanes)
        if (lane.first != reduced.hotLink)
            settings = {.ecn = settings.ecn};
    return flowCase;
}

void readTotals(QueueReading& reading, const ReducedCase& reduced, const fluid::QueueResult& result) {
    double sent = 0;
    for (const fluid::FlowIndex index : reduced.watched) {
        const fluid::CaseFlow& flow = reduced.flowCase.flows[index];
        const fluid::FlowOutcome& outcome = result.flows[index];
        sent += outcome.sent * flow.count;
        reading.markedShare += outcome.markedShare * outcome.sent * flow.count;
        reading.droppedShare += outcome.dropped * flow.count;
        for (const fluid::LinkIndex link : flow.path)
            reading.pausedShare =
                std::max(reading.pausedShare, result.lane(link, flow.trafficClass)->paused / result.end);
    }
    reading.markedShare /= std::max(sent, 1.0);
    reading.droppedShare /= std::max(sent, 1.0);
    for (const fluid::CaseFlow& flow : reduced.flowCase.flows)
        reading.queuePairs += flow.path.back() == reduced.hotLink ? static_cast<int>(flow.count) : 0;
    for (const fluid::LaneOutcome& lane : result.lanes)
        if (lane.link == reduced.hotLink)
            reading.peakQueue = std::max(reading.peakQueue, Bytes(lane.peakQueue));
}

/// Whether the excess of so long a transfer brings a queue to where a switch marks or pauses.
bool reachesAThreshold(const Network& network, const HotSpot& spot, Seconds transfer) {
    const Fabric& settings = network.settingsAt(network.tail(spot.links.front()));
    const bool marks = settings.transport == Transport::Roce && settings.ecnEnabled;
    const double excess =
        (1 - 1 / spot.overload()) * spot.capacity * transfer.value / static_cast<double>(spot.links.size());
    return excess > (marks ? std::min(settings.kmin, settings.xoff) : settings.xoff).base();
}

/// A run is sampled evenly, so a brief transfer would be charged for cuts that come after its end. It gets a brief run.
ReducedCase fittedTo(ReducedCase reduced, Seconds transfer, Start start) {
    if (const double brief = reduced.flowCase.until / 16; start == Start::Cold && transfer.value < brief / 2)
        reduced.flowCase.until = brief;
    return reduced;
}

/// Pauses make the ports behind a link wait alike, so they get like rates: a victim's NICs are held to the rate of
/// those that feed the hot spot, and no lower. The reduced case has only the part of their traffic that goes there,
/// which for an all-to-all is a sliver, and would hold the victim to that.
void holdToFeeders(QueueReading& reading, const LinkUse& use, const HotSpot& spot, const Victim& victim,
                   const ReducedCase& reduced, const Work& work) {
    if (reading.delay.slowdown == 1 || spot.limited.empty())
        return;
    ReducedCase feeders{reduced.flowCase, reduced.hotLink, {}, spot.capacity};
    for (fluid::FlowIndex flow = 0; flow < reduced.watched.front(); ++flow)
        feeders.watched.push_back(flow);
    const Progress progress(feeders, *rememberedRun(reduced.flowCase, work));
    if (!progress.isKnown())
        return;
    const auto rateOf = [&](std::size_t slot) { return use.nicRate(slot); };
    const double drained = spot.drainShare < 1 ? spot.drainShare / use.utilisation(spot.links.front()) : 1;
    const double held = rateOf(std::ranges::min(spot.limited, {}, rateOf)) * drained * progress.settledShare();
    const double most = std::max(1.0, rateOf(victim.slot) / held * (1 + loadTolerance));
    for (const auto factor : queueFactors)
        reading.delay.*factor = std::min(reading.delay.*factor, most);
    reading.settledShare = std::max(reading.settledShare, 1 / most);
}

/// Runs the queue engine, and again with a fault taken away where that is needed to tell the causes apart. `transfer`
/// is the time under fair sharing. Nothing if the cables are too long for the engine to follow their senders.
std::optional<QueueReading> readQueues(const ReducedCase& reduced, Seconds transfer, Start start, const Work& work) {
    const auto result = rememberedRun(reduced.flowCase, work);
    const Progress progress(reduced, *result);
    if (!progress.isKnown())
        return std::nullopt;
    QueueReading reading{.simulated = Seconds(result->end), .settledShare = progress.settledShare()};
    readTotals(reading, reduced, *result);

    const auto slowdownIn = [&](const fluid::FlowCase& mended, double most) {
        const Progress better(reduced, *rememberedRun(mended, work));
        return better.isKnown() ? std::min(most, better.slowdownOf(transfer, start)) : most;
    };
    QueueDelay& delay = reading.delay;
    delay.slowdown = progress.slowdownOf(transfer, start);
    delay.withoutDrops = delay.slowdown > 1 && result->dropped > 0
                             ? slowdownIn(withoutDrops(reduced.flowCase), delay.slowdown)
                             : delay.slowdown;
    // Pauses keep a hot spot's own links busy, so what its senders lose by heeding marks is throttling.
    const bool reacts = std::ranges::any_of(
        reduced.flowCase.flows, [](const auto& it) { return it.congestionControl != fluid::CongestionControl::None; });
    const bool isVictim = reduced.flowCase.flows[reduced.watched.front()].path.back() != reduced.hotLink;
    if (!reacts || result->markedShare == 0)
        delay.withoutPauses = 1;
    else if (isVictim && reading.pausedShare > 0 && delay.withoutDrops > 1)
        delay.withoutPauses = slowdownIn(withoutPauses(reduced), delay.withoutDrops);
    else
        delay.withoutPauses = delay.withoutDrops;
    return reading;
}

} // namespace

std::vector<Congestion> congestionsOf(const LinkUse& use, std::span<const HotSpot> spots, std::size_t slot,
                                      Seconds transfer, Start start, const Work& work) {
    std::vector<const HotSpot*> crossed;
    std::vector<std::pair<const HotSpot*, Victim>> met;
    for (const HotSpot& spot : spots) {
        if (std::ranges::count(spot.crossing, slot) > 0) {
            if (reachesAThreshold(use.network(), spot, transfer))
                crossed.push_back(&spot);
        } else if (const auto victim = victimOf(use, spot, slot)) {
            met.emplace_back(&spot, *victim);
        }
    }
    std::ranges::stable_sort(crossed, std::greater(), &HotSpot::overload);
    std::ranges::stable_sort(met, std::greater(),
                             [](const auto& it) { return it.second.share * it.first->overload(); });
    crossed.resize(std::min(crossed.size(), mostSpotsTried));
    met.resize(std::min(met.size(), mostSpotsTried));

    std::vector<Congestion> found;
    for (const HotSpot* spot : crossed)
        if (const auto reading =
                readQueues(fittedTo(reducedCaseFor(use, *spot, slot), transfer, start), transfer, start, work))
            found.push_back({spot, std::nullopt, *reading});
    for (const auto& [spot, victim] : met) {
        const ReducedCase reduced = fittedTo(reducedCaseFor(use, *spot, victim), transfer, start);
        if (auto reading = readQueues(reduced, transfer, start, work)) {
            holdToFeeders(*reading, use, *spot, victim, reduced, work);
            found.push_back({spot, victim.link, *reading});
        }
    }
    return found;
}

} // namespace fabricast
