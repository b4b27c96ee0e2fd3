#include "core/traffic/streams.h"

#include "core/network/mixing.h"
#include "core/network/wire.h"
#include "core/traffic/fat_tree.h"
#include "core/traffic/window.h"

#include <unordered_map>

namespace fabricast {
namespace {

class PhaseRouter {
public:
    PhaseRouter(const Forwarding& forwarding, const Phase& phase, const Work& work, std::vector<int>& trees)
        : m_forwarding(forwarding), m_network(forwarding.network()), m_phase(phase), m_work(work), m_trees(trees),
          m_router(forwarding), m_fixed(m_network.linkCount()), m_used(m_network.linkCount()),
          m_delays(phase.connections.size()), m_receiverOf(m_network.nodeCount()),
          m_anyFlowlets(std::ranges::any_of(m_network.allSettings(),
                                            [](const Fabric& it) { return it.balancing == Balancing::Flowlet; })) {
        m_routed.phase = &phase;
    }

    std::variant<RoutedPhase, NoPath> run() {
        routeConnections();
        for (const Exchange& exchange : m_phase.exchanges)
            routeExchange(exchange);
        if (m_noPath)
            return *m_noPath;
        if (!m_phase.reducedInSwitches)
            noteEcmpGroups();
        collectLinks();
        m_routed.windowTime = windowTimeOf(m_network, m_routed, m_delays, m_routed.longestPath);
        measureFlight();
        noteLongConnections();
        return std::move(m_routed);
    }

private:
    void noteLongConnections() {
        constexpr Seconds kilometre = Microseconds(5);
        const Seconds shortest = m_delays.empty() ? Seconds(0) : std::ranges::min(m_delays);
        for (std::size_t at = 0; at < m_delays.size(); ++at)
            if (m_delays[at] >= shortest + kilometre)
                m_routed.longConnections.push_back(
                    {m_phase.connections[at].from, m_phase.connections[at].to, m_delays[at]});
        std::ranges::stable_sort(m_routed.longConnections, std::greater(), &LongConnection::delay);
    }

    /// Where a NIC's traffic first has a choice to make.
    [[nodiscard]] NodeIndex entryOf(NodeIndex nic) const {
        const auto uplink = m_forwarding.onlyUplink(nic);
        return uplink ? uplink->next : nic;
    }

    /// Books the way from a NIC to its entry, and gives its delay.
    Seconds enter(NodeIndex nic, double share) {
        const auto uplink = m_forwarding.onlyUplink(nic);
        if (!uplink)
            return Seconds(0);
        fix(uplink->link, share);
        return m_network.bundleOf(uplink->link).delay;
    }

    void fix(LinkIndex link, double share) {
        m_fixed[link] += share;
        if (m_phase.reducedInSwitches)
            m_fixed[reverseOf(link)] += share;
    }

    [[nodiscard]] bool areCabledTogether(NodeIndex from, NodeIndex to) const {
        bool found = false;
        forEachLastHop(m_forwarding, from, to, [&](LinkIndex) { found = true; });
        return found;
    }

    void routeConnections() {
        std::vector<std::vector<std::uint32_t>> byTarget(m_forwarding.targetCount());
        for (std::uint32_t index = 0; index < m_phase.connections.size(); ++index) {
            const Connection& connection = m_phase.connections[index];
            const auto last = m_forwarding.onlyUplink(connection.to);
            if (last && entryOf(connection.from) == last->next && !m_phase.reducedInSwitches) {
                fix(reverseOf(last->link), connection.share);
                m_delays[index] = enter(connection.from, connection.share) + m_network.latencyAt(last->next) +
                                  m_network.bundleOf(last->link).delay;
            } else if (!last && areCabledTogether(connection.from, connection.to)) {
                m_delays[index] = addStream({m_router.backToBack(connection.from),
                                             {senderOf(index, 0, 0)},
                                             {{connection.to, connection.share}},
                                             {}})[0];
            } else {
                byTarget[m_forwarding.targetOf(connection.to)].push_back(index);
            }
        }
        for (TargetIndex target = 0; target < byTarget.size() && !m_noPath; ++target)
            if (!byTarget[target].empty())
                routeListed(target, byTarget[target]);
    }

    [[nodiscard]] int queuePairsAt(NodeIndex nic) const {
        return channelsOf(m_network, m_phase, nic) * m_network.settingsAt(nic).queuePairs;
    }

