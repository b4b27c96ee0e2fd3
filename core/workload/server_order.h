#pragma once

#include "core/model/study/job.h"
#include "core/network/network.h"

/// The order in which a scheduler offers GPU servers to a job.
namespace fabricast {

/// In a random order that `shuffle` seeds.
std::vector<DeviceIndex> shuffledServers(const Network& network, std::uint64_t shuffle);

/// Gives jobs their servers as a scheduler that knows the site would.
class CompactScheduler {
public:
    explicit CompactScheduler(const Network& network);

    /// The free servers, the best first: under one set of leaves, in one pod or in one hall if one has room, and with
    /// each tensor and expert group inside one NVLink domain wherever it fits.
    [[nodiscard]] std::vector<DeviceIndex> serversFor(const Job& job, const std::vector<bool>& taken) const;

private:
    /// Keeps only the first of the smallest kind of place that has room. False if none has.
    bool keepToOnePlace(int gpus, std::vector<DeviceIndex>& servers) const;

    const Network& m_network;
    std::vector<DeviceIndex> m_servers;
    std::vector<NodeIndex> m_leafOf; ///< by device: the first of its NVLink domain's first server
    std::vector<NodeIndex> m_podOf;  ///< likewise
};

} // namespace fabricast
