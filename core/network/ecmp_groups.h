#pragma once

#include "core/network/forwarding.h"

#include <unordered_map>

namespace fabricast {

using EcmpIndex = std::uint32_t;

/// One next hop of an ECMP group: consecutive links that lead to the same switch with the same delay.
struct Way {
    NodeIndex next = 0;
    std::uint32_t links = 0;
    Seconds delay;

    bool operator==(const Way&) const = default;
};

/// The links by which one node sends towards some targets: what a switch calls an ECMP group.
struct EcmpGroup {
    std::uint32_t firstLink = 0;
    std::uint32_t links = 0;
    std::uint32_t firstWay = 0; ///< the same for all ECMP groups with the same ways
    std::uint32_t ways = 0;
    std::uint32_t firstWayOfLink = 0;      ///< likewise
    Balancing balancing = Balancing::Ecmp; ///< aggregated cables are hashed onto, whatever the node's setting
    bool byTables = false;                 ///< InfiniBand's fat-tree tables choose, in place of a hash
    Hash hash = Hash::L3;
    std::uint16_t flowlets = 1;
};

/// ECMP groups, stored once for all the routes that use them. A spine uses one group to reach all other pods, and the
/// spines of a plane have the same next hops, so for a Clos fabric the store grows only with the cables.
class EcmpGroups {
public:
    /// The ECMP group with no links.
    static constexpr EcmpIndex none = 0;

    /// The labels are padded, so that a block of this many may be read starting from any of them.
    static constexpr std::uint32_t labelBlock = 16;

    explicit EcmpGroups(const Network& network);

    /// The ECMP group made of these exits, which are all of one node. There must be at least one.
    EcmpIndex add(std::span<const Forwarding::Exit> exits);

    [[nodiscard]] const EcmpGroup& operator[](EcmpIndex ecmp) const { return m_ecmpGroups[ecmp]; }
    [[nodiscard]] std::span<const EcmpGroup> all() const { return m_ecmpGroups; }
    /// The links of all the groups, one group after another.
    [[nodiscard]] std::span<const LinkIndex> links() const { return m_links; }
    [[nodiscard]] std::size_t wayCount() const { return m_ways.size(); }

    [[nodiscard]] std::span<const LinkIndex> linksOf(const EcmpGroup& ecmp) const {
        return {m_links.data() + ecmp.firstLink, ecmp.links};
    }
    /// Network::hashLabel() of each of the group's links.
    [[nodiscard]] std::span<const std::uint32_t> labelsOf(const EcmpGroup& ecmp) const {
        return {m_labels.data() + ecmp.firstLink, ecmp.links};
    }
    [[nodiscard]] std::span<const Way> waysOf(const EcmpGroup& ecmp) const {
        return {m_ways.data() + ecmp.firstWay, ecmp.ways};
    }
    /// For each of the ECMP group's links, which of its ways it is in.
    [[nodiscard]] std::span<const std::uint32_t> wayOfLinks(const EcmpGroup& ecmp) const {
        return {m_wayOfLink.data() + ecmp.firstWayOfLink, ecmp.links};
    }

private:
    void shareWays(EcmpGroup& ecmp);

    const Network& m_network;
    std::vector<EcmpGroup> m_ecmpGroups{EcmpGroup()};
    std::vector<LinkIndex> m_links;
    std::vector<std::uint32_t> m_labels;
    std::vector<std::uint32_t> m_wayOfLink;
    std::vector<Way> m_ways;
    std::vector<EcmpIndex> m_latestFrom;                      ///< by link: the latest ECMP group that starts with it
    std::unordered_map<std::uint64_t, EcmpIndex> m_firstWith; ///< by a hash of the ways
};

} // namespace fabricast
