#pragma once

#include "core/analysis/part.h"

namespace fabricast {

/// What the network does between a failure and the moment that traffic flows again.
struct Convergence {
    Detection by = Detection::Link; ///< the slowest means that is in use
    Seconds detection;              ///< of the slower IP version
    std::optional<Seconds> ipv4;    ///< its detection; empty for a version that is not in use
    std::optional<Seconds> ipv6;
    Seconds reroute;
    bool byManager = false;  ///< InfiniBand's subnet manager reroutes, and not the switches
    Seconds election;        ///< of spanning tree or OTV
    QList<LinkRef> takeOver; ///< the reserves that start to forward

    [[nodiscard]] Seconds blackHole() const { return detection + reroute + election; }
};

/// How a job's NICs come through a black hole that opens in the middle of a collective.
struct Retransmission {
    Recovery recovery = Recovery::GoBackN;
    double lostShare = 1; ///< of the packets of the connection that is hit hardest
    double pace = 0;      ///< what gets through meanwhile, as a share of the healthy rate
    Seconds timer;        ///< a NIC that hears nothing tries again at least this often
    Seconds patience;     ///< and gives up after this
    Seconds resend;       ///< to send again what was in flight
    Seconds firstTimer;   ///< its first wait, which doubles up to `timer`
    double timeouts = 0;  ///< each second, while only some packets are lost

    /// From the failure until the job runs at the pace of the new routes.
    [[nodiscard]] Seconds resumesAfter(Seconds blackHole) const;
    /// The part of that time which is lost.
    [[nodiscard]] Seconds stallAfter(Seconds blackHole) const { return resumesAfter(blackHole) * (1 - pace); }
};

/// What becomes of one job.
struct JobFate {
    JobId job;
    int gpus = 0;
    bool canRun = true;                ///< it has its servers and a path between them
    bool survives = true;              ///< without a restart
    double slowdown = 1;               ///< of its collectives against the healthy fabric, if it can run
    double stepRatio = 1;              ///< the same for its step
    std::optional<Retransmission> hit; ///< empty if none of its packets are lost
    Seconds step;                      ///< after the failure, if it can run
};

/// A part, with the facts about it that only the network knows.
struct FailedPart {
    Part part;
    bool isHost = false;
    LinkRef ends = {}; ///< of a cable

    bool operator==(const FailedPart&) const = default;
};

struct FailureCase {
    QList<Part> parts;
    QList<FailedPart> failed; ///< the same, with what it takes to name them
    bool single = true;       ///< one switch, cable or circuit, as against a hall or a shared risk
    int likeIt = 1;
    double uplinkLostShare = 0;
    int strandedGpus = 0;
    QList<DeviceRef> strandedServers; ///< those with a stranded GPU
    int unusableGpus = 0;             ///< all those of these servers
    std::optional<double> slowdown;   ///< empty where a job cannot run, or there is none
    bool jobSurvives = true;
    QList<JobId> stoppedJobs;
    int partedGpus = 0;        ///< by a split: those that are not in the largest part
    bool splitsFabric = false; ///< GPUs that still have a working NIC can no longer reach each other
    Seconds outage;
    std::optional<double> burstServedShare; ///< where a circuit goes down
    Convergence convergence;
    QList<JobFate> jobs; ///< those that ran before

    [[nodiscard]] int cutOffGpus() const { return strandedGpus + partedGpus; }
    /// The first job that stops, or else the one that stalls longest. Null if no job loses a packet.
    [[nodiscard]] const JobFate* hardestHit() const;
    /// The longest that a job which survives stands still.
    [[nodiscard]] Seconds stall() const;
};

/// Two switches, cables or circuits down at once, where every job survives each of them alone.
struct FailurePairs {
    QList<FailureCase> cases; ///< the worst first; `likeIt` stops at the largest int
    double pairs = 0;         ///< all such pairs
    double solvedPairs = 0;   ///< those that `cases` stand for
    double fatalPairs = 0;    ///< those of them that stop a job
};

struct FailureResult {
    QList<FailureCase> cases; ///< the worst first
    bool approximate = false; ///< the wiring is too irregular for every unlike part to fail

    // Over the cases that are `single`:
    std::optional<double> worstSlowdown; ///< among those that every job survives
    int worstStrandedGpus = 0;
    int worstUnusableGpus = 0; ///< the same with all GPUs of a server that has a stranded one: jobs take whole servers
    int worstStoppedGpus = 0;  ///< of the jobs that one failure stops
    int parts = 0;             ///< switches, cables and circuits
    int fatalParts = 0;        ///< those whose failure stops a job
    int splittingParts = 0;    ///< those whose failure splits the fabric
    Seconds longestOutage;
    Seconds longestStall;
    std::optional<Seconds> degradedStep; ///< the jobs' mean after the worst survived; empty if a split stops a job
    std::optional<Seconds> addedStep;    ///< the most that one of those adds to the jobs' mean step

    std::optional<int> worstRiskGpus; ///< the most that one shared risk strands; empty where none is named
    /// Parts taken out of service on purpose, with no black hole. All the rest is then about one more failure.
    std::optional<FailureCase> drained;
    std::optional<FailurePairs> pairs; ///< only on request

    /// The case whose timeline is worth showing: a black hole that kills a job, or else the longest stall.
    [[nodiscard]] const FailureCase* slowestRecovery() const;
};

} // namespace fabricast
