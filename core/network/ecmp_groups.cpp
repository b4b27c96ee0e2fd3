#include "core/network/ecmp_groups.h"

#include "core/network/mixing.h"

#include <bit>

namespace fabricast {

EcmpGroups::EcmpGroups(const Network& network) : m_network(network), m_latestFrom(network.linkCount(), none) {
    // Reserving too much is cheap, since unused pages are never touched. Growing would copy the lists many times.
    m_ecmpGroups.reserve(network.cableCount());
    m_ways.reserve(network.cableCount());
    m_links.reserve(network.linkCount());
    m_labels.reserve(network.linkCount() + labelBlock);
}

EcmpIndex EcmpGroups::add(std::span<const Forwarding::Exit> exits) {
    EcmpIndex& latest = m_latestFrom[exits.front().link];
    if (std::ranges::equal(linksOf(m_ecmpGroups[latest]), exits, {}, {}, &Forwarding::Exit::link))
        return latest;

    const NodeIndex node = m_network.tail(exits.front().link);
    const Fabric& own = m_network.settingsAt(node);
    const bool infiniband = own.transport == Transport::InfiniBand;
    Balancing balancing = own.balancing;
    if (!m_network.isSwitch(node)) // a NIC deals its queue pairs out over its ports
        balancing = balancing == Balancing::Adaptive ? balancing : Balancing::Spray;
    else if (m_network.bundleOf(exits.front().link).spec.aggregated && !infiniband && balancing != Balancing::Flowlet)
        balancing = Balancing::Ecmp;
    EcmpGroup ecmp{static_cast<std::uint32_t>(m_links.size()),     static_cast<std::uint32_t>(exits.size()),
                   static_cast<std::uint32_t>(m_ways.size()),      0,
                   static_cast<std::uint32_t>(m_wayOfLink.size()), balancing,
                   infiniband && balancing == Balancing::Ecmp,     own.hash,
                   static_cast<std::uint16_t>(own.flowlets)};
    m_labels.resize(m_links.size() + exits.size() + labelBlock);
    for (const auto [link, next] : exits) {
        const Seconds delay = m_network.bundleOf(link).delay;
        if (ecmp.ways == 0 || m_ways.back().next != next || m_ways.back().delay != delay) {
            m_ways.push_back({next, 0, delay});
            ++ecmp.ways;
        }
        ++m_ways.back().links;
        m_labels[m_links.size()] = m_network.hashLabel(link);
        m_links.push_back(link);
    }
    shareWays(ecmp);
    latest = m_ecmpGroups.size();
    m_ecmpGroups.push_back(ecmp);
    return latest;
}

/// Reuses an earlier group's ways if they equal those just added. Otherwise it notes the way of each link.
void EcmpGroups::shareWays(EcmpGroup& ecmp) {
    std::uint64_t hash = 0;
    for (const Way& way : waysOf(ecmp))
        hash = mixed(hash ^ std::bit_cast<std::uint64_t>(way.delay.value), std::uint64_t{way.next} << 32U | way.links);
    const auto [first, added] = m_firstWith.try_emplace(hash, m_ecmpGroups.size());
    if (!added && std::ranges::equal(waysOf(m_ecmpGroups[first->second]), waysOf(ecmp))) {
        m_ways.resize(ecmp.firstWay);
        ecmp.firstWay = m_ecmpGroups[first->second].firstWay;
        ecmp.firstWayOfLink = m_ecmpGroups[first->second].firstWayOfLink;
        return;
    }
    for (std::uint32_t way = 0; way < ecmp.ways; ++way)
        m_wayOfLink.insert(m_wayOfLink.end(), waysOf(ecmp)[way].links, way);
}

} // namespace fabricast
