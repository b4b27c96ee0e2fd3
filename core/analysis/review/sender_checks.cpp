#include "core/analysis/review/alone.h"
#include "core/analysis/review/review.h"
#include "core/traffic/window.h"

#include <cmath>

namespace fabricast {
namespace {

/// The phase whose senders are held back most by their windows, and how many times larger those must be.
struct Starved {
    const RoutedPhase* routed = nullptr;
    std::size_t job = 0;
    double shortBy = 1;
};

Starved mostStarved(const Workload& workload) {
    Starved worst;
    for (const std::size_t job : workload.running())
        for (const RoutedPhase& routed : workload.phasesOf(job))
            if (const double ideal = idealPace(*routed.phase).timePerByte; routed.windowTime > ideal * worst.shortBy)
                worst = {&routed, job, routed.windowTime / ideal};
    return worst;
}

/// The queue pairs and the buffer are doubled until they hold enough, as far as NCCL lets them go.
Fabric curedFor(const Fabric& nic, const RoutedPhase& routed, double shortBy) {
    const auto windowOf = [&](const Fabric& it) {
        return connectionWindow(it, routed.payload, routed.phase->betweenPairs);
    };
    const auto holds = [&](const Fabric& it) { return windowOf(it) >= windowOf(nic) * shortBy; };
    constexpr int mostQueuePairs = 128;
    constexpr Megabytes largestBuffer(2147.483648);
    Fabric cured = nic;
    cured.ncclBuffer = largestBuffer;
    while (!holds(cured) && cured.queuePairs < mostQueuePairs)
        cured.queuePairs = std::min(mostQueuePairs, 2 * cured.queuePairs);
    cured.ncclBuffer = nic.ncclBuffer;
    while (!holds(cured) && cured.ncclBuffer < largestBuffer)
        cured.ncclBuffer = std::min(largestBuffer, cured.ncclBuffer * 2);
    return cured;
}

void checkWindows(Review& review) {
    const Starved starved = mostStarved(review.ground.workload());
    const RoutedPhase* routed = starved.routed;
    const double shortBy = starved.shortBy;
    if (routed == nullptr)
        return;
    const Network& network = review.network;
    const PlacedJob& placed = review.ground.workload().jobs()[starved.job].placed;
    const Fabric& nic = network.settingsOf(placed.seats.front().server);
    const Bytes window = connectionWindow(nic, routed->payload, routed->phase->betweenPairs);
    const BundleInfo& longest =
        network.bundleOf(std::ranges::max(routed->links, {}, [&](LinkIndex it) { return network.bundleOf(it).delay; }));

    const Fabric cured = curedFor(nic, *routed, shortBy);
    review.findings.append(
        {Rule::LongLink,
         Severity::Warning,
         {addressOf(longest)},
         say("Over %1, a round trip takes %2. Each channel of job %3 sends %4 in that time, which is %5 of what its "
             "NIC could.",
             longest.name, roundTripOf(*routed), placed.job.name, window, percent(1 / shortBy)),
         say("Set NCCL_IB_QPS_PER_CONNECTION to %1 and NCCL_BUFFSIZE to %2 (%3), or keep each job on one side.",
             QString::number(cured.queuePairs), QString::number(std::llround(cured.ncclBuffer.base())),
             Bytes(cured.ncclBuffer)),
         review.everywhere("queue_pairs", static_cast<double>(cured.queuePairs)) +
             review.everywhere("nccl.buffer_mb", cured.ncclBuffer.value),
         review.timeLostTo({Cause::Distance}, {addressOf(longest)})});
}

void checkUnusedNics(Review& review) {
    const Network& network = review.network;
    const Workload& workload = review.ground.workload();
    const auto sendsFrom = [&](DeviceIndex server) {
        const auto job = review.ground.jobOn(server);
        return job && std::ranges::any_of(workload.phasesOf(*job), [](const auto& it) { return !it.links.empty(); });
    };
    const auto wiredIn = [&](DeviceIndex server) {
        const Device& device = network.devices()[server];
        std::size_t wired = 0;
        for (NodeIndex nic = device.firstNode; nic < device.firstNode + device.nodes; ++nic)
            wired += network.linksFrom(nic).empty() ? 0 : 1;
        return wired;
    };
    if (std::ranges::none_of(workload.jobs(), [](const PlannedJob& it) { return it.stepWithAllNics.has_value(); }))
        return;
    const auto note = [&](const Place& place, const QString& message, const QString& fix) {
        review.findings.append({Rule::NicUnused,
                                Severity::Warning,
                                place.addresses,
                                message,
                                fix,
                                {},
                                review.timeLostTo({Cause::SlowNic}, place.addresses)});
    };
    if (const Place place = review.devicesWhere(
            [&](DeviceIndex it) { return sendsFrom(it) && wiredIn(it) < network.devices()[it].nodes; }))
        note(place,
             say("Some NICs of %1 have no cable, and a job goes at the pace of its poorest server.", place.words),
             say("Cable every NIC, or give the server model only those NICs that are on this fabric."));
    if (const Place place = review.devicesWhere(
            [&](DeviceIndex it) { return sendsFrom(it) && usableNics(network, it).size() < wiredIn(it); }))
        note(place, say("Some ports of %1 are slower than the others, so NCCL leaves them out.", place.words),
             say("Mend or replace their cables and optics."));
}

} // namespace

std::optional<Fabric> withWindowsCured(Groundwork& ground) {
    const Starved starved = mostStarved(ground.workload());
    if (starved.routed == nullptr)
        return std::nullopt;
    return curedFor(ground.option.fabric, *starved.routed, starved.shortBy);
}

void checkNicUse(Review& review) {
    checkWindows(review);
    checkUnusedNics(review);
}

} // namespace fabricast
