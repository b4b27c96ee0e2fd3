#include "core/decision/metrics/metrics.h"

#include "core/decision/metrics/figures.h"

namespace fabricast {
namespace {

/// In the order in which figures are shown.
const std::vector<figures::SectionFigures>& everySection() {
    using namespace figures;
    static const std::vector all{inventoryFigures(), jobsFigures(),     pauseFigures(),     failureFigures(),
                                 goodputFigures(),   disasterFigures(), inferenceFigures(), burstFigures(),
                                 checksFigures(),    costFigures(),     totalFigures()};
    return all;
}

QString signedAs(double difference, const QString& size) {
    return (difference > 0 ? QString("+") : QString("−")) + size;
}

/// With no storm at all, its length is not "no end".
bool hasSection(const Result& result, Section section) {
    return result.computed.has(section) && (section != Section::Pause || result.pause) &&
           (section != Section::Disaster || result.disaster);
}

} // namespace

const figures::SectionFigures& figures::figuresFor(Section section) {
    return *std::ranges::find(everySection(), section, &SectionFigures::section);
}

std::span<const MetricInfo> metricTable() {
    static const auto table = [] {
        std::vector<MetricInfo> rows;
        for (const auto& section : everySection())
            rows.insert(rows.end(), section.rows.begin(), section.rows.end());
        return rows;
    }();
    return table;
}

MetricId Metric::id() const {
    return MetricId(sectionKey(info->section) + '.' + (info->section == Section::Jobs ? job.text + '.' : QString()) +
                    info->key);
}

QString Metric::label() const {
    return namesJob ? say("%1 (%2)", say(info->label), job) : say(info->label);
}

bool Metric::isHeadline() const {
    return info->headline && !(trainsModel && qstrcmp(info->key, "time_s") == 0);
}

const JobResult* Metric::jobIn(const Result& result) const {
    const auto found = std::ranges::find(result.jobs.jobs, job, &JobResult::name);
    return found == result.jobs.jobs.end() ? nullptr : &*found;
}

std::optional<double> Metric::valueIn(const Result& result) const {
    const auto value = result.computed.has(info->section) ? info->read({result, jobIn(result)}) : std::nullopt;
    return value && info->unit == Unit::Money ? denomination.of(Money(*value)) : value;
}

Unit Metric::unit() const {
    return info->unit == Unit::Money ? denomination.unit() : info->unit;
}

QString Metric::format(std::optional<double> value) const {
    return value ? formatNumber(*value, unit()) : info->whenAbsent != nullptr ? say(info->whenAbsent) : say("n/a");
}

QString Metric::formatIn(const Result& result) const {
    constexpr double leastShare = 1e-6;
    const auto value = valueIn(result);
    if (info->unit == Unit::Share && value > 0 && value < leastShare)
        return '<' + format(leastShare);
    return hasSection(result, info->section) ? format(value) : say("n/a");
}

bool Metric::canBeRankedIn(const Result& result) const {
    return hasSection(result, info->section) && (info->whenAbsent != nullptr || valueIn(result));
}

QString Metric::change(std::optional<double> baseline, std::optional<double> value) const {
    if (!baseline || !value || format(baseline) == format(value))
        return {};
    const double difference = *value - *baseline;
    if (info->unit == Unit::Share)
        return signedAs(difference, say("%1 points", percent(std::abs(difference)).chopped(1)));
    if (info->unit == Unit::Count || info->unit == Unit::Money || *baseline == 0 || *value == 0)
        return signedAs(difference, formatNumber(std::abs(difference), unit()));
    const double ratio = *value / *baseline;
    if (ratio >= 2 || ratio <= 0.5)
        return say(ratio > 1 ? "%1 higher" : "%1 lower", formatNumber(std::max(ratio, 1 / ratio), Unit::Ratio));
    return signedAs(difference, percent(std::abs(ratio - 1)));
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

bool isStudied(const Study& study, Section section) {
    switch (section) {
    case Section::Burst: return !study.burst.isEmpty();
    case Section::Disaster: return study.resilience.protectsData();
    case Section::Inference: return study.resilience.servesInference();
    default: return true;
    }
}

QString sectionLabel(Section section) {
    return say(figures::figuresFor(section).label);
}

QStringList explain(const Metric& metric, const Result& result) {
    const Section section = metric.info->section;
    return result.computed.has(section) ? figures::figuresFor(section).explain(metric, result) : QStringList();
}

} // namespace fabricast
