#include "core/traffic/balancing.h"

#include "core/base/sum.h"
#include "core/network/mixing.h"
#include "core/traffic/fat_tree.h"
#include "core/traffic/hashing.h"

#include <numeric>

namespace fabricast {
namespace {

/// A queue pair, or one flowlet of it, on its way through nodes that hash.
struct Walker {
    const Stream* stream = nullptr;
    double share = 0;
    std::uint64_t addresses = 0;
    std::uint64_t ports = 0;
    int flowlet = 0;
    std::uint32_t number = 0; ///< among the queue pairs of its connection, which are dealt out over a NIC's ports
    std::uint32_t receiver = 0;
    Route::StepIndex step = 0;
    EcmpGroup ecmp;          ///< of that step
    std::uint32_t taken = 0; ///< of the ECMP group's links
    LinkIndex link = 0;

    [[nodiscard]] std::uint64_t key() const {
        if (ecmp.balancing == Balancing::Flowlet)
            return mixed(ports, flowlet % ecmp.flowlets);
        return ecmp.hash == Hash::L3 ? addresses : ports;
    }
};

/// Carries streams over their routes. A queue pair travels whole while nodes hash it. From the first node that divides
/// it, it is part of a fluid that moves from step to step. The fluid is summed by ECMP group and by way, and reaches
/// the links only at the end, so a step that shares equally costs the same however many links it has.
template <class AddLoad>
class Spreader {
public:
    /// `add(link, share)` is told of each load.
    Spreader(const Forwarding& forwarding, const EcmpGroups& ecmpGroups, const Splitting& splitting, double scale,
             AddLoad add)
        : m_forwarding(forwarding), m_network(forwarding.network()), m_ecmpGroups(ecmpGroups), m_splitting(splitting),
          m_scale(scale), m_add(add), m_onlyHashes(splitting.trial && !splitting.allAdaptive &&
                                                   std::ranges::all_of(m_network.allSettings(), [](const Fabric& it) {
                                                       return it.transport == Transport::Roce && hashes(it.balancing);
                                                   })) {}

    void run(std::span<const Stream> streams) {
        for (std::size_t number = 0; number < streams.size(); ++number)
            carry(streams[number], mixed(streams[number].receivers[0].nic - m_network.switchCount(), number));
        walk();
        for (EcmpIndex ecmp = 0; ecmp < m_onEachLink.size(); ++ecmp)
            if (m_onEachLink[ecmp] > 0)
                for (const LinkIndex link : m_ecmpGroups.linksOf(m_ecmpGroups[ecmp]))
                    m_add(link, m_onEachLink[ecmp]);
        for (std::size_t at = 0; at < m_onLink.size(); ++at)
            m_add(m_ecmpGroups.links()[at], m_onLink[at]);
    }

private:
    void carry(const Stream& stream, std::uint64_t number) {
        m_fluid.clear();
        if (stream.byTables && !m_splitting.allAdaptive) {
            sendByTables(stream);
        } else if (stream.grain) {
            beginFluid(stream);
            for (const Stream::Sender& sender : stream.senders)
                m_fluid[sender.step] += sender.share * m_scale;
            std::ranges::transform(stream.receivers, m_awaited.begin(), &Stream::Receiver::share);
        } else {
            for (const Stream::Sender& sender : stream.senders)
                sendQueuePairs(stream, sender);
            if (!m_onlyHashes)
                walk();
        }
        if (!m_fluid.empty())
            moveFluid(stream, mixed(m_splitting.trial.value_or(0), number));
    }

    [[nodiscard]] Balancing balancingOf(const EcmpGroup& ecmp) const {
        if (m_splitting.allAdaptive)
            return Balancing::Adaptive;
        return (m_splitting.trial && !ecmp.byTables) || ecmp.balancing == Balancing::Adaptive ? ecmp.balancing
                                                                                              : Balancing::Spray;
    }

    void beginFluid(const Stream& stream) {
        m_fluid.assign(stream.route.steps(), 0);
        m_awaited.assign(stream.receivers.size(), 0);
    }

    /// Calls `use(step, share)` with what enters the fabric at each switch. A NIC shares it among its ports by their
    /// rates.
    template <class Use>
    void forEachPort(const Route& route, Route::StepIndex step, double share, Use use) {
        const Route::Hops ports = route.hopsFrom(step);
        if (ports.empty() || m_network.isSwitch(route.nodes[step]))
            return use(step, share);
        const double capacity = sumOf(ports, [&](Route::Hop port) { return m_network.bundleOf(port.link).rate.value; });
        for (const Route::Hop port : ports) {
            const double part = share * m_network.bundleOf(port.link).rate.value / capacity;
            m_add(port.link, part);
            use(port.next, part);
        }
    }

