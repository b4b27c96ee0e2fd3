#include "core/decision/questions/standing.h"

#include "core/analysis/words/job_words.h"
#include "core/decision/metrics/same_work.h"
#include "core/decision/metrics/survival.h"

namespace fabricast {
namespace {

Standing standingWith(const Result& result, bool jobsMustRun) {
    if (const auto found = std::ranges::find_if(result.checks, &Finding::forbidsBuilding); found != result.checks.end())
        return {Grade::CannotBeBuilt, say(found->waiver ? "It cannot be built, and a waiver does not change that. %1"
                                                        : "It cannot be built. %1",
                                          found->message)};
    for (const JobResult& job : result.jobs.jobs)
        if (jobsMustRun && !job.timing)
            return {Grade::CannotRun, wordsFor(job.obstacle)};
    QStringList titles;
    for (const Finding& finding : result.checks)
        if (finding.standsAs(Severity::Error))
            titles.append(ruleTitle(finding.rule));
    titles.removeDuplicates();
    return titles.isEmpty() ? Standing()
                            : Standing{Grade::HasErrors, say("It has design errors: %1.", titles.join("; "))};
}

bool hasNoDevice(const Result* result) {
    return result->computed.has(Section::Inventory) && result->inventory.servers + result->inventory.switches == 0;
}

} // namespace

Standing standingOf(const Result& result) {
    return standingWith(result, true);
}

QList<Standing> standingsOf(const QList<const Result*>& rivals) {
    const bool jobsMustRun = !std::ranges::all_of(rivals, hasNoDevice);
    QList<Standing> standings;
    for (const Result* result : rivals)
        standings.append(standingWith(*result, jobsMustRun));
    return standings;
}

QList<Standing> standingsOf(const QList<Result>& rivals) {
    QList<const Result*> pointers;
    for (const Result& result : rivals)
        pointers.append(&result);
    return standingsOf(pointers);
}

QString gradeKey(Grade grade) {
    constexpr std::array keys{"sound", "has-errors", "cannot-run", "cannot-be-built"};
    return keys.at(static_cast<std::size_t>(grade));
}

QString gradeLabel(Grade grade) {
    constexpr std::array labels{"No errors", "Has errors", "Cannot run", "Cannot be built"};
    return say(labels.at(static_cast<std::size_t>(grade)));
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
