#include "core/workload/placement.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/base/sum.h"
#include "core/workload/hall_packing.h"
#include "core/workload/server_order.h"
#include "core/workload/server_paths.h"

#include <QRegularExpression>

#include <numeric>

namespace fabricast {
namespace {

Seat seatOn(const Network& network, DeviceIndex server, int gpus) {
    Seat seat{server, gpus, usableNics(network, server)};
    // A GPU whose own NIC is of no use reaches another's inside the server.
    const NodeIndex endOfOwn = network.nicsOfGpu(server, gpus - 1).second;
    while (seat.nics.size() > 1 && seat.nics.back() >= endOfOwn)
        seat.nics.pop_back();
    return seat;
}

Obstacle shortageOf(const Job& job, int free) {
    if (!job.gpus)
        return {.kind = Obstacle::Kind::NoFreeGpus, .job = job.name, .hall = job.hall};
    const auto kind =
        job.hall.empty() && isPlacedByHand(job) ? Obstacle::Kind::TooFewListed : Obstacle::Kind::TooFewFree;
    return {.kind = kind, .job = job.name, .needs = *job.gpus, .has = free, .hall = job.hall};
}

/// Adds the servers of a group that "0-3, 7" names. False if it is no such list, or names one that is not there.
bool addServers(const GroupInfo& group, const QString& numbers, std::size_t most, std::vector<DeviceIndex>& servers) {
    static const QRegularExpression separator("[,;]");
    static const QRegularExpression ranged(R"(^\s*(\d{1,9})\s*(?:(?:-|–|\.\.)\s*(\d{1,9})\s*)?$)");
    for (const QString& part : numbers.split(separator)) {
        const auto range = ranged.match(part);
        const int first = range.captured(1).toInt();
        const int last = range.hasCaptured(2) ? range.captured(2).toInt() : first;
        if (!range.hasMatch() || first > last || last >= group.spec.count || servers.size() > most)
            return false;
        for (int index = first; index <= last; ++index)
            servers.push_back(group.firstDevice + index);
    }
    return true;
}

/// The servers of "gpu-a[0-15, 20], gpu-b[3], gpu-c", or the entry that names none.
std::variant<std::vector<DeviceIndex>, QString> serversNamed(const Network& network, const QString& text) {
    static const QRegularExpression entries(R"((?:\[[^\[\]\n]*+\]|[^,;\n])++)");
    std::vector<DeviceIndex> servers;
    qsizetype from = -1;
    QString unknown; // the start of a name with a comma in it, or else a mistake
    for (const QRegularExpressionMatch& match : entries.globalMatch(text)) {
        from = unknown.isEmpty() ? match.capturedStart() : from;
        const QString entry = text.sliced(from, match.capturedEnd() - from).trimmed();
        const qsizetype bracket = entry.endsWith(']') ? entry.lastIndexOf('[') : -1;
        const GroupId name(entry.left(bracket).trimmed());
        if (!network.option().groups.contains(name)) {
            unknown = unknown.isEmpty() ? entry : unknown;
            if (isLongerThan(entry, limits::nameLength))
                break;
            continue;
        }
        unknown.clear();
        const GroupInfo& group = network.group(name);
        const QString numbers =
            bracket < 0 ? "0-" + QString::number(group.spec.count - 1) : entry.sliced(bracket + 1).chopped(1);
        if (group.server.gpus == 0 || !addServers(group, numbers, network.deviceCount(), servers))
            return entry;
    }
    if (!unknown.isEmpty())
        return unknown;
    return servers;
}

PlacedJob place(const Network& network, const Job& job, const std::vector<DeviceIndex>& candidates,
                std::vector<bool>& taken) {
    PlacedJob placed{.job = job};
    const int wanted = job.gpus.value_or(std::numeric_limits<int>::max());
    for (auto server = candidates.begin(); server != candidates.end() && placed.gpus < wanted; ++server) {
        if (taken[*server] && isPlacedByHand(job)) {
            placed.obstacle = {.kind = Obstacle::Kind::ServerTaken, .job = job.name, .ends = {network.refOf(*server)}};
            break;
        }
        if (!taken[*server] && (job.hall.empty() || network.groupOf(*server).spec.hall == job.hall)) {
            taken[*server] = true;
            placed.seats.push_back(seatOn(network, *server, std::min(network.gpusOf(*server), wanted - placed.gpus)));
            placed.gpus += placed.seats.back().gpus;
        }
    }
    if (placed.gpus < job.gpus.value_or(1) || placed.obstacle) {
        std::vector<DeviceIndex> claimed;
        for (const Seat& seat : placed.seats) {
            taken[seat.server] = false;
            claimed.push_back(seat.server);
        }
        return {.job = job,
                .fits = false,
                .obstacle = placed.obstacle.value_or(shortageOf(job, placed.gpus)),
                .claimed = claimed};
    }
    const auto inFirstDomain = [&](const Seat& seat) {
        return domainOf(network, seat.server) == domainOf(network, placed.seats[0].server);
    };
    const auto unwired = std::ranges::find_if(placed.seats, [](const Seat& seat) { return seat.nics.empty(); });
    if (unwired != placed.seats.end() && !std::ranges::all_of(placed.seats, inFirstDomain))
        placed.obstacle = {.kind = Obstacle::Kind::Uncabled, .job = job.name, .ends = {network.refOf(unwired->server)}};
    return placed;
}

/// The most constrained jobs are placed first. The later keys only make the result independent of the list's order.
auto precedenceOf(const Job& job) {
    return std::tuple(!isPlacedByHand(job), !job.gpus, job.hall.empty(), -job.gpus.value_or(0), job.model,
                      -job.tensorParallel, -job.expertParallel, -job.pipelineParallel, -job.bytes.value, job.collective,
                      job.algorithm, job.compute.value, -job.storageRead.value, -job.checkpointWrite.value);
}

/// `halls` are by job, or empty.
std::vector<PlacedJob> placeInTurn(const Network& network, const Study& study, std::uint64_t shuffle,
                                   const std::vector<HallId>& halls) {
    const bool scattered = network.option().placement == Placement::Scattered;
    const auto shuffled = scattered ? shuffledServers(network, shuffle) : std::vector<DeviceIndex>();
    const auto scheduler = scattered ? std::nullopt : std::make_optional<CompactScheduler>(network);
    std::vector<qsizetype> turns(study.jobs.size());
    std::iota(turns.begin(), turns.end(), 0);
    std::ranges::stable_sort(turns, {}, [&](qsizetype index) { return precedenceOf(study.jobs[index]); });
    std::vector<bool> taken(network.deviceCount());
    std::vector<PlacedJob> placed(study.jobs.size());
    for (const qsizetype index : turns) {
        const Job& job = study.jobs[index];
        if (!isPlacedByHand(job)) {
            Job steered = job;
            if (!halls.empty() && !halls[index].empty())
                steered.hall = halls[index];
            placed[index] = place(network, job, scheduler ? scheduler->serversFor(steered, taken) : shuffled, taken);
            continue;
        }
        const auto named = serversNamed(network, job.servers);
        if (const auto* unknown = std::get_if<QString>(&named))
            placed[index] = {.job = job,
                             .fits = false,
                             .obstacle =
                                 Obstacle{.kind = Obstacle::Kind::UnknownServers, .job = job.name, .entry = *unknown}};
        else
            placed[index] = place(network, job, std::get<0>(named), taken);
    }
    return placed;
}

} // namespace

bool isPlacedByHand(const Job& job) {
    return !job.servers.trimmed().isEmpty();
}

std::size_t railsOf(const Network& network, const Seat& seat) {
    return network.nicsOfGpu(seat.server, seat.gpus - 1).second - network.devices()[seat.server].firstNode;
}

std::vector<NodeIndex> usableNics(const Network& network, DeviceIndex server) {
    const Device& device = network.devices()[server];
    const auto rateOf = [&](NodeIndex nic) {
        const Gbps rate = sumOf(network.linksFrom(nic), [&](LinkIndex link) { return network.bundleOf(link).rate; });
        return std::min(rate, network.groupOf(server).server.nicRate).value;
    };
    std::vector<NodeIndex> nics;
    nics.reserve(device.nodes);
    std::vector<double> rates;
    rates.reserve(device.nodes);
    for (NodeIndex nic = device.firstNode; nic < device.firstNode + device.nodes; ++nic) {
        if (!network.linksFrom(nic).empty()) {
            nics.push_back(nic);
            rates.push_back(rateOf(nic));
        }
    }
    // All channels run at one rate, so n NICs carry n times the rate of the slowest. The best n is kept.
    std::ranges::sort(rates, std::greater());
    std::size_t kept = rates.size();
    for (std::size_t count = rates.size(); count > 0; --count)
        if (static_cast<double>(count) * rates[count - 1] > static_cast<double>(kept) * rates[kept - 1])
            kept = count;
    if (kept < nics.size())
        std::erase_if(nics, [&](NodeIndex nic) { return rateOf(nic) < rates[kept - 1]; });
    return nics;
}

std::vector<PlacedJob> placeJobs(const Network& network, const Study& study, std::uint64_t shuffle) {
    std::vector<PlacedJob> placed = placeInTurn(network, study, shuffle, {});
    if (network.option().placement == Placement::Scattered)
        return placed;
    const auto fitting = [](const std::vector<PlacedJob>& all) {
        return std::ranges::count(all, true, &PlacedJob::fits);
    };
    if (const auto halls = hallsThatSplitNoJob(network, placed))
        if (std::vector<PlacedJob> packed = placeInTurn(network, study, shuffle, *halls);
            fitting(packed) >= fitting(placed))
            return packed;
    return placed;
}

} // namespace fabricast
