#include "core/analysis/review/review.h"

#include <set>

namespace fabricast {
namespace {

std::span<const NodeIndex> leavesOf(const Review& review, NodeIndex nic) {
    return review.ground.healthy.switchesOf(review.ground.healthy.targetOf(nic));
}

/// Whether each of a seat's NICs has a second leaf.
bool isDualHomed(const Review& review, const Seat& seat) {
    return std::ranges::all_of(seat.nics, [&](NodeIndex nic) { return leavesOf(review, nic).size() > 1; });
}

/// Most GPU fabrics are single-homed on purpose, so this speaks only where that wastes dual homing elsewhere, or where
/// the leaves are so many that they fail often.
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
    const Hours between = review.ground.study.reliability.switchMtbf / static_cast<double>(lone.size());
    const bool mixed = std::ranges::any_of(placed.seats, [&](const Seat& it) { return isDualHomed(review, it); });
    if (!mixed && between > month)
        return;
    const Place place = review.devicesWhere([&](DeviceIndex it) { return servers.contains(it); });
    review.findings.append(
        {Rule::SingleHomed,
         mixed ? Severity::Warning : Severity::Note,
         place.addresses,
         say(mixed
                 ? "Job %1 has dual-homed servers, but the NICs of %2 have one leaf each, and a job stops when any of "
                   "its NICs does."
                 : "Job %1 runs on %2, whose NICs have one leaf each, and a job stops when any of its NICs does.",
             placed.job.name, place.words),
         say("Give each NIC a cable to two leaves (homing 2), or plan on the restarts."),
         {},
         say(lone.size() == 1 ? "The loss of %2 leaf stops its %1 GPUs, about every %3."
                              : "The loss of any of %2 leaves stops its %1 GPUs, about every %3.",
             placed.gpus, lone.size(), between)});
}

/// A lone spine is a single point of failure, and is reported as that. This finds leaves that have others in reserve.
void checkSpines(Review& review) {
    const Network& network = review.network;
    const Forwarding& healthy = review.ground.healthy;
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
            review.findings.append(
                {Rule::OneSpine,
                 Severity::Warning,
                 {addressOf(bundle)},
                 say("Spanning tree leaves %1 with one spine, %2. The others wait in reserve.",
                     review.nameAt(network.tail(*blocked)),
                     review.nameAt(healthy.neighbours(network.tail(*blocked)).front())),
                 say("Route between leaves and spines, with VXLAN EVPN on top where something needs layer 2."),
                 {{addressOf(bundle), "overlay", keyOf(Overlay::None)}},
                 review.cablesInUse({bundle.name})});
    }
}

void checkAggregation(Review& review, const BundleInfo& bundle) {
    const Network& network = review.network;
    const Forwarding& healthy = review.ground.healthy;
    const auto hasIdleTwin = [&](LinkIndex link) {
        return healthy.carries(link) && std::ranges::any_of(network.linksFrom(network.tail(link)), [&](LinkIndex twin) {
                   return !healthy.carries(twin) && network.head(twin) == network.head(link) &&
                          network.bundleOf(twin).name == bundle.name;
               });
    };
    const bool otv = bundle.spec.overlay == Overlay::Otv;
    if (otv || bundle.spec.overlay == Overlay::Vlan) {
        if (const auto link = review.firstLinkOf(bundle, hasIdleTwin))
            review.findings.append(
                {Rule::LinkAggregation,
                 Severity::Warning,
                 {addressOf(bundle)},
                 say(otv ? "%1 and %2 have parallel cables, and OTV's tunnel hashes onto one of them."
                         : "%1 and %2 have parallel cables, and spanning tree blocks all but one.",
                     review.nameAt(network.tail(*link)), review.nameAt(network.head(*link))),
                 say(otv ? "Depolarise the tunnel." : "Aggregate the cables into one link."),
                 {{addressOf(bundle), otv ? "depolarised" : "aggregated", true}},
                 review.cablesInUse({bundle.name})});
        return;
    }
    const auto overruled = [&](LinkIndex link) {
        const Balancing own = network.settingsAt(network.tail(link)).balancing;
        return network.isSwitch(network.tail(link)) && (own == Balancing::Adaptive || own == Balancing::Spray);
    };
    if (const auto link = bundle.spec.aggregated ? review.firstLinkOf(bundle, overruled) : std::nullopt)
        review.findings.append(
            {Rule::LinkAggregation,
             Severity::Warning,
             {addressOf(bundle)},
             say("The cables of %1 are aggregated, so %2 hashes onto them, although its balancing is \"%3\".",
                 bundle.name, review.nameAt(network.tail(*link)),
                 labelOf(network.settingsAt(network.tail(*link)).balancing)),
             say("Route over each cable by itself."),
             {{addressOf(bundle), "aggregated", false}},
             review.timeLostTo({Cause::Collisions}, {addressOf(bundle)})});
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
        if (review.ground.jobOn(server).value_or(job) == job)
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
        return it.nics.empty() ? review.ground.healthy.targetCount() : review.ground.healthy.targetOf(it.nics.front());
    });
    const bool byHand = !job.servers.trimmed().isEmpty();
    Finding finding{
        Rule::JobScattered, byHall > 0 ? Severity::Warning : Severity::Note, {{Element::Job, job.name.text}}};
    if (byHall > leastByHall || byLeaf > leastByLeaf) {
        finding.message = byHall > leastByHall
                              ? say("In the order of its ranks, job %1 changes hall %2 times, where %3 would do.",
                                    job.name, byHall, leastByHall)
                              : say("In the order of its ranks, job %1 changes leaf %2 times, where %3 would do.",
                                    job.name, byLeaf, leastByLeaf);
        finding.severity = byHall > leastByHall ? Severity::Warning : Severity::Note;
        finding.fix = say(
            byHand ? "List the job's servers hall by hall and leaf by leaf."
                   : "Have the scheduler give a job servers that are next to each other, and rank them in that order.");
        if (!byHand && review.option.placement == Placement::Scattered)
            finding.changes = {{{Element::Option}, "placement", keyOf(Placement::Compact)}};
    } else if (const auto hall = byHall > 0 ? hallWithRoomFor(review, index, placed.gpus) : std::nullopt) {
        finding.message =
            say("Job %1 spans %2 halls, and hall %3 has room for all of it.", job.name, leastByHall, *hall);
        finding.fix = say("Keep the job in hall %1.", *hall);
        // A job's hall holds in every option, and others may not have the room.
        if (!byHand && review.ground.project.options.size() == 1)
            finding.changes = {{finding.where.first(), "hall", hall->text}};
    } else {
        return;
    }
    finding.consequence =
        review.timeLostTo({Cause::ThinCut, Cause::Collisions, Cause::Distance}, {{Element::Job, job.name.text}});
    if (finding.consequence.isEmpty())
        finding.consequence =
            say("That costs it no time here, but a ring leaves a leaf %1 times, and takes uplinks from other traffic.",
                byLeaf);
    review.findings.append(finding);
}

} // namespace

void checkShape(Review& review) {
    const Workload& workload = review.ground.workload();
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

} // namespace fabricast
