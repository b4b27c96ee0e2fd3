#include "core/analysis/failure/steps.h"

#include "core/base/sum.h"

namespace fabricast {

Seconds meanStepOf(const JobsResult& jobs) {
    return meanStepAfter({}, jobs);
}

Seconds meanStepAfter(const FailureCase& failure, const JobsResult& healthy) {
    const double gpus = sumOf(healthy.jobs, [](const JobResult& it) { return it.timing ? it.gpus : 0; });
    Seconds mean;
    for (const JobResult& job : healthy.jobs) {
        if (!job.timing)
            continue;
        const auto fate = std::ranges::find(failure.jobs, job.name, &JobFate::job);
        const bool goesOn = fate != failure.jobs.end() && fate->canRun && fate->survives;
        mean += job.timing->step * (goesOn ? fate->stepRatio : 1) * (job.gpus / gpus);
    }
    return mean;
}

void addSteps(FailureResult& failures, const JobsResult& healthy) {
    QMap<JobId, Seconds> steps;
    for (const JobResult& job : healthy.jobs)
        if (job.timing)
            steps[job.name] = job.timing->step;
    const auto time = [&](FailureCase& failure) {
        for (JobFate& fate : failure.jobs)
            fate.step = steps.value(fate.job) * fate.stepRatio;
    };
    std::ranges::for_each(failures.cases, time);
    if (failures.drained)
        time(*failures.drained);
    if (failures.pairs)
        std::ranges::for_each(failures.pairs->cases, time);

    // A lone spine must not look good because no job lives to be slowed by its loss.
    const auto counts = [&](const FailureCase& it) { return it.single || failures.cases.size() == 1; };
    if (std::ranges::any_of(failures.cases,
                            [&](const FailureCase& it) { return counts(it) && it.splitsFabric && !it.jobSurvives; }))
        return;
    for (const FailureCase& failure : std::as_const(failures.cases))
        if (counts(failure) && failure.jobSurvives && !failure.jobs.isEmpty())
            failures.degradedStep =
                std::max(failures.degradedStep.value_or(Seconds(0)), meanStepAfter(failure, healthy));
    if (failures.degradedStep)
        failures.addedStep = std::max(Seconds(0), *failures.degradedStep - meanStepOf(healthy));
}

} // namespace fabricast
