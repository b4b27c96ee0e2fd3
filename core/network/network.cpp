#include "core/network/network.h"

#include "core/model/design/offers.h"
#include "core/model/design/wiring.h"
#include "core/network/mixing.h"
#include "core/network/wire.h"

#include <numeric>
#include <set>

namespace fabricast {
namespace {

/// Copies InfiniBand's own settings into the members that the analyses read for both transports.
Fabric inForce(Fabric settings, const SwitchModel& model, bool nicsReorder) {
    if (settings.transport == Transport::InfiniBand) {
        settings.balancing = balancingInForce(settings, model, nicsReorder);
        settings.hash = Hash::L3L4;
        settings.watchdog = settings.headOfQueue;
        settings.restore.reset();
    }
    return settings;
}

/// Gives a host's NICs their cables in turn. A NIC's next cable goes to another device than its last wherever it can,
/// so that the order of a list does not decide whether a server is dual-homed.
class NicDealer {
public:
    explicit NicDealer(const Network& network) : m_network(network), m_turns(network.deviceCount()) {}

    NodeIndex nodeAt(DeviceIndex index, std::optional<int> nic, DeviceIndex far) {
        const Device& device = m_network.devices()[index];
        if (nic || device.nodes == 1)
            return device.firstNode + static_cast<std::uint32_t>(nic.value_or(0)) % device.nodes;
        for (auto node = static_cast<NodeIndex>(m_queue.size()); node < m_network.nodeCount(); ++node)
            m_queue.push_back({node, m_network.deviceCount()});
        const auto waiting =
            std::span(m_queue).subspan(device.firstNode, device.nodes).subspan(m_turns[index]++ % device.nodes);
        if (const auto other = std::ranges::find_if(waiting, [&](const Turn& it) { return it.latest != far; });
            other != waiting.end())
            std::rotate(waiting.begin(), other, other + 1);
        waiting.front().latest = far;
        return waiting.front().nic;
    }

private:
    struct Turn {
        NodeIndex nic = 0;
        DeviceIndex latest = 0; ///< at the far end of its last cable
    };