    void sendByTables(const Stream& stream) {
        const double received = sumOf(stream.receivers, &Stream::Receiver::share);
        for (const Stream::Sender& sender : stream.senders) {
            const auto all = std::span(stream.receivers);
            for (const Stream::Receiver& receiver : stream.grain ? all : all.subspan(sender.receiver, 1)) {
                const double whole = sender.share * m_scale * (stream.grain ? receiver.share / received : 1);
                forEachPort(stream.route, sender.step, whole, [&](Route::StepIndex step, double share) {
                    const auto last =
                        followTables(stream.route, step, receiver.address, [&](LinkIndex link) { m_add(link, share); });
                    deliver(stream.route.nodes[last], receiver, share);
                });
            }
        }
    }

    void sendQueuePairs(const Stream& stream, const Stream::Sender& sender) {
        const EcmpGroup& first = stream.route.ecmpAt(sender.step);
        const bool adapts = balancingOf(first) == Balancing::Adaptive;
        if (!m_splitting.trial && (adapts || m_network.isSwitch(stream.route.nodes[sender.step])))
            return launch({&stream, sender.share * m_scale, 0, 0, 0, 0, sender.receiver, sender.step});
        const Stream::Receiver& receiver = stream.receivers[sender.receiver];
        // NICs are counted from the first, so that an option with more switches draws the same hashes.
        const std::uint64_t addresses =
            mixed(mixed(m_splitting.trial.value_or(0), sender.nic - m_network.switchCount()),
                  receiver.nic - m_network.switchCount());
        const std::uint64_t connection = mixed(addresses, sender.connection);
        // Each port at either end has as many queue pairs as the others.
        const std::uint32_t ports =
            adapts || m_network.isSwitch(stream.route.nodes[sender.step]) ? 1 : std::max(1U, first.links);
        const std::uint32_t set = std::lcm(ports, receiver.ports);
        const std::uint32_t onEachPort = (sender.queuePairs + set - 1) / set * set / ports;
        std::uint32_t port = 0;
        const auto sendFrom = [&](Route::StepIndex step, double share) {
            for (std::uint32_t number = port; number < onEachPort * ports; number += ports)
                for (int flowlet = 0; flowlet < stream.flowlets; ++flowlet)
                    launch({&stream, share / (onEachPort * stream.flowlets), mixed(addresses, port),
                            mixed(connection, number), flowlet, number, sender.receiver, step});
            ++port;
        };
        if (adapts)
            sendFrom(sender.step, sender.share * m_scale);
        else
            forEachPort(stream.route, sender.step, sender.share * m_scale, sendFrom);
    }

    void launch(const Walker& walker) {
        m_walkers[m_walking++] = walker;
        if (m_walking == m_walkers.size())
            walk();
    }

    /// Which of its ECMP group's links a walker is hashed onto. It is addressed to one of its receiver's ports, so the
    /// last switch before the receiver's own has only the links to that one to choose from.
    [[nodiscard]] std::uint32_t hashOnto(const Walker& walker) const {
        auto labels = m_ecmpGroups.labelsOf(walker.ecmp);
        std::uint32_t first = 0;
        const Route& route = walker.stream->route;
        if (const std::uint32_t ports = walker.stream->receivers[walker.receiver].ports;
            ports > 1 && ports == walker.ecmp.ways && route.ecmpAt(route.nextsFrom(walker.step).front()).links == 0) {
            const auto ways = m_ecmpGroups.waysOf(walker.ecmp);
            first = sumOf(ways.first(walker.number % ports), &Way::links);
            labels = labels.subspan(first, ways[walker.number % ports].links);
        }
        return first + highestBidder(labels, walker.key());
    }

