#include "core/analysis/pause/result.h"
#include "core/analysis/pause/storm_parts.h"
#include "core/analysis/sections.h"
#include "core/base/sum.h"
#include "core/network/islands.h"
#include "core/traffic/queue_case.h"
#include "core/traffic/sender_limits.h"

#include <numeric>
#include <set>

namespace fabricast {
namespace {

/// Whether a full buffer at the head of a link holds up its tail.
bool passesPauses(const Forwarding& forwarding, LinkIndex link) {
    return forwarding.carries(link) && forwarding.network().isLossless(link);
}

/// The links that a stuck device pauses itself.
std::vector<LinkIndex> linksInto(const Forwarding& forwarding, DeviceIndex origin) {
    std::vector<LinkIndex> links;
    for (const LinkIndex link : forwarding.network().linksFromDevice(origin))
        if (passesPauses(forwarding, reverseOf(link)))
            links.push_back(reverseOf(link));
    return links;
}

/// The setting is that of ports to hosts. OpenSM gives those between switches four times as long (0x12 against 0x10).
Milliseconds lifetimeOn(const Network& network, LinkIndex link) {
    return network.settingsAt(network.tail(link)).headOfQueue * (network.joinsSwitches(link) ? 4 : 1);
}

/// The watchdogs next to the origin end the storm. Each may take one more poll, as long again, to notice. On
/// InfiniBand it ends when those ports stall their lane.
std::optional<Seconds> durationOf(const Forwarding& forwarding, DeviceIndex origin) {
    Seconds longest;
    for (const LinkIndex link : linksInto(forwarding, origin)) {
        const Fabric& it = forwarding.network().settingsAt(forwarding.network().tail(link));
        if (it.watchdog.value == 0)
            return std::nullopt;
        longest = std::max<Seconds>(longest, it.transport == Transport::InfiniBand
                                                 ? lifetimeOn(forwarding.network(), link) * dropsBeforeStall
                                                 : it.watchdog * 2);
    }
    return longest;
}

/// The first of those watchdogs to reopen its queue on a timer lets the storm back in.
std::optional<Seconds> returnOf(const Forwarding& forwarding, DeviceIndex origin) {
    std::optional<Seconds> soonest;
    for (const LinkIndex link : linksInto(forwarding, origin)) {
        const Fabric& it = forwarding.network().settingsAt(forwarding.network().tail(link));
        if (const std::optional<Milliseconds> restore = it.transport == Transport::InfiniBand
                                                            ? lifetimeOn(forwarding.network(), link) * lifetimesStalled
                                                            : it.restore)
            soonest = std::min<Seconds>(soonest.value_or(*restore), *restore);
    }
    return soonest;
}

/// The worst case: every link into a paused switch carries traffic for the origin, at its full rate.
class Storm {
public:
    Storm(const Cluster& cluster, HopTimer& timer, DeviceIndex origin, PauseResult& result)
        : m_cluster(cluster), m_network(cluster.network), m_timer(timer), m_origin(origin), m_result(result),
          m_pausedAt(m_network.nodeCount()), m_gpus(m_network.deviceCount()), m_deviceSeen(m_network.deviceCount()),
          m_cableSeen(m_network.cableCount()) {}

