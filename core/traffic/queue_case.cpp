#include "core/traffic/queue_case.h"

#include "core/network/mixing.h"
#include "core/network/wire.h"
#include "core/traffic/loss.h"
#include "core/traffic/sender_limits.h"
#include "core/traffic/window.h"

#include <unordered_map>

namespace fabricast {
namespace {

/// A port resumes two packets below the threshold at which it paused (Zhu and others, SIGCOMM 2015).
fluid::PfcSettings pausesOn(const Network& network, LinkIndex link) {
    const Fabric& receiver = network.settingsAt(network.head(link));
    const Fabric& sender = network.settingsAt(network.tail(link));
    const double xoff = receiver.xoff.base();
    return {.xoff = xoff,
            .xon = std::max(xoff / 2, xoff - 2.0 * receiver.mtu),
            .headroom = network.roomOn(link).value,
            .watchdog = network.isSwitch(network.tail(link)) ? sender.watchdog.base() : 0,
            .restore = sender.restore ? std::optional(sender.restore->base()) : std::nullopt,
            .restoresRegardless = sender.restore.has_value(),
            .heeded = network.isLossless(link)};
}

/// A switch that trusts no marking keeps RoCE in its default class, which neither pauses nor marks. One that pauses a
/// sender with other settings is not heard, and drops what its headroom cannot hold.
fluid::LaneSettings roceLaneOn(const Network& network, LinkIndex link) {
    const BundleInfo& bundle = network.bundleOf(link);
    const Fabric& sender = network.settingsAt(network.tail(link));
    const Fabric& receiver = network.settingsAt(network.head(link));
    fluid::LaneSettings lane;
    if (sender.transport == Transport::InfiniBand && receiver.transport == Transport::InfiniBand) {
        // Credits that are too few have been taken off the cable's rate, and must not slow it twice.
        const Bytes spare = receiver.credits || bundle.starved ? Bytes() : Bytes(receiver.xoff);
        lane.credits =
            (std::max(network.roomOn(link), headroomNeeded(bundle.rate, bundle.delay, largestPayload)) + spare).value;
        return lane;
    }
    if (bundle.spec.lossless && receiver.pfcEnabled && receiver.trust != Trust::None)
        lane.pfc = pausesOn(network, link);
    if (network.isSwitch(network.tail(link)) && sender.ecnEnabled && sender.trust != Trust::None)
        lane.ecn = {sender.kmin.base(), std::max(sender.kmin, sender.kmax).base(), sender.pmax};
    return lane;
}

fluid::CongestionControl congestionControlOf(const Fabric& nic) {
    if (nic.transport == Transport::InfiniBand)
        return fluid::CongestionControl::None;
    return nic.congestionControl == CongestionControl::Dcqcn       ? fluid::CongestionControl::Dcqcn
           : nic.congestionControl == CongestionControl::SlowStart ? fluid::CongestionControl::SlowStart
                                                                   : fluid::CongestionControl::None;
}

/// The steps grow with the NIC's rate, as in the HPCC simulator (simulation/run.py): 5 and 50 Mbit/s for each 25G.
fluid::DcqcnSettings dcqcnOf(const Fabric& nic, Gbps rate) {
    const double step = nic.increaseStep.value_or(rate * (5.0 / 25'000)).base();
    return {.gain = nic.dcqcnGain,
            .decreaseInterval = nic.decreaseInterval.base(),
            .increaseTimer = nic.increaseTimer.base(),
            .additiveStep = step,
            .hyperStep = 10 * step,
            .clampTarget = nic.clampTarget};
}

void takeTimers(fluid::FlowCase& flowCase, const Fabric& nic, Gbps rate) {
    flowCase.retryTimeout = longestTimeout(nic).value;
    flowCase.firstTimeout = firstTimeout(nic) < longestTimeout(nic) ? firstTimeout(nic).value : 0;
    flowCase.retries = nic.retries;
    flowCase.restart = restartPackets * (flowCase.payload + flowCase.header) / rate.base();
}

/// Chooses one shortest path after another.
class PathChooser {
public:
    PathChooser(const Forwarding& forwarding, std::uint64_t seed)
        : m_forwarding(forwarding), m_network(forwarding.network()), m_seed(seed) {}

    /// Empty if there is none.
    std::vector<LinkIndex> pathOf(const QueueFlow& flow, std::size_t number) {
        std::vector<LinkIndex> path = flow.path;
        for (NodeIndex node = flow.from; flow.path.empty() && node != flow.to; node = m_network.head(path.back())) {
            const std::optional<LinkIndex> next = nextHop(node, flow, number);
            if (!next)
                return {};
            path.push_back(*next);
        }
        for (const LinkIndex link : path)
            ++m_flowsOn[link];
        return path;
    }

private:
    [[nodiscard]] std::optional<LinkIndex> nextHop(NodeIndex node, const QueueFlow& flow, std::size_t number) {
        const auto distances = m_forwarding.distancesTo(m_forwarding.targetOf(flow.to));
        const Fabric& settings = m_network.settingsAt(node);

        const bool byAddress = settings.balancing == Balancing::Ecmp && settings.hash == Hash::L3;
        const std::uint64_t key = mixed(mixed(mixed(m_seed, flow.from), flow.to), byAddress ? 0 : number);
        std::optional<std::tuple<int, int, std::uint64_t, LinkIndex>> best;
        for (const LinkIndex link : m_network.linksFrom(node)) {
            const NodeIndex next = m_network.head(link);
            const bool leadsOn = m_network.isSwitch(next) && distances[next] != Forwarding::unreachable;
            if (!m_forwarding.carries(link) || (next != flow.to && !leadsOn))
                continue;
            const bool blind = hashes(settings.balancing) || m_network.bundleOf(link).spec.aggregated;
            const std::tuple rank(leadsOn ? distances[next] + 1 : 0, blind ? 0 : m_flowsOn[link], mixed(key, link),
                                  link);
            best = best ? std::min(*best, rank) : rank;
        }
        return best ? std::optional(std::get<3>(*best)) : std::nullopt;
    }

    const Forwarding& m_forwarding;
    const Network& m_network;
    std::uint64_t m_seed;
    std::unordered_map<LinkIndex, int> m_flowsOn;
};

/// Whether a switch on the path deals packets out over several, for a NIC that needs them in order.
bool isMisordered(const Forwarding& forwarding, std::span<const LinkIndex> path) {
    const Network& network = forwarding.network();
    const NodeIndex receiver = network.head(path.back());
    if (takesAnyOrder(network, receiver))
        return false;
    const auto distances = forwarding.distancesTo(forwarding.targetOf(receiver));
    return std::ranges::any_of(path, [&](LinkIndex link) {
        const NodeIndex node = network.tail(link);
        return network.joinsSwitches(link) && !hashes(network.settingsAt(node).balancing) &&
               !network.bundleOf(link).spec.aggregated &&
               std::ranges::count_if(forwarding.exitsOf(node),
                                     [&](Forwarding::Exit exit) { return distances[exit.next] < distances[node]; }) > 1;
    });
}

int payloadAlong(const Network& network, std::span<const std::vector<LinkIndex>> paths) {
    int payload = largestPayload;
    for (const auto& path : paths)
        for (const LinkIndex link : path)
            for (const NodeIndex end : {network.tail(link), network.head(link)})
                payload =
                    std::min(payload, payloadThrough(network.settingsAt(end), network.bundleOf(link).spec.overlay));
    return payload;
}

/// Copies each node and cable once, however many paths use it.
class PathCopier {
public:
    PathCopier(const Network& network, QueueCaseBuilder& builder) : m_network(network), m_builder(builder) {}

    std::vector<fluid::LinkIndex> copyOf(std::span<const LinkIndex> path) {
        std::vector<fluid::LinkIndex> copy;
        for (const LinkIndex link : path) {
            if (!m_links.contains(link)) {
                const fluid::NodeIndex tail = copyOf(m_network.tail(link));
                m_links[link] = m_builder.addCable(link, tail, copyOf(m_network.head(link)));
                m_links[reverseOf(link)] = m_links[link] + 1;
            }
            copy.push_back(m_links[link]);
        }
        return copy;
    }

private:
    fluid::NodeIndex copyOf(NodeIndex node) {
        const auto [entry, added] = m_nodes.try_emplace(node);
        if (added) {
            entry->second = m_builder.addNode(node);
            const DeviceIndex device = m_network.deviceOf(node);
            std::string& id = m_builder.made().flowCase.nodes.back().id;
            id = m_network.refOf(device).text().toStdString();
            if (m_network.devices()[device].nodes > 1)
                id += '/' + std::to_string(node - m_network.devices()[device].firstNode);
        }
        return entry->second;
    }

    const Network& m_network;
    QueueCaseBuilder& m_builder;
    std::unordered_map<NodeIndex, fluid::NodeIndex> m_nodes;
    std::unordered_map<LinkIndex, fluid::LinkIndex> m_links;
};

} // namespace

bool storageSharesClass(const Fabric& device) {
    if (device.transport == Transport::InfiniBand)
        return device.storageLane == device.lane;
    return device.storagePriority == device.pfcPriority || device.trust == Trust::None;
}

bool isTcp(const Fabric& nic, TrafficKind kind) {
    return kind == TrafficKind::Storage && nic.transport == Transport::Roce && !storageSharesClass(nic);
}

std::optional<fluid::NodeIndex> QueueCase::nodeFor(NodeIndex node) const {
    const auto found = std::ranges::find(nodes, node);
    return found == nodes.end() ? std::nullopt : std::optional<fluid::NodeIndex>(found - nodes.begin());
}

QueueCaseBuilder::QueueCaseBuilder(const Network& network, Transport transport, int payload)
    : m_network(network), m_transport(transport) {
    fluid::FlowCase& flowCase = m_made.flowCase;
    flowCase.payload = payload;
    flowCase.header = std::round((wireFactor(transport, Overlay::None, payload) - 1) * payload);
    const double share = network.option().fabric.shareAgainstStorage().value_or(0.5);
    flowCase.classes = {{"roce", share}, {"storage", 1 - share, false, false}};
}

fluid::NodeIndex QueueCaseBuilder::addNode(NodeIndex like) {
    fluid::CaseNode& node = m_made.flowCase.nodes.emplace_back();
    node.forwards = m_network.isSwitch(like);
    if (node.forwards)
        node.buffer = m_network.groupOf(m_network.deviceOf(like)).model.buffer.base();
    m_made.nodes.push_back(like);
    return m_made.nodes.size() - 1;
}

fluid::LinkIndex QueueCaseBuilder::addCable(LinkIndex like, fluid::NodeIndex tail, fluid::NodeIndex head,
                                            std::uint32_t count) {
    const BundleInfo& bundle = m_network.bundleOf(like);
    const auto payload = static_cast<int>(m_made.flowCase.payload);
    const double rate = bundle.rate.base() * wireFactor(m_transport, Overlay::None, payload) /
                        wireFactor(m_transport, bundle.spec.overlay, payload);
    m_made.flowCase.cables.push_back({tail, head, rate, bundle.delay.value, count});
    m_made.links.insert(m_made.links.end(), {like, reverseOf(like)});
    return m_made.links.size() - 2;
}

fluid::CaseFlow& QueueCaseBuilder::addFlow(std::vector<fluid::LinkIndex> path, TrafficKind kind) {
    fluid::FlowCase& flowCase = m_made.flowCase;
    const LinkIndex first = m_made.links[path.front()];
    const Fabric& nic = m_network.settingsAt(m_network.tail(first));
    const bool apart = kind == TrafficKind::Storage && !storageSharesClass(nic) &&
                       !storageSharesClass(m_network.settingsAt(m_network.head(first)));
    const bool tcp = apart && isTcp(nic, kind);
    if (flowCase.flows.empty())
        takeTimers(flowCase, nic, m_network.bundleOf(first).rate);
    fluid::CaseFlow& flow = flowCase.flows.emplace_back();
    flow.from = flowCase.senderOf(path.front());
    flow.to = flowCase.receiverOf(path.back());
    flow.bytes = fluid::unlimited;
    flow.trafficClass = apart ? storageClass : roceClass;
    flow.congestionControl = tcp ? fluid::CongestionControl::SlowStart : congestionControlOf(nic);
    flow.recovery = tcp || nic.recovery == Recovery::Selective ? fluid::Recovery::Selective : fluid::Recovery::GoBackN;
    if (!tcp)
        flow.window = packetsInFlight * flowCase.payload;
    if (flow.congestionControl == fluid::CongestionControl::Dcqcn && !flowCase.dcqcn)
        flowCase.dcqcn = dcqcnOf(nic, m_network.bundleOf(first).rate);
    for (const fluid::LinkIndex link : path)
        flowCase.lanes[{link, flow.trafficClass}] =
            tcp ? fluid::LaneSettings() : roceLaneOn(m_network, m_made.links[link]);
    flow.path = std::move(path);
    return flow;
}

std::optional<QueueCase> queueCaseOf(const Forwarding& forwarding, std::span<const QueueFlow> flows,
                                     std::uint64_t seed) {
    const Network& network = forwarding.network();
    PathChooser chooser(forwarding, seed);
    std::vector<std::vector<LinkIndex>> paths;
    std::unordered_map<NodeIndex, int> flowsFrom;
    for (const QueueFlow& flow : flows) {
        if (paths.emplace_back(chooser.pathOf(flow, paths.size())).empty())
            return std::nullopt;
        ++flowsFrom[flow.from];
    }
    const Fabric& first = flows.empty() ? network.option().fabric : network.settingsAt(flows.front().from);
    QueueCaseBuilder builder(network, first.transport, payloadAlong(network, paths));
    PathCopier copier(network, builder);
    for (std::size_t at = 0; at < flows.size(); ++at) {
        const QueueFlow& given = flows[at];
        fluid::CaseFlow& flow = builder.addFlow(copier.copyOf(paths[at]), given.kind);
        flow.id = 'f' + std::to_string(at);
        flow.bytes = given.size.value;
        flow.start = given.start.value;
        flow.window = given.window ? given.window->value : flow.window;
        flow.cap = given.cap ? given.cap->base() : fluid::unlimited;
        if (const auto limit = staticLimitOf(network, given.from); limit && flow.trafficClass == roceClass)
            flow.cap = std::min(flow.cap, limit->base() / flowsFrom[given.from]);
        // The engine keeps a flow in order, so a NIC that goes back for late packets gets the rate that this leaves.
        if (!isTcp(network.settingsAt(given.from), given.kind) && isMisordered(forwarding, paths[at]))
            flow.cap = std::min(flow.cap, network.bundleOf(paths[at].front()).rate.base() * misorderedShare /
                                              flowsFrom[given.from]);
    }
    for (auto& [lane, settings] : builder.made().flowCase.lanes)
        settings.lossShare = network.bundleOf(builder.made().links[lane.first]).spec.loss;
    return std::move(builder.made());
}

} // namespace fabricast
