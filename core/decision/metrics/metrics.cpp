#include "core/decision/metrics/metrics.h"

#include "core/analysis/jobs/result.h"
#include "core/base/error.h"

namespace fabricast {
namespace {

/// False also where there is no storm or no data to protect, so that a missing figure is not read as the worst outcome.
bool hasSection(const Result& result, Section section) {
    return result.computed.has(section) && (section != Section::Pause || result.pause) &&
           (section != Section::Disaster || result.disaster);
}

} // namespace

MetricId Metric::id() const {
    return MetricId(sectionKey(info->section) + '.' + (info->section == Section::Jobs ? job.text + '.' : QString()) +
                    info->key);
}

QString Metric::label() const {
    return namesJob ? say("%1 (%2)", say(info->label), job) : say(info->label);
}

bool Metric::isHeadline() const {
    return info->prominence == Prominence::Headline ||
           (info->prominence == Prominence::HeadlineWithoutModel && !trainsModel);
}

const JobResult* Metric::jobIn(const Result& result) const {
    const auto found = std::ranges::find(result.jobs->jobs, job, &JobResult::name);
    return found == result.jobs->jobs.end() ? nullptr : &*found;
}

std::optional<double> Metric::valueIn(const Result& result) const {
    const auto value = result.computed.has(info->section) ? info->read(result, jobIn(result)) : std::nullopt;
    return value && info->unit == Unit::Money ? denomination.of(Money(*value)) : value;
}

Unit Metric::unit() const {
    return info->unit == Unit::Money ? denomination.unit() : info->unit;
}

QString Metric::format(std::optional<double> value) const {
    return value ? formatNumber(*value, unit()) : info->whenAbsent.isEmpty() ? say("n/a") : say(info->whenAbsent);
}

QString Metric::formatIn(const Result& result) const {
    constexpr double leastShare = 1e-6;
    const auto value = valueIn(result);
    if (info->unit == Unit::Share && value > 0 && value < leastShare)
        return '<' + format(leastShare);
    return hasSection(result, info->section) ? format(value) : say("n/a");
}

bool Metric::canBeRankedIn(const Result& result) const {
    return hasSection(result, info->section) && (!info->whenAbsent.isEmpty() || valueIn(result));
}

bool Metric::beats(std::optional<double> a, std::optional<double> b) const {
    if (!a || !b || info->better == Better::Neither)
        return a && !b && info->better != Better::Neither;
    const double lead = info->better == Better::Lower ? *b - *a : *a - *b;
    return lead > 1e-9 * std::max(std::abs(*a), std::abs(*b));
}

QList<Metric> metricsOf(const Study& study) {
    QList<Metric> metrics;
    for (const MetricInfo& info : metricTable()) {
        if (info.section != Section::Jobs)
            metrics.append({&info, {}, false, study.economics.shown()});
        else
            for (const Job& job : study.jobs)
                if (!info.needsModel || job.model != TrainedModel::None)
                    metrics.append({&info, job.name, study.jobs.size() > 1, study.economics.shown(),
                                    job.model != TrainedModel::None});
    }
    return metrics;
}

std::optional<Metric> findMetric(const Study& study, const MetricId& id) {
    for (const Metric& metric : metricsOf(study))
        if (metric.id() == id)
            return metric;
    return std::nullopt;
}

Metric metricNamed(const Study& study, const MetricId& id, const QString& field) {
    if (const auto metric = findMetric(study, id))
        return *metric;
    QStringList known;
    for (const Metric& metric : metricsOf(study))
        known.append(metric.id().text);
    throw InputError(field, say("there is no figure called \"%1\". %2", id, suggestion(id.text, known)));
}

bool isStudied(const Study& study, Section section) {
    switch (section) {
    case Section::Burst: return !study.burst.isEmpty();
    case Section::Disaster: return study.resilience.protectsData();
    case Section::Inference: return study.resilience.servesInference();
    default: return true;
    }
}

} // namespace fabricast
