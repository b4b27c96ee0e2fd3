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

/// By switch, its pod, named by one of its switches. A pod is what stays connected without the core switches.
std::vector<NodeIndex> podsOf(const Network& network);

/// For each pod, where cores join several: what its leaves have down, and what its switches have up to the cores.
/// `node` is the first switch with a link to a core.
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

/// The switches of a cycle of lossless buffers that each wait for the next, in the direction of the traffic. Empty
/// unless shortest paths between hosts form one.
std::vector<NodeIndex> switchesInBufferCycle(const Forwarding& forwarding);

/// A class for each node: two nodes are in the same one if neither their marks nor the wiring tell them apart.
std::vector<std::uint64_t> symmetryClasses(const Forwarding& forwarding, std::vector<std::uint64_t> marks);

} // namespace fabricast
