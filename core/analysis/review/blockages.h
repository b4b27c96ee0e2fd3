#pragma once

#include "core/model/study/rules.h"
#include "core/network/link_transport.h"
#include "core/traffic/routed_workload.h"

/// Settings under which traffic does not pass at all. The review reports them, and a job that meets one gets no time.
namespace fabricast {

/// The two ends of a link that carries RoCE's tag put it in different VLANs.
bool vlansDiffer(const Network& network, LinkIndex link);

/// VL15 is for subnet management, and mapping a service level to it drops that level (OpenSM, qos-config.txt).
constexpr int droppingLane = 15;

/// The top bit of a key as it is often written is its membership, which has a setting of its own.
constexpr int partitionOf(const Fabric& settings) {
    return settings.partition.value_or(0x7fff) & 0x7fff;
}

/// Ports that InfiniBand cables join. A host that runs a manager is taken to run one on each of its ports.
struct Subnet {
    std::vector<DeviceIndex> devices;  ///< switches first
    std::vector<DeviceIndex> managers; ///< those that are said to run one
    bool unmanaged = true;             ///< every device is said to run none
};

struct Subnets {
    std::vector<Subnet> all;
    std::vector<std::optional<std::size_t>> ofNode;
};

Subnets subnetsOf(const Network& network);

struct Blockage {
    Rule rule = Rule::Unreachable;
    NodeIndex from = 0;
    NodeIndex to = 0;
};

/// By job: the first place at which each kind of setting stops its traffic. Any path that a flow may take counts.
std::vector<std::vector<Blockage>> blockagesOf(const Workload& workload);

/// Gives each blocked job an obstacle in place of its schedules. If there are any, `workload` must be made again.
bool stopBlockedJobs(const Workload& workload, std::vector<PlannedJob>& jobs);

} // namespace fabricast
