#include "ui/answers/standpoint.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/review/result.h"
#include "core/present/results/job_words.h"

namespace fabricast {
namespace {

std::optional<Vacancy> jobVacancy(const Standpoint& standpoint) {
    const JobResult* job = standpoint.jobResult();
    if (standpoint.study.jobs.isEmpty())
        return Vacancy{say("No job"),
                       say("Add a job to see how long its GPUs take to exchange their results."),
                       say("Add a job…"),
                       {Element::Job}};
    if (job == nullptr)
        return Vacancy{"…", say("Working it out…")};
    if (job->timing)
        return std::nullopt;
    if (standpoint.result().inventory->gpus == 0)
        return Vacancy{say("No GPUs"), say("Drag servers and switches from the palette and wire them, to time a job.")};
    return Vacancy{say("Cannot run"), wordsFor(job->obstacle), say("Edit the job…"), {Element::Job, job->name.text}};
}

} // namespace

const JobResult* Standpoint::jobResult() const {
    const QList<JobResult>& jobs = result().jobs->jobs;
    const auto found = std::ranges::find(jobs, job, &JobResult::name);
    return found == jobs.end() ? nullptr : &*found;
}

QList<Metric> Standpoint::metricsIn(Section section) const {
    QList<Metric> metrics = metricsOf(study);
    metrics.removeIf(
        [&](const Metric& it) { return it.info->section != section || (section == Section::Jobs && it.job != job); });
    for (Metric& metric : metrics)
        metric.namesJob = false; // the job picker already names it
    return metrics;
}

std::optional<Metric> Standpoint::metric(Section section, const char* key) const {
    for (const Metric& candidate : metricsIn(section))
        if (qstrcmp(candidate.info->key, key) == 0)
            return candidate;
    return std::nullopt;
}

std::optional<Vacancy> vacancyOf(const Standpoint& standpoint, Section section) {
    const Result& result = standpoint.result();
    if (!result.computed.has(section))
        return Vacancy{"…", say("Working it out…")};
    if (section == Section::Jobs)
        return jobVacancy(standpoint);
    if (section == Section::Pause && !result.pause)
        return Vacancy{say("No servers"), say("Drag servers from the palette and wire them to switches, to see how far "
                                              "a pause storm would spread.")};
    if (section == Section::Failure && (result.failure->cases.isEmpty() || result.failure->parts == 0))
        return Vacancy{say("Nothing to fail"), say("Draw switches and cables, and each one is failed in turn here.")};
    if (section == Section::Burst && !result.burst)
        return Vacancy{say("No demand"),
                       say("Say how much traffic overflows to the cloud, to see whether it fits."),
                       say("Enter the demand…"),
                       {Element::Burst}};
    if (section == Section::Cost && result.cost->lines.isEmpty())
        return Vacancy{say("Nothing to price"),
                       say("Servers, switches, cables and circuits are priced as you draw them.")};
    if (section == Section::Checks && result.checks.isEmpty())
        return Vacancy{say("None"), say("The design checks found nothing. They run again after every edit.")};
    return std::nullopt;
}

} // namespace fabricast
