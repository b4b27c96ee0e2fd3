#include "core/traffic/path_tracing.h"

#include "core/traffic/window.h"

#include <unordered_map>

namespace fabricast {
namespace {

constexpr std::size_t mostTraced = 64;
constexpr std::size_t receiversOfAnExchange = 3;

class Tracer {
public:
    Tracer(const LinkUse& use, std::size_t slot, LinkIndex link)
        : m_use(use), m_forwarding(use.forwarding()), m_network(use.network()), m_slot(slot), m_link(link) {}

    std::vector<TracedPath> run() {
        const RoutedPhase& routed = m_use.phaseIn(m_slot);
        const Phase& phase = *routed.phase;
        for (const Connection& connection : phase.connections)
            if (leadsTo(connection.to) && passes(connection.from, connection.to))
                m_candidates.push_back({connection.from, connection.to, connection.share});
        for (const Exchange& exchange : phase.exchanges)
            addPairsOf(exchange);

        std::vector<TracedPath> paths;
        const std::size_t count = std::min(mostTraced, m_candidates.size());
        for (std::size_t at = 0; at < count; ++at) {
            const Candidate& it = m_candidates[at * m_candidates.size() / count];
            const Fabric& nic = m_network.settingsAt(it.from);
            const double channels = it.gpuPairs * channelsOf(m_network, phase, it.from);
            TracedPath path{.receiver = it.to,
                            .onward = delayOnward(it.to),
                            .share = it.share,
                            .queuePairs = channels * nic.queuePairs,
                            .window = connectionWindow(nic, routed.payload, phase.betweenPairs) * channels};
            if (traceBack(m_network.tail(m_link), it.from, path.upstream))
                paths.push_back(std::move(path));
        }
        return paths;
    }

    [[nodiscard]] Seconds longestDelay() const {
        for (const LongConnection& it : m_use.phaseIn(m_slot).longConnections)
            if (leadsTo(it.to) && passes(it.from, it.to))
                return it.delay;
        return Seconds(0);
    }

private:
    struct Candidate {
        NodeIndex from = 0;
        NodeIndex to = 0;
        double share = 0;
        double gpuPairs = 1;
    };

    [[nodiscard]] int hopsBetween(NodeIndex node, NodeIndex nic) const {
        return m_forwarding.distancesTo(m_forwarding.targetOf(nic))[node];
    }

    /// Whether the link is on a shortest way from its tail to a NIC.
    [[nodiscard]] bool leadsTo(NodeIndex nic) const {
        const NodeIndex head = m_network.head(m_link);
        return m_network.isSwitch(head) ? hopsBetween(head, nic) + 1 == hopsBetween(m_network.tail(m_link), nic)
                                        : head == nic;
    }

    /// Whether its tail is on a shortest path between two NICs.
    [[nodiscard]] bool passes(NodeIndex from, NodeIndex to) const {
        int least = Forwarding::unreachable;
        for (const NodeIndex leaf : m_forwarding.switchesOf(m_forwarding.targetOf(from)))
            least = std::min(least, hopsBetween(leaf, to));
        return hopsBetween(m_network.tail(m_link), from) + hopsBetween(m_network.tail(m_link), to) == least;
    }

    void addPairsOf(const Exchange& exchange) {
        std::vector<Exchange::Member> beyond;
        std::ranges::copy_if(exchange.members, std::back_inserter(beyond),
                             [&](const auto& it) { return leadsTo(it.nic); });
        const std::size_t count = std::min(receiversOfAnExchange, beyond.size());
        for (std::size_t at = 0; at < count; ++at) {
            const Exchange::Member& to = beyond[(2 * at + 1) * beyond.size() / (2 * count)];
            for (const Exchange::Member& from : exchange.members)
                if (m_network.deviceOf(from.nic) != m_network.deviceOf(to.nic) && passes(from.nic, to.nic))
                    m_candidates.push_back(
                        {from.nic, to.nic, exchange.share * from.weight * to.weight, exchange.gpuPairs});
        }
    }

    /// Appends a loaded path from a NIC to a switch. Paths are dealt out over the links in proportion to their loads.
    bool traceBack(NodeIndex node, NodeIndex nic, std::vector<LinkIndex>& path) {
        const int hops = hopsBetween(node, nic);
        std::vector<std::pair<double, LinkIndex>> ways;
        for (const LinkIndex back : m_network.linksFrom(node)) {
            const NodeIndex previous = m_network.head(back);
            if (m_network.isSwitch(previous) ? hopsBetween(previous, nic) + 1 != hops : previous != nic)
                continue;
            if (const double share = m_use.shareOn(m_slot, reverseOf(back)); share > 0)
                ways.emplace_back((1 + m_taken[reverseOf(back)]) / share, reverseOf(back));
        }
        std::ranges::stable_sort(ways, {}, &std::pair<double, LinkIndex>::first);
        for (const auto& [rank, link] : ways) {
            if (hops == 0 || traceBack(m_network.tail(link), nic, path)) {
                path.push_back(link);
                ++m_taken[link];
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Seconds delayOnward(NodeIndex nic) const {
        LinkIndex link = m_link;
        Seconds delay = m_network.bundleOf(link).delay;
        for (NodeIndex node = m_network.head(link); node != nic; node = m_network.head(link)) {
            link = *std::ranges::find_if(m_network.linksFrom(node), [&](LinkIndex it) {
                const NodeIndex next = m_network.head(it);
                return m_forwarding.carries(it) &&
                       (m_network.isSwitch(next) ? hopsBetween(next, nic) < hopsBetween(node, nic) : next == nic);
            });
            delay += m_network.bundleOf(link).delay;
        }
        return delay;
    }

    const LinkUse& m_use;
    const Forwarding& m_forwarding;
    const Network& m_network;
    std::size_t m_slot;
    LinkIndex m_link;
    std::vector<Candidate> m_candidates;
    std::unordered_map<LinkIndex, int> m_taken;
};

} // namespace

std::vector<TracedPath> pathsInto(const LinkUse& use, std::size_t slot, LinkIndex link) {
    return Tracer(use, slot, link).run();
}

Seconds longestDelayThrough(const LinkUse& use, std::size_t slot, LinkIndex link) {
    return Tracer(use, slot, link).longestDelay();
}

} // namespace fabricast
