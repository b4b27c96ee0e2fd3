#include "core/traffic/path_loss.h"

#include "core/traffic/window.h"

#include <unordered_map>

namespace fabricast {
namespace {

double eitherOf(double first, double second) {
    return first + (1 - first) * second;
}

PathLoss inSeries(const PathLoss& a, const PathLoss& b) {
    return {eitherOf(a.least, b.least), eitherOf(a.mean, b.mean), eitherOf(a.worst, b.worst),
            eitherOf(a.exposed, b.exposed), eitherOf(a.scattered, b.scattered)};
}

/// Paths side by side. A queue pair that is hashed takes one of them, and one that is dealt out takes them all.
class Alternatives {
public:
    void add(const PathLoss& path, double weight = 1) {
        m_least = std::min(m_least, path.least);
        m_worst = std::max(m_worst, path.worst);
        m_weight += weight;
        for (const auto member : members)
            m_sum.*member += path.*member * weight;
    }

    [[nodiscard]] PathLoss taken(bool byPacket) const {
        PathLoss path;
        if (m_weight <= 0)
            return path;
        for (const auto member : members)
            path.*member = m_sum.*member / m_weight;
        if (!byPacket) {
            path.least = m_least;
            path.worst = m_worst;
        }
        return path;
    }

private:
    static constexpr std::array members{&PathLoss::least, &PathLoss::mean, &PathLoss::worst, &PathLoss::exposed,
                                        &PathLoss::scattered};

    PathLoss m_sum;
    double m_least = 1;
    double m_worst = 0;
    double m_weight = 0;
};

class LossWalk {
public:
    LossWalk(const Forwarding& forwarding, const RoutedPhase& routed, const std::vector<bool>& down)
        : m_forwarding(forwarding), m_network(forwarding.network()), m_routed(routed), m_down(down) {}

    std::vector<Sending> sendings() {
        const Phase& phase = *m_routed.phase;
        std::vector<PathLoss> between(phase.connections.size(), onFixedTrunks());
        std::unordered_map<NodeIndex, Entry> entries;
        for (const Stream& stream : m_routed.streams) {
            const std::vector<PathLoss>& onward = walk(stream.route);
            if (stream.grain)
                enter(stream, onward, entries);
            else
                for (const Stream::Sender& sender : stream.senders)
                    between[sender.connection] = onward[sender.step];
        }

        std::vector<Sending> all;
        for (std::size_t at = 0; at < between.size(); ++at) {
            const Connection& it = phase.connections[at];
            const PathLoss path = inSeries(inSeries(outOf(it.from), between[at]), into(it.to));
            all.push_back({it.from, it.to, it.share, 1, channelsOf(m_network, phase, it.from), nullptr, path,
                           takesAnyOrder(m_network, it.to) ? 0 : path.scattered});
        }
        for (const Exchange& exchange : phase.exchanges) {
            const double peers = exchange.gpuPairs * static_cast<double>(exchange.members.size() - 1);
            forEachTotal(m_network, exchange, [&](NodeIndex nic, double share) {
                const auto uplink = m_forwarding.onlyUplink(nic);
                const Entry& entry = entries[uplink ? uplink->next : nic];
                all.push_back({nic, nic, share, peers, channelsOf(m_network, phase, nic), &exchange,
                               inSeries(outOf(nic), entry.paths.taken(false)),
                               entry.sent > 0 ? entry.misordered / entry.sent : 0});
            });
        }
        return all;
    }

    double worst() {
        double lost = 0;
        for (auto fixed = m_routed.fixed.begin(); fixed != m_routed.fixed.end() && lost < 1; ++fixed)
            lost = std::max(lost, on(fixed->link).worst);
        for (auto stream = m_routed.streams.begin(); stream != m_routed.streams.end() && lost < 1; ++stream) {
            const std::vector<PathLoss>& onward = walk(stream->route);
            double last = 0;
            for (const Stream::Receiver& receiver : stream->receivers)
                last = std::max(last, into(receiver.nic).worst);
            for (const Stream::Sender& sender : stream->senders)
                lost = std::max(lost, eitherOf(onward[sender.step].worst, last));
        }
        return lost;
    }

private:
    /// The exchanges' traffic from the NICs that enter the fabric at one node.
    struct Entry {
        Alternatives paths;
        double sent = 0;
        double misordered = 0;
    };

    [[nodiscard]] PathLoss on(LinkIndex link) const {
        const double lost = !m_down.empty() && m_down[cableOf(link)] ? 1 : m_network.bundleOf(link).spec.loss;
        return {lost, lost, lost, m_network.mayOverflow(link) ? 1.0 : 0.0};
    }

