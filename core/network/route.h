#pragma once

#include "core/network/ecmp_groups.h"

namespace fabricast {

/// Every shortest path from some nodes to one target, with its nodes ("steps") in topological order. The
/// links are in ECMP groups that routes share, so a route grows with its nodes and not with its cables.
struct Route {
    using StepIndex = std::uint32_t;

    struct Hop {
        LinkIndex link = 0;
        StepIndex next = 0;
    };

    /// How traffic leaves a step. Steps whose ECMP groups have the same ways have the same `firstNext`.
    struct Fork {
        EcmpIndex ecmp = EcmpGroups::none;
        std::uint32_t firstNext = 0;
    };

    /// The hops from one step, in the order of their links.
    struct Hops {
        struct Iterator;

        std::span<const LinkIndex> links;
        const std::uint32_t* wayOfLink = nullptr;
        const StepIndex* nextOfWay = nullptr;

        [[nodiscard]] std::size_t size() const { return links.size(); }
        [[nodiscard]] bool empty() const { return links.empty(); }
        [[nodiscard]] Hop operator[](std::size_t at) const { return {links[at], nextOfWay[wayOfLink[at]]}; }
        [[nodiscard]] Hop front() const { return (*this)[0]; }
        [[nodiscard]] Iterator begin() const;
        [[nodiscard]] Iterator end() const;
    };

    std::shared_ptr<const EcmpGroups> ecmpGroups;
    std::vector<NodeIndex> nodes; ///< by step
    std::vector<Fork> forks;      ///< by step
    /// From a fork's `firstNext` on, the next step for each way. Routes to the rails of one pod share this list.
    std::shared_ptr<const std::vector<StepIndex>> nexts = std::make_shared<std::vector<StepIndex>>();

    [[nodiscard]] StepIndex steps() const { return nodes.size(); }
    [[nodiscard]] const EcmpGroup& ecmpAt(StepIndex step) const { return (*ecmpGroups)[forks[step].ecmp]; }
    /// Where each way of a step's ECMP group leads.
    [[nodiscard]] std::span<const StepIndex> nextsFrom(StepIndex step) const {
        return {nexts->data() + forks[step].firstNext, ecmpAt(step).ways};
    }
    /// Empty at the end of a path, where the node has a cable to the receiver.
    [[nodiscard]] Hops hopsFrom(StepIndex step) const {
        const EcmpGroup& ecmp = ecmpAt(step);
        return {ecmpGroups->linksOf(ecmp), ecmpGroups->wayOfLinks(ecmp).data(), nextsFrom(step).data()};
    }
};

struct Route::Hops::Iterator {
    using value_type = Hop;
    using difference_type = std::ptrdiff_t;

    Hops hops;
    std::size_t at = 0;

    Hop operator*() const { return hops[at]; }
    Iterator& operator++() {
        ++at;
        return *this;
    }
    Iterator operator++(int) { return {hops, at++}; }
    bool operator==(const Iterator& other) const { return at == other.at; }
};

inline Route::Hops::Iterator Route::Hops::begin() const {
    return {*this, 0};
}

inline Route::Hops::Iterator Route::Hops::end() const {
    return {*this, size()};
}

/// Builds routes on any graph. Hosts forward nothing, so a NIC can only start a path.
class Router {
public:
    explicit Router(const Forwarding& forwarding);

    /// Nothing if one of the starts cannot reach the target.
    std::optional<Route> route(std::span<const NodeIndex> starts, TargetIndex target);
    /// The route of a NIC that is cabled to its receiver.
    [[nodiscard]] Route backToBack(NodeIndex sender) const { return {m_ecmpGroups, {sender}, {{}}}; }

    /// Where a node is in the route built last.
    [[nodiscard]] Route::StepIndex stepOf(NodeIndex node) const { return m_visits[node].place; }
    /// Those of all the routes built so far.
    [[nodiscard]] const EcmpGroups& ecmpGroups() const { return *m_ecmpGroups; }

private:
    /// Where something is in a route. It is stale unless `route` equals m_routes.
    struct Visit {
        std::uint32_t route = 0;
        std::uint32_t place = 0;
    };

    /// The switches in [first, end).
    struct SwitchRun {
        NodeIndex first = 0;
        NodeIndex end = 0;
    };

    [[nodiscard]] SwitchRun runAt(TargetIndex target, std::size_t distance) const;
    [[nodiscard]] std::size_t distanceOf(NodeIndex node, TargetIndex target) const;
    EcmpIndex findEcmpGroup(NodeIndex node, TargetIndex target, std::size_t distance,
                            std::optional<SwitchRun> within = {});
    void include(NodeIndex node);
    void forkFrom(Route::StepIndex first, TargetIndex target, std::size_t distance);

    const Forwarding& m_forwarding;
    std::shared_ptr<EcmpGroups> m_ecmpGroups;
    std::vector<std::vector<EcmpIndex>> m_ecmpToFamily; ///< by family, then by switch; filled as routes ask
    std::vector<Visit> m_visits;                        ///< by node: its step
    std::vector<Visit> m_wayVisits;                     ///< by an ECMP group's first way: its `firstNext`
    std::uint32_t m_routes = 0;
    Route m_route;
    std::vector<Route::StepIndex> m_nexts;
    std::vector<std::vector<NodeIndex>> m_startsAt; ///< by distance
    std::vector<Forwarding::Exit> m_exits;
};

} // namespace fabricast
