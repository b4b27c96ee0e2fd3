#include "core/traffic/reduced_case.h"

#include "core/base/sum.h"
#include "core/network/wire.h"
#include "core/traffic/window.h"

#include <cmath>

namespace fabricast {
namespace {

/// DCQCN's alpha forgets in 14 ms with the default gain, and the rates have settled after four times that.
constexpr double runTime = 60e-3;
constexpr double leastRoundTrips = 100;

/// NICs and switches take this long to pass a packet on: NCCL's least network latency (src/graph/tuning.cc).
constexpr Microseconds passingOn(2.7);

/// To the nearest 1%, so that designs which differ by less share a run.
double coarse(double rate) {
    return std::pow(1.01, std::round(std::log(rate) / std::log(1.01)));
}

std::uint32_t wholeCount(double count) {
    return static_cast<std::uint32_t>(std::clamp(std::round(count), 1.0, 1e7));
}

int leastPayload(const LinkUse& use, const HotSpot& spot) {
    int payload = largestPayload;
    for (const std::size_t slot : spot.crossing)
        payload = std::min(payload, use.phaseIn(slot).payload);
    return payload;
}

class Reducer {
public:
    Reducer(const LinkUse& use, const HotSpot& spot)
        : m_use(use), m_network(use.network()), m_spot(spot),
          m_builder(m_network, use.phaseIn(spot.crossing.front()).phase->transport, leastPayload(use, spot)),
          m_case(m_builder.made().flowCase), m_wire((m_case.payload + m_case.header) / m_case.payload) {
        const LinkIndex link = spot.links.front();
        m_switch = m_builder.addNode(m_network.tail(link));
        m_hotLink = m_builder.addCable(link, m_switch, m_builder.addNode(spot.receiver), spot.links.size());
        const Seconds onward = std::ranges::max(spot.feeds, {}, &Feed::onward).onward;
        m_case.cables[0].rate = coarse(spot.capacity * m_wire / spot.drainShare / m_case.cables[0].count);
        m_case.cables[0].delay = (onward + passingOn).value;
        for (const Feed& feed : spot.feeds)
            addFeed(feed);
        endAtReceiver();
        m_case.until = runTime;
        for (const fluid::CaseFlow& flow : m_case.flows)
            m_case.until = std::max(m_case.until, leastRoundTrips * roundTripOf(flow));
        m_case.retries = std::numeric_limits<int>::max();
    }

    ReducedCase watching(bool limited) {
        ReducedCase reduced{m_case, m_hotLink};
        for (fluid::FlowIndex flow = 0; flow < m_case.flows.size(); ++flow) {
            if (limited || !m_spot.feeds[flow].limited) {
                reduced.watched.push_back(flow);
                reduced.expected += m_case.flows[flow].cap * m_case.flows[flow].count / m_wire;
            }
        }
        if (limited || reduced.watched.empty())
            reduced.expected =
                std::min(reduced.expected, m_case.cables[0].rate * m_case.cables[0].count * m_spot.drainShare / m_wire);
        return reduced.watched.empty() ? watching(true) : reduced;
    }

    /// Each of the folded links is taken to carry as much of the victim as its worst one does.
    ReducedCase watching(const Victim& victim) {
        const fluid::LinkIndex shared = m_case.flows[victim.feed].path[victim.hop];
        const fluid::CaseCable cable = m_case.cables[shared / 2];
        const double spare = cable.rate * cable.count / m_wire - m_spot.feeds[victim.feed].fair;
        const double own = victim.share * m_use.payloadRate(victim.slot, victim.link) * cable.count;
        const double rate = std::clamp(spare, own / cable.count, own);
        const Phase& phase = *m_use.phaseIn(victim.slot).phase;
        const NodeIndex nic = phase.connections.empty() ? phase.exchanges[0].members[0].nic : phase.connections[0].from;
        const LinkIndex access = m_network.linksFrom(nic).front();
        const double nics = std::ceil(rate / m_use.nicRate(victim.slot) - loadTolerance);

        std::vector<fluid::LinkIndex> path;
        if (m_case.nodes[cable.a].forwards)
            path.push_back(m_builder.addCable(access, m_builder.addNode(nic), cable.a, cablesFor(access, rate, nics)));
        path.push_back(shared);
        path.push_back(m_builder.addCable(reverseOf(access), cable.b, m_builder.addNode(nic),
                                          cablesFor(access, cable.rate * cable.count, 1)));
        m_case.cables.back().delay += passingOn.base();
        const double connections = nics * phase.nicShare / connectionShareOf(phase);
        const Fabric& sender = m_network.settingsAt(nic);
        const double channels = connections * channelsOf(m_network, phase, nic);
        addFlow(path, TrafficKind::Training, rate, channels * sender.queuePairs,
                connectionWindow(sender, static_cast<int>(m_case.payload), phase.betweenPairs) * channels);
        m_case.lanes[{path.back(), roceClass}] = {};
        const fluid::CaseFlow& flow = m_case.flows.back();
        return {m_case,
                m_hotLink,
                {static_cast<fluid::FlowIndex>(m_case.flows.size() - 1)},
                flow.cap * flow.count / m_wire};
    }

private:
    static double connectionShareOf(const Phase& phase) {
        if (!phase.connections.empty())
            return phase.connections[0].share;
        const Exchange& exchange = phase.exchanges[0];
        return exchange.share * exchange.members.front().weight * exchange.members.back().weight;
    }

