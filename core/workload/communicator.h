#pragma once

#include "core/workload/placement.h"

namespace fabricast {

/// The GPUs that run one collective together, with one seat for each NVLink domain: what NCCL calls a node.
using Communicator = std::vector<Seat>;

using Seats = std::vector<const Seat*>;

/// How many rails the seats run side by side. A seat with fewer NICs than that uses some of them twice.
std::size_t railsOf(const Network& network, const Seats& seats);

/// Picks communicators out of a job's GPUs, which are ranked in the order of its seats.
class Ranks {
public:
    Ranks(const Network& network, const PlacedJob& placed);

    /// Ranks first, first + stride... `count` of them.
    [[nodiscard]] Communicator communicator(int first, int stride, int count) const;

private:
    void findRails(const PlacedJob& placed);

    const Network& m_network;
    /// For servers with a NIC that is of no use: the NIC on each rail, if there is one.
    std::map<DeviceIndex, std::vector<std::optional<NodeIndex>>> m_railsOf;
    std::vector<std::pair<const Seat*, int>> m_gpus;
};

} // namespace fabricast
