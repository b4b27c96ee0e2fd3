#include "core/base/limits.h"
#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

bool trains(const Job& job) {
    return job.model != TrainedModel::None;
}

bool isPlain(const Job& job) {
    return !trains(job);
}

bool isCustom(const Job& job) {
    return job.model == TrainedModel::Custom;
}

bool isCustomMixture(const Job& job) {
    return isCustom(job) && job.experts > 1;
}

} // namespace

template <>
Table<Study> makeTable() {
    return rows<Study>({
        field<&Study::trials>(
            "trials", "Least trials",
            "Hashes and scattered placements are luck. They are drawn at least this often, and until the mean settles.")
            .range(1, 1024)
            .starts("Trials"),
        field<&Study::seed>("seed", "Seed",
                            "Chooses the draws after the first trials. It moves a figure by about 1% at most.")
            .range(0, 1e9),
    });
}

template <>
Table<Job> makeTable() {
    return rows<Job>({
        field<&Job::name>("name", "Name", "Names the job's figures, as in jobs.train.step_s.")
            .as(Purpose::Name)
            .starts("Job"),
        field<&Job::gpus>("gpus", "GPUs", "Jobs take whole free servers, in the order listed.")
            .range(1, limits::gpus)
            .leftOut("all that are free"),
        field<&Job::hall>("hall", "Hall", "Keeps the job inside one hall.").names(Refers::Hall).leftOut("any"),
        field<&Job::servers>("servers", "Servers",
                             "Places the job by hand, in the order of its ring: gpu-a[0-15], gpu-b[3], gpu-c.")
            .leftOut("as the option places it"),
        field<&Job::model>("training.model", "Model",
                           "With a model, the job's collectives and compute time are worked out from it.")
            .starts("Workload"),
        field<&Job::collective>("collective", "Collective", "The exchange that ends each step.").when(isPlain),
        field<&Job::bytes>("bytes", "Message size", "The size as nccl-tests counts it.").range(1, 1e15).when(isPlain),
        field<&Job::compute>("compute_s", "Compute per step", "The time that a step takes with no communication.")
            .range(0, 1e6)
            .when(isPlain),
        field<&Job::parameters>("training.parameters_b", "Billions of parameters", "All of the model's parameters.")
            .range(0.001, 1e5)
            .when(isCustom),
        field<&Job::layers>("training.layers", "Layers", "The transformer's layers.").range(1, 1e4).when(isCustom),
        field<&Job::hidden>("training.hidden", "Hidden size", "The width of a layer.").range(1, 1e6).when(isCustom),
        field<&Job::experts>("training.experts", "Experts", "In each layer; 1 for a dense model.")
            .range(1, 65'536)
            .when(isCustom),
        field<&Job::expertsPerToken>("training.experts_per_token", "Experts per token",
                                     "How many of them each token visits.")
            .range(1, 1024)
            .when(isCustomMixture),
        field<&Job::activeParameters>("training.active_parameters_b", "Billions active",
                                      "The parameters that one token uses.")
            .range(0.001, 1e5)
            .when(isCustomMixture),
        field<&Job::sequence>("training.sequence", "Sequence length", "Tokens in one sequence.")
            .range(1, 1e7)
            .when(trains),
        field<&Job::batch>("training.batch", "Batch", "Sequences in one step, over the whole job.")
            .range(1, 1e7)
            .when(trains),
        field<&Job::tokens>("training.tokens_b", "Billions of tokens", "How many tokens the whole run trains on.")
            .range(0.001, 1e7)
            .when(trains),
        field<&Job::kernelShare>("training.kernel_share", "Kernel efficiency",
                                 "The share of their peak that the GPUs reach while they compute.")
            .share()
            .range(0.001, 1)
            .when(trains),
        field<&Job::tensorParallel>("training.tensor", "Tensor parallel", "Neighbouring GPUs that share each layer.")
            .range(1, 1024)
            .when(trains),
        field<&Job::pipelineParallel>(
            "training.pipeline", "Pipeline parallel",
            "Stages that the layers are cut into. Data parallelism takes the rest of the GPUs.")
            .range(1, 1024)
            .when(trains),
        field<&Job::expertParallel>("training.expert", "Expert parallel",
                                    "Data-parallel ranks that share out a layer's experts.")
            .range(1, 4096)
            .when(trains),
        field<&Job::algorithm>("algorithm", "Algorithm",
                               "Automatic picks ring or tree without seeing the fabric, as NCCL does. Hierarchical "
                               "reduces inside each hall first."),
        field<&Job::overlap>(
            "overlap_share", "Overlap",
            "The share of the collective that can run behind compute. With a model, that is the gradients' all-reduce.")
            .share(),
        field<&Job::storageRead>("storage_gbps", "Reads from storage",
                                 "What the whole job reads, all the time, from the option's storage groups.")
            .range(0, 1e7)
            .starts("Storage"),
        field<&Job::checkpointWrite>("checkpoint_gbps", "Checkpoint writes",
                                     "What it writes to them in the background. Steps are timed while it does.")
            .range(0, 1e7),
        field<&Job::transferRatio>("calibration.transfer_ratio", "Transfer time factor",
                                   "Multiplies the time that grows with size. At 1 the prediction is unchanged.")
            .range(0.01, 1000)
            .starts("Calibration"),
        field<&Job::latencyRatio>("calibration.latency_ratio", "Latency factor",
                                  "Multiplies the latency of the steps. At 1 the prediction is unchanged.")
            .range(0.01, 1000),
        noteField<Job>(),
        assumedField<Job>(),
    });
}

} // namespace fabricast
