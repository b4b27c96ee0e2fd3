#pragma once

#include "core/analysis/part.h"

#include <array>

namespace fabricast {

/// Why GPU-hours are lost. A kind of fault is charged with the restarts, repeated work, waits and slow running that it
/// brings.
enum class Loss : std::uint8_t {
    Checkpoints,
    Servers,
    Switches,
    Cables,
    SharedRisks,
    Flaps,
    Corruption,
    EarlyLife,
    Wear,
    Spares,
    BurnIn,
};
constexpr std::array<Loss, 11> allLosses{Loss::Checkpoints, Loss::Servers, Loss::Switches,   Loss::Cables,
                                         Loss::SharedRisks, Loss::Flaps,   Loss::Corruption, Loss::EarlyLife,
                                         Loss::Wear,        Loss::Spares,  Loss::BurnIn};

/// Goodput at a checkpoint interval, or at a time of the year.
struct GoodputPoint {
    Seconds at;
    double share = 0;
};

/// Years of random failures.
struct SimulatedYears {
    QList<double> shares; ///< the goodput of each, the lowest first
    double mean = 0;
    double unlucky = 0;       ///< 1 year in 20 is worse
    double interruptions = 0; ///< in the mean year
};

/// The chief figures of any job, with the meanings that they have below.
struct JobGoodput {
    JobId job;
    int gpus = 0;
    Hours mtbf;
    Seconds interval;
    Seconds rto;
    double goodputShare = 0;
};

/// For the largest job, over a year of 8,760 hours.
struct GoodputResult {
    JobId job;
    int gpus = 0;
    int servers = 0;
    int fatalSwitches = 0;
    int fatalCables = 0;
    Hours mtbf;
    Seconds checkpointInterval; ///< the best
    GpuHours rpo;
    Seconds rto;
    double goodputShare = 0;

    Seconds interval;     ///< the one in use: the study's, or else the best
    double bestShare = 0; ///< goodput at the best interval
    Seconds checkpoint;
    std::optional<Bytes> checkpointSize; ///< set where the time comes from the storage path
    Seconds reload;                      ///< reading the checkpoint back, which is part of `rto`
    Seconds wait;                        ///< for a spare or a repair after the mean interruption, likewise
    double interruptions = 0;
    std::array<double, allLosses.size()> stopsBy{}; ///< by Loss; they add up to `interruptions`
    QList<GoodputPoint> byInterval;
    QList<GoodputPoint> throughYear;         ///< each holds until the next
    std::optional<SimulatedYears> simulated; ///< empty with no years, or too many failures in one to simulate

    // Over every job that runs:
    QList<JobGoodput> jobs;
    GpuHours held; ///< their GPUs, for the part of the year in which there is work
    GpuHours lost;
    std::array<GpuHours, allLosses.size()> lostTo; ///< by Loss; they add up to `lost`
};

} // namespace fabricast
