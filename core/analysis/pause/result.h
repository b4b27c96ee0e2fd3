#pragma once

#include "core/analysis/part.h"

namespace fabricast {

/// The storm as it stands once it has gone `hop` cables from its origin.
struct PauseHop {
    int hop = 0;
    Seconds time; ///< when the last of these devices is paused
    int gpus = 0; ///< so far, the origin's included
    int switches = 0;
    QList<DeviceRef> devices; ///< first reached at this hop
    QList<CableRef> cables;   ///< first paused at this hop
};

/// Lossless cables whose receivers cannot hold what is still in flight when they pause.
struct Overflow {
    BundleId bundle;
    Bytes dropped; ///< on each cable, at each pause
};

struct SlowedJob {
    JobId job;
    int gpus = 0;
    bool bystander = false; ///< it does not use the origin
    double slowdown = 1;    ///< of a step
};

/// The origin, if it is slow and not stuck.
struct SlowReceiver {
    double drainShare = 0;  ///< of its cables' rate
    double pausedShare = 0; ///< of the time, on its busiest cable
    bool caught = false;    ///< by a watchdog
    QList<SlowedJob> jobs;  ///< those that it slows, the worst first
};

/// How far the frames go that a switch copies to every port, from the origin's leaves.
struct Flooding {
    Overlay stretch = Overlay::None; ///< what carries the origin's VLAN to another hall, if anything does
    int broadcastGpus = 0;
    int unicastGpus = 0; ///< for the origin's own address, once the switches have forgotten it
    QList<HallId> broadcastHalls;
    QList<HallId> unicastHalls;
    bool lossless = false; ///< the copies take RoCE's class, and so carry pauses
};

/// Lossless buffers that can each wait for the next.
struct BufferLoop {
    QList<DeviceRef> switches; ///< in the direction of the traffic; the last sends to the first
    QList<CableRef> cables;    ///< from each switch to the next
    std::optional<Part> after; ///< the failure whose detours close it
    bool throughFlooding = false;

    bool operator==(const BufferLoop&) const = default;
};

/// What one storm costs a job that it stalls.
struct StalledJob {
    JobId job;
    int gpus = 0;
    Seconds wait;    ///< until it runs on, or can be restarted
    Seconds restart; ///< this and the next are zero for a job that outlasts the storm
    Seconds redone;  ///< half a checkpoint interval

    [[nodiscard]] bool restarts() const { return redone.value > 0; }
    [[nodiscard]] Seconds delay() const { return wait + restart + redone; }
};

/// What a storm from one server costs the jobs.
struct StormToll {
    DeviceRef origin;
    QList<StalledJob> jobs; ///< the one that loses most first

    [[nodiscard]] GpuHours lost() const;
    [[nodiscard]] int restartedGpus() const;
    [[nodiscard]] Seconds longestDelay() const;
};

constexpr int lifetimesStalled = 8;

struct PauseResult {
    DeviceRef origin;
    int totalGpus = 0;
    int worstCaseGpus = 0;
    int stalledGpus = 0;
    int bystanderGpus = 0;
    QList<HallId> hallsReached;
    QList<JobId> stalledJobs;
    std::optional<Seconds> duration; ///< empty: until someone acts
    bool deadlock = false;
    QList<PauseHop> spread;    ///< the worst case; hop 0 is the origin
    QList<BundleId> stoppedAt; ///< lossy bundles at the storm's edge
    /// How long after the watchdog acts a port that is still stuck starts the next storm. Empty: it does not.
    std::optional<Seconds> returnsAfter;
    QList<Overflow> overflows;
    std::optional<SlowReceiver> slowReceiver; ///< empty where no job sends to the origin
    Flooding flooding;
    std::optional<BufferLoop> loop; ///< set with `deadlock`

    // Over every GPU server as the origin, unless one was chosen:
    StormToll toll;                 ///< of the costliest, which need not be the one that reaches furthest
    QMap<JobId, Seconds> meanDelay; ///< what a storm costs each job
    GpuHours meanLost;

    bool byCredits = false; ///< on InfiniBand, where a head-of-queue lifetime ends it, and nothing is flooded
};

/// Of the time, in the long run, while the origin stays stuck.
double frozenShare(const PauseResult& storm);

} // namespace fabricast
