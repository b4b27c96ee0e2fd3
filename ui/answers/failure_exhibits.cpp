#include "ui/answers/failure_exhibits.h"

#include "core/analysis/analyze.h"
#include "core/model/editing/describe.h"
#include "core/present/figures/failure_words.h"
#include "ui/plots/failure_charts.h"

namespace fabricast {

Exhibit timelineExhibit(const Standpoint& from) {
    return {timelineChart(from.tried ? &*from.tried : from.result().failure->slowestRecovery())};
}

Exhibit pairsExhibit(const Standpoint& from) {
    const auto& pairs = from.result().failure->pairs;
    const FailureResult cases{pairs ? pairs->cases : QList<FailureCase>()};
    Listing listing = caseListing(cases);
    listing.columns.first().heading = say("What fails together");
    listing.whyEmpty = pairs ? pairsSentence(*pairs) : say("Trying each two parts together…");
    QList<Lead> leads;
    for (const FailureCase& failure : cases.cases)
        leads.append(failure.parts);
    return {listing, leads};
}

QList<ListRow> rowsOfDrain(const FailureResult& result) {
    const FailureCase drained = result.drained.value_or(FailureCase());
    const auto running = std::ranges::count(drained.jobs, true, &JobFate::canRun);
    double slowdown = 0;
    for (const JobFate& fate : drained.jobs)
        slowdown = std::max(slowdown, fate.canRun ? fate.slowdown : 0);
    return {{{{say("Jobs that run on")},
              {say("%1 of %2", running, drained.jobs.size()), drained.jobSurvives ? &Colours::text : &Colours::bad}},
             say("Traffic is moved away before the work starts, so none is lost.")},
            {{{say("Slowdown while drained")}, {running > 0 ? formatNumber(slowdown, Unit::Ratio) : QString("–")}},
             say("The collectives of the worst-hit job that runs on, against the healthy fabric.")},
            {{{say("GPUs out of service")}, {toText(drained.strandedGpus)}},
             say("The figures below, and the cases, are for one more failure during the work.")}};
}

std::optional<FailurePairs> PairFinder::pairsOf(const Project& project, int option) {
    Project alone = essenceOf(project);
    alone.options = {alone.options[option]};
    if (m_asked != alone) {
        m_asked = alone;
        m_pairs.reset();
        const auto find = [project, option](const Work& work) {
            return analyze(project, option, {.sections = {Section::Failure}, .pairs = true}, work).failure->pairs;
        };
        m_task.start(find, [this](const std::optional<FailurePairs>& pairs) {
            m_pairs = pairs;
            emit arrived();
        });
    }
    return m_pairs;
}

void PairFinder::rest() {
    if (m_pairs)
        return;
    m_task.cancel();
    m_asked.reset();
}

} // namespace fabricast
