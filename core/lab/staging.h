#pragma once

#include "core/lab/experiment.h"
#include "core/network/forwarding.h"

/// An experiment as flows between the NICs of a design.
namespace fabricast::lab {

/// A switch, or a host's NIC.
struct NodeRef {
    DeviceRef device;
    std::optional<int> nic; ///< where the host has several
};

/// The port by which one node sends to another.
struct PortRef {
    NodeRef from;
    NodeRef to;
    std::optional<int> cable = {}; ///< counted from 1, where several join the two
};

/// The experiment with its places and sizes filled in.
struct Setup {
    Experiment experiment; ///< with no size, the senders never stop
    Seconds onset;         ///< of the trouble; what comes before it shows the victim undisturbed
    Gbps nicRate;
    int halls = 1;                 ///< that the senders are in
    bool standIns = false;         ///< servers send in place of storage
    Milliseconds watchdog;         ///< of the receiver's switch
    bool credits = false;          ///< InfiniBand, where `watchdog` is the head-of-queue lifetimes that stall a lane
    std::optional<PortRef> victim; ///< the two ends of that flow, if there is one
};

struct StagedFlow {
    enum class Part : std::uint8_t { Load, Storage, Victim, Request };

    NodeIndex from = 0;
    NodeIndex to = 0;
    Part part = Part::Load;
    std::optional<Bytes> size = {};
    Seconds start = {};
    std::optional<Gbps> cap = {};
    std::optional<Bytes> window = {}; ///< left out: that of as many queue pairs as a job has on its NIC
};

struct Stage {
    Setup setup;
    NodeIndex receiver = 0;
    std::vector<StagedFlow> flows;
};

/// The inference experiment, whose shape is an assumption: requests take a tenth of the receiver's link, and training
/// comes in bursts that would fill it for two fifths of the time.
constexpr int inferenceRequests = 200;
constexpr double inferenceLoad = 0.1;
constexpr int trainingBursts = 4;
constexpr double trainingLoad = 0.4;

/// Throws InputError if the design has no room for the experiment. Its field is a knob's key, or empty.
Stage stage(const Forwarding& forwarding, const Experiment& experiment);

/// Whether a wired NIC's switch sprays or adapts, and does not hash.
bool spreadsTraffic(const Network& network, NodeIndex nic);

PortRef portOf(const Network& network, LinkIndex link);

/// NCCL's channels from a NIC to one peer: in a ring on every rail, or for a send.
int channelsAt(const Network& network, NodeIndex nic, bool betweenPairs = false);

} // namespace fabricast::lab