    [[nodiscard]] Stream::Sender senderOf(std::uint32_t index, Route::StepIndex step, std::uint32_t receiver) const {
        const Connection& connection = m_phase.connections[index];
        return {step, connection.share, receiver, index, connection.from, queuePairsAt(connection.from)};
    }

    void routeListed(TargetIndex target, const std::vector<std::uint32_t>& indices) {
        std::vector<NodeIndex> entries;
        entries.reserve(indices.size());
        for (const std::uint32_t index : indices)
            entries.push_back(entryOf(m_phase.connections[index].from));
        auto route = m_router.route(entries, target);
        if (!route) {
            const Connection& cut = m_phase.connections[indices[firstCutOff(entries, target)]];
            m_noPath = {cut.from, cut.to};
            return;
        }
        Stream stream{std::move(*route), {}, {}, {}};
        stream.senders.reserve(indices.size());
        for (std::size_t at = 0; at < indices.size(); ++at) {
            const Connection& connection = m_phase.connections[indices[at]];
            std::uint32_t& receiver = m_receiverOf[connection.to];
            if (receiver >= stream.receivers.size() || stream.receivers[receiver].nic != connection.to) {
                receiver = stream.receivers.size();
                stream.receivers.push_back({connection.to, 0});
            }
            stream.receivers[receiver].share += connection.share;
            stream.senders.push_back(senderOf(indices[at], m_router.stepOf(entries[at]), receiver));
        }
        const std::vector<Seconds> delays = addStream(std::move(stream));
        for (std::size_t at = 0; at < indices.size(); ++at) {
            const Connection& connection = m_phase.connections[indices[at]];
            m_delays[indices[at]] = enter(connection.from, connection.share) + delays[at];
        }
    }

    std::size_t firstCutOff(std::span<const NodeIndex> entries, TargetIndex target) {
        std::size_t at = 0;
        while (m_router.route(entries.subspan(at, 1), target))
            ++at;
        return at;
    }

    /// One stream for each target, with the senders that enter at the same node as one.
    void routeExchange(const Exchange& exchange) {
        if (exchange.members.size() == 2 && areCabledTogether(exchange.members[0].nic, exchange.members[1].nic))
            return routeBackToBack(exchange);
        std::vector<NodeIndex> entries;
        std::vector<NodeIndex> firstNicAt;
        std::vector<double> weightAt;
        std::unordered_map<NodeIndex, std::uint32_t> known;
        std::unordered_map<DeviceIndex, std::vector<std::pair<std::uint32_t, double>>> entriesOfServer;
        std::map<TargetIndex, std::vector<std::pair<Stream::Receiver, double>>> byTarget;
        Seconds longestUplink;
        double total = 0;
        auto member = exchange.members.begin();
        forEachTotal(m_network, exchange, [&](NodeIndex nic, double share) {
            const double weight = (member++)->weight;
            const auto [entry, added] = known.try_emplace(entryOf(nic), entries.size());
            if (added) {
                entries.push_back(entry->first);
                firstNicAt.push_back(nic);
                weightAt.push_back(0);
            }
            weightAt[entry->second] += weight;
            entriesOfServer[m_network.deviceOf(nic)].emplace_back(entry->second, weight);
            byTarget[m_forwarding.targetOf(nic)].push_back({{nic, share}, weight});
            longestUplink = std::max(longestUplink, enter(nic, share));
            total += weight;
        });
        const double meanWeight = total / static_cast<double>(exchange.members.size());
        const Stream::Grain grain{exchange.share * meanWeight * meanWeight,
                                  exchange.gpuPairs * queuePairsAt(firstNicAt[0])};

        for (const auto& [target, receivers] : byTarget) {
            auto route = m_noPath ? std::nullopt : m_router.route(entries, target);
            if (!route) {
                if (!m_noPath)
                    m_noPath = {firstNicAt[firstCutOff(entries, target)], receivers[0].first.nic};
                return;
            }
            Stream stream{std::move(*route), std::vector<Stream::Sender>(entries.size()), {}, grain};
            double receiving = 0;
            for (const auto& [receiver, weight] : receivers) {
                stream.receivers.push_back(receiver);
                receiving += weight;
                for (const auto& [entry, own] : entriesOfServer[m_network.deviceOf(receiver.nic)])
                    stream.senders[entry].share -= exchange.share * own * weight;
            }
            for (std::size_t entry = 0; entry < entries.size(); ++entry) {
                Stream::Sender& sender = stream.senders[entry];
                sender.step = m_router.stepOf(entries[entry]);
                sender.share = std::max(0.0, sender.share + exchange.share * weightAt[entry] * receiving);
            }
            m_routed.longestPath =
                std::max(m_routed.longestPath, longestUplink + std::ranges::max(addStream(std::move(stream))));
        }
    }

