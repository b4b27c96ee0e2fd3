#include "core/decision/evidence.h"

#include "core/base/error.h"

namespace fabricast {
namespace {

/// The furthest recommended option that lies on the way to each of several destinations, or else the first option.
int forkOf(const Project& project, const QList<Answer>& answers, const QList<int>& destinations) {
    int fork = 0;
    for (const Answer& answer : answers) {
        const int option = answer.recommended.value_or(0);
        if (destinations.size() > 1 && option != 0 && goesAsFarAs(project, option, fork) &&
            std::ranges::all_of(destinations, [&](int it) { return goesAsFarAs(project, it, option); }))
            fork = option;
    }
    return fork;
}

} // namespace

Evidence evidenceFor(const Project& project, const Comparison& comparison, const Work& work) {
    Evidence evidence{breakEvensOf(project, comparison.results, work.quiet())};
    evidence.destinations = destinationsOf(project, comparison.answers);
    const auto plan = [&](int from, int to) {
        evidence.migrations.append({from, to, migrationOf(project, comparison.results, from, to, work.quiet())});
    };
    const int fork = forkOf(project, comparison.answers, evidence.destinations);
    if (fork != 0)
        plan(0, fork);
    for (const int option : std::as_const(evidence.destinations))
        plan(fork, option);
    try {
        evidence.uncertainty = uncertaintyOf(project, usualSamples, work);
    } catch (const InputError& error) {
        evidence.rangeFault = error.message();
    }
    return evidence;
}

} // namespace fabricast
