#include "core/network/route.h"

namespace fabricast {

Router::Router(const Forwarding& forwarding)
    : m_forwarding(forwarding), m_ecmpGroups(std::make_shared<EcmpGroups>(forwarding.network())),
      m_ecmpToFamily(forwarding.targetCount()), m_visits(forwarding.network().nodeCount()), m_route{m_ecmpGroups} {}

std::optional<Route> Router::route(std::span<const NodeIndex> starts, TargetIndex target) {
    m_startsAt.clear();
    for (const NodeIndex start : starts) {
        const std::size_t distance = distanceOf(start, target);
        if (distance == Forwarding::unreachable)
            return std::nullopt;
        m_startsAt.resize(std::max(m_startsAt.size(), distance + 1));
        m_startsAt[distance].push_back(start);
    }

    ++m_routes;
    m_route.nodes.clear();
    m_route.forks.clear();
    m_nexts.clear();
    for (std::size_t distance = m_startsAt.size(); distance-- > 0;) {
        for (const NodeIndex start : m_startsAt[distance])
            include(start);
        if (distance > 0)
            forkFrom(m_route.forks.size(), target, distance);
    }
    m_route.forks.resize(m_route.steps());
    if (*m_route.nexts != m_nexts)
        m_route.nexts = std::make_shared<std::vector<Route::StepIndex>>(m_nexts);
    return m_route;
}

std::size_t Router::distanceOf(NodeIndex node, TargetIndex target) const {
    const auto distances = m_forwarding.distancesTo(target);
    if (m_forwarding.network().isSwitch(node))
        return distances[node];
    std::size_t least = Forwarding::unreachable;
    for (const NodeIndex leaf : m_forwarding.switchesOf(m_forwarding.targetOf(node)))
        least = std::min<std::size_t>(least, distances[leaf] + 1U);
    return least;
}

/// The smallest range of indices that holds every switch at this distance.
Router::SwitchRun Router::runAt(TargetIndex target, std::size_t distance) const {
    const auto distances = m_forwarding.distancesTo(target);
    return {static_cast<NodeIndex>(std::find(distances.begin(), distances.end(), distance) - distances.begin()),
            static_cast<NodeIndex>(distances.rend() - std::find(distances.rbegin(), distances.rend(), distance))};
}

inline void Router::include(NodeIndex node) {
    if (m_visits[node].route != m_routes) {
        m_visits[node] = {m_routes, m_route.steps()};
        m_route.nodes.push_back(node);
    }
}

/// Gives a fork to each step from `first` on, which are all at `distance`, and adds the steps that they lead to.
void Router::forkFrom(Route::StepIndex first, TargetIndex target, std::size_t distance) {
    const Network& network = m_forwarding.network();
    std::vector<EcmpIndex>& known = m_ecmpToFamily[m_forwarding.familyOf(target)];
    if (distance > 1)
        known.resize(network.switchCount(), EcmpGroups::none);
    const Route::StepIndex end = m_route.steps();
    m_route.forks.resize(end);
    // Every core switch looks for its way down to every pod. Knowing where the pod's spines lie spares it a look at
    // all the other pods.
    constexpr Route::StepIndex manySteps = 64;
    std::optional<SwitchRun> closer;
    for (Route::StepIndex step = first; step < end; ++step) {
        const NodeIndex node = m_route.nodes[step];
        const bool shared = distance > 1 && network.isSwitch(node);
        if (shared && known[node] == EcmpGroups::none) {
            if (!closer && end - first >= manySteps)
                closer = runAt(target, distance - 1);
            known[node] = findEcmpGroup(node, target, distance, closer);
        }
        const EcmpIndex index = shared ? known[node] : findEcmpGroup(node, target, distance);
        const EcmpGroup& ecmp = (*m_ecmpGroups)[index];
        Visit& ways = m_wayVisits[ecmp.firstWay];
        if (ways.route != m_routes) {
            ways = {m_routes, static_cast<std::uint32_t>(m_nexts.size())};
            for (const Way& way : m_ecmpGroups->waysOf(ecmp)) {
                include(way.next);
                m_nexts.push_back(stepOf(way.next));
            }
        }
        m_route.forks[step] = {index, ways.place};
    }
}

EcmpIndex Router::findEcmpGroup(NodeIndex node, TargetIndex target, std::size_t distance,
                                std::optional<SwitchRun> within) {
    const Forwarding::Hops* distances = m_forwarding.distancesTo(target).data();
    auto exits = m_forwarding.exitsOf(node);
    if (within && m_forwarding.exitsAscend(node)) {
        const auto from = std::ranges::lower_bound(exits, within->first, {}, &Forwarding::Exit::next);
        auto to = from;
        while (to != exits.end() && to->next < within->end)
            ++to;
        exits = {from, to};
    }
    m_exits.resize(std::max(m_exits.size(), exits.size()));
    Forwarding::Exit* closer = m_exits.data();
    for (const Forwarding::Exit& exit : exits)
        if (distances[exit.next] == distance - 1)
            *closer++ = exit;
    const EcmpIndex ecmp = m_ecmpGroups->add({m_exits.data(), closer});
    m_wayVisits.resize(m_ecmpGroups->wayCount());
    return ecmp;
}

} // namespace fabricast
