#include "ui/answers/listings.h"

#include "core/analysis/failure/result.h"
#include "core/analysis/review/result.h"
#include "core/present/findings/finding_words.h"
#include "core/present/results/burst_words.h"
#include "core/present/results/job_words.h"
#include "core/present/results/reliability_words.h"
#include "ui/plots/charts.h"

namespace fabricast {
namespace {

/// Nothing at all reads more easily as a dash than as a nought.
template <class Amount>
ListCell amountCell(Amount amount) {
    return amount == Amount() ? ListCell{"–", &Colours::muted} : ListCell{toText(amount)};
}

ListCell severityCell(Severity severity) {
    switch (severity) {
    case Severity::Error: return {say("Error"), &Colours::bad, "error"};
    case Severity::Warning: return {say("Warning"), &Colours::warning, "warning"};
    case Severity::Note: break;
    }
    return {say("Note"), &Colours::muted, "info"};
}

} // namespace

Listing figureListing(const QList<Metric>& metrics, const Result& result, const Result* baseline) {
    Listing listing{{wideColumn(), numberColumn()}};
    for (const Metric& metric : metrics) {
        const QString value = result.computed.has(metric.info->section) ? metric.formatIn(result) : "…";
        ListRow row{{{metric.label()}, {value}}, say("%1: %2", metric.label(), value)};
        if (const auto trend = baseline != nullptr ? trendOf(metric, *baseline, result) : std::nullopt) {
            row.tip += '\n' + say("%1 in %2: %3", metric.formatIn(*baseline), baseline->option, trend->text());
            row.cells.append({trend->arrow.isEmpty() ? trend->verdict : trend->text(), trend->shade});
            listing.columns.resize(row.cells.size(), {.small = true});
        }
        listing.rows.append(row);
    }
    return listing;
}

QList<ListRow> rowsOfCase(const FailureCase& failure) {
    QList<ListRow> rows{{{{say("Effect")}, {outcomeOf(failure), failure.jobSurvives ? &Colours::text : &Colours::bad}},
                         say("What this failure does to the work that is running.")},
                        {{{say("GPUs cut off")}, {toText(failure.strandedGpus)}},
                         say("The GPUs that are left with no working way into the fabric.")},
                        {{{say("Uplinks lost")}, {percent(failure.uplinkLostShare)}},
                         say("The largest share of its uplink capacity that a surviving leaf loses.")},
                        {{{say("Outage")}, {toText(failure.outage)}},
                         say("How long traffic is lost until it is routed round the failure.")}};
    if (const Seconds stall = failure.stall(); stall.value > 0)
        rows.append(
            {{{say("Stall")}, {toText(stall)}}, say("The time that the worst-hit job loses before it runs again.")});
    if (failure.burstServedShare)
        rows.append({{{say("Burst served")}, {percent(*failure.burstServedShare)}},
                     say("The share of the cloud traffic that the remaining circuits carry on time.")});
    return rows;
}

Listing bottleneckListing(const JobTiming& timing) {
    Listing listing{{wideColumn(say("Fullest links")), numberColumn(say("Rate")), numberColumn(say("Carries")),
                     numberColumn(say("In use"))},
                    {},
                    say("The job sends nothing over any link.")};
    for (const Bottleneck& link : timing.bottlenecks)
        listing.rows.append(
            {{{linkName(link)}, {toText(link.rate)}, {toText(link.carried)}, {percent(link.utilisation)}}});
    return listing;
}

Listing caseListing(const FailureResult& failures) {
    Listing listing{{wideColumn(say("What fails")),
                     numberColumn(say("Alike")),
                     {say("Effect")},
                     numberColumn(say("GPUs cut off"))}};
    for (const FailureCase& failure : failures.cases) {
        const ListCell effect = failure.jobSurvives    ? ListCell{outcomeOf(failure)}
                                : failure.splitsFabric ? ListCell{say("Splits the fabric"), &Colours::bad, "error"}
                                                       : ListCell{outcomeOf(failure), &Colours::bad, "error"};
        listing.rows.append({{{whatFails(failure)}, {toText(failure.likeIt)}, effect, amountCell(failure.strandedGpus)},
                             say("%1\n%2\nClick to see it on the drawing.", whatFails(failure), effect.text)});
    }
    return listing;
}

Listing circuitListing(const BurstResult& burst) {
    Listing listing{{{say("Circuit")},
                     {say("Role")},
                     numberColumn(say("Line")),
                     numberColumn(say("Usable")),
                     wideColumn(say("Limited by"))},
                    {},
                    say("Drag a circuit from the palette to give the burst a way to the cloud.")};
    for (const CircuitResult& circuit : burst.circuits)
        listing.rows.append({{{circuit.name.text},
                              {labelOf(circuit.active ? CircuitRole::Active : CircuitRole::Backup)},
                              {toText(circuit.line)},
                              {toText(circuit.usable)},
                              {wordsFor(circuit.limit)}},
                             say("Limited by: %1\nService level: %2", wordsFor(circuit.limit), slaWords(circuit))});
    return listing;
}

Listing findingListing(const QList<Finding>& findings) {
    Listing listing{{{}, {}, wideColumn(), {}}};
    for (const Finding& finding : findings) {
        if (finding.waiver)
            listing.rows.append({{{say("Waived"), &Colours::muted, "check"},
                                  {ruleTitle(finding.rule), &Colours::muted},
                                  {finding.waiver->reason, &Colours::muted},
                                  {}},
                                 messageOf(finding) + '\n' + wordsOf(*finding.waiver)});
        else
            listing.rows.append(
                {{severityCell(finding.severity),
                  {ruleTitle(finding.rule)},
                  {messageOf(finding), &Colours::muted},
                  finding.changes.isEmpty() ? ListCell() : ListCell{say("Fix"), &Colours::accent, "check"}},
                 accountOf(finding) + '\n' + fixOf(finding)});
    }
    return listing;
}

} // namespace fabricast
