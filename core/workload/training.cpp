#include "core/workload/training.h"

namespace fabricast {
namespace {

constexpr double bytesPerNumber = 2;

double expertsOnOneGpu(const Job& job) {
    return languageModelOf(job).inExperts() * 1e9 / job.expertParallel / (job.tensorParallel * job.pipelineParallel);
}

double parametersOnOneGpu(const Job& job) {
    const LanguageModel shape = languageModelOf(job);
    return (shape.parameters - shape.inExperts()) * 1e9 / (job.tensorParallel * job.pipelineParallel) +
           expertsOnOneGpu(job);
}

/// Every communicator of `count` ranks that are `stride` apart.
std::vector<Communicator> communicatorsOf(const Ranks& ranks, int gpus, int stride, int count) {
    std::vector<Communicator> communicators;
    for (int block = 0; block < gpus; block += stride * count)
        for (int first = block; first < block + stride; ++first)
            communicators.push_back(ranks.communicator(first, stride, count));
    return communicators;
}

/// Experts that are shared out are summed only among the GPUs that hold the same ones, and the rest among all replicas.
void planGradients(TrainingPlan& plan, const Network& network, const Ranks& ranks, const PlacedJob& placed) {
    const Job& job = placed.job;
    const Bytes experts(job.expertParallel > 1 ? expertsOnOneGpu(job) * bytesPerNumber : 0);
    plan.gradients = Bytes(parametersOnOneGpu(job) * bytesPerNumber) - experts;
    plan.gradientCommunicators = communicatorsOf(ranks, placed.gpus, job.tensorParallel, plan.dataParallel);
    const int copies = plan.dataParallel / job.expertParallel;
    if (experts.value == 0 || copies == 1)
        return;
    if (plan.gradients.value >= 1)
        plan.recurring.push_back(
            {ExchangeKind::DenseGradients,
             schedulesFor(network, plan.gradientCommunicators, Collective::AllReduce, Algorithm::Auto), plan.gradients,
             1, true});
    plan.gradients = experts;
    plan.gradientCommunicators = communicatorsOf(ranks, placed.gpus, job.tensorParallel * job.expertParallel, copies);
}

} // namespace

std::optional<Obstacle> parallelismFault(const Job& job, int gpus) {
    if (job.model == TrainedModel::None)
        return {};
    const LanguageModel shape = languageModelOf(job);
    const int replica = job.tensorParallel * job.pipelineParallel;
    if (shape.active() > shape.parameters || shape.expertsPerToken > shape.experts)
        return Obstacle{Obstacle::Kind::ModelTooActive, job.name};
    if (gpus % replica != 0)
        return Obstacle{Obstacle::Kind::UnevenReplicas, job.name, replica, gpus};
    if (job.pipelineParallel > shape.layers)
        return Obstacle{Obstacle::Kind::TooFewLayers, job.name, job.pipelineParallel, shape.layers};
    if (gpus / replica > job.batch)
        return Obstacle{Obstacle::Kind::BatchTooSmall, job.name, gpus / replica, job.batch};
    if (gpus / replica % job.expertParallel != 0 || shape.experts % job.expertParallel != 0)
        return Obstacle{Obstacle::Kind::UnevenExperts, job.name, job.expertParallel, gpus / replica, shape.experts};
    return {};
}

/// With Adam in mixed precision, a parameter has a weight, a gradient and 12 bytes of the optimiser's, which are spread
/// over all the GPUs (Rajbhandari and others, 2020: ZeRO's first stage).
Bytes modelStateOf(const Job& job, int gpus) {
    return Bytes(2 * bytesPerNumber * parametersOnOneGpu(job) + 12e9 * languageModelOf(job).parameters / gpus);
}

/// Ranks are ordered as in Megatron-LM: tensor innermost, then data (with experts inside it), then pipeline.
TrainingPlan planTraining(const Network& network, const PlacedJob& placed) {
    const Job& job = placed.job;
    const LanguageModel shape = languageModelOf(job);
    const int tensor = job.tensorParallel;
    const int stages = job.pipelineParallel;
    TrainingPlan plan;
    plan.dataParallel = placed.gpus / (tensor * stages);
    plan.microBatches = (job.batch + plan.dataParallel - 1) / plan.dataParallel; // of one sequence each
    plan.bubbleShare = (stages - 1.0) / plan.microBatches;                       // Narayanan and others, 2021
    plan.parameters = shape.parameters * 1e9;
    plan.steps = job.tokens * 1e9 / job.batch / job.sequence;

    // Six FLOPs for each active parameter and token, and twelve for attention (Chowdhery and others, 2022).
    const double flopsPerSequence =
        job.sequence *
        (6e9 * shape.active() + 12.0 * shape.layers * shape.attentionWidth.value_or(shape.hidden) * job.sequence);
    double peak = std::numeric_limits<double>::max();
    for (const Seat& seat : placed.seats)
        peak = std::min(peak, network.groupOf(seat.server).server.tflops * 1e12);
    const int layers = (shape.layers + stages - 1) / stages; // of the fullest stage, which sets the pace
    plan.compute =
        Seconds(plan.microBatches * flopsPerSequence * layers / shape.layers / (tensor * peak * job.kernelShare));
    plan.atPeak = Seconds(job.batch * flopsPerSequence / (placed.gpus * peak));

    const Ranks ranks(network, placed);
    planGradients(plan, network, ranks, placed);

    // A layer exchanges twice on the way forward and twice on the way back.
    const Bytes activations(bytesPerNumber * job.sequence * shape.hidden);
    const double inLayers = 4.0 * plan.microBatches * layers;
    if (tensor > 1)
        plan.recurring.push_back({ExchangeKind::Tensor,
                                  schedulesFor(network, communicatorsOf(ranks, placed.gpus, 1, tensor),
                                               Collective::AllReduce, Algorithm::Auto),
                                  activations, inLayers});
    if (job.expertParallel > 1)
        plan.recurring.push_back({ExchangeKind::Expert,
                                  schedulesFor(network, communicatorsOf(ranks, placed.gpus, tensor, job.expertParallel),
                                               Collective::AllToAll, Algorithm::Auto),
                                  activations * shape.expertsPerToken / tensor, inLayers});
    if (stages > 1) {
        std::vector<Communicator> neighbours;
        neighbours.reserve(placed.gpus);
        for (int rank = 0; rank < placed.gpus - placed.gpus / stages; ++rank)
            neighbours.push_back(ranks.communicator(rank, placed.gpus / stages, 2));
        plan.recurring.push_back({ExchangeKind::Pipeline,
                                  {swapBetweenPairs(network, neighbours)},
                                  activations / tensor,
                                  static_cast<double>(plan.microBatches)});
    }
    return plan;
}

} // namespace fabricast