    void routeBackToBack(const Exchange& exchange) {
        const double share = exchange.share * exchange.members[0].weight * exchange.members[1].weight;
        for (const int side : {0, 1})
            m_routed.longestPath = addStream({m_router.backToBack(exchange.members[side].nic),
                                              {{0, share}},
                                              {{exchange.members[1 - side].nic, share}},
                                              Stream::Grain{share, exchange.gpuPairs}})[0];
    }

    /// The longest delay from each step of a stream. Marks the last hops as used.
    std::vector<Seconds> delaysOnward(const Stream& stream) {
        const Route& route = stream.route;
        std::vector<Seconds> onward(route.steps());
        std::vector<std::optional<Seconds>> byWays(route.nexts->size());
        for (Route::StepIndex step = route.steps(); step-- > 0;) {
            const auto [ecmp, firstNext] = route.forks[step];
            if (ecmp == EcmpGroups::none) {
                for (const Stream::Receiver& receiver : stream.receivers)
                    forEachLastHop(m_forwarding, route.nodes[step], receiver.nic, [&](LinkIndex link) {
                        m_used[link] = m_phase.reducedInSwitches ? 0 : 1;
                        onward[step] = std::max(onward[step], m_network.bundleOf(link).delay);
                    });
            } else if (const auto& known = byWays[firstNext]) {
                onward[step] = *known;
            } else {
                const Route::StepIndex* next = route.nextsFrom(step).data();
                for (const Way& way : route.ecmpGroups->waysOf(route.ecmpAt(step)))
                    onward[step] = std::max(onward[step], way.delay + onward[*next++]);
                byWays[firstNext] = onward[step];
            }
            onward[step] += m_network.latencyAt(route.nodes[step]);
        }
        return onward;
    }

    [[nodiscard]] int mostFlowlets(const Route& route) const {
        int most = 1;
        for (const NodeIndex node : m_anyFlowlets ? std::span(route.nodes) : std::span<const NodeIndex>())
            if (const Fabric& settings = m_network.settingsAt(node); settings.balancing == Balancing::Flowlet)
                most = std::max(most, settings.flowlets);
        return most;
    }

    [[nodiscard]] bool followsTables(const Route& route) const {
        bool any = false;
        for (Route::StepIndex step = 0; m_phase.transport == Transport::InfiniBand && step < route.steps(); ++step) {
            if (const EcmpGroup& ecmp = route.ecmpAt(step); ecmp.links > 1 && m_network.isSwitch(route.nodes[step])) {
                if (!ecmp.byTables)
                    return false;
                any = true;
            }
        }
        return any;
    }

    /// Gives the longest delay from each of the stream's senders.
    std::vector<Seconds> addStream(Stream stream) {
        m_work.checkStop();
        stream.flowlets = mostFlowlets(stream.route);
        stream.byTables = followsTables(stream.route);
        if (stream.byTables && m_addresses.empty())
            m_addresses = tableAddresses(m_network);
        for (Stream::Receiver& receiver : stream.receivers) {
            if (const auto uplink = m_forwarding.onlyUplink(receiver.nic))
                receiver.onlyLink = reverseOf(uplink->link);
            else
                receiver.ports =
                    std::max<std::size_t>(1, m_forwarding.switchesOf(m_forwarding.targetOf(receiver.nic)).size());
            if (stream.byTables)
                receiver.address = m_addresses[receiver.nic];
        }
        const std::vector<Seconds> onward = delaysOnward(stream);
        std::vector<Seconds> delays;
        delays.reserve(stream.senders.size());
        for (const Stream::Sender& sender : stream.senders)
            delays.push_back(onward[sender.step]);
        if (m_phase.reducedInSwitches)
            fixReductionTrees(stream);
        else
            m_routed.streams.push_back(std::move(stream));
        return delays;
    }