    /// Moves all walkers to their receivers. A hop misses the cache several times, so each stage of it is done for the
    /// whole batch, which lets the misses overlap.
    void walk() {
        while (m_walking > 0) {
            const std::span<Walker> arrived = std::span(m_walkers).first(std::exchange(m_walking, 0));
            for (Walker& walker : arrived) {
                walker.ecmp = walker.stream->route.ecmpAt(walker.step);
                walker.taken = 0;
            }
            for (Walker& walker : arrived) {
                const Stream& stream = *walker.stream;
                if (walker.ecmp.links == 0) {
                    deliver(stream.route.nodes[walker.step], stream.receivers[walker.receiver], walker.share);
                } else if (walker.ecmp.links > 1 && !hashes(balancingOf(walker.ecmp))) {
                    dissolve(stream, walker.step, walker.receiver, walker.share);
                } else {
                    if (&walker != &m_walkers[m_walking])
                        m_walkers[m_walking] = walker;
                    ++m_walking;
                }
            }
            const std::span<Walker> hashed = std::span(m_walkers).first(m_walking);
            for (Walker& walker : hashed)
                if (walker.ecmp.links > 1)
                    walker.taken = hashOnto(walker);
            for (Walker& walker : hashed) {
                const Route& route = walker.stream->route;
                const EcmpGroup& ecmp = walker.ecmp;
                const std::uint32_t way =
                    ecmp.ways == ecmp.links ? walker.taken : m_ecmpGroups.wayOfLinks(ecmp)[walker.taken];
                walker.step = (*route.nexts)[route.forks[walker.step].firstNext + way];
                walker.link = m_ecmpGroups.linksOf(ecmp)[walker.taken];
            }
            for (const Walker& walker : hashed)
                m_add(walker.link, walker.share);
        }
    }

    void dissolve(const Stream& stream, Route::StepIndex step, std::uint32_t receiver, double share) {
        if (m_fluid.empty())
            beginFluid(stream);
        m_fluid[step] += share;
        m_awaited[receiver] += share;
    }

    void deliver(NodeIndex node, const Stream::Receiver& receiver, double share) {
        if (receiver.onlyLink) {
            m_add(*receiver.onlyLink, share);
            return;
        }
        double capacity = 0;
        forEachLastHop(m_forwarding, node, receiver.nic,
                       [&](LinkIndex link) { capacity += m_network.bundleOf(link).rate.value; });
        forEachLastHop(m_forwarding, node, receiver.nic,
                       [&](LinkIndex link) { m_add(link, share * m_network.bundleOf(link).rate.value / capacity); });
    }

    /// How strongly each step draws adaptive traffic: the sum over its paths of the product of their preferences.
    void weighPaths(const Route& route) {
        m_draw.resize(route.steps());
        for (Route::StepIndex step = route.steps(); step-- > 0;) {
            double draw = 0;
            for (const Route::Hop hop : route.hopsFrom(step))
                draw += m_splitting.preference[hop.link] * m_draw[hop.next];
            m_draw[step] = route.forks[step].ecmp == EcmpGroups::none ? 1 : std::clamp(draw, 1e-150, 1e150);
        }
    }

    void moveFluid(const Stream& stream, std::uint64_t seed) {
        const Route& route = stream.route;
        if (!m_splitting.preference.empty())
            weighPaths(route);
        m_onEachLink.resize(m_ecmpGroups.all().size());
        m_onEachOfWays.resize(std::max(m_onEachOfWays.size(), route.nexts->size()));
        m_onWay.resize(m_onEachOfWays.size());
        m_waits.resize(m_onEachOfWays.size());
        const double awaited = sumOf(m_awaited);
        for (Route::StepIndex step = 0; step < route.steps(); ++step) {
            if (step == m_firstAwaiting)
                passOn(route);
            const double amount = m_fluid[step];
            if (amount <= 0)
                continue;
            if (route.forks[step].ecmp != EcmpGroups::none)
                divide(stream, step, seed);
            else
                for (std::size_t receiver = 0; receiver < m_awaited.size(); ++receiver)
                    deliver(route.nodes[step], stream.receivers[receiver], amount * m_awaited[receiver] / awaited);
        }
    }

    /// Splits a step's fluid among the links of its ECMP group, and among the next hops (ways) that they lead to.
    void divide(const Stream& stream, Route::StepIndex step, std::uint64_t seed) {
        const Route& route = stream.route;
        const Route::Fork fork = route.forks[step];
        const EcmpGroup& ecmp = m_ecmpGroups[fork.ecmp];
        if (m_waits[fork.firstNext] == 0) {
            m_waits[fork.firstNext] = 1;
            m_waiting.push_back(fork);
            m_firstAwaiting = std::min(m_firstAwaiting, std::ranges::min(route.nextsFrom(step)));
        }
        const Balancing balancing = ecmp.links > 1 ? balancingOf(ecmp) : Balancing::Spray;
        if (balancing == Balancing::Adaptive && !m_splitting.preference.empty()) {
            addParts(fork, m_fluid[step] / preferParts(route.hopsFrom(step)));
        } else if (hashes(balancing) && stream.grain) {
            m_parts.resize(ecmp.links);
            addParts(fork, m_fluid[step] / throwPieces(piecesAt(ecmp, *stream.grain, m_fluid[step]),
                                                       mixed(seed, route.nodes[step]), m_parts));
        } else {
            const double each = m_fluid[step] / ecmp.links;
            m_onEachLink[fork.ecmp] += each;
            m_onEachOfWays[fork.firstNext] += each;
        }
    }

