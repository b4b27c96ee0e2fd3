#include "core/analysis/pause/result.h"
#include "core/analysis/pause/storm_parts.h"
#include "core/network/flooding.h"

#include <set>

namespace fabricast {
namespace {

/// The switches and NICs that a flood from a device reaches.
class FloodReach {
public:
    FloodReach(const Network& network, DeviceIndex origin, Flood flood)
        : m_network(network), m_domains(floodingSwitches(network, flood)) {
        for (const LinkIndex link : network.linksFromDevice(origin))
            if (const NodeIndex node = network.tail(link);
                network.isSwitch(node) || network.isSwitch(network.head(link)))
                m_reached.insert(m_domains.of(network.isSwitch(node) ? node : network.head(link)));
    }

    bool hasSwitch(NodeIndex node) { return m_network.isSwitch(node) && m_reached.contains(m_domains.of(node)); }

    std::pair<int, QList<HallId>> gpusAndHalls() {
        int gpus = 0;
        std::set<HallId> halls;
        for (DeviceIndex server = 0; server < m_network.deviceCount(); ++server) {
            const int flooded = m_network.gpusWithNic(server, [&](NodeIndex nic) {
                return std::ranges::any_of(m_network.linksFrom(nic),
                                           [&](LinkIndex link) { return hasSwitch(m_network.head(link)); });
            });
            gpus += flooded;
            if (flooded > 0)
                halls.insert(m_network.groupOf(server).spec.hall);
        }
        return {gpus, {halls.begin(), halls.end()}};
    }

private:
    const Network& m_network;
    Islands m_domains;
    std::set<NodeIndex> m_reached;
};

} // namespace

Flooding floodingFrom(const Network& network, DeviceIndex origin) {
    Flooding flooding;
    FloodReach broadcast(network, origin, Flood::Broadcast);
    FloodReach unicast(network, origin, Flood::UnknownUnicast);
    std::tie(flooding.broadcastGpus, flooding.broadcastHalls) = broadcast.gpusAndHalls();
    std::tie(flooding.unicastGpus, flooding.unicastHalls) = unicast.gpusAndHalls();
    // A plain VLAN floods the most, so it is the one to name where there are several.
    for (const BundleInfo& bundle : network.bundles())
        if (bundle.betweenHalls && bundle.cables > 0 && bundle.spec.overlay != Overlay::None &&
            flooding.stretch != Overlay::Vlan && broadcast.hasSwitch(network.tail(2 * bundle.firstCable)))
            flooding.stretch = bundle.spec.overlay;
    for (NodeIndex node = 0; node < network.switchCount() && !flooding.lossless; ++node) {
        const Fabric& it = network.settingsAt(node);
        flooding.lossless =
            it.floodsLossless && it.pfcEnabled && it.transport == Transport::Roce && unicast.hasSwitch(node);
    }
    return flooding;
}

} // namespace fabricast
