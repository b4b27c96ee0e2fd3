#include "core/decision/questions/standing.h"

#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/review/result.h"
#include "core/decision/metrics/same_work.h"
#include "core/decision/metrics/survival.h"

namespace fabricast {

Standing standingOf(const Result& result, bool jobsMustRun) {
    if (const auto found = std::ranges::find_if(result.checks, &Finding::forbidsBuilding); found != result.checks.end())
        return {.grade = Grade::CannotBeBuilt, .bar = std::make_shared<Finding>(*found)};
    for (const JobResult& job : result.jobs->jobs)
        if (jobsMustRun && !job.timing)
            return {.grade = Grade::CannotRun, .stuck = std::make_shared<JobResult>(job)};
    QList<Rule> errors;
    for (const Finding& finding : result.checks)
        if (finding.standsAs(Severity::Error) && !errors.contains(finding.rule))
            errors.append(finding.rule);
    return {errors.isEmpty() ? Grade::Sound : Grade::HasErrors, errors};
}

QList<Standing> standingsOf(const QList<const Result*>& rivals) {
    const bool jobsMustRun = std::ranges::any_of(rivals, [](const Result* it) {
        return !it->computed.has(Section::Inventory) || it->inventory->servers + it->inventory->switches > 0;
    });
    QList<Standing> standings;
    for (const Result* result : rivals)
        standings.append(standingOf(*result, jobsMustRun));
    return standings;
}

QList<const Result*> pointersTo(const QList<Result>& results) {
    QList<const Result*> pointers;
    for (const Result& result : results)
        pointers.append(&result);
    return pointers;
}

bool leads(const Metric& metric, const Result& a, const Result& b) {
    const auto values = rankedValuesOf(metric, {&a, &b});
    const auto own = values[0];
    const auto other = values[1];
    if (!own || !other)
        return metric.beats(own, other);
    // A job that a failure stops is worse off than one that it slows, and is missing from these figures.
    if (metric.info->amongSurvivors && (survivesMore(a, b) || survivesMore(b, a)))
        return survivesMore(a, b);
    return metric.beats(own, other) && std::abs(*own - *other) > rankedNoiseBetween(metric, a, b);
}

bool countsAsBetter(const Metric& metric, const Result& a, const Result& b) {
    return metric.info->rankedBy == nullptr && metric.canBeRankedIn(a) && metric.canBeRankedIn(b) &&
           metric.formatIn(a) != metric.formatIn(b) && metric.beats(metric.valueIn(a), metric.valueIn(b)) &&
           leads(metric, a, b) && !standingsOf(QList{&a, &b}).first().isRuledOut();
}

QList<bool> bestMarks(const Metric& metric, const QList<const Result*>& results) {
    const QList<Standing> standings = standingsOf(results);
    QList<bool> marks;
    for (qsizetype own = 0; own < results.size(); ++own) {
        bool beaten = false;
        bool beatsSome = false;
        for (qsizetype other = 0; other < results.size(); ++other) {
            const auto order = standings[other].grade <=> standings[own].grade;
            const bool behind = isScaledBetween(metric, *results[other], *results[own])
                                    ? leads(metric, *results[other], *results[own])
                                    : countsAsBetter(metric, *results[other], *results[own]);
            beaten = beaten || std::is_lt(order) || (std::is_eq(order) && behind);
            beatsSome = beatsSome || countsAsBetter(metric, *results[own], *results[other]);
        }
        marks.append(beatsSome && !beaten);
    }
    return marks;
}

} // namespace fabricast
