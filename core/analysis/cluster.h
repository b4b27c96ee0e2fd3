#pragma once

#include "core/analysis/results.h"
#include "core/traffic/trials.h"

namespace fabricast {

/// Parts that nothing in the wiring or the jobs tells apart, with one that stands for them.
struct PartClass {
    Part example;
    int size = 1;
    bool approximate = false; ///< its members are alike only in their own cables
};

/// One option as the analyses see it: its devices and cables, its routes, and the jobs placed on it. Each piece is made
/// when it is first asked for, so ask before going parallel.
class Cluster {
public:
    Cluster(const Project& project, int option, Work work, Draws draws = Draws::UntilSettled);
    Cluster(const Cluster&) = delete;
    Cluster& operator=(const Cluster&) = delete;

    const Project& project;
    const Study& study;
    const Option& option;
    const Work work; ///< it can stop, but reports no progress
    const Network network;
    const Forwarding healthy;

    const Workload& workload();
    const Trials& trials();

    /// The job that runs on a device.
    std::optional<std::size_t> jobOn(DeviceIndex device);

    /// Switches and cables. Each class is stood for by the member that carries the most.
    std::vector<PartClass> partClasses();

    /// How lossless buffers can come to wait for each other, now or after one failure; empty if they cannot.
    const std::optional<BufferLoop>& bufferLoop();

    [[nodiscard]] CableRef refOf(LinkIndex link) const;

private:
    Draws m_draws;
    std::vector<PlannedJob> m_jobs;
    std::optional<Workload> m_workload;
    std::vector<std::optional<std::size_t>> m_jobOn;
    std::optional<Trials> m_trials;

    std::shared_ptr<const std::optional<BufferLoop>> m_bufferLoop;
};

CableRef cableAt(const Network& network, LinkIndex link);
/// From the bundle's `from` end.
LinkIndex linkOf(const Network& network, const CableRef& cable);

/// All that is down when some parts fail.
struct Outage {
    std::vector<bool> devices;
    std::vector<bool> cables;
    QList<CircuitId> circuits;
};

Outage outageOf(const Network& network, const QList<Part>& parts);

} // namespace fabricast
