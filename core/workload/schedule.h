#pragma once

#include "core/workload/communicator.h"
#include "core/workload/fitted.h"
#include "core/workload/result.h"

#include <array>

/// A collective as the flows that NCCL would build. Volumes are shares of the job's message size, so one schedule
/// serves every size.
namespace fabricast {

/// No server has more GPUs in one NVLink domain, so a larger domain is a rack.
constexpr int mostGpusInServer = 8;

struct Connection {
    NodeIndex from = 0;
    NodeIndex to = 0;
    double share = 0;
    std::optional<std::uint32_t> after; ///< the earlier connection whose data this one passes on

    bool operator==(const Connection&) const = default;
};

/// NICs that all send to each other, except inside a server. They are too many pairs to list.
struct Exchange {
    struct Member {
        NodeIndex nic = 0;
        double weight = 0;
    };

    std::vector<Member> members; ///< those of one server are adjacent
    double share = 0;            ///< a pair sends this times both weights
    double gpuPairs = 1;         ///< connections between one pair of NICs
};

/// Flows that run together, in lock-step. A ring's steps all use the same flows, so they are one phase.
struct Phase {
    std::vector<Connection> connections;
    std::vector<Exchange> exchanges;
    bool reducedInSwitches = false; ///< connections to one receiver merge on the way, and the sum comes back
    double laps = 1;                ///< how often data travels the longest chain of connections
    bool treeSteps = false;         ///< steps take the latencies of a tree, and not of a ring
    double insideSteps = 0;
    double networkSteps = 0;
    double farInsideSteps = 0; ///< this and the next: a ring's further steps, past its first two domains
    double farNetworkSteps = 0;
    double efficiency = 1; ///< of the algorithm's pipeline

    // What no fabric can beat. Times are in seconds for each byte of the message.
    double insideTime = 0; ///< of the busiest path between GPUs
    DeviceIndex busiestServer = 0;
    double nicTime = 0;        ///< of the busiest NIC, for its payload alone
    double hostTime = 0;       ///< of the busiest PCIe path to a NIC
    double faultyHostTime = 0; ///< the same with the servers' faults
    DeviceIndex slowestHost = 0;
    double nicShare = 0; ///< what the busiest NIC carries
    Transport transport = Transport::Roce;
    Seconds leastFlight;         ///< with one switch in each connection of the critical path
    double roundTripsWithLL = 0; ///< for each byte of the message, as LL's small buffers allow

    std::size_t rails = 0;     ///< that run side by side in one communicator; 0 for traffic that is not NCCL's
    bool betweenPairs = false; ///< made of sends from one GPU to another
};

struct Schedule {
    Method method = Method::Ring;
    Collective collective = Collective::AllReduce;
    int ranks = 0;             ///< of the largest communicator
    std::size_t domains = 0;   ///< the most that one communicator spans
    GBps nvlink;               ///< the slowest
    std::vector<Phase> phases; ///< one after another; the one that reaches furthest is listed first
    double channels = 1;       ///< that the NICs of one domain have room for
    /// The largest messages for which NCCL picks this schedule with LL, and with LL128, before it changes protocol.
    std::array<Bytes, 2> lastWith;
    FittedConstants fitted;

    [[nodiscard]] double gpusPerDomain() const { return ranks / static_cast<double>(domains); }
};

/// The schedules that NCCL chooses among by size, or the one that is asked for. All the communicators run side by side.
std::vector<Schedule> schedulesFor(const Network& network, const std::vector<Communicator>& communicators,
                                   Collective collective, Algorithm algorithm);

/// In each communicator of two GPUs, both send the whole message to the other.
Schedule swapBetweenPairs(const Network& network, const std::vector<Communicator>& pairs);

/// A job's steady reads from storage and writes to it, as phases that go no faster than it asks. Empty if it asks for
/// none, or no storage is wired.
std::vector<Phase> storagePhases(const Network& network, const PlacedJob& placed);

/// False for an algorithm that the collective does not have.
bool hasAlgorithm(Collective collective, Algorithm algorithm);

/// Bus bandwidth ÷ algorithm bandwidth, as nccl-tests defines them.
double busFactor(Collective collective, int ranks);

/// Calls `use(nic, share)` with all that each member of an exchange sends, which is also what it receives.
void forEachTotal(const Network& network, const Exchange& exchange, const std::function<void(NodeIndex, double)>& use);

} // namespace fabricast