    /// Fills m_parts with the proportions in which an adaptive step passes its fluid on, and gives their sum.
    double preferParts(const Route::Hops& hops) {
        m_parts.resize(hops.size());
        double whole = 0;
        for (std::size_t at = 0; at < hops.size(); ++at)
            whole += m_parts[at] = m_splitting.preference[hops[at].link] * m_draw[hops[at].next];
        return whole;
    }

    /// How many pieces a node can tell apart in an amount of an exchange's traffic.
    [[nodiscard]] double piecesAt(const EcmpGroup& ecmp, Stream::Grain grain, double amount) const {
        const double perNicPair = ecmp.balancing == Balancing::Flowlet ? grain.queuePairs * ecmp.flowlets
                                  : ecmp.hash == Hash::L3              ? 1
                                                                       : grain.queuePairs;
        return std::max(1.0, std::round(amount / m_scale / grain.nicPairShare * perNicPair));
    }

    void addParts(Route::Fork fork, double scale) {
        const EcmpGroup& ecmp = m_ecmpGroups[fork.ecmp];
        m_onLink.resize(m_ecmpGroups.links().size());
        addScaled(m_parts, scale, &m_onLink[ecmp.firstLink]);
        double* onWay = &m_onWay[fork.firstNext];
        if (ecmp.ways == ecmp.links)
            return addScaled(m_parts, scale, onWay);
        const double* part = m_parts.data();
        for (const Way& way : m_ecmpGroups.waysOf(ecmp)) {
            *onWay++ += scale * std::reduce(part, part + way.links);
            part += way.links;
        }
    }

    /// Hands the fluid on the ways to the steps that they lead to.
    void passOn(const Route& route) {
        for (const Route::Fork fork : m_waiting) {
            const double each = std::exchange(m_onEachOfWays[fork.firstNext], 0);
            m_waits[fork.firstNext] = 0;
            std::uint32_t at = fork.firstNext;
            for (const Way& way : m_ecmpGroups.waysOf(m_ecmpGroups[fork.ecmp])) {
                m_fluid[(*route.nexts)[at]] += each * way.links + std::exchange(m_onWay[at], 0);
                ++at;
            }
        }
        m_waiting.clear();
        m_firstAwaiting = noStep;
    }

    static constexpr Route::StepIndex noStep = std::numeric_limits<Route::StepIndex>::max();

    const Forwarding& m_forwarding;
    const Network& m_network;
    const EcmpGroups& m_ecmpGroups;
    const Splitting& m_splitting;
    double m_scale;
    AddLoad m_add;
    bool m_onlyHashes;                ///< no node sprays or adapts, so walkers of several streams can be batched
    std::vector<double> m_onEachLink; ///< by ECMP group, from equal shares
    std::vector<double> m_onLink;     ///< as the links of all ECMP groups, from unequal shares

    std::array<Walker, 64> m_walkers;
    std::size_t m_walking = 0;

    std::vector<double> m_fluid;   ///< by step; empty while the stream has none
    std::vector<double> m_awaited; ///< by receiver: its part of the fluid
    std::vector<double> m_draw;    ///< by step
    std::vector<double> m_parts;   ///< by hop of one step

    // Fluid that has left its steps and not reached the next. The first three are laid out as the route's `nexts`.
    std::vector<double> m_onEachOfWays; ///< at a fork's first way: on each link of all its ways
    std::vector<double> m_onWay;
    std::vector<std::uint32_t> m_waits; ///< at a fork's first way: whether it is in m_waiting
    std::vector<Route::Fork> m_waiting;
    Route::StepIndex m_firstAwaiting = noStep;
};

} // namespace

void spread(const Forwarding& forwarding, const RoutedPhase& routed, const Splitting& splitting, double scale,
            std::vector<double>& load) {
    for (const LinkLoad& fixed : routed.fixed)
        load[fixed.link] += fixed.share * scale;
    const auto add = [&](LinkIndex link, double share) { load[link] += share; };
    if (!routed.streams.empty())
        Spreader(forwarding, *routed.streams.front().route.ecmpGroups, splitting, scale, add).run(routed.streams);
}

void spreadStreams(const Forwarding& forwarding, const RoutedPhase& routed, const Splitting& splitting,
                   SparseLoad& load) {
    const auto add = [&](LinkIndex link, double share) { load.add(link, share); };
    if (!routed.streams.empty())
        Spreader(forwarding, *routed.streams.front().route.ecmpGroups, splitting, 1, add).run(routed.streams);
}

} // namespace fabricast
