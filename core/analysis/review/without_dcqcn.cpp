// What a design gains and loses because its NICs ignore marks.
#include "core/analysis/review/review.h"
#include "core/base/error.h"
#include "core/lab/runs.h"

namespace fabricast {
namespace {

Project onlyOption(const Review& review) {
    Project project = review.ground.project;
    project.options = {review.option};
    return project;
}

/// Pauses keep an overloaded link full, where DCQCN leaves it idle now and then (Gangidi and others, SIGCOMM 2024).
QString gainOfALoneJob(Review& review) {
    const QList<JobResult>& jobs = review.jobs().jobs;
    if (jobs.size() != 1 || !jobs.first().timing || jobs.first().timing->queues.isEmpty())
        return {};
    Project mended = onlyOption(review);
    mended.options.first().fabric.congestionControl = CongestionControl::Dcqcn;
    for (Override& own : mended.options.first().overrides)
        own.values.congestionControl = CongestionControl::Dcqcn;
    Groundwork ground(mended, 0, review.ground.work);
    const std::optional<JobTiming> throttled = analyzeJobs(ground, false).jobs.first().timing;
    const double gain = throttled ? 1 - jobs.first().timing->step / throttled->step : 0;
    return gain < 1e-3 ? QString()
                       : say("With the fabric to itself, job %1 is %2 quicker a step without DCQCN, as Meta also "
                             "found.",
                             jobs.first().name, percent(gain));
}

QString lossInAnIncast(const Review& review, DeviceIndex server) try {
    const Project project = onlyOption(review);
    const lab::Experiment incast{.at = review.network.refOf(server)};
    const lab::Run drawn = lab::runExperiment(project, 0, incast, lab::Control::AsDrawn, review.ground.work);
    const lab::Run marked = lab::runExperiment(project, 0, incast, lab::Control::Dcqcn, review.ground.work);
    const std::optional<Gbps>& without = drawn.figures.victim;
    const std::optional<Gbps>& with = marked.figures.victim;
    if (!without || !with || *with <= *without)
        return {};
    return say(
        "In the lab's incast of %1 senders, a flow that only shares a sender's cable gets %2, and %3 with DCQCN.",
        drawn.setup.experiment.senders.value_or(0), *without, *with);
} catch (const InputError&) {
    return {}; // the design has no room for an incast
}

} // namespace

QString withoutDcqcn(Review& review, DeviceIndex server) {
    return inTurn({gainOfALoneJob(review), lossInAnIncast(review, server)});
}

} // namespace fabricast
