#include "core/workload/training.h"

namespace fabricast {
namespace {

constexpr double bytesPerNumber = 2;

struct Shape {
    double parameters = 0; ///< in billions
    double active = 0;
    int layers = 0;
    int hidden = 0;
    int experts = 1;
    int expertsPerToken = 1;
    std::optional<int> attentionWidth; ///< heads × their size, where that is not the hidden size

    /// In billions. A token uses every other parameter, and its share of these.
    [[nodiscard]] double inExperts() const {
        return experts > expertsPerToken
                   ? std::min(parameters, (parameters - active) * experts / (experts - expertsPerToken))
                   : 0;
    }
};

Shape shapeOf(const Job& job) {
    switch (job.model) {
    // Meta's llama-models, models/sku_list.py. The parameters are counted from the dimensions there.
    case TrainedModel::Llama8B: return {8.03, 8.03, 32, 4096};
    case TrainedModel::Llama70B: return {70.6, 70.6, 80, 8192};
    case TrainedModel::Llama405B: return {405.8, 405.8, 126, 16'384};
    // Counted from configuration_mixtral.py in Hugging Face Transformers. Jiang and others, 2024, round to 47 and 13.
    case TrainedModel::Mixtral8x7B:
        return {46.7, 12.9, 32, 4096, 8, 2};
        // DeepSeek-V3's README_WEIGHTS.md, and configuration_deepseek_v3.py in Transformers. Its three dense layers are
        // treated like the others, and its module for predicting a further token is left out. Its 128 heads have keys
        // of 192 numbers and values of 128.
    case TrainedModel::DeepSeekV3: return {671, 36.7, 61, 7168, 256, 8, 128 * (192 + 128) / 2};
    default:
        return {job.parameters, job.experts > 1 ? job.activeParameters : job.parameters,
                job.layers,     job.hidden,
                job.experts,    job.experts > 1 ? job.expertsPerToken : 1};
    }
}

double expertsOnOneGpu(const Job& job) {
    return shapeOf(job).inExperts() * 1e9 / job.expertParallel / (job.tensorParallel * job.pipelineParallel);
}

double parametersOnOneGpu(const Job& job) {
    const Shape shape = shapeOf(job);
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
    const Shape shape = shapeOf(job);
    const int replica = job.tensorParallel * job.pipelineParallel;
    if (shape.active > shape.parameters || shape.expertsPerToken > shape.experts)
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
    return Bytes(2 * bytesPerNumber * parametersOnOneGpu(job) + 12e9 * shapeOf(job).parameters / gpus);
}

/// Ranks are ordered as in Megatron-LM: tensor innermost, then data (with experts inside it), then pipeline.
TrainingPlan planTraining(const Network& network, const PlacedJob& placed) {
    const Job& job = placed.job;
    const Shape shape = shapeOf(job);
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
        (6e9 * shape.active + 12.0 * shape.layers * shape.attentionWidth.value_or(shape.hidden) * job.sequence);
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
