#include "core/analysis/review/review.h"
#include "core/workload/server_paths.h"
#include "core/workload/training.h"

namespace fabricast::checks {
namespace {

/// What the slowest NIC of some servers can move, with the faults of their settings.
SlowestNic slowestNicOf(Review& review, const Place& place) {
    const auto slowestOf = [&](DeviceIndex server) {
        const Device& device = review.network.devices()[server];
        Gbps slowest = review.network.groupOf(server).server.nicRate;
        for (NodeIndex nic = device.firstNode; nic < device.firstNode + device.nodes; ++nic)
            slowest = std::min<Gbps>(slowest, faultyHostRate(review.network, nic));
        return slowest;
    };
    const DeviceIndex server =
        place.withMost([&](DeviceIndex it) { return review.network.groupOf(it).server.nicRate / slowestOf(it); });
    return {.server = review.network.refOf(server),
            .rate = slowestOf(server),
            .lineRate = review.network.groupOf(server).server.nicRate,
            .lost = review.timeLostTo({Cause::SlowNic}, place)};
}

void checkHostPaths(Review& review) {
    if (const Place place = review.serversWhere([](const Fabric& it) { return !it.gpuDirect; }))
        review.raise(Rule::GpuDirectOff, Warning, place, GpuDirectOff{place, slowestNicOf(review, place)},
                     review.everywhere("server.gpudirect", true));
    if (const Place place = review.serversWhere([](const Fabric& it) { return it.misplacedNics > 0; }))
        review.raise(Rule::NicMisplaced, Warning, place, NicMisplaced{place, slowestNicOf(review, place)},
                     review.everywhere("server.misplaced_nics", 0.0));
}

void checkSlowParts(Review& review) {
    if (const Place place = review.serversWhere([](const Fabric& it) { return it.nicSpeed < 1; }))
        review.raise(Rule::SlowServer, Warning, place, SlowNic{place, slowestNicOf(review, place)},
                     review.everywhere("server.nic_speed_share", 1.0));
    for (const Place& place :
         review.setAlike(review.serversWhere([](const Fabric& it) { return it.gpuSpeed < 1; }), &Fabric::gpuSpeed))
        review.raise(Rule::SlowServer, Warning, place,
                     SlowGpu{place, Ratio(1 / review.network.settingsOf(place.any()).gpuSpeed),
                             review.timeLostTo({Cause::SlowGpu}, place)},
                     review.everywhere("server.gpu_speed_share", 1.0));
}

void checkPcie(Review& review) {
    // A slot of the generation that suits a NIC gives 96% of its line rate, as NCCL counts it.
    constexpr double enough = 0.9;
    for (const GroupInfo& group : review.network.groups()) {
        const Gbps fed = hostRate(group.server);
        if (group.server.gpus > 0 && fed < group.server.nicRate * enough)
            review.raise(Rule::PcieShort, Warning, {{Element::Group, group.name.text}},
                         PcieShort{group.name, fed, group.server.nicRate});
    }
}

/// Tensor parallelism exchanges data at every layer, which only NVLink is quick enough for.
void checkTensorGroups(Review& review, std::size_t index) {
    const Network& network = review.network;
    const PlacedJob& placed = review.cluster.workload().jobs()[index].placed;
    const int tensor = placed.job.tensorParallel;
    if (placed.job.model == TrainedModel::None || tensor == 1)
        return;
    const Ranks ranks(network, placed);
    bool spans = false;
    for (int first = 0; first < placed.gpus && !spans; first += tensor)
        spans = ranks.communicator(first, 1, tensor).size() > 1;
    const ServerModel& server = network.groupOf(placed.seats.front().server).server;
    if (!spans && server.nvlink.value > 0)
        return;
    TensorOffNvlink evidence{placed.job.name, tensor, spans};
    if (const auto& timing = review.jobs().jobs[static_cast<qsizetype>(index)].timing; timing && timing->training) {
        const Seconds time = timing->training->exchanges.at(1).time; // the next after the gradients
        evidence.time = std::optional(time);
        evidence.ofStep = Share(time / timing->step);
    }
    review.raise(Rule::NvlinkUnused, Warning, {{Element::Job, placed.job.name.text}}, evidence);
}

void checkMemory(Review& review, const PlacedJob& placed) {
    if (placed.job.model == TrainedModel::None)
        return;
    const Bytes needed = modelStateOf(placed.job, placed.gpus);
    Bytes least = needed;
    for (const Seat& seat : placed.seats)
        least = std::min<Bytes>(least, review.network.groupOf(seat.server).server.gpuMemory.value_or(needed));
    if (least < needed * (1 - 1e-9))
        review.raise(Rule::ModelTooLarge, Error, {{Element::Job, placed.job.name.text}},
                     ModelTooLarge{placed.job.name, needed, least});
}

} // namespace

void checkServers(Review& review) {
    review.run({checkHostPaths, checkSlowParts, checkPcie});
    for (const std::size_t job : review.cluster.workload().running()) {
        checkTensorGroups(review, job);
        checkMemory(review, review.cluster.workload().jobs()[job].placed);
    }
}

} // namespace fabricast::checks
