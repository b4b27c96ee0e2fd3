#pragma once

#include "core/network/forwarding.h"

/// Facts about the shape of a network.
namespace fabricast {

/// A switch that GPU servers hang on, with the capacity that forwards each way.
struct LeafCapacity {
    NodeIndex node = 0;
    Gbps down;
    Gbps up;
};

/// Every switch that was wired to a GPU server, in the order of the nodes.
std::vector<LeafCapacity> leafCapacities(const Forwarding& forwarding);

/// By switch: one switch that stands for all those that it reaches without passing a core.
std::vector<NodeIndex> podsOf(const Network& network);

/// For each pod, where cores join several: what its leaves have down, and what its switches have up to the cores.
/// The node is the first of those.
std::vector<LeafCapacity> podCapacities(const Forwarding& forwarding);

/// The hosts that one broadcast reaches.
struct FloodDomain {
    int servers = 0;
    QList<HallId> halls;
    QList<BundleId> stretchedBy;
};

/// Routed, each leaf is a domain of its own. An overlay joins the switches at its ends, and between halls it stretches
/// the servers' VLAN, so it joins all that its ends reach inside their halls.
std::vector<FloodDomain> floodDomains(const Network& network);

/// By node: one switch of its flood domain, the same for all in it. NICs with no switch have one of their own.
std::vector<NodeIndex> floodDomainOfNodes(const Network& network);

/// The switches that are not leaves, and the cables between switches, whose loss alone parts some leaves from others.
struct WeakPoints {
    std::vector<NodeIndex> switches;
    std::vector<CableIndex> cables;
};

WeakPoints weakPoints(const Forwarding& healthy);

/// A switch on a cycle of lossless buffers that each wait for the next, if shortest paths between hosts form one.
std::optional<NodeIndex> bufferCycle(const Forwarding& forwarding);

/// A number for each node that is equal where nothing in the wiring tells two apart, starting from the given marks.
std::vector<std::uint64_t> symmetryClasses(const Forwarding& forwarding, std::vector<std::uint64_t> marks);

} // namespace fabricast
