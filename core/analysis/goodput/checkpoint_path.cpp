#include "core/analysis/goodput/checkpoint_path.h"

#include "core/network/mixing.h"
#include "core/traffic/loss.h"

#include <set>

namespace fabricast {
namespace {

// Weights of 2 bytes, and 4 each for their master copy and Adam's two moments.
constexpr double bytesPerParameter = 14;

Bytes checkpointSizeOf(const Reliability& reliability, const PlannedJob& job) {
    const double parameters = job.training ? job.training->parameters : job.size.value / 2;
    return reliability.checkpointSize.value_or(Bytes(parameters * bytesPerParameter));
}

/// The mean over draws of the hashes: enough to settle it to about 1%, which a large job reaches sooner.
std::optional<double> timePerByteOf(const Cluster& cluster, const Phase& phase) {
    const auto found = routePhase(cluster.healthy, phase, cluster.work);
    const auto* routed = std::get_if<RoutedPhase>(&found);
    if (routed == nullptr)
        return std::nullopt;
    const Contention alone(cluster.healthy, {routed}, cluster.work);
    const Losses losses(cluster.healthy, *routed);
    const std::size_t draws =
        alone.isStochastic() ? std::clamp<std::size_t>(65'536 / phase.connections.size(), 32, 512) : 1;
    double sum = 0;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        cluster.work.checkStop();
        sum += losses.slowed({alone.timesPerByte(mixed(0, draw)).front(), {}}).timePerByte;
    }
    return sum / static_cast<double>(draws);
}

} // namespace

std::optional<CheckpointPath> checkpointPathOf(const Cluster& cluster, const PlannedJob& job) {
    if (cluster.study.reliability.checkpointTiming != CheckpointTiming::Storage)
        return std::nullopt;
    PlacedJob greedy = job.placed;
    greedy.job.storageRead = greedy.job.checkpointWrite = Gbps(std::numeric_limits<float>::max());
    const std::vector<Phase> phases = storagePhases(cluster.network, greedy);
    if (phases.empty())
        return std::nullopt;
    const auto read = timePerByteOf(cluster, phases.front());
    const auto write = timePerByteOf(cluster, phases.back());
    if (!read || !write)
        return std::nullopt;

    std::set<DeviceIndex> stores;
    for (const Connection& connection : phases.back().connections)
        stores.insert(cluster.network.deviceOf(connection.to));
    const Reliability& reliability = cluster.study.reliability;
    const double onDisks =
        reliability.diskRate ? 1 / (reliability.diskRate->base() * static_cast<double>(stores.size())) : 0;
    const Bytes size = checkpointSizeOf(reliability, job);
    return CheckpointPath{size, Seconds(size.value * std::max(*write, onDisks)),
                          Seconds(size.value * std::max(*read, onDisks))};
}

} // namespace fabricast