    /// A NIC with a choice of cables starts its own route.
    [[nodiscard]] PathLoss outOf(NodeIndex nic) const {
        const auto uplink = m_forwarding.onlyUplink(nic);
        return uplink ? on(uplink->link) : PathLoss();
    }

    [[nodiscard]] PathLoss into(NodeIndex nic) const {
        Alternatives cables;
        bool byPacket = true;
        for (const LinkIndex back : m_network.linksFrom(nic)) {
            if (m_forwarding.carries(back)) {
                cables.add(on(reverseOf(back)));
                byPacket = byPacket && !hashes(m_network.settingsAt(m_network.head(back)).balancing);
            }
        }
        return cables.taken(byPacket);
    }

    /// Only switches that sum have links between them that leave no choice. Every sum waits for the worst.
    [[nodiscard]] PathLoss onFixedTrunks() const {
        double lost = 0;
        for (const LinkLoad& fixed : m_routed.fixed)
            if (m_routed.phase->reducedInSwitches && m_network.joinsSwitches(fixed.link))
                lost = std::max(lost, on(fixed.link).worst);
        return {lost, lost, lost};
    }

    void enter(const Stream& stream, std::span<const PathLoss> onward,
               std::unordered_map<NodeIndex, Entry>& entries) const {
        Alternatives receivers;
        double received = 0;
        double inOrder = 0;
        for (const Stream::Receiver& receiver : stream.receivers) {
            receivers.add(into(receiver.nic), receiver.share);
            received += receiver.share;
            inOrder += takesAnyOrder(m_network, receiver.nic) ? 0 : receiver.share;
        }
        const PathLoss last = receivers.taken(false);
        for (const Stream::Sender& sender : stream.senders) {
            if (sender.share <= 0 || received <= 0)
                continue;
            Entry& entry = entries[stream.route.nodes[sender.step]];
            entry.paths.add(inSeries(onward[sender.step], last), sender.share);
            entry.sent += sender.share;
            entry.misordered += sender.share * onward[sender.step].scattered * inOrder / received;
        }
    }

    /// By step, as far as the last switch. It holds until the next call.
    const std::vector<PathLoss>& walk(const Route& route) {
        m_onward.assign(route.steps(), {});
        for (Route::StepIndex step = route.steps(); step-- > 0;) {
            if (route.forks[step].ecmp == EcmpGroups::none)
                continue;
            const EcmpGroup& ecmp = route.ecmpAt(step);
            const std::vector<PathLoss>& cables = waysOf(*route.ecmpGroups, route.forks[step].ecmp);
            Alternatives ways;
            for (std::size_t way = 0; way < ecmp.ways; ++way)
                ways.add(inSeries(cables[way], m_onward[route.nextsFrom(step)[way]]),
                         route.ecmpGroups->waysOf(ecmp)[way].links);
            m_onward[step] = ways.taken(!hashes(ecmp.balancing));
            // A NIC gives each of its ports queue pairs of their own.
            if (ecmp.links > 1 && !hashes(ecmp.balancing) && m_network.isSwitch(route.nodes[step]))
                m_onward[step].scattered = 1;
        }
        return m_onward;
    }

    const std::vector<PathLoss>& waysOf(const EcmpGroups& ecmpGroups, EcmpIndex index) {
        m_ways.resize(std::max(m_ways.size(), ecmpGroups.all().size()));
        if (std::vector<PathLoss>& known = m_ways[index]; known.empty()) {
            const EcmpGroup& ecmp = ecmpGroups[index];
            std::vector<Alternatives> ways(ecmp.ways);
            for (std::size_t at = 0; at < ecmp.links; ++at)
                ways[ecmpGroups.wayOfLinks(ecmp)[at]].add(on(ecmpGroups.linksOf(ecmp)[at]));
            for (const Alternatives& way : ways)
                known.push_back(way.taken(!hashes(ecmp.balancing)));
        }
        return m_ways[index];
    }

    const Forwarding& m_forwarding;
    const Network& m_network;
    const RoutedPhase& m_routed;
    const std::vector<bool>& m_down;
    std::vector<PathLoss> m_onward;
    std::vector<std::vector<PathLoss>> m_ways; ///< by ECMP group, once a route has used it
};

} // namespace

bool takesAnyOrder(const Network& network, NodeIndex nic) {
    return network.groupOf(network.deviceOf(nic)).server.outOfOrder.value_or(true);
}

std::vector<Sending> sendingsOf(const Forwarding& forwarding, const RoutedPhase& routed,
                                const std::vector<bool>& down) {
    return LossWalk(forwarding, routed, down).sendings();
}

double worstLossOf(const Forwarding& forwarding, const RoutedPhase& routed, const std::vector<bool>& down) {
    return LossWalk(forwarding, routed, down).worst();
}

} // namespace fabricast
