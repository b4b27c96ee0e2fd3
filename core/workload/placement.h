#pragma once

#include "core/network/network.h"
#include "core/workload/result.h"

namespace fabricast {

/// One server's part in a job.
struct Seat {
    DeviceIndex server = 0;
    int gpus = 0;
    std::vector<NodeIndex> nics; ///< those of its GPUs' NICs that NCCL uses

    /// NCCL's channels each stay on one rail, and go round again where a server has fewer NICs than the others.
    [[nodiscard]] NodeIndex nicOf(std::size_t channel) const { return nics[channel % nics.size()]; }
};

struct PlacedJob {
    Job job;
    std::vector<Seat> seats; ///< in the order of the ring
    int gpus = 0;
    bool fits = true;
    std::optional<Obstacle> obstacle;
    std::vector<DeviceIndex> claimed; ///< by a job that does not fit: the servers that it did find
};

/// Whether it lists its servers.
bool isPlacedByHand(const Job& job);

/// How many NICs the seat's GPUs have, whether or not they work.
std::size_t railsOf(const Network& network, const Seat& seat);

/// A server's NICs that NCCL uses. It sees the rate of each port, and leaves out those with no cable and those that
/// are so slow that the others do better without them.
std::vector<NodeIndex> usableNics(const Network& network, DeviceIndex server);

/// Jobs take whole free servers: first those that name them or a hall, and the larger before the smaller. One that does
/// not fit takes none. `shuffle` draws the order of a scattered placement.
std::vector<PlacedJob> placeJobs(const Network& network, const Study& study, std::uint64_t shuffle = 0);

} // namespace fabricast
