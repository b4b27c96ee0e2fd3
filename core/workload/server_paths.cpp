#include "core/workload/server_paths.h"

#include "core/network/wire.h"
#include "core/workload/generation.h"

namespace fabricast {
namespace {

// NCCL counts on 24 GB/s from PCIe 4.0 ×16 (src/graph/topo.h).
constexpr GBps pcie4(24);

double nicsPerGpu(const ServerModel& server) {
    return std::max(1.0, static_cast<double>(server.nics) / std::max(1, server.gpus));
}

/// Left out, it is the first generation that suits the NICs: 4.0 up to 200G for each GPU, 5.0 for 400G, and so on.
GBps pcieOf(const ServerModel& server) {
    GBps suited = pcie4;
    for (Gbps carried(200); carried < server.nicRate * nicsPerGpu(server); carried = carried * 2)
        suited = suited * 2;
    return server.pcie.value_or(suited);
}

} // namespace

GBps insideRate(const ServerModel& server) {
    return server.nvlink.value > 0 ? server.nvlink * generationOf(server.nvlink).linkShare : pcieOf(server);
}

bool reducesInNvlink(const ServerModel& server) {
    return server.nvlinkReduction == NvlinkReduction::Auto
               ? server.nvlink >= GBps(450)
               : server.nvlinkReduction == NvlinkReduction::On && server.nvlink.value > 0;
}

GBps hostRate(const ServerModel& server) {
    // Storage has no GPU to be behind, so each NIC has a slot of its own.
    return server.gpus == 0 ? GBps(server.nicRate) : pcieOf(server) / nicsPerGpu(server);
}

GBps faultyHostRate(const Network& network, NodeIndex nic) {
    const DeviceIndex device = network.deviceOf(nic);
    const ServerModel& server = network.groupOf(device).server;
    const Fabric& settings = network.settingsOf(device);
    const auto position = static_cast<int>(nic - network.devices()[device].firstNode);
    const int misplaced = std::min(settings.misplacedNics, server.nics);
    const bool isMisplaced = position >= server.nics - misplaced;

    GBps rate = hostRate(server);
    // Staged in host memory, what is sent and what is received both cross the PCIe switch's uplink in each direction.
    // NCCL also stages where a NIC and its GPU are on different roots (NCCL_NET_GDR_LEVEL).
    if (server.gpus > 0 && (!settings.gpuDirect || isMisplaced))
        rate = rate / 2;
    if (isMisplaced)
        rate = std::min(rate, server.cpuLink / misplaced);
    if (position == 0 && settings.nicSpeed < 1)
        rate = std::min<GBps>(rate, server.nicRate * settings.nicSpeed /
                                        wireFactor(settings.transport, Overlay::None, largestPayload));
    return rate;
}

DeviceIndex domainOf(const Network& network, DeviceIndex server) {
    const GroupInfo& group = network.groupOf(server);
    return group.server.nvlink.value > 0 ? server - (server - group.firstDevice) % group.server.nvlinkDomain : server;
}

} // namespace fabricast
