#include "core/analysis/failure/damage.h"

#include "core/analysis/failure/result.h"
#include "core/network/islands.h"
#include "core/network/shape.h"

#include <unordered_map>

namespace fabricast {
namespace {

Islands islandsOf(const Forwarding& forwarding) {
    Islands islands(forwarding.network().switchCount());
    for (NodeIndex node = 0; node < forwarding.network().switchCount(); ++node)
        for (const NodeIndex next : forwarding.neighbours(node))
            islands.join(node, next);
    return islands;
}

} // namespace

FailedPart failedPart(const Network& network, const Part& part) {
    if (const auto* cable = std::get_if<CableRef>(&part))
        return {part, false, network.endsOf(linkOf(network, *cable))};
    const auto* device = std::get_if<DeviceRef>(&part);
    return {part, device != nullptr && isHost(network.group(device->group).spec.role)};
}

Surveyor::Surveyor(const Forwarding& healthy, const Forwarding& before)
    : m_network(healthy.network()), m_before(before) {
    for (const LeafCapacity& leaf : leafCapacities(healthy))
        m_uplinks.push_back(leaf.up);
    Islands islands = islandsOf(before);
    for (NodeIndex node = 0; node < m_network.switchCount(); ++node)
        m_islandOf.push_back(islands.of(node));

    std::vector<DeviceIndex> served(m_network.switchCount());
    std::vector<DeviceIndex> latest(m_network.switchCount(), m_network.deviceCount());
    DeviceIndex servers = 0;
    for (NodeIndex nic = m_network.switchCount(); nic < m_network.nodeCount(); ++nic) {
        const DeviceIndex server = m_network.deviceOf(nic);
        if (m_network.gpusOf(server) == 0)
            continue;
        servers += nic == m_network.devices()[server].firstNode ? 1 : 0;
        for (const Forwarding::Exit& exit : healthy.exitsOf(nic))
            served[exit.next] += std::exchange(latest[exit.next], server) != server ? 1 : 0;
    }
    for (NodeIndex node = 0; node < m_network.switchCount(); ++node)
        m_needsUplink.push_back(!healthy.neighbours(node).empty() && served[node] < servers);
}

void Surveyor::survey(FailureCase& failure, const Outage& outage, const Forwarding& after) const {
    const std::vector<LeafCapacity> leaves = leafCapacities(after);
    for (std::size_t at = 0; at < leaves.size(); ++at)
        if (m_uplinks[at].value > 0 && !outage.devices[m_network.deviceOf(leaves[at].node)])
            failure.uplinkLostShare = std::max(failure.uplinkLostShare, 1 - leaves[at].up / m_uplinks[at]);
    findStranded(failure, outage, after);
}

std::optional<LinkIndex> Surveyor::wayIn(const Forwarding& forwarding, NodeIndex nic) const {
    for (const LinkIndex link : m_network.linksFrom(nic)) {
        const NodeIndex next = m_network.head(link);
        if (forwarding.carries(link) &&
            (!m_network.isSwitch(next) || !forwarding.neighbours(next).empty() || !m_needsUplink[next]))
            return link;
    }
    return std::nullopt;
}

void Surveyor::findStranded(FailureCase& failure, const Outage& outage, const Forwarding& after) const {
    Islands islands = islandsOf(after);
    std::unordered_map<NodeIndex, NodeIndex> becameOf;
    const auto isStranded = [&](NodeIndex nic) {
        const auto way = wayIn(after, nic);
        if (!way)
            return m_network.linksFrom(nic).empty() ? outage.devices[m_network.deviceOf(nic)]
                                                    : wayIn(m_before, nic).has_value();
        if (const NodeIndex leaf = m_network.head(*way); m_network.isSwitch(leaf))
            failure.splitsFabric |=
                becameOf.try_emplace(m_islandOf[leaf], islands.of(leaf)).first->second != islands.of(leaf);
        return false;
    };
    for (DeviceIndex server = 0; server < m_network.deviceCount(); ++server) {
        if (const int gpus = m_network.gpusWithNic(server, isStranded); gpus > 0) {
            failure.strandedGpus += gpus;
            failure.unusableGpus += m_network.gpusOf(server);
            failure.strandedServers.append(m_network.refOf(server));
        }
    }
    if (failure.splitsFabric)
        failure.partedGpus = partedGpusIn(after);
}

int Surveyor::partedGpusIn(const Forwarding& after) const {
    Islands islands = islandsOf(after);
    std::map<NodeIndex, std::map<NodeIndex, double>> gpus; // by the island before, then by the one after
    for (NodeIndex nic = m_network.switchCount(); nic < m_network.nodeCount(); ++nic) {
        const DeviceIndex server = m_network.deviceOf(nic);
        if (const auto way = wayIn(after, nic); way && m_network.isSwitch(m_network.head(*way)))
            gpus[m_islandOf[m_network.head(*way)]][islands.of(m_network.head(*way))] +=
                1.0 * m_network.gpusOf(server) / m_network.devices()[server].nodes;
    }
    double parted = 0;
    for (const auto& [island, parts] : gpus) {
        double largest = 0;
        for (const auto& [part, held] : parts) {
            parted += held;
            largest = std::max(largest, held);
        }
        parted -= largest;
    }
    return static_cast<int>(std::lround(parted));
}

} // namespace fabricast