    /// All that goes to one receiver takes the same way out of each switch, where it is summed and so counts once.
    void fixReductionTrees(const Stream& stream) {
        m_trees.resize(m_network.linkCount());
        std::vector<std::optional<std::uint32_t>> summedFor(stream.route.steps());
        for (const Stream::Sender& sender : stream.senders) {
            for (auto step = sender.step; std::exchange(summedFor[step], sender.receiver) != sender.receiver;) {
                const auto hops = stream.route.hopsFrom(step);
                const NodeIndex receiver = stream.receivers[sender.receiver].nic;
                if (hops.empty()) {
                    LinkIndex last = 0;
                    forEachLastHop(m_forwarding, stream.route.nodes[step], receiver,
                                   [&](LinkIndex link) { last = link; });
                    fix(last, sender.share);
                    break;
                }
                // The trees are planned, not hashed: each takes the way that is least used so far.
                const Route::Hop hop = std::ranges::min(hops, {}, [&](Route::Hop it) {
                    return std::tuple(summedFor[it.next] != sender.receiver, m_trees[it.link],
                                      mixed(receiver, stream.route.nodes[it.next]));
                });
                fix(hop.link, sender.share);
                ++m_trees[hop.link];
                ++m_trees[reverseOf(hop.link)];
                step = hop.next;
            }
        }
    }

    void measureFlight() {
        Seconds critical = m_routed.longestPath;
        for (std::size_t index = 0; index < m_delays.size(); ++index) {
            m_routed.longestPath = std::max(m_routed.longestPath, m_delays[index]);
            if (const auto after = m_phase.connections[index].after)
                m_delays[index] += m_delays[*after];
            critical = std::max(critical, m_delays[index]);
        }
        m_routed.flight = critical * m_phase.laps;
    }

    void noteEcmpGroups() {
        for (const LinkIndex link : m_router.ecmpGroups().links())
            m_used[link] = 1;
        for (const EcmpGroup& ecmp : m_router.ecmpGroups().all()) {
            m_routed.hashed = m_routed.hashed || (ecmp.links > 1 && hashes(ecmp.balancing) && !ecmp.byTables);
            m_routed.adaptive = m_routed.adaptive || (ecmp.links > 1 && ecmp.balancing == Balancing::Adaptive);
        }
    }

    void collectLinks() {
        m_routed.payload = largestPayload;
        m_routed.fixed.reserve(std::ranges::count_if(m_fixed, [](double share) { return share > 0; }));
        m_routed.links.reserve(m_routed.fixed.capacity() + m_router.ecmpGroups().links().size());
        for (LinkIndex link = 0; link < m_network.linkCount();) {
            const BundleInfo& bundle = m_network.bundleOf(link);
            int least = largestPayload;
            for (const Fabric& settings : m_network.allSettings())
                least = std::min(least, payloadThrough(settings, bundle.spec.overlay));
            for (; link < 2 * (bundle.firstCable + bundle.cables); ++link) {
                if (m_fixed[link] > 0)
                    m_routed.fixed.push_back({link, m_used[link] != 0, m_fixed[link]});
                else if (m_used[link] == 0)
                    continue;
                m_routed.links.push_back(link);
                if (least < m_routed.payload)
                    m_routed.payload =
                        std::min({m_routed.payload,
                                  payloadThrough(m_network.settingsAt(m_network.tail(link)), bundle.spec.overlay),
                                  payloadThrough(m_network.settingsAt(m_network.head(link)), bundle.spec.overlay)});
            }
        }
    }

    const Forwarding& m_forwarding;
    const Network& m_network;
    const Phase& m_phase;
    const Work& m_work;
    std::vector<int>& m_trees;
    Router m_router;
    RoutedPhase m_routed;
    std::optional<NoPath> m_noPath;
    std::vector<double> m_fixed;
    std::vector<std::uint8_t> m_used;
    std::vector<Seconds> m_delays;           ///< by connection
    std::vector<std::uint32_t> m_receiverOf; ///< by NIC, in the stream being built; other entries are stale
    std::vector<std::uint32_t> m_addresses;  ///< by NIC, once fat-tree tables need them
    bool m_anyFlowlets;
};

} // namespace

std::variant<RoutedPhase, NoPath> routePhase(const Forwarding& forwarding, const Phase& phase, const Work& work,
                                             std::vector<int>* trees) {
    std::vector<int> own;
    return PhaseRouter(forwarding, phase, work, trees != nullptr ? *trees : own).run();
}

} // namespace fabricast
