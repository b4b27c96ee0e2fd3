#include "core/analysis/review/alone.h"
#include "core/analysis/review/review.h"
#include "core/traffic/window.h"

namespace fabricast::checks {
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
    const auto [routed, job, shortBy] = mostStarved(review.cluster.workload());
    if (routed == nullptr)
        return;
    const Network& network = review.network;
    const PlacedJob& placed = review.cluster.workload().jobs()[job].placed;
    const Fabric& nic = network.settingsOf(placed.seats.front().server);
    const Bytes window = connectionWindow(nic, routed->payload, routed->phase->betweenPairs);
    const BundleInfo& longest =
        network.bundleOf(std::ranges::max(routed->links, {}, [&](LinkIndex it) { return network.bundleOf(it).delay; }));

    const Fabric cured = curedFor(nic, *routed, shortBy);
    review.raise(Rule::LongLink, Warning, {addressOf(longest)},
                 WindowTooSmall{longest.name, roundTripOf(*routed), placed.job.name, window, Share(1 / shortBy),
                                cured.queuePairs, cured.ncclBuffer,
                                review.timeLostTo({Cause::Distance}, {addressOf(longest)})},
                 review.everywhere("queue_pairs", static_cast<double>(cured.queuePairs)) +
                     review.everywhere("nccl.buffer_mb", cured.ncclBuffer.value));
}

void checkUnusedNics(Review& review) {
    const Network& network = review.network;
    const Workload& workload = review.cluster.workload();
    const auto sendsFrom = [&](DeviceIndex server) {
        const auto job = review.cluster.jobOn(server);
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
    const auto raise = [&](bool uncabled, const Place& place) {
        if (place)
            review.raise(Rule::NicUnused, Warning, place,
                         NicsUnused{place, uncabled, review.timeLostTo({Cause::SlowNic}, place)});
    };
    raise(true, review.devicesWhere(
                    [&](DeviceIndex it) { return sendsFrom(it) && wiredIn(it) < network.devices()[it].nodes; }));
    raise(false, review.devicesWhere(
                     [&](DeviceIndex it) { return sendsFrom(it) && usableNics(network, it).size() < wiredIn(it); }));
}

} // namespace

std::optional<Fabric> withWindowsCured(Cluster& cluster) {
    const Starved starved = mostStarved(cluster.workload());
    if (starved.routed == nullptr)
        return std::nullopt;
    return curedFor(cluster.option.fabric, *starved.routed, starved.shortBy);
}

void checkNicUse(Review& review) {
    review.run({checkWindows, checkUnusedNics});
}

} // namespace fabricast::checks
