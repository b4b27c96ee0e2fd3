#pragma once

#include "core/analysis/failure/damage.h"
#include "core/analysis/failure/symmetry.h"

namespace fabricast {

/// Works out what failures do to the network and its jobs. Several threads may use one examiner.
class Examiner {
public:
    enum class Depth : std::uint8_t {
        Shape,   ///< only what needs no traffic
        Planned, ///< traffic is moved away first, so none is lost
        Sudden,
    };

    /// Each failure comes on top of the drained parts. Jobs that the drain has stopped are left out.
    explicit Examiner(Cluster& cluster, QList<Part> drained = {});

    /// Slowdowns and lost uplinks are against the healthy network.
    [[nodiscard]] FailureCase examine(const QList<Part>& parts, Depth depth = Depth::Sudden) const;

    /// The switches, cables, circuits, shared risks and halls that can still fail.
    [[nodiscard]] std::vector<PartClass> everyPart() const;

private:
    [[nodiscard]] const Forwarding& before() const { return m_ownForwarding ? *m_ownForwarding : m_cluster.healthy; }
    [[nodiscard]] const Workload& workload() const { return m_ownWorkload ? *m_ownWorkload : m_healthyWorkload; }
    [[nodiscard]] bool hasItsServers(std::size_t job, const Outage& outage) const;
    void converge(FailureCase& failure, const Outage& outage, const Forwarding& after) const;
    void runJobs(FailureCase& failure, const Outage& outage, const Forwarding& after, Depth depth) const;
    void timeJob(JobFate& fate, std::size_t job, const Trials& trials) const;

    const Cluster& m_cluster;
    const Network& m_network;
    const Workload& m_healthyWorkload;
    const Trials& m_healthyTrials;
    RiskMap m_risks;
    QList<Part> m_drained;
    Outage m_out; ///< what is drained
    std::optional<Forwarding> m_ownForwarding;
    std::optional<Workload> m_ownWorkload;
    std::optional<Trials> m_ownTrials;
    Surveyor m_surveyor;
    std::vector<std::size_t> m_running;
};

bool isGraver(const FailureCase& a, const FailureCase& b);

} // namespace fabricast
