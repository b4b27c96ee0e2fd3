#include "core/analysis/review/review.h"

#include <set>

namespace fabricast::checks {
namespace {

std::span<const NodeIndex> leavesOf(const Review& review, NodeIndex nic) {
    return review.cluster.healthy.switchesOf(review.cluster.healthy.targetOf(nic));
}

/// Whether each of a seat's NICs has a second leaf.
bool isDualHomed(const Review& review, const Seat& seat) {
    return std::ranges::all_of(seat.nics, [&](NodeIndex nic) { return leavesOf(review, nic).size() > 1; });
}

/// Most GPU fabrics are single-homed on purpose, so it is reported only if the job's other servers are dual-homed, or
/// if the job has so many leaves that one fails every month.
void checkHoming(Review& review, const PlacedJob& placed) {
    constexpr Hours month(730);
    std::set<NodeIndex> lone;
    std::set<DeviceIndex> servers;
    for (const Seat& seat : placed.seats) {
        for (const NodeIndex nic : seat.nics) {
            if (const auto leaves = leavesOf(review, nic); leaves.size() == 1) {
                lone.insert(leaves.front());
                servers.insert(seat.server);
            }
        }
    }
    if (lone.empty())
        return;
    const Hours between = review.cluster.study.reliability.switchMtbf / static_cast<double>(lone.size());
    const bool mixed = std::ranges::any_of(placed.seats, [&](const Seat& it) { return isDualHomed(review, it); });
    if (!mixed && between > month)
        return;
    const Place place = review.devicesWhere([&](DeviceIndex it) { return servers.contains(it); });
    review.raise(Rule::SingleHomed, mixed ? Warning : Note, place,
                 SingleHomed{placed.job.name, place, mixed, placed.gpus, lone.size(), between});
}

/// A lone spine is a single point of failure, and is reported as that. This finds leaves that have others in reserve.
void checkSpines(Review& review) {
    const Network& network = review.network;
    const Forwarding& healthy = review.cluster.healthy;
    for (const BundleInfo& bundle : network.bundles()) {
        if (bundle.spec.overlay != Overlay::Vlan || bundle.betweenHalls || !review.isEthernet(bundle))
            continue;
        const auto blocked = review.firstLinkOf(bundle, [&](LinkIndex link) {
            const NodeIndex leaf = network.tail(link);
            return network.joinsSwitches(link) && !healthy.carries(link) &&
                   network.groupOf(network.deviceOf(leaf)).spec.role == Role::Leaf &&
                   network.groupOf(network.deviceOf(network.head(link))).spec.role != Role::Leaf &&
                   healthy.neighbours(leaf).size() == 1 && healthy.neighbours(leaf).front() != network.head(link);
        });
        if (blocked)
            review.raise(Rule::OneSpine, Warning, bundle,
                         OneSpine{review.deviceAt(network.tail(*blocked)),
                                  review.deviceAt(healthy.neighbours(network.tail(*blocked)).front()),
                                  review.cablesInUse({bundle.name})},
                         {{addressOf(bundle), "overlay", keyOf(Overlay::None)}});
    }
}

void checkAggregation(Review& review, const BundleInfo& bundle) {
    const Network& network = review.network;
    const Forwarding& healthy = review.cluster.healthy;
    const auto hasIdleTwin = [&](LinkIndex link) {
        return healthy.carries(link) && std::ranges::any_of(network.linksFrom(network.tail(link)), [&](LinkIndex twin) {
                   return !healthy.carries(twin) && network.head(twin) == network.head(link) &&
                          network.bundleOf(twin).name == bundle.name;
               });
    };
    const bool otv = bundle.spec.overlay == Overlay::Otv;
    if (otv || bundle.spec.overlay == Overlay::Vlan) {
        if (const auto link = review.firstLinkOf(bundle, hasIdleTwin))
            review.raise(Rule::LinkAggregation, Warning, bundle,
                         IdleParallelCables{review.network.endsOf(*link), otv, review.cablesInUse({bundle.name})},
                         {{addressOf(bundle), otv ? "depolarised" : "aggregated", true}});
        return;
    }
    const auto overruled = [&](LinkIndex link) {
        const Balancing own = network.settingsAt(network.tail(link)).balancing;
        return network.isSwitch(network.tail(link)) && (own == Balancing::Adaptive || own == Balancing::Spray);
    };
    if (const auto link = bundle.spec.aggregated ? review.firstLinkOf(bundle, overruled) : std::nullopt)
        review.raise(Rule::LinkAggregation, Warning, bundle,
                     HashedAggregate{bundle.name, review.deviceAt(network.tail(*link)),
                                     network.settingsAt(network.tail(*link)).balancing,
                                     review.timeLostTo({Cause::Collisions}, bundle)},
                     {{addressOf(bundle), "aggregated", false}});
}

/// How often a ring through the seats passes from one place to another, and how often it would have to.
template <class PlaceOf>
std::pair<int, int> crossingsOf(const std::vector<Seat>& seats, PlaceOf placeOf) {
    std::set<decltype(placeOf(seats.front()))> places;
    int crossings = 0;
    for (std::size_t at = 0; at < seats.size(); ++at) {
        places.insert(placeOf(seats[at]));
        crossings += placeOf(seats[at]) == placeOf(seats[(at + 1) % seats.size()]) ? 0 : 1;
    }
    return {crossings, places.size() > 1 ? static_cast<int>(places.size()) : 0};
}

/// A hall with room for the whole job on its own servers and those that no job has.
std::optional<HallId> hallWithRoomFor(Review& review, std::size_t job, int gpus) {
    QMap<HallId, int> room;
    for (DeviceIndex server = 0; server < review.network.deviceCount(); ++server)
        if (review.cluster.jobOn(server).value_or(job) == job)
            if (const HallId& hall = review.network.groupOf(server).spec.hall;
                (room[hall] += review.network.gpusOf(server)) >= gpus)
                return hall;
    return std::nullopt;
}

void checkPlacement(Review& review, std::size_t index, const PlacedJob& placed) {
    const Job& job = placed.job;
    const auto [byHall, leastByHall] =
        crossingsOf(placed.seats, [&](const Seat& it) { return review.network.groupOf(it.server).spec.hall; });
    const auto [byLeaf, leastByLeaf] = crossingsOf(placed.seats, [&](const Seat& it) {
        return it.nics.empty() ? review.cluster.healthy.targetCount()
                               : review.cluster.healthy.targetOf(it.nics.front());
    });
    const bool byHand = isPlacedByHand(job);
    const Address address{Element::Job, job.name.text};
    const auto lost = [&] {
        return review.timeLostTo({Cause::ThinCut, Cause::Collisions, Cause::Distance}, {address});
    };
    QList<Change> changes;
    if (const bool halls = byHall > leastByHall; halls || byLeaf > leastByLeaf) {
        if (!byHand && review.option.placement == Placement::Scattered)
            changes = {{{Element::Option}, "placement", keyOf(Placement::Compact)}};
        review.raise(Rule::JobScattered, halls ? Warning : Note, {address},
                     RanksOutOfOrder{job.name, halls, halls ? byHall : byLeaf, halls ? leastByHall : leastByLeaf,
                                     byHand, lost(), byLeaf},
                     changes);
    } else if (const auto hall = byHall > 0 ? hallWithRoomFor(review, index, placed.gpus) : std::nullopt) {
        // A job's hall holds in every option, and others may not have the room.
        if (!byHand && review.cluster.project.options.size() == 1)
            changes = {{address, "hall", hall->text}};
        review.raise(Rule::JobScattered, Warning, {address},
                     JobSpansHalls{job.name, leastByHall, *hall, lost(), byLeaf}, changes);
    }
}

} // namespace

void checkShape(Review& review) {
    const Workload& workload = review.cluster.workload();
    for (const std::size_t job : workload.running()) {
        // A job inside one NVLink domain does not depend on the fabric.
        if (std::ranges::all_of(workload.phasesOf(job), [](const RoutedPhase& it) { return it.links.empty(); }))
            continue;
        checkHoming(review, workload.jobs()[job].placed);
        checkPlacement(review, job, workload.jobs()[job].placed);
    }
    checkSpines(review);
    for (const BundleInfo& bundle : review.network.bundles())
        if (review.isEthernet(bundle))
            checkAggregation(review, bundle);
}

} // namespace fabricast::checks
