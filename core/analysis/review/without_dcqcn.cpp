// What a design gains and loses because its NICs ignore marks.
#include "core/analysis/review/review.h"
#include "core/base/error.h"
#include "core/lab/runs.h"

namespace fabricast::checks {
namespace {

/// Pauses keep an overloaded link full, where DCQCN leaves it idle now and then (Gangidi and others, SIGCOMM 2024).
void addGainOfALoneJob(Review& review, Project mended, WithoutDcqcn& found) {
    const QList<JobResult>& jobs = review.jobs().jobs;
    if (jobs.size() != 1 || !jobs.first().timing || jobs.first().timing->queues.isEmpty())
        return;
    mended.options.first().fabric.congestionControl = CongestionControl::Dcqcn;
    for (Override& own : mended.options.first().overrides)
        own.values.congestionControl = CongestionControl::Dcqcn;
    Cluster cluster(mended, 0, review.cluster.work);
    const std::optional<JobTiming> throttled = analyzeJobs(cluster, false).jobs.first().timing;
    found.loneJob = jobs.first().name;
    found.gain = Share(throttled ? 1 - jobs.first().timing->step / throttled->step : 0);
}

void addLossInAnIncast(const Review& review, const Project& project, DeviceIndex server, WithoutDcqcn& found) try {
    const lab::Experiment incast{.at = review.network.refOf(server)};
    const lab::Run drawn = lab::runExperiment(project, 0, incast, lab::Control::AsDrawn, review.cluster.work);
    const lab::Run marked = lab::runExperiment(project, 0, incast, lab::Control::Dcqcn, review.cluster.work);
    if (drawn.figures.victim && marked.figures.victim) {
        found.senders = drawn.setup.experiment.senders.value_or(0);
        found.victim = *drawn.figures.victim;
        found.victimWithDcqcn = *marked.figures.victim;
    }
} catch (const InputError&) {
    return; // the design has no room for an incast
}

} // namespace

WithoutDcqcn withoutDcqcn(Review& review, DeviceIndex server) {
    Project project = review.cluster.project;
    project.options = {review.option};
    WithoutDcqcn found;
    addGainOfALoneJob(review, project, found);
    addLossInAnIncast(review, project, server, found);
    return found;
}

} // namespace fabricast::checks
