#include "core/workload/schedule.h"

#include "core/workload/channels.h"
#include "core/workload/collective_flows.h"
#include "core/workload/protocol.h"
#include "core/workload/server_paths.h"

#include <unordered_map>

namespace fabricast {
namespace {

/// NCCL gives a channel at most 48 GB/s of a NIC (src/graph/search.cc).
constexpr Gbps fastestChannel(400);

/// LL has 256 KiB of data in flight for Simple's 4 MiB (src/init.cc). The two are taken to be raised together.
constexpr double bufferShareWithLL = 1.0 / 16;

void findBusiestNic(Phase& phase, const Network& network) {
    std::vector<double> sent(network.nodeCount());
    std::vector<double> received(network.nodeCount());
    for (const Connection& connection : phase.connections) {
        sent[connection.from] += connection.share;
        received[connection.to] = connection.share + (phase.reducedInSwitches ? 0 : received[connection.to]);
    }
    for (const Exchange& exchange : phase.exchanges)
        forEachTotal(network, exchange, [&](NodeIndex nic, double share) { sent[nic] += share; });
    for (NodeIndex nic = network.switchCount(); nic < network.nodeCount(); ++nic) {
        const double share = std::max(sent[nic], received[nic]);
        if (share == 0)
            continue;
        const ServerModel& server = network.groupOf(network.deviceOf(nic)).server;
        phase.transport = network.settingsAt(nic).transport;
        phase.nicShare = std::max(phase.nicShare, share);
        phase.nicTime = std::max(phase.nicTime, share / server.nicRate.base());
        phase.hostTime = std::max(phase.hostTime, share / hostRate(server).base());
        if (const double time = share / faultyHostRate(network, nic).base(); time > phase.faultyHostTime) {
            phase.faultyHostTime = time;
            phase.slowestHost = network.deviceOf(nic);
        }
    }
}

/// The least delay of the switches that a NIC is cabled to.
Seconds firstSwitchDelay(const Network& network, NodeIndex nic) {
    std::optional<Seconds> least;
    for (const LinkIndex link : network.linksFrom(nic)) {
        const Seconds delay = network.latencyAt(network.head(link));
        least = std::min(least.value_or(delay), delay);
    }
    return least.value_or(Seconds(0));
}

void followConnections(Phase& phase, const Network& network) {
    std::vector<Seconds> chains;
    chains.reserve(phase.connections.size());
    for (const Connection& connection : phase.connections) {
        chains.push_back(firstSwitchDelay(network, connection.from) +
                         (connection.after ? chains[*connection.after] : Seconds(0)));
        phase.leastFlight = std::max(phase.leastFlight, chains.back() * phase.laps);
        const Bytes inFlight = Bytes(network.settingsAt(connection.from).ncclBuffer) * bufferShareWithLL *
                               channelsOf(network, phase, connection.from);
        phase.roundTripsWithLL = std::max(phase.roundTripsWithLL, connection.share / inFlight.value);
    }
    for (const Exchange& exchange : phase.exchanges)
        phase.leastFlight = std::max(phase.leastFlight, firstSwitchDelay(network, exchange.members.front().nic));
}

Schedule scheduleOf(const Network& network, const std::vector<Communicator>& communicators, Collective collective,
                    Method method, std::vector<Phase> phases) {
    Schedule schedule{method, collective, 0, 0, GBps(std::numeric_limits<double>::max()), std::move(phases)};
    std::size_t rails = 1;
    for (const Communicator& communicator : communicators) {
        int ranks = 0;
        for (const Seat& seat : communicator) {
            ranks += seat.gpus;
            const ServerModel& server = network.groupOf(seat.server).server;
            rails = std::max(rails, seat.nics.size());
            schedule.channels = std::max(schedule.channels, static_cast<double>(seat.nics.size()) *
                                                                std::max(1.0, server.nicRate / fastestChannel));
            schedule.nvlink = std::min(schedule.nvlink, server.nvlink);
        }
        schedule.ranks = std::max(schedule.ranks, ranks);
        schedule.domains = std::max(schedule.domains, communicator.size());
    }
    for (Phase& phase : schedule.phases) {
        findBusiestNic(phase, network);
        phase.rails = rails;
        phase.betweenPairs = method == Method::Direct;
        followConnections(phase, network);
    }
    return schedule;
}

std::vector<Method> methodsFor(const Network& network, const std::vector<Communicator>& communicators,
                               Collective collective, Algorithm algorithm) {
    if (collective == Collective::AllToAll)
        return {Method::Direct};
    switch (hasAlgorithm(collective, algorithm) ? algorithm : Algorithm::Ring) {
    case Algorithm::Ring: return {Method::Ring};
    case Algorithm::Tree: return {Method::Tree};
    case Algorithm::Hierarchical: return {Method::Hierarchical};
    case Algorithm::InNetwork: return {Method::InNetwork};
    case Algorithm::Auto: break;
    }
    if (collective != Collective::AllReduce)
        return {Method::Ring};
    // Published runs reach the rate of NVLS on one rack and on two. The only one on more shows no sign of it.
    const auto reduces = [&](const Communicator& communicator) {
        return std::ranges::all_of(communicator, [&](const Seat& seat) {
            return seat.gpus > 2 && (seat.gpus <= mostGpusInServer || communicator.size() <= 2) &&
                   reducesInNvlink(network.groupOf(seat.server).server);
        });
    };
    std::vector<Method> methods{Method::Ring, Method::Tree};
    if (std::ranges::all_of(communicators, reduces))
        methods.push_back(Method::NvlinkTree);
    const auto maySum = [&](const Communicator& communicator) {
        return communicator.size() > 1 && std::ranges::all_of(communicator, [&](const Seat& it) {
                   return network.settingsOf(it.server).sumsInSwitches;
               });
    };
    if (std::ranges::all_of(communicators, maySum))
        methods.push_back(Method::InNetwork);
    return methods;
}

} // namespace

QString methodKey(Method method) {
    constexpr std::array keys{"ring", "tree", "nvls", "hierarchical", "in-network", "direct"};
    return keys.at(static_cast<std::size_t>(method));
}

double busFactor(Collective collective, int ranks) {
    return collective == Collective::Broadcast ? 1 : passesOf(collective) * (ranks - 1.0) / ranks;
}

bool hasAlgorithm(Collective collective, Algorithm algorithm) {
    if (algorithm == Algorithm::Auto || collective == Collective::AllReduce)
        return true;
    if (collective == Collective::AllToAll)
        return false;
    return algorithm == Algorithm::Ring ||
           (algorithm == Algorithm::Hierarchical && collective != Collective::Broadcast);
}

std::vector<Schedule> schedulesFor(const Network& network, const std::vector<Communicator>& communicators,
                                   Collective collective, Algorithm algorithm) {
    std::vector<Schedule> schedules;
    for (const Method method : methodsFor(network, communicators, collective, algorithm))
        schedules.push_back(scheduleOf(network, communicators, collective, method,
                                       flowsOf(network, communicators, collective, method)));
    noteChangesOfProtocol(schedules);
    return schedules;
}

Schedule swapBetweenPairs(const Network& network, const std::vector<Communicator>& pairs) {
    return scheduleOf(network, pairs, Collective::Broadcast, Method::Direct, {swapFlows(network, pairs)});
}

std::vector<Phase> storagePhases(const Network& network, const PlacedJob& placed) {
    if (placed.job.storageRead.value == 0 && placed.job.checkpointWrite.value == 0)
        return {};
    std::vector<NodeIndex> stores;
    for (NodeIndex nic = network.switchCount(); nic < network.nodeCount(); ++nic)
        if (network.groupOf(network.deviceOf(nic)).spec.role == Role::Storage && !network.linksFrom(nic).empty())
            stores.push_back(nic);
    std::vector<NodeIndex> servers;
    for (const Seat& seat : placed.seats)
        servers.insert(servers.end(), seat.nics.begin(), seat.nics.end());

    std::vector<Phase> phases;
    for (const bool reads : {true, false}) {
        const Gbps rate = reads ? placed.job.storageRead : placed.job.checkpointWrite;
        if (rate.value == 0 || stores.empty() || servers.empty())
            continue;
        Phase& phase = phases.emplace_back(Phase{.insideTime = 1 / rate.base()});
        // The traffic is laid out in equal parts, of which each NIC on either side takes the same number in turn.
        const std::size_t parts = stores.size() * servers.size();
        for (std::size_t at = 0; at < parts;) {
            const NodeIndex store = stores[at / servers.size()];
            const NodeIndex server = servers[at / stores.size()];
            const std::size_t own = std::min(servers.size() - at % servers.size(), stores.size() - at % stores.size());
            const double share = static_cast<double>(own) / static_cast<double>(parts);
            phase.connections.push_back({reads ? store : server, reads ? server : store, share, {}});
            at += own;
        }
        findBusiestNic(phase, network);
    }
    return phases;
}

void forEachTotal(const Network& network, const Exchange& exchange, const std::function<void(NodeIndex, double)>& use) {
    std::unordered_map<DeviceIndex, double> ofServer;
    double all = 0;
    for (const auto& [nic, weight] : exchange.members) {
        ofServer[network.deviceOf(nic)] += weight;
        all += weight;
    }
    for (const auto& [nic, weight] : exchange.members)
        use(nic, exchange.share * weight * (all - ofServer[network.deviceOf(nic)]));
}

} // namespace fabricast
