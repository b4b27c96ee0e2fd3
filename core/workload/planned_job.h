#pragma once

#include "core/workload/protocol.h"
#include "core/workload/training.h"

namespace fabricast {

/// A job with all that is settled when it starts. A failure changes none of it, only the routes.
///
/// Its paces are always in one order: the phases of the collective that ends the step, then one for each collective
/// that recurs within it.
struct PlannedJob {
    PlacedJob placed;
    Collective collective = Collective::AllReduce;
    Bytes size;
    std::vector<Schedule> schedules; ///< empty if it cannot start; several where NCCL chooses by size
    Pick pick;                       ///< at the job's own size
    std::optional<TrainingPlan> training;
    std::vector<Pick> recurringPicks;
    std::vector<Phase> storage;
    double gpuSpeed = 1; ///< of the slowest
    /// Set where NCCL leaves out some of its NICs: the step with all of them, on an ideal fabric.
    std::optional<Seconds> stepWithAllNics;

    [[nodiscard]] const Schedule& schedule() const { return schedules[pick.schedule]; }
    [[nodiscard]] std::vector<const Phase*> phases() const;

    // Times are calibrated where the job says so.
    [[nodiscard]] Seconds latencyAt(std::span<const Pace> paces) const;
    [[nodiscard]] Seconds timeOf(const Schedule& which, std::span<const Pace> paces, Protocol protocol,
                                 Bytes bytes) const;
    /// The collective that ends the step.
    [[nodiscard]] Seconds timeAt(std::span<const Pace> paces) const;
    /// All repeats of one recurring collective.
    [[nodiscard]] Seconds recurringAt(std::size_t index, std::span<const Pace> paces) const;
    /// Every collective of a step, hidden or not.
    [[nodiscard]] Seconds communicationAt(std::span<const Pace> paces) const;
    /// On an ideal fabric: the time in which its NICs send nothing, for each second in which they send.
    [[nodiscard]] double restShare() const;
    /// With the pipeline's bubble.
    [[nodiscard]] Seconds computeAt(double speed) const;
    [[nodiscard]] Seconds stepAt(std::span<const Pace> paces, double speed) const;
};

/// `shuffle` draws a scattered placement.
std::vector<PlannedJob> planJobs(const Network& network, const Study& study, std::uint64_t shuffle = 0);

} // namespace fabricast
