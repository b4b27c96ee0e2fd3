#include "core/decision/questions/ties.h"

#include "core/decision/metrics/same_work.h"
#include "core/decision/questions/standing.h"

namespace fabricast {

TieBreak::TieBreak(const Study& study) {
    const auto costsLess = [months = study.economics.termMonths](const Result& a, const Result& b) {
        const auto overTerm = [&](const Result& it) { return it.cost.capital + it.cost.monthly * months; };
        return overTerm(a) + Money(0.5) < overTerm(b) * workRatioOf(a, b);
    };
    const auto costsLessForItsWork = [costsLess](const Result& a, const Result& b) {
        return workRatioOf(a, b) != 1 && costsLess(a, b);
    };
    QList<Metric> steps = metricsOf(study);
    steps.removeIf(
        [](const Metric& it) { return it.info->section != Section::Jobs || qstrcmp(it.info->key, "step_s") != 0; });
    const auto isQuicker = [steps](const Result& a, const Result& b) {
        return std::ranges::any_of(steps, [&](const Metric& it) { return leads(it, a, b); }) &&
               std::ranges::none_of(steps, [&](const Metric& it) { return leads(it, b, a); });
    };
    const auto warnsLess = [](const Result& a, const Result& b) {
        return countStanding(a.checks, Severity::Warning) < countStanding(b.checks, Severity::Warning);
    };
    m_criteria = {{costsLessForItsWork, "%1 costs less for the same work."},
                  {costsLess, "%1 costs less."},
                  {isQuicker, "%1 has the shorter step."},
                  {warnsLess, "%1 has fewer warnings."}};
}

qsizetype TieBreak::winnerOf(const QList<const Result*>& tied) const {
    QList<const Result*> left = tied;
    for (const Criterion& criterion : m_criteria)
        left = unbeaten(left, [&](const Result* a, const Result* b) { return criterion.favours(*a, *b); });
    return tied.indexOf(left.first());
}

QString TieBreak::reasonFor(const Result& winner, const Result& loser) const {
    for (const Criterion& criterion : m_criteria)
        if (criterion.favours(winner, loser))
            return say(criterion.words, winner.option);
    return say("Nothing else tells them apart, and %1 is listed first.", winner.option);
}

} // namespace fabricast
