#include "core/workload/server_order.h"

#include "core/base/sum.h"
#include "core/network/mixing.h"
#include "core/network/shape.h"
#include "core/workload/server_paths.h"

#include <numeric>
#include <set>

namespace fabricast {
namespace {

NodeIndex firstLeafOf(const Network& network, DeviceIndex server) {
    NodeIndex first = network.nodeCount();
    for (const LinkIndex link : network.linksFromDevice(server))
        first = std::min(first, network.head(link));
    return first;
}

int gpusOf(const Network& network, const std::vector<DeviceIndex>& servers) {
    return sumOf(servers, [&](DeviceIndex it) { return network.gpusOf(it); });
}

/// The GPUs that some servers have in each place.
template <class PlaceOf>
auto gpusByPlace(const Network& network, const std::vector<DeviceIndex>& servers, PlaceOf placeOf) {
    std::map<decltype(placeOf(0)), int> gpus;
    for (const DeviceIndex server : servers)
        gpus[placeOf(server)] += network.gpusOf(server);
    return gpus;
}

std::map<int, int> gpusByHall(const Network& network, const std::vector<DeviceIndex>& servers) {
    return gpusByPlace(network, servers, [&](DeviceIndex it) { return network.groupOf(it).hall; });
}

/// A job goes at the pace of its slowest server, so it keeps to the best model of which there are enough. It does not
/// spread over halls for that.
void keepToOneModel(const Network& network, int gpus, std::vector<DeviceIndex>& servers) {
    std::map<DeviceIndex, const ModelId*> bestFirst;
    for (const GroupInfo& group : network.groups())
        if (group.server.gpus > 0)
            bestFirst[group.firstDevice] = &group.spec.model;
    const auto oneHallHolds = [&](const std::vector<DeviceIndex>& some) {
        return std::ranges::any_of(gpusByHall(network, some), [&](const auto& it) { return it.second >= gpus; });
    };
    const bool fitsAHall = oneHallHolds(servers);
    std::set<ModelId> tried;
    for (const auto& entry : bestFirst) {
        const ModelId& model = *entry.second;
        if (!tried.insert(model).second)
            continue;
        std::vector<DeviceIndex> alike;
        std::ranges::copy_if(servers, std::back_inserter(alike),
                             [&](DeviceIndex it) { return network.groupOf(it).spec.model == model; });
        if (fitsAHall ? oneHallHolds(alike) : gpusOf(network, alike) >= gpus) {
            servers = std::move(alike);
            return;
        }
    }
}

/// Keeps only the servers of the first place that has room for the job. False if none has.
template <class PlaceOf>
bool keepToFirstRoomy(const Network& network, int gpus, std::vector<DeviceIndex>& servers, PlaceOf placeOf) {
    auto freeIn = gpusByPlace(network, servers, placeOf);
    const auto first = std::ranges::find_if(servers, [&](DeviceIndex it) { return freeIn[placeOf(it)] >= gpus; });
    if (first == servers.end())
        return false;
    std::erase_if(servers, [&, place = placeOf(*first)](DeviceIndex it) { return placeOf(it) != place; });
    return true;
}

/// Keeps a whole number of some part of a job in each hall. False if the halls then lack room.
bool keepPartsToHalls(const Network& network, int gpus, int part, std::vector<DeviceIndex>& servers) {
    std::map<int, int> freeIn = gpusByHall(network, servers);
    int inParts = 0;
    for (auto& [hall, free] : freeIn) {
        free -= free % std::max(1, part);
        inParts += free;
    }
    if (inParts < gpus)
        return false;
    std::vector<DeviceIndex> kept;
    for (const DeviceIndex server : servers) {
        int& left = freeIn[network.groupOf(server).hall];
        if (left > 0)
            kept.push_back(server);
        left -= network.gpusOf(server);
    }
    servers = std::move(kept);
    return true;
}

bool isInRack(const Network& network, DeviceIndex server) {
    return network.groupOf(server).server.spansRack();
}

/// Takes equal numbers of sets from the fewest domains that hold a job. A domain's NICs carry as much as any other's,
/// so one with few of the job's servers would set its pace.
template <class SetOf>
void levelDomains(const Network& network, int gpus, std::vector<DeviceIndex>& servers, std::size_t inSets,
                  SetOf setOf) {
    std::vector<std::vector<DeviceIndex>> domains;
    for (std::size_t at = 0; at < inSets && isInRack(network, servers[at]); ++at) {
        if (at == 0 || domainOf(network, servers[at]) != domainOf(network, servers[at - 1]))
            domains.emplace_back();
        domains.back().push_back(servers[at]);
    }
    // The first that holds the whole job, or else those with the most room.
    const auto holdsIt = [&](const std::vector<DeviceIndex>& it) { return gpusOf(network, it) >= gpus; };
    std::ranges::stable_sort(domains, std::greater(),
                             [&](const auto& it) { return holdsIt(it) ? gpus : gpusOf(network, it); });
    std::vector<std::pair<std::size_t, DeviceIndex>> byRound; // the number of its set within its domain
    int held = 0;
    for (auto domain = domains.begin(); domain != domains.end() && held < gpus; ++domain) {
        const ServerModel& model = network.groupOf(domain->front()).server;
        held += gpusOf(network, *domain);
        for (std::size_t place = 0; place < domain->size(); ++place)
            byRound.emplace_back(place / setOf(model.gpus, model.gpus * model.nvlinkDomain), (*domain)[place]);
    }
    std::ranges::stable_sort(byRound, {}, [](const auto& it) { return it.first; });
    std::set<DeviceIndex> chosen;
    for (auto server = byRound.begin(); server != byRound.end() && gpus > 0; ++server) {
        chosen.insert(server->second);
        gpus -= network.gpusOf(server->second);
    }
    if (gpus <= 0)
        std::erase_if(servers, [&](DeviceIndex it) { return !chosen.contains(it); });
}

/// Gives each stage of a pipeline domains of its own, in equal parts. Where there are too few, the whole job gets equal
/// parts.
template <class SetOf>
void levelStages(const Network& network, int gpus, int stages, std::vector<DeviceIndex>& servers, std::size_t inSets,
                 SetOf setOf) {
    std::vector<DeviceIndex> left(servers.begin(), servers.begin() + static_cast<std::ptrdiff_t>(inSets));
    std::vector<DeviceIndex> chosen;
    for (int stage = 0; stage < stages; ++stage) {
        std::vector<DeviceIndex> own = left;
        levelDomains(network, gpus / stages, own, own.size(), setOf);
        if (gpusOf(network, own) != gpus / stages)
            return levelDomains(network, gpus, servers, inSets, setOf);
        std::set<DeviceIndex> domains;
        for (const DeviceIndex server : own)
            domains.insert(domainOf(network, server));
        std::erase_if(left, [&](DeviceIndex it) { return domains.contains(domainOf(network, it)); });
        chosen.insert(chosen.end(), own.begin(), own.end());
    }
    servers = std::move(chosen);
}

/// How many GPUs in a row should share a domain of `room`: the whole job, or else its tensor and expert group, or the
/// largest equal part of that.
int gpusKeptTogether(const Job& job, int room) {
    if (job.gpus && *job.gpus <= room)
        return *job.gpus;
    if (job.model == TrainedModel::None)
        return 1;
    const std::int64_t group = std::int64_t{job.tensorParallel} * job.expertParallel;
    int part = room;
    while (part > 1 && (group % part != 0 || (part > job.tensorParallel && part % job.tensorParallel != 0)))
        --part;
    return part;
}

/// Takes whole sets of servers from each domain, and moves what is left over to the end. `setOf` gives a set's size
/// from the GPUs of a server and of a domain. Gives how many servers are in sets.
template <class SetOf>
std::size_t takeWholeSets(const Network& network, std::span<DeviceIndex> servers, SetOf setOf) {
    std::vector<DeviceIndex> leftOver;
    std::size_t kept = 0;
    for (std::size_t first = 0, end = 0; first < servers.size(); first = end) {
        const DeviceIndex domain = domainOf(network, servers[first]);
        while (end < servers.size() && domainOf(network, servers[end]) == domain)
            ++end;
        const ServerModel& model = network.groupOf(domain).server;
        std::size_t whole = end - first;
        if (isInRack(network, domain))
            whole -= whole % setOf(model.gpus, model.gpus * model.nvlinkDomain);
        for (std::size_t at = first; at < end; ++at) {
            if (at < first + whole)
                servers[kept++] = servers[at];
            else
                leftOver.push_back(servers[at]);
        }
    }
    std::ranges::copy(leftOver, servers.subspan(kept).begin());
    return kept;
}

/// Hall by hall, like servers together, and leaf by leaf. An NVLink domain stays together.
std::vector<DeviceIndex> serversInOrder(const Network& network) {
    std::vector<const ServerModel*> kinds;
    std::vector<std::tuple<int, std::ptrdiff_t, NodeIndex, DeviceIndex>> keyed;
    std::ptrdiff_t kind = 0;
    NodeIndex leaf = 0;
    for (DeviceIndex device = 0; device < network.deviceCount(); ++device) {
        const GroupInfo& group = network.groupOf(device);
        if (group.server.gpus == 0)
            continue;
        if (device == group.firstDevice) {
            kind =
                std::ranges::find_if(kinds, [&](const ServerModel* it) { return *it == group.server; }) - kinds.begin();
            if (kind == std::ssize(kinds))
                kinds.push_back(&group.server);
        }
        if (domainOf(network, device) == device)
            leaf = firstLeafOf(network, device);
        keyed.emplace_back(group.hall, kind, leaf, device);
    }
    std::ranges::sort(keyed);
    std::vector<DeviceIndex> servers(keyed.size());
    std::ranges::transform(keyed, servers.begin(), [](const auto& it) { return std::get<3>(it); });
    return servers;
}

} // namespace

std::vector<DeviceIndex> shuffledServers(const Network& network, std::uint64_t shuffle) {
    std::vector<DeviceIndex> servers = serversInOrder(network);
    for (std::size_t left = servers.size(); left > 1; --left)
        std::swap(servers[left - 1], servers[mixed(shuffle, left) % left]);
    return servers;
}

CompactScheduler::CompactScheduler(const Network& network)
    : m_network(network), m_servers(serversInOrder(network)), m_leafOf(network.deviceCount()),
      m_podOf(network.deviceCount()) {
    const std::vector<NodeIndex> pods = podsOf(network);
    for (const DeviceIndex server : m_servers) {
        const NodeIndex leaf = m_leafOf[server] = firstLeafOf(network, domainOf(network, server));
        m_podOf[server] = leaf < pods.size() ? pods[leaf] : leaf;
    }
}

bool CompactScheduler::keepToOnePlace(int gpus, std::vector<DeviceIndex>& servers) const {
    const auto keep = [&](const auto& placeOf) { return keepToFirstRoomy(m_network, gpus, servers, placeOf); };
    const auto hallOf = [&](DeviceIndex it) { return m_network.groupOf(it).hall; };
    // Racks count for more than leaves.
    const bool inRacks = std::ranges::any_of(servers, [&](DeviceIndex it) { return isInRack(m_network, it); });
    return (!inRacks && keep([&](DeviceIndex it) { return std::pair(hallOf(it), m_leafOf[it]); })) ||
           keep([&](DeviceIndex it) { return std::pair(hallOf(it), m_podOf[it]); }) || keep(hallOf);
}

std::vector<DeviceIndex> CompactScheduler::serversFor(const Job& job, const std::vector<bool>& taken) const {
    const Network& network = m_network;
    std::vector<DeviceIndex> free;
    std::ranges::copy_if(m_servers, std::back_inserter(free), [&](DeviceIndex it) {
        return !taken[it] && (job.hall.empty() || network.groupOf(it).spec.hall == job.hall);
    });
    const auto serversWith = [&](int gpus, int inEach) {
        return static_cast<std::size_t>(gpus == job.gpus ? (gpus + inEach - 1) / inEach
                                                         : std::lcm(gpus, inEach) / inEach);
    };
    // A stage's replicas exchange its gradients, so it stays in one domain if the domains have room for all stages.
    int stage = job.gpus && job.model != TrainedModel::None ? *job.gpus / job.pipelineParallel : 0;
    const auto setOf = [&](int inEach, int room) {
        const bool byStage = stage > 0 && job.gpus > room && std::lcm(stage, inEach) <= room;
        return serversWith(byStage ? stage : gpusKeptTogether(job, room), inEach);
    };
    if (job.gpus) {
        keepToOneModel(network, *job.gpus, free);
        // Domains matter more than halls.
        const auto keepToSets = [&] {
            std::vector<DeviceIndex> inSets = free;
            inSets.resize(takeWholeSets(network, inSets, setOf));
            const bool fits = gpusOf(network, inSets) >= *job.gpus;
            if (fits)
                free = std::move(inSets);
            return fits;
        };
        if (!keepToSets() && std::exchange(stage, 0) > 0)
            keepToSets();
        // Between halls, only activations should pass, or at least no exchange of an expert group.
        if (!keepToOnePlace(*job.gpus, free) && job.model != TrainedModel::None &&
            !keepPartsToHalls(network, *job.gpus, *job.gpus / job.pipelineParallel, free))
            keepPartsToHalls(network, *job.gpus, job.tensorParallel * job.expertParallel, free);
    }
    const std::size_t aligned = takeWholeSets(network, free, setOf);
    if (job.model != TrainedModel::None)
        takeWholeSets(network, std::span(free).subspan(aligned),
                      [&](int inEach, int) { return serversWith(job.tensorParallel, inEach); });
    if (!job.gpus || aligned == 0 || !isInRack(network, free.front()))
        return free;
    const ServerModel& tray = network.groupOf(free.front()).server;
    if (job.model == TrainedModel::None || job.pipelineParallel == 1)
        levelDomains(network, *job.gpus, free, aligned, setOf);
    else if (*job.gpus / job.pipelineParallel > tray.gpus * tray.nvlinkDomain)
        levelStages(network, *job.gpus, job.pipelineParallel, free, aligned, setOf);
    return free;
}

} // namespace fabricast
