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
        field<&Study::trials>("trials", _("Least trials"),
                              _("Hashes and scattered placements are luck. They are drawn at least this often, and "
                                "until the mean settles."))
            .range(1, 1024)
            .starts(_("Trials")),
        field<&Study::seed>("seed", _("Seed"),
                            _("Chooses the draws after the first trials. It moves a figure by about 1% at most."))
            .range(0, 1e9),
    });
}

template <>
Table<Job> makeTable() {
    return rows<Job>({
        field<&Job::name>("name", _("Name"), _("Names the job's figures, as in jobs.train.step_s."))
            .as(Purpose::Name)
            .starts(_("Job")),
        field<&Job::gpus>("gpus", _("GPUs"), _("Jobs take whole free servers, in the order listed."))
            .range(1, limits::gpus)
            .leftOut(_("all that are free")),
        field<&Job::hall>("hall", _("Hall"), _("Keeps the job inside one hall.")).names(Refers::Hall).leftOut(_("any")),
        field<&Job::servers>("servers", _("Servers"),
                             _("Places the job by hand, in the order of its ring: gpu-a[0-15], gpu-b[3], gpu-c."))
            .leftOut(_("as the option places it")),
        field<&Job::model>("training.model", _("Model"),
                           _("With a model, the job's collectives and compute time are worked out from it."))
            .starts(_("Workload")),
        field<&Job::collective>("collective", _("Collective"), _("The exchange that ends each step.")).when(isPlain),
        field<&Job::bytes>("bytes", _("Message size"), _("The size as nccl-tests counts it."))
            .range(1, 1e15)
            .when(isPlain),
        field<&Job::compute>("compute_s", _("Compute per step"), _("The time that a step takes with no communication."))
            .range(0, 1e6)
            .when(isPlain),
        field<&Job::parameters>("training.parameters_b", _("Billions of parameters"),
                                _("All of the model's parameters."))
            .range(0.001, 1e5)
            .when(isCustom),
        field<&Job::layers>("training.layers", _("Layers"), _("The transformer's layers."))
            .range(1, 1e4)
            .when(isCustom),
        field<&Job::hidden>("training.hidden", _("Hidden size"), _("The width of a layer."))
            .range(1, 1e6)
            .when(isCustom),
        field<&Job::experts>("training.experts", _("Experts"), _("In each layer; 1 for a dense model."))
            .range(1, 65'536)
            .when(isCustom),
        field<&Job::expertsPerToken>("training.experts_per_token", _("Experts per token"),
                                     _("How many of them each token visits."))
            .range(1, 1024)
            .when(isCustomMixture),
        field<&Job::activeParameters>("training.active_parameters_b", _("Billions active"),
                                      _("The parameters that one token uses."))
            .range(0.001, 1e5)
            .when(isCustomMixture),
        field<&Job::sequence>("training.sequence", _("Sequence length"), _("Tokens in one sequence."))
            .range(1, 1e7)
            .when(trains),
        field<&Job::batch>("training.batch", _("Batch"), _("Sequences in one step, over the whole job."))
            .range(1, 1e7)
            .when(trains),
        field<&Job::tokens>("training.tokens_b", _("Billions of tokens"), _("How many tokens the whole run trains on."))
            .range(0.001, 1e7)
            .when(trains),
        field<&Job::kernelShare>("training.kernel_share", _("Kernel efficiency"),
                                 _("The share of their peak that the GPUs reach while they compute."))
            .share()
            .range(0.001, 1)
            .when(trains),
        field<&Job::tensorParallel>("training.tensor", _("Tensor parallel"),
                                    _("Neighbouring GPUs that share each layer."))
            .range(1, 1024)
            .when(trains),
        field<&Job::pipelineParallel>(
            "training.pipeline", _("Pipeline parallel"),
            _("Stages that the layers are cut into. Data parallelism takes the rest of the GPUs."))
            .range(1, 1024)
            .when(trains),
        field<&Job::expertParallel>("training.expert", _("Expert parallel"),
                                    _("Data-parallel ranks that share out a layer's experts."))
            .range(1, 4096)
            .when(trains),
        field<&Job::algorithm>("algorithm", _("Algorithm"),
                               _("Automatic picks ring or tree without seeing the fabric, as NCCL does. Hierarchical "
                                 "reduces inside each hall first.")),
        field<&Job::overlap>("overlap_share", _("Overlap"),
                             _("The share of the collective that can run behind compute. With a model, that is the "
                               "gradients' all-reduce."))
            .share(),
        field<&Job::storageRead>("storage_gbps", _("Reads from storage"),
                                 _("What the whole job reads, all the time, from the option's storage groups."))
            .range(0, 1e7)
            .starts(_("Storage")),
        field<&Job::checkpointWrite>("checkpoint_gbps", _("Checkpoint writes"),
                                     _("What it writes to them in the background. Steps are timed while it does."))
            .range(0, 1e7),
        field<&Job::transferRatio>("calibration.transfer_ratio", _("Transfer time factor"),
                                   _("Multiplies the time that grows with size. At 1 the prediction is unchanged."))
            .range(0.01, 1000)
            .starts(_("Calibration")),
        field<&Job::latencyRatio>("calibration.latency_ratio", _("Latency factor"),
                                  _("Multiplies the latency of the steps. At 1 the prediction is unchanged."))
            .range(0.01, 1000),
        noteField<Job>(),
        assumedField<Job>(),
    });
}

} // namespace fabricast
