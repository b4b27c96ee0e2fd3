#include "core/analysis/review/review.h"
#include "core/workload/server_paths.h"
#include "core/workload/training.h"

namespace fabricast {
namespace {

/// What the slowest NIC of some servers can move, with the faults of their settings.
QString slowestNicOf(Review& review, const Place& place) {
    const auto slowestOf = [&](DeviceIndex server) {
        const Device& device = review.network.devices()[server];
        Gbps slowest = review.network.groupOf(server).server.nicRate;
        for (NodeIndex nic = device.firstNode; nic < device.firstNode + device.nodes; ++nic)
            slowest = std::min<Gbps>(slowest, faultyHostRate(review.network, nic));
        return slowest;
    };
    const DeviceIndex server =
        place.withMost([&](DeviceIndex it) { return review.network.groupOf(it).server.nicRate / slowestOf(it); });
    const Gbps full = review.network.groupOf(server).server.nicRate;
    return inTurn({slowestOf(server) < full ? say("The slowest NIC of %1 moves %2 of its %3.",
                                                  review.network.refOf(server).text(), slowestOf(server), full)
                                            : QString(),
                   review.timeLostTo({Cause::SlowNic}, place.addresses)});
}

void checkHostPaths(Review& review) {
    if (const Place place = review.serversWhere([](const Fabric& it) { return !it.gpuDirect; }))
        review.findings.append(
            {Rule::GpuDirectOff, Severity::Warning, place.addresses,
             say("GPUDirect is off on %1, so data is staged in host memory and crosses PCIe twice.", place.words),
             say("Turn GPUDirect RDMA on, and check that NCCL's log says GDRDMA."),
             review.everywhere("server.gpudirect", true), slowestNicOf(review, place)});
    if (const Place place = review.serversWhere([](const Fabric& it) { return it.misplacedNics > 0; }))
        review.findings.append(
            {Rule::NicMisplaced, Severity::Warning, place.addresses,
             say("On %1, some NICs reach their GPUs only over the link between the CPUs.", place.words),
             say("Move each NIC under the PCIe switch of its GPU. nvidia-smi topo -m shows where they are."),
             review.everywhere("server.misplaced_nics", 0.0), slowestNicOf(review, place)});
}

void checkSlowParts(Review& review) {
    if (const Place place = review.serversWhere([](const Fabric& it) { return it.nicSpeed < 1; }))
        review.findings.append(
            {Rule::SlowServer, Severity::Warning, place.addresses,
             say("A NIC is slow on %1, and a ring goes at the pace of its slowest NIC.", place.words),
             say("Mend or replace the NIC and its cable."), review.everywhere("server.nic_speed_share", 1.0),
             slowestNicOf(review, place)});
    for (const Place& place :
         review.setAlike(review.serversWhere([](const Fabric& it) { return it.gpuSpeed < 1; }), &Fabric::gpuSpeed))
        review.findings.append(
            {Rule::SlowServer, Severity::Warning, place.addresses,
             say("A GPU is slow on %1, and a job that runs there waits for it at each step.", place.words),
             say("Check its cooling and clocks, or replace it."), review.everywhere("server.gpu_speed_share", 1.0),
             inTurn({say("Computing takes %1 as long there.",
                         formatNumber(1 / review.network.settingsOf(place.any()).gpuSpeed, Unit::Ratio)),
                     review.timeLostTo({Cause::SlowGpu}, place.addresses)})});
}

void checkPcie(Review& review) {
    // A slot of the generation that suits a NIC gives 96% of its line rate, as NCCL counts it.
    constexpr double enough = 0.9;
    for (const GroupInfo& group : review.network.groups()) {
        const Gbps fed = hostRate(group.server);
        if (group.server.gpus > 0 && fed < group.server.nicRate * enough)
            review.findings.append({Rule::PcieShort,
                                    Severity::Warning,
                                    {{Element::Group, group.name.text}},
                                    say("In %1, PCIe feeds each NIC with %2, and the NICs run at %3.", group.name, fed,
                                        group.server.nicRate),
                                    say("Choose servers with a faster PCIe, or save on slower NICs and cables."),
                                    {},
                                    say("%1 of each NIC, and of the fabric behind it, goes unused.",
                                        percent(1 - fed / group.server.nicRate))});
    }
}

/// Tensor parallelism exchanges data at every layer, which only NVLink is quick enough for.
void checkTensorGroups(Review& review, std::size_t index) {
    const Network& network = review.network;
    const PlacedJob& placed = review.ground.workload().jobs()[index].placed;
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
    Finding finding{
        Rule::NvlinkUnused,
        Severity::Warning,
        {{Element::Job, placed.job.name.text}},
        say(spans ? "Job %1 splits each layer over %2 GPUs, which are not all in one server or NVLink domain. They "
                    "exchange data over the network at every layer."
                  : "Job %1 splits each layer over %2 GPUs that have no NVLink. They exchange data over PCIe at every "
                    "layer.",
            placed.job.name, tensor),
        say("Keep tensor parallelism within an NVLink domain, and split the model further by pipeline stages.")};
    if (const auto& timing = review.jobs().jobs[static_cast<qsizetype>(index)].timing; timing && timing->training) {
        const Exchanged& exchange = timing->training->exchanges.at(1); // the next after the gradients
        finding.consequence =
            say("That takes %1 of each step (%2).", exchange.time, percent(exchange.time / timing->step));
    }
    review.findings.append(finding);
}

void checkMemory(Review& review, const PlacedJob& placed) {
    if (placed.job.model == TrainedModel::None)
        return;
    const Bytes needed = modelStateOf(placed.job, placed.gpus);
    Bytes least = needed;
    for (const Seat& seat : placed.seats)
        least = std::min<Bytes>(least, review.network.groupOf(seat.server).server.gpuMemory.value_or(needed));
    if (least < needed * (1 - 1e-9))
        review.findings.append({Rule::ModelTooLarge,
                                Severity::Error,
                                {{Element::Job, placed.job.name.text}},
                                say("Job %1 puts %2 of weights, gradients and optimiser state on a GPU that has %3.",
                                    placed.job.name, needed, least),
                                say("Split the model over more GPUs by tensor, pipeline or expert parallelism, or "
                                    "choose GPUs with more memory."),
                                {},
                                say("It cannot run as described. Sharded parameters (FSDP) or offloading would add "
                                    "traffic that no figure includes.")});
}

} // namespace

void checkServers(Review& review) {
    checkHostPaths(review);
    checkSlowParts(review);
    checkPcie(review);
    for (const std::size_t job : review.ground.workload().running()) {
        checkTensorGroups(review, job);
        checkMemory(review, review.ground.workload().jobs()[job].placed);
    }
}

} // namespace fabricast
