#pragma once

#include "core/network/network.h"

namespace fabricast {

/// A destination: the set of switches that a NIC is cabled to. NICs with the same set share their distances.
using TargetIndex = std::uint32_t;

/// Which cables carry traffic, once some are down and spanning tree and OTV have made their choice, and the shortest
/// distances over them. It refers to its network, which must outlive it.
class Forwarding {
public:
    using Hops = std::uint16_t;
    static constexpr Hops unreachable = 0xffff;

    struct Exit {
        LinkIndex link = 0;
        NodeIndex next = 0;
    };

    /// `down` is by cable, and may be empty.
    explicit Forwarding(const Network& network, std::vector<bool> down = {});

    [[nodiscard]] const Network& network() const { return m_network; }
    [[nodiscard]] bool isDown(LinkIndex link) const { return m_down[cableOf(link)]; }
    [[nodiscard]] bool carries(LinkIndex link) const { return m_carries[cableOf(link)] != 0; }

    /// Whether a switch's exits are also in the order of the switches that they lead to.
    [[nodiscard]] bool exitsAscend(NodeIndex node) const { return m_exitsAscend[node]; }

    /// The links that carry traffic from a node to switches, in order.
    [[nodiscard]] std::span<const Exit> exitsOf(NodeIndex node) const {
        return std::span(m_exits).subspan(m_firstExit[node], m_firstExit[node + 1] - m_firstExit[node]);
    }

    /// The NIC's one working link, if it has just one and that leads to a switch.
    [[nodiscard]] std::optional<Exit> onlyUplink(NodeIndex nic) const {
        const Exit only = m_onlyUplinks[nic - m_network.switchCount()];
        return m_network.isSwitch(only.next) ? std::optional(only) : std::nullopt;
    }

    /// The distinct switches next to a switch. firstNeighbour() plus a position here numbers a trunk: all the links
    /// from one switch to another.
    [[nodiscard]] std::span<const NodeIndex> neighbours(NodeIndex node) const {
        return std::span(m_neighbours)
            .subspan(m_firstNeighbour[node], m_firstNeighbour[node + 1] - m_firstNeighbour[node]);
    }
    [[nodiscard]] std::uint32_t firstNeighbour(NodeIndex node) const { return m_firstNeighbour[node]; }

    [[nodiscard]] TargetIndex targetCount() const { return m_targets.size(); }
    [[nodiscard]] TargetIndex targetOf(NodeIndex nic) const { return m_targetOfNic[nic - m_network.switchCount()]; }
    /// Empty for NICs with no working cable to a switch.
    [[nodiscard]] std::span<const NodeIndex> switchesOf(TargetIndex target) const { return m_targets[target]; }
    /// Targets with the same neighbouring switches, such as a pod's leaves, are a family, named by its first. A switch
    /// that is two hops or more from two targets of a family sends to both by the same links.
    [[nodiscard]] TargetIndex familyOf(TargetIndex target) const { return m_families[target]; }
    /// By switch, the hops to the target.
    [[nodiscard]] std::span<const Hops> distancesTo(TargetIndex target) const {
        return std::span(m_distances).subspan(std::size_t{target} * m_network.switchCount(), m_network.switchCount());
    }

private:
    void electCables();
    void findExits();
    void findNeighbours();
    void findTargets();
    [[nodiscard]] std::vector<NodeIndex> switchesAround(TargetIndex target) const;
    void findFamilies();
    void findDistances();
    void measureAround(std::span<const TargetIndex> targets);

    const Network& m_network;
    std::vector<bool> m_down;
    std::vector<std::uint8_t> m_carries;
    std::vector<std::uint32_t> m_firstExit;
    std::vector<Exit> m_exits;
    std::vector<bool> m_exitsAscend;
    std::vector<Exit> m_onlyUplinks; ///< by NIC; where there is none, `next` is the NIC itself
    std::vector<std::uint32_t> m_firstNeighbour;
    std::vector<NodeIndex> m_neighbours;
    std::vector<TargetIndex> m_targetOfNic;
    std::vector<std::vector<NodeIndex>> m_targets;
    std::vector<TargetIndex> m_families;
    std::vector<Hops> m_distances;
};

} // namespace fabricast