    const Network& m_network;
    std::vector<std::uint32_t> m_turns; ///< by device
    std::vector<Turn> m_queue;          ///< each host's NICs in the order of their turns; filled when first needed
};

} // namespace

Network::Network(const Catalog& catalog, const Option& option, const Numbering& numbering) : m_option(option) {
    addDevices(catalog, numbering);
    addCables(catalog, numbering);
    for (std::size_t bundle = 0; bundle < m_drawnBundles; ++bundle)
        if (!m_bundles[bundle].spec.faulty.isEmpty())
            markFaulty(bundle);
    indexLinks();
    labelLinks();
    shareBuffers();
    limitByCredits();
}

void Network::addDevices(const Catalog& catalog, const Numbering& numbering) {
    const Option& option = m_option;
    const bool nicsReorder = nicsPlaceOutOfOrder(catalog, option);
    for (const auto& [name, spec] : option.groups.asKeyValueRange())
        m_groups.push_back({name, spec, catalog.servers.value(spec.model), catalog.switches.value(spec.model)});
    for (const GroupId& name : numbering.groups) {
        const auto index = static_cast<std::uint32_t>(&group(name) - m_groups.data());
        GroupInfo& info = m_groups[index];
        info.firstDevice = deviceCount();
        info.hall = static_cast<int>(numbering.halls.indexOf(info.spec.hall));
        if (info.spec.role != Role::Server)
            info.server.gpus = 0;
        const Device device{index, static_cast<std::uint32_t>(m_settings.size()), 0,
                            static_cast<std::uint32_t>(isHost(info.spec.role) ? info.server.nics : 1)};
        m_devices.insert(m_devices.end(), info.spec.count, device);
        m_settings.push_back(inForce(option.settingsOf({name, std::nullopt}), info.model, nicsReorder));
    }
    for (auto device = option.overrides.keyBegin(); device != option.overrides.keyEnd(); ++device) {
        if (device->index) {
            m_devices[group(device->group).firstDevice + *device->index].settings = m_settings.size();
            m_settings.push_back(inForce(option.settingsOf(*device), group(device->group).model, nicsReorder));
        }
    }
    for (const bool hosts : {false, true}) {
        m_switches = nodeCount();
        for (DeviceIndex device = 0; device < deviceCount(); ++device) {
            if (isHost(groupOf(device).spec.role) == hosts) {
                m_devices[device].firstNode = nodeCount();
                m_deviceOfNode.insert(m_deviceOfNode.end(), m_devices[device].nodes, device);
            }
        }
    }
}

void Network::addCables(const Catalog& catalog, const Numbering& numbering) {
    const Option& option = m_option;
    NicDealer dealer(*this);
    for (const auto& [name, spec] : option.bundles.asKeyValueRange())
        m_bundles.push_back({name, spec, cableRate(catalog, option, spec), flightTime(spec.length),
                             group(spec.from).spec.hall != group(spec.to).spec.hall});
    m_drawnBundles = m_bundles.size();
    for (const BundleId& name : numbering.bundles) {
        const auto index = static_cast<std::uint32_t>(&bundle(name) - m_bundles.data());
        BundleInfo& info = m_bundles[index];
        const DeviceIndex from = group(info.spec.from).firstDevice;
        const DeviceIndex to = group(info.spec.to).firstDevice;
        info.firstCable = cableCount();
        forEachCable(catalog, option, info.spec, [&](const CableEnds& ends) {
            m_tails.push_back(dealer.nodeAt(from + ends.from, ends.nic, to + ends.to));
            m_tails.push_back(dealer.nodeAt(to + ends.to, ends.nic, from + ends.from));
            m_bundleOfCable.push_back(index);
        });
        info.cables = cableCount() - info.firstCable;
    }
}

void Network::markFaulty(std::size_t bundle) {
    BundleInfo info = m_bundles[bundle];
    const DeviceIndex firstFrom = group(info.spec.from).firstDevice;
    const DeviceIndex firstTo = group(info.spec.to).firstDevice;
    std::multiset<std::pair<DeviceIndex, DeviceIndex>> wanted;
    for (const IndexPair& pair : std::as_const(info.spec.faulty))
        wanted.emplace(firstFrom + pair.from, firstTo + pair.to);
    for (CableIndex cable = info.firstCable; cable < info.firstCable + info.cables; ++cable) {
        if (const auto named = wanted.find({deviceOf(tail(2 * cable)), deviceOf(head(2 * cable))});
            named != wanted.end()) {
            wanted.erase(named);
            m_bundleOfCable[cable] = m_bundles.size();
        }
    }
    info.faulty = true;
    info.rate = info.rate * info.spec.faultySpeed;
    info.spec.loss = std::max(info.spec.loss, info.spec.faultyLoss);
    m_bundles.push_back(std::move(info));
}

void Network::indexLinks() {
    m_firstOut.assign(nodeCount() + 1, 0);
    for (const NodeIndex node : m_tails)
        ++m_firstOut[node + 1];
    std::partial_sum(m_firstOut.begin(), m_firstOut.end(), m_firstOut.begin());
    std::vector<std::uint32_t> next = m_firstOut;
    m_outLinks.resize(linkCount());
    for (LinkIndex link = 0; link < linkCount(); ++link)
        m_outLinks[next[tail(link)]++] = link;
}

/// Cables between the same two nodes are told apart by counting them.
void Network::labelLinks() {
    m_labels.resize(linkCount());
    std::vector<std::uint32_t> earlier(nodeCount());
    for (NodeIndex node = 0; node < switchCount(); ++node) {
        for (const LinkIndex link : linksFrom(node))
            m_labels[link] =
                static_cast<std::uint32_t>(mixed(std::uint64_t{node} << 32U | head(link), earlier[head(link)]++));
        for (const LinkIndex link : linksFrom(node))
            earlier[head(link)] = 0;
    }
}

/// Two more switches add 2 µs on RoCE and 0.9 µs on InfiniBand (DeepSeek, ISCA 2025).
Seconds Network::latencyAt(NodeIndex node) const {
    if (!isSwitch(node))
        return Seconds(0);
    return groupOf(deviceOf(node))
        .model.latency.value_or(Microseconds(settingsAt(node).transport == Transport::InfiniBand ? 0.45 : 1));
}

bool Network::isLossless(LinkIndex link) const {
    const Fabric& sender = settingsAt(tail(link));
    const Fabric& receiver = settingsAt(head(link));
    if (sender.transport == Transport::InfiniBand && receiver.transport == Transport::InfiniBand)
        return true;
    return bundleOf(link).spec.lossless && sender.pfcEnabled && receiver.pfcEnabled &&
           sender.pfcPriority == receiver.pfcPriority && sender.trust != Trust::None && receiver.trust != Trust::None;
}

std::pair<NodeIndex, NodeIndex> Network::nicsOfGpu(DeviceIndex server, int gpu) const {
    const Device& device = m_devices[server];
    const auto gpus = static_cast<std::uint32_t>(gpusOf(server));
    const NodeIndex first = device.firstNode + gpu * device.nodes / gpus;
    return {first, std::max(first + 1, device.firstNode + (gpu + 1) * device.nodes / gpus)};
}

const GroupInfo& Network::group(const GroupId& name) const {
    return *std::ranges::lower_bound(m_groups, name, std::less<>(), &GroupInfo::name);
}

const BundleInfo& Network::bundle(const BundleId& name) const {
    return *std::ranges::lower_bound(bundles(), name, std::less<>(), &BundleInfo::name);
}

DeviceRef Network::refOf(DeviceIndex device) const {
    return {groupOf(device).name, static_cast<int>(device - groupOf(device).firstDevice)};
}

LinkRef Network::endsOf(LinkIndex link) const {
    return {refOf(deviceOf(tail(link))), refOf(deviceOf(head(link)))};
}

} // namespace fabricast
