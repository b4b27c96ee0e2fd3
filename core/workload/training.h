#pragma once

#include "core/workload/schedule.h"

/// From a model and its parallelism to the collectives and the arithmetic of one step. Numbers are 16 bits wide.
namespace fabricast {

/// A collective that holds up compute, many times in each step.
struct Recurring {
    ExchangeKind purpose = ExchangeKind::Tensor;
    std::vector<Schedule> schedules; ///< NCCL's candidates, of one phase each
    Bytes size;
    double repeats = 0;
    bool withGradients = false; ///< it ends the step too, so compute may hide it and no bubble stretches it
};

struct TrainingPlan {
    int dataParallel = 1;
    int microBatches = 1;
    Seconds compute;        ///< on healthy GPUs
    Seconds atPeak;         ///< the step's model FLOPs at the GPUs' peak
    double bubbleShare = 0; ///< time that a stage idles, for each unit that it works
    double steps = 0;
    Bytes gradients;                                 ///< of one GPU; of its experts, where those are summed apart
    std::vector<Communicator> gradientCommunicators; ///< each holds the same part of the model
    std::vector<Recurring> recurring;
    double parameters = 0; ///< of the whole model
};

/// Why a job's parallelism does not suit its GPUs or its model; empty if it does, or the job names no model.
std::optional<Obstacle> parallelismFault(const Job& job, int gpus);

/// The least that each GPU holds, without activations. The job must name a model, and its parallelism must suit it.
Bytes modelStateOf(const Job& job, int gpus);

/// The job must name a model and have no obstacle.
TrainingPlan planTraining(const Network& network, const PlacedJob& placed);

} // namespace fabricast