    void spread() {
        std::vector<NodeIndex> front(m_network.devices()[m_origin].nodes);
        std::iota(front.begin(), front.end(), m_network.devices()[m_origin].firstNode);
        for (const NodeIndex node : front)
            m_pausedAt[node] = Seconds(0);
        for (PauseHop hop; !front.empty(); hop.cables.clear()) {
            if (!m_result.spread.isEmpty())
                front = advance(front, hop);
            if (!front.empty())
                record(front, hop);
            else
                m_result.spread.last().cables += hop.cables;
        }
        m_result.worstCaseGpus = m_result.spread.last().gpus;
        for (const GroupInfo& group : m_network.groups())
            for (int index = 0; index < group.spec.count && !m_result.hallsReached.contains(group.spec.hall); ++index)
                if (m_gpus[group.firstDevice + index] > 0)
                    m_result.hallsReached.append(group.spec.hall);
        std::sort(m_result.hallsReached.begin(), m_result.hallsReached.end());
        for (const LinkIndex link : m_lossy)
            if (const BundleId& name = m_network.bundleOf(link).name;
                !m_pausedAt[m_network.tail(link)] && !m_result.stoppedAt.contains(name))
                m_result.stoppedAt.append(name);
    }

private:
    /// A paused switch fills each input to XOFF, and its pause then takes the cable's delay to arrive.
    std::vector<NodeIndex> advance(const std::vector<NodeIndex>& front, PauseHop& hop) {
        std::map<NodeIndex, Seconds> reached;
        for (const NodeIndex node : front) {
            const bool isOrigin = m_network.deviceOf(node) == m_origin;
            if (!isOrigin && !m_network.isSwitch(node))
                continue;
            for (const LinkIndex back : m_network.linksFrom(node)) {
                const LinkIndex link = reverseOf(back);
                const NodeIndex sender = m_network.tail(link);
                if (!passesPauses(m_cluster.healthy, link)) {
                    if (m_cluster.healthy.carries(link))
                        m_lossy.push_back(link);
                    continue;
                }
                if (!m_cableSeen[cableOf(link)])
                    hop.cables.append(m_cluster.refOf(link));
                m_cableSeen[cableOf(link)] = true;
                if (m_pausedAt[sender])
                    continue;
                const Seconds time = *m_pausedAt[node] + (isOrigin ? m_network.bundleOf(link).delay : timeToStop(link));
                const auto entry = reached.try_emplace(sender, time).first;
                entry->second = std::min(entry->second, time);
            }
        }
        std::vector<NodeIndex> next;
        next.reserve(reached.size());
        for (const auto& [node, time] : reached) {
            m_pausedAt[node] = time;
            next.push_back(node);
        }
        return next;
    }

    /// Also notes what the link drops meanwhile.
    Seconds timeToStop(LinkIndex link) {
        const HopOutcome& outcome = m_timer.outcomeOn(link);
        if (outcome.dropped.value >= 1) {
            const BundleId& name = m_network.bundleOf(link).name;
            const auto known = std::ranges::find(m_result.overflows, name, &Overflow::bundle);
            if (known == m_result.overflows.end())
                m_result.overflows.append({name, outcome.dropped});
            else
                known->dropped = std::max(known->dropped, outcome.dropped);
        }
        return outcome.time;
    }

    void record(const std::vector<NodeIndex>& front, PauseHop& hop) {
        hop.hop = static_cast<int>(m_result.spread.size());
        hop.devices.clear();
        std::optional<DeviceIndex> previous;
        for (const NodeIndex node : front) {
            const DeviceIndex device = m_network.deviceOf(node);
            hop.time = std::max(hop.time, *m_pausedAt[node]);
            hop.switches += m_network.isSwitch(node) ? 1 : 0;
            if (std::exchange(previous, device) == device)
                continue;
            if (!m_deviceSeen[device])
                hop.devices.append(m_network.refOf(device));
            m_deviceSeen[device] = true;
            const int gpus = m_network.gpusWithNic(device, [&](NodeIndex nic) { return m_pausedAt[nic].has_value(); });
            hop.gpus += gpus - std::exchange(m_gpus[device], gpus);
        }
        m_result.spread.append(hop);
    }

