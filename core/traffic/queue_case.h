#pragma once

#include "core/fluid/flow_case.h"
#include "core/network/forwarding.h"

/// The drawn network, as the queue engine sees it.
namespace fabricast {

enum class TrafficKind : std::uint8_t { Training, Storage };

/// Every case has these two classes. Storage is in the first where it shares RoCE's priority.
constexpr fluid::ClassIndex roceClass = 0;
constexpr fluid::ClassIndex storageClass = 1;

/// Whether a device keeps storage traffic in the same queues as RoCE.
bool storageSharesClass(const Fabric& device);

/// On Ethernet, storage in a class of its own is taken to be TCP, over lossy queues that do not mark.
bool isTcp(const Fabric& nic, TrafficKind kind);

/// One queue pair from NIC to NIC.
struct QueueFlow {
    NodeIndex from = 0;
    NodeIndex to = 0;
    Bytes size{fluid::unlimited};
    Seconds start;
    std::optional<Gbps> cap; ///< on the wire
    TrafficKind kind = TrafficKind::Training;
    std::vector<LinkIndex> path; ///< left empty, the switches choose
    std::optional<Bytes> window; ///< left out: the NIC's for one queue pair
};

struct QueueCase {
    fluid::FlowCase flowCase;
    std::vector<LinkIndex> links; ///< by link of the case: the one that it stands for
    std::vector<NodeIndex> nodes; ///< likewise

    /// Nothing where no flow uses the node.
    [[nodiscard]] std::optional<fluid::NodeIndex> nodeFor(NodeIndex node) const;
};

/// Makes a case from copies of nodes and cables, with their own rates, lengths, buffers and settings.
class QueueCaseBuilder {
public:
    QueueCaseBuilder(const Network& network, Transport transport, int payload);

    fluid::NodeIndex addNode(NodeIndex like);
    /// Gives the link from `tail` to `head`. An overlay's headers come off its rate.
    fluid::LinkIndex addCable(LinkIndex like, fluid::NodeIndex tail, fluid::NodeIndex head, std::uint32_t count = 1);
    /// An endless flow from the NIC at the start of the path, which must not be empty. It is one queue pair.
    fluid::CaseFlow& addFlow(std::vector<fluid::LinkIndex> path, TrafficKind kind = TrafficKind::Training);

    [[nodiscard]] QueueCase& made() { return m_made; }

private:
    const Network& m_network;
    Transport m_transport;
    QueueCase m_made;
};

/// A case with these flows in this order, and only the cables that they use. Hashing switches draw each flow's path
/// from `seed`; the others send it where the fewest flows have gone. Nothing if the ends of a flow are not joined.
std::optional<QueueCase> queueCaseOf(const Forwarding& forwarding, std::span<const QueueFlow> flows,
                                     std::uint64_t seed = 0);

} // namespace fabricast