    /// Enough cables to carry a rate, and at least `least`.
    [[nodiscard]] std::uint32_t cablesFor(LinkIndex like, double rate, double least) const {
        const double needed = rate * m_wire / m_network.bundleOf(like).rate.base();
        return wholeCount(std::max(least, std::ceil(needed * (1 - loadTolerance))));
    }

    [[nodiscard]] double roundTripOf(const fluid::CaseFlow& flow) const {
        return 2 * sumOf(flow.path, [&](fluid::LinkIndex link) { return m_case.cables[link / 2].delay; });
    }

    void addFeed(const Feed& feed) {
        std::vector<fluid::LinkIndex> path;
        fluid::NodeIndex tail = m_builder.addNode(m_network.tail(feed.path.front()));
        for (std::size_t hop = 0; hop < feed.path.size(); ++hop) {
            const bool isLast = hop + 1 == feed.path.size();
            const fluid::NodeIndex head = isLast ? m_switch : m_builder.addNode(m_network.head(feed.path[hop]));
            std::set<NodeIndex> heads;
            for (const LinkIndex link : feed.cables[hop])
                heads.insert(m_network.head(link));
            m_case.nodes[head].buffer *= static_cast<double>(heads.size());
            // More links may have been traced than the queue pairs that really come can take.
            const auto traced = static_cast<double>(feed.cables[hop].size());
            const double used = feed.hashed || hop == 0 ? std::min(traced, feed.queuePairs) : traced;
            path.push_back(
                m_builder.addCable(feed.path[hop], tail, head, cablesFor(feed.path[hop], feed.offered, used)));
            tail = head;
        }
        path.push_back(m_hotLink);
        addFlow(path, feed.kind, feed.offered, feed.queuePairs, feed.windows);
    }

    /// What the windows take off the rate is in `rate` already, so here they only bound the queues.
    void addFlow(const std::vector<fluid::LinkIndex>& path, TrafficKind kind, double rate, double queuePairs,
                 Bytes windows) {
        fluid::CaseFlow& flow = m_builder.addFlow(path, kind);
        flow.count = wholeCount(queuePairs);
        const fluid::CaseCable& access = m_case.cables[path.front() / 2];
        flow.cap =
            std::min(coarse(rate * m_wire / flow.count), access.rate * std::min(1.0, 1.0 * access.count / flow.count));
        flow.window = kind == TrafficKind::Storage // it opens as many connections as it needs
                          ? fluid::unlimited
                          : coarse(std::max(windows.value / flow.count, flow.cap * roundTripOf(flow) * 1.1));
    }

    /// Nothing beyond the hot spot is overloaded, so the rest of the way is only a delay, unless the receiver is slow.
    void endAtReceiver() {
        fluid::LaneSettings& lane = m_case.lanes[{m_hotLink, roceClass}];
        if (m_spot.drainShare < 1)
            m_case.stalls.push_back({m_case.receiverOf(m_hotLink), 0, fluid::never, m_spot.drainShare});
        else
            lane = {.ecn = lane.ecn};
    }

    const LinkUse& m_use;
    const Network& m_network;
    const HotSpot& m_spot;
    QueueCaseBuilder m_builder;
    fluid::FlowCase& m_case;
    double m_wire; ///< bytes for each byte of payload
    fluid::NodeIndex m_switch = 0;
    fluid::LinkIndex m_hotLink = 0;
};

} // namespace

ReducedCase reducedCaseFor(const LinkUse& use, const HotSpot& spot, std::size_t slot) {
    return Reducer(use, spot).watching(std::ranges::count(spot.limited, slot) > 0);
}

ReducedCase reducedCaseFor(const LinkUse& use, const HotSpot& spot, const Victim& victim) {
    return Reducer(use, spot).watching(victim);
}

} // namespace fabricast