    const Cluster& m_cluster;
    const Network& m_network;
    HopTimer& m_timer;
    DeviceIndex m_origin;
    PauseResult& m_result;
    std::vector<std::optional<Seconds>> m_pausedAt; ///< by node
    std::vector<int> m_gpus;                        ///< paused, by device
    std::vector<bool> m_deviceSeen;
    std::vector<bool> m_cableSeen;
    std::vector<LinkIndex> m_lossy;
};

/// Pauses the links on which a stream's traffic arrives at a node where it is held up. True if any is new.
bool pauseUpstream(const Forwarding& forwarding, const Stream& stream, std::vector<bool>& paused) {
    const Route& route = stream.route;
    std::vector<bool> heldUp(route.steps());
    bool grew = false;
    for (Route::StepIndex step = route.steps(); step-- > 0;) {
        bool held = false;
        for (const Route::Hop& hop : route.hopsFrom(step)) {
            if (heldUp[hop.next] && !paused[hop.link] && passesPauses(forwarding, hop.link)) {
                paused[hop.link] = true;
                grew = true;
            }
            held = held || paused[hop.link];
        }
        if (route.hopsFrom(step).empty())
            for (const Stream::Receiver& receiver : stream.receivers)
                forEachLastHop(forwarding, route.nodes[step], receiver.nic,
                               [&](LinkIndex link) { held = held || paused[link]; });
        heldUp[step] = held;
    }
    return grew;
}

/// The jobs' collectives, and the storage traffic that its senders put in the same class.
std::vector<const RoutedPhase*> losslessPhases(const Workload& workload) {
    const Network& network = workload.forwarding().network();
    std::vector<const RoutedPhase*> phases;
    for (const std::size_t job : workload.running())
        for (const RoutedPhase& phase : workload.phasesOf(job))
            phases.push_back(&phase);
    for (const RoutedPhase* routed : workload.round(0))
        if (isStorage(network, *routed->phase) &&
            storageSharesClass(network.settingsAt(routed->phase->connections[0].from)))
            phases.push_back(routed);
    return phases;
}

/// Under the study's own traffic, pauses follow its flows upstream. A job stalls once any of its flows is held up.
void findStalledJobs(Cluster& cluster, DeviceIndex origin, PauseResult& result) {
    const Workload& workload = cluster.workload();
    std::vector<bool> paused(cluster.network.linkCount());
    for (const LinkIndex link : linksInto(cluster.healthy, origin))
        paused[link] = true;
    const std::vector<const RoutedPhase*> phases = losslessPhases(workload);
    for (bool grew = workload.round(0).size() > 1; std::exchange(grew, false);) {
        cluster.work.checkStop();
        for (const RoutedPhase* phase : phases)
            for (const Stream& stream : phase->streams)
                grew = pauseUpstream(cluster.healthy, stream, paused) || grew;
    }
    for (const std::size_t job : workload.running()) {
        const bool usesOrigin = cluster.jobOn(origin) == job;
        const auto isHeld = [&](const RoutedPhase& phase) {
            return std::ranges::any_of(phase.links, [&](LinkIndex link) { return paused[link]; });
        };
        if (usesOrigin || std::ranges::any_of(workload.phasesOf(job), isHeld)) {
            const PlacedJob& placed = workload.jobs()[job].placed;
            result.stalledJobs.append(placed.job.name);
            result.stalledGpus += placed.gpus;
            result.bystanderGpus += usesOrigin ? 0 : placed.gpus;
        }
    }
}

/// A server that stands for those whose storms are like its own.
struct StormOrigin {
    DeviceIndex device = 0;
    double share = 1;     ///< of the GPU servers
    bool furthest = true; ///< no storm reaches more NICs
};

/// One for each job and hall, by how far its storm reaches and how it ends.
std::vector<StormOrigin> originsOf(Cluster& cluster) {
    const Network& network = cluster.network;
    Islands lossless(network.switchCount());
    for (LinkIndex link = 0; link < network.linkCount(); link += 2)
        if (network.joinsSwitches(link) && passesPauses(cluster.healthy, link))
            lossless.join(network.tail(link), network.head(link));

    std::vector<std::set<NodeIndex>> islandsOf(network.deviceCount());
    std::vector<double> gpusOn(network.switchCount());
    for (DeviceIndex server = 0; server < network.deviceCount(); ++server) {
        if (network.gpusOf(server) == 0)
            continue;
        for (const LinkIndex link : linksInto(cluster.healthy, server))
            if (network.isSwitch(network.tail(link)))
                islandsOf[server].insert(lossless.of(network.tail(link)));
        for (const NodeIndex island : islandsOf[server])
            gpusOn[island] += network.gpusOf(server) / static_cast<double>(islandsOf[server].size());
    }

    using Kind = std::tuple<double, std::optional<std::size_t>, HallId, std::optional<Seconds>, std::optional<Seconds>>;
    std::map<Kind, StormOrigin> kinds;
    double servers = 0;
    for (DeviceIndex server = 0; server < network.deviceCount(); ++server) {
        if (network.gpusOf(server) == 0)
            continue;
        const double reach = sumOf(islandsOf[server], [&](NodeIndex island) { return gpusOn[island]; });
        const Kind kind{std::max<double>(std::round(reach), network.gpusOf(server)), cluster.jobOn(server),
                        network.groupOf(server).spec.hall, durationOf(cluster.healthy, server),
                        returnOf(cluster.healthy, server)};
        ++kinds.try_emplace(kind, StormOrigin{server, 0}).first->second.share;
        ++servers;
    }
    std::vector<StormOrigin> origins;
    origins.reserve(kinds.size());
    for (const auto& [kind, origin] : kinds)
        origins.push_back(
            {origin.device, origin.share / servers, std::get<0>(kind) == std::get<0>(kinds.rbegin()->first)});
    std::ranges::sort(origins, {}, &StormOrigin::device);
    return origins;
}

auto harmOf(const PauseResult& storm) {
    return std::tuple(storm.worstCaseGpus, !storm.duration, storm.stalledGpus, storm.bystanderGpus,
                      storm.returnsAfter.has_value(), storm.duration, storm.toll.lost());
}

} // namespace

std::optional<PauseResult> analyzePause(Cluster& cluster, const std::optional<DeviceRef>& origin,
                                        bool withSlowReceiver) {
    const Network& network = cluster.network;
    std::optional<PauseResult> worst;
    DeviceIndex worstOrigin = 0;
    HopTimer timer(cluster);
    const StormPricer pricer(cluster);
    StormToll costliest;
    QMap<JobId, Seconds> meanDelay;
    GpuHours meanLost;
    for (const auto& [device, share, furthest] :
         origin ? std::vector{StormOrigin{network.group(origin->group).firstDevice + origin->index.value_or(0)}}
                : originsOf(cluster)) {
        PauseResult storm{.origin = network.refOf(device), .duration = durationOf(cluster.healthy, device)};
        if (storm.duration)
            storm.returnsAfter = returnOf(cluster.healthy, device);
        findStalledJobs(cluster, device, storm);
        storm.toll = pricer.tollOf(storm, device);
        meanLost += storm.toll.lost() * share;
        for (const StalledJob& job : std::as_const(storm.toll.jobs))
            meanDelay[job.job] += job.delay() * share;
        if (storm.toll.lost() > costliest.lost())
            costliest = storm.toll;
        if (!furthest)
            continue;
        Storm(cluster, timer, device, storm).spread();
        if (!worst || harmOf(storm) > harmOf(*worst)) {
            worst = std::move(storm);
            worstOrigin = device;
        }
    }
    if (worst) {
        if (costliest.lost() > worst->toll.lost())
            worst->toll = costliest;
        worst->meanDelay = meanDelay;
        worst->meanLost = meanLost;
        worst->totalGpus = network.gpuCount();
        worst->loop = cluster.bufferLoop();
        worst->deadlock = worst->loop.has_value();
        worst->byCredits = network.settingsOf(worstOrigin).transport == Transport::InfiniBand;
        if (!worst->byCredits)
            worst->flooding = floodingFrom(network, worstOrigin);
        if (withSlowReceiver)
            worst->slowReceiver = slowReceiverAt(cluster, worstOrigin);
    }
    return worst;
}

} // namespace fabricast
