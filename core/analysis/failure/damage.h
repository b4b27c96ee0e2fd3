#pragma once

#include "core/analysis/cluster.h"

namespace fabricast {

FailedPart failedPart(const Network& network, const Part& part);

/// What a failure does to the shape of a network, whatever runs on it. Several threads may use one surveyor.
class Surveyor {
public:
    /// `before` is the healthy network, or the same with some parts drained. Both must outlive it.
    Surveyor(const Forwarding& healthy, const Forwarding& before);

    /// Fills in the uplinks lost, the GPUs newly stranded, and whether the fabric splits.
    void survey(FailureCase& failure, const Outage& outage, const Forwarding& after) const;

    /// The NIC's first link that leads into the fabric. A leaf that has lost every uplink is no way in, unless it
    /// joins all the servers by itself.
    [[nodiscard]] std::optional<LinkIndex> wayIn(const Forwarding& forwarding, NodeIndex nic) const;

private:
    [[nodiscard]] int partedGpusIn(const Forwarding& after) const;
    void findStranded(FailureCase& failure, const Outage& outage, const Forwarding& after) const;

    const Network& m_network;
    const Forwarding& m_before;
    std::vector<Gbps> m_uplinks;       ///< of each leaf, when healthy
    std::vector<NodeIndex> m_islandOf; ///< by switch, before
    std::vector<bool> m_needsUplink;   ///< by switch
};

} // namespace fabricast
