#pragma once

#include "core/analysis/cluster.h"

/// The parts of a pause storm's result that have a model of their own.
namespace fabricast {

/// What happens on a lossless link at full rate, from the moment that the switch at its head can send nothing on.
struct HopOutcome {
    Seconds time;  ///< until its tail stops
    Bytes dropped; ///< for want of headroom
};

/// Runs the queue engine once for each kind of link.
class HopTimer {
public:
    explicit HopTimer(const Cluster& cluster) : m_cluster(cluster) {}

    const HopOutcome& outcomeOn(LinkIndex link);

private:
    const Cluster& m_cluster;
    std::map<std::pair<const BundleInfo*, const Fabric*>, HopOutcome> m_known;
};

/// Nothing unless the origin is a host that the jobs send to.
std::optional<SlowReceiver> slowReceiverAt(Cluster& cluster, DeviceIndex origin);

/// Works out what the jobs need in order to restart once, for any number of storms.
class StormPricer {
public:
    explicit StormPricer(Cluster& cluster);

    /// `storm` has its duration and its stalled jobs.
    [[nodiscard]] StormToll tollOf(const PauseResult& storm, DeviceIndex origin) const;

private:
    struct Endurance {
        Seconds patience; ///< of the server that gives up first
        Seconds restart;
        Seconds interval; ///< between checkpoints
    };

    Cluster& m_cluster;
    std::map<std::size_t, Endurance> m_jobs; ///< those that run
};

Flooding floodingFrom(const Network& network, DeviceIndex origin);

} // namespace fabricast
