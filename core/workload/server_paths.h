#pragma once

#include "core/network/network.h"

/// The ways that data takes inside a server.
namespace fabricast {

/// What one GPU can send to the others of its NVLink domain or, with no NVLink, of its server.
GBps insideRate(const ServerModel& server);

/// Whether the NVLink switches can sum.
bool reducesInNvlink(const ServerModel& server);

/// The payload that PCIe lets one NIC of a healthy server move.
GBps hostRate(const ServerModel& server);

/// The same with the faults that the server's settings give it: GPUDirect off, the wrong root, a slow NIC.
GBps faultyHostRate(const Network& network, NodeIndex nic);

/// The first server of a server's NVLink domain.
DeviceIndex domainOf(const Network& network, DeviceIndex server);

} // namespace fabricast
