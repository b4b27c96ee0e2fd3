#include "core/analysis/review/blockages.h"

#include "core/base/text.h"
#include "core/network/islands.h"
#include "core/network/shape.h"
#include "core/network/wire.h"

namespace fabricast {
namespace {

/// NICs of an exchange that between them show every pair of settings and flood domains that meets in it.
std::vector<NodeIndex> samplesOf(const Network& network, const Exchange& exchange, std::span<const NodeIndex> domains) {
    std::map<std::pair<std::uint32_t, NodeIndex>, std::vector<DeviceIndex>> seen;
    std::vector<NodeIndex> samples;
    for (const Exchange::Member& member : exchange.members) {
        const DeviceIndex host = network.deviceOf(member.nic);
        auto& hosts = seen[{network.devices()[host].settings, domains.empty() ? 0 : domains[member.nic]}];
        if (hosts.empty() || (hosts.size() == 1 && hosts.front() != host)) {
            hosts.push_back(host);
            samples.push_back(member.nic);
        }
    }
    return samples;
}

class BlockageSearch {
public:
    explicit BlockageSearch(const Network& network) : m_network(network) {
        if (anyDevice([](const Fabric& it) { return it.subnetManager == SubnetManager::Off; }))
            m_subnets = subnetsOf(network);
        if (anyDevice([](const Fabric& it) { return it.gateway == Gateway::None; }))
            m_domains = floodDomainOfNodes(network);
        m_onLinks = !m_subnets.all.empty() || anyDevice([&](const Fabric& it) {
            return it.vlan || it.lane == droppingLane || it.transport != network.settingsOf(0).transport;
        });
        m_onPairs = !m_domains.empty() || anyDevice([](const Fabric& it) { return it.partition || !it.fullMember; });
    }

    [[nodiscard]] std::vector<Blockage> in(std::span<const RoutedPhase> phases) const {
        std::vector<Blockage> found;
        for (const RoutedPhase& routed : phases) {
            if (m_onLinks)
                for (const LinkIndex link : routed.links)
                    tryLink(link, found);
            if (m_onPairs)
                tryPairs(*routed.phase, found);
            if (routed.payload < largestPayload)
                tryMtu(routed, found);
        }
        return found;
    }

private:
    template <class Holds>
    [[nodiscard]] bool anyDevice(Holds holds) const {
        for (DeviceIndex device = 0; device < m_network.deviceCount(); ++device)
            if (holds(m_network.settingsOf(device)))
                return true;
        return false;
    }

    static void note(const Blockage& blockage, std::vector<Blockage>& found) {
        if (std::ranges::count(found, blockage.rule, &Blockage::rule) == 0)
            found.push_back(blockage);
    }

    void tryLink(LinkIndex link, std::vector<Blockage>& found) const {
        const NodeIndex from = m_network.tail(link);
        const NodeIndex to = m_network.head(link);
        if (m_network.settingsAt(from).transport != m_network.settingsAt(to).transport)
            note({Rule::TransportMismatch, from, to}, found);
        if (vlansDiffer(m_network, link))
            note({Rule::VlanMismatch, from, to}, found);
        if (!isInfiniBandLink(m_network, link))
            return;
        if (!m_subnets.all.empty() && m_subnets.all[m_subnets.ofNode[from].value_or(0)].unmanaged)
            note({Rule::SubnetManagerMissing, from, to}, found);
        if (m_network.settingsAt(from).lane == droppingLane)
            note({Rule::LaneMap, from, to}, found);
    }

    /// Two NICs agree on the smaller of their MTUs, and know nothing of the switches between them.
    void tryMtu(const RoutedPhase& routed, std::vector<Blockage>& found) const {
        const auto payloadOf = [&](NodeIndex nic) { return payloadThrough(m_network.settingsAt(nic), Overlay::None); };
        int sent = 0;
        for (const Connection& it : routed.phase->connections)
            sent = std::max(sent, std::min(payloadOf(it.from), payloadOf(it.to)));
        for (const Exchange& exchange : routed.phase->exchanges) {
            const std::vector<NodeIndex> samples = samplesOf(m_network, exchange, {});
            for (const NodeIndex from : samples)
                for (const NodeIndex to : samples)
                    if (m_network.deviceOf(from) != m_network.deviceOf(to))
                        sent = std::max(sent, std::min(payloadOf(from), payloadOf(to)));
        }
        for (const LinkIndex link : routed.links) {
            for (const LinkIndex way : {link, reverseOf(link)}) {
                const NodeIndex from = m_network.tail(way);
                const NodeIndex to = m_network.head(way);
                const int arriving = m_network.isSwitch(from) ? sent : std::min(sent, payloadOf(from));
                if (m_network.isSwitch(to) &&
                    payloadThrough(m_network.settingsAt(to), m_network.bundleOf(way).spec.overlay) < arriving)
                    return note({Rule::MtuMismatch, from, to}, found);
            }
        }
    }

    void tryPairs(const Phase& phase, std::vector<Blockage>& found) const {
        for (const Connection& connection : phase.connections)
            tryPair(connection.from, connection.to, found);
        for (const Exchange& exchange : phase.exchanges) {
            const std::vector<NodeIndex> samples = samplesOf(m_network, exchange, m_domains);
            for (const NodeIndex from : samples)
                for (const NodeIndex to : samples)
                    tryPair(from, to, found);
        }
    }

    void tryPair(NodeIndex from, NodeIndex to, std::vector<Blockage>& found) const {
        const Fabric& sender = m_network.settingsAt(from);
        const Fabric& receiver = m_network.settingsAt(to);
        if (m_network.deviceOf(from) == m_network.deviceOf(to) || sender.transport != receiver.transport)
            return;
        if (sender.transport == Transport::InfiniBand) {
            if (partitionOf(sender) != partitionOf(receiver) || (!sender.fullMember && !receiver.fullMember))
                note({Rule::PartitionMismatch, from, to}, found);
        } else if (!m_domains.empty() && m_domains[from] != m_domains[to]) {
            // The receiver must be able to acknowledge, so either end stops the connection.
            if (sender.gateway == Gateway::None)
                note({Rule::Gateway, from, to}, found);
            else if (receiver.gateway == Gateway::None)
                note({Rule::Gateway, to, from}, found);
        }
    }

    const Network& m_network;
    Subnets m_subnets;
    std::vector<NodeIndex> m_domains;
    bool m_onLinks = false;
    bool m_onPairs = false;
};

} // namespace

bool vlansDiffer(const Network& network, LinkIndex link) {
    const std::optional<int>& near = network.settingsAt(network.tail(link)).vlan;
    const std::optional<int>& far = network.settingsAt(network.head(link)).vlan;
    if (!near || !far || near == far || !isEthernetLink(network, link))
        return false;
    // A routed cable carries no tag, and EVPN maps each end's own VLAN to a shared network number.
    const Overlay overlay = network.bundleOf(link).spec.overlay;
    return !network.joinsSwitches(link) || overlay == Overlay::Vlan || overlay == Overlay::Otv;
}

Subnets subnetsOf(const Network& network) {
    Islands joined(network.nodeCount());
    std::vector<bool> wired(network.nodeCount());
    for (LinkIndex link = 0; link < network.linkCount(); link += 2) {
        if (isInfiniBandLink(network, link)) {
            joined.join(network.tail(link), network.head(link));
            wired[network.tail(link)] = wired[network.head(link)] = true;
        }
    }
    Subnets subnets{{}, std::vector<std::optional<std::size_t>>(network.nodeCount())};
    for (NodeIndex node = 0; node < network.nodeCount(); ++node) {
        if (!wired[node])
            continue;
        std::optional<std::size_t>& ofRoot = subnets.ofNode[joined.of(node)];
        const std::size_t index = ofRoot.value_or(subnets.all.size());
        subnets.all.resize(std::max(subnets.all.size(), index + 1));
        subnets.ofNode[node] = ofRoot = index;
        Subnet& subnet = subnets.all[index];
        const DeviceIndex device = network.deviceOf(node);
        if (!subnet.devices.empty() && subnet.devices.back() == device)
            continue;
        subnet.devices.push_back(device);
        const SubnetManager manager = network.settingsOf(device).subnetManager;
        subnet.unmanaged = subnet.unmanaged && manager == SubnetManager::Off;
        if (manager == SubnetManager::On)
            subnet.managers.push_back(device);
    }
    return subnets;
}

std::vector<std::vector<Blockage>> blockagesOf(const Workload& workload) {
    const BlockageSearch search(workload.forwarding().network());
    std::vector<std::vector<Blockage>> byJob;
    for (std::size_t job = 0; job < workload.jobs().size(); ++job)
        byJob.push_back(search.in(workload.phasesOf(job)));
    return byJob;
}

bool stopBlockedJobs(const Workload& workload, std::vector<PlannedJob>& jobs) {
    const Network& network = workload.forwarding().network();
    const auto deviceAt = [&](NodeIndex node) { return network.refOf(network.deviceOf(node)); };
    const auto blockages = blockagesOf(workload);
    bool any = false;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        if (blockages[job].empty())
            continue;
        const Blockage& first = blockages[job].front();
        PlacedJob& placed = jobs[job].placed;
        placed.obstacle = {.kind = Obstacle::Kind::Blocked,
                           .job = placed.job.name,
                           .ends = {deviceAt(first.from), deviceAt(first.to)},
                           .rule = first.rule};
        jobs[job].schedules.clear();
        any = true;
    }
    return any;
}

} // namespace fabricast
