#include "ui/answers/exhibits.h"

#include "core/analysis/burst/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/present/figures/storm_text.h"
#include "ui/answers/failure_exhibits.h"
#include "ui/answers/money_exhibits.h"
#include "ui/plots/burst_charts.h"
#include "ui/plots/charts.h"
#include "ui/plots/failure_charts.h"
#include "ui/plots/money_charts.h"
#include "ui/plots/storm_course_chart.h"

namespace fabricast {
namespace {

template <Chart (*make)(const QList<Result>&, const QList<int>&)>
Exhibit ofOption(const Standpoint& from) {
    return {make(from.results, {from.option})};
}

template <Chart (*make)(const QList<Result>&, const QList<int>&)>
Exhibit againstBaseline(const Standpoint& from) {
    return {make(from.results, {from.option, from.baseline})};
}

Exhibit stepExhibit(const Standpoint& from) {
    return {stepCauseChart(from.results, from.job, {from.option})};
}

Exhibit bandwidthExhibit(const Standpoint& from) {
    return {bandwidthChart(from.results, from.job, {from.option, from.baseline})};
}

Exhibit linksExhibit(const Standpoint& from) {
    const JobTiming timing = from.jobResult()->timing.value_or(JobTiming());
    Exhibit exhibit{bottleneckListing(timing)};
    for (const Bottleneck& link : timing.bottlenecks)
        exhibit.leads.append(link.cable ? Lead(Address{Element::Bundle, link.cable->bundle.text}) : Lead());
    return exhibit;
}

/// What a watchdog does not settle: a port that stays stuck, a slow receiver, flooding, overflow and deadlock.
Exhibit stormLimitsExhibit(const Standpoint& from) {
    const PauseResult& storm = from.result().pause.value();
    Listing listing{{{say("Hazard")}, wideColumn(say("What happens"))}};
    QList<Lead> leads;
    for (const StormHazard& hazard : hazardsOf(storm)) {
        const ListCell outcome = hazard.harms ? ListCell{hazard.outcome, &Colours::warning, "warning"}
                                              : ListCell{hazard.outcome, &Colours::text, "check"};
        listing.rows.append({{{hazard.subject}, outcome}, hazard.lines.join('\n')});
        leads.append(hazard.bundle ? Lead(Address{Element::Bundle, hazard.bundle->text}) : Lead());
    }
    return {listing, leads};
}

Exhibit casesExhibit(const Standpoint& from) {
    Exhibit exhibit{caseListing(from.result().failure)};
    for (const FailureCase& failure : from.result().failure->cases)
        exhibit.leads.append(failure.parts);
    return exhibit;
}

Exhibit failureExhibit(const Standpoint& from) {
    return {failureChart(from.results, {from.option}), casesExhibit(from).leads};
}

Exhibit circuitsExhibit(const Standpoint& from) {
    const BurstResult burst = from.result().burst.value_or(BurstResult());
    Exhibit exhibit{circuitListing(burst)};
    for (const CircuitResult& circuit : burst.circuits)
        exhibit.leads.append(Address{Element::Circuit, circuit.name.text});
    return exhibit;
}

template <Spending spending>
Exhibit spendingExhibit(const Standpoint& from) {
    return {costChart(from.results, spending, {from.option})};
}

} // namespace

QList<ExhibitKind> exhibitsOf(Section section) {
    QList<ExhibitKind> kinds{
        {Section::Jobs, _("By cause"), stepExhibit},
        {Section::Jobs, _("By size"), bandwidthExhibit},
        {Section::Jobs, _("Links"), linksExhibit},
        {Section::Jobs, _("Measured"), bandwidthExhibit, true},
        {Section::Pause, _("Spread"), againstBaseline<stormSpreadChart>},
        {Section::Pause, _("Reach"), ofOption<stormReachChart>},
        {Section::Pause, _("Over time"), againstBaseline<stormCourseChart>},
        {Section::Pause, _("Hazards"), stormLimitsExhibit},
        {Section::Failure, _("Cases"), casesExhibit},
        {Section::Failure, _("Chart"), failureExhibit},
        ExhibitKind{Section::Failure, _("Timeline"), timelineExhibit}.about("failure.longest_stall_s"),
        {Section::Failure, _("Pairs"), pairsExhibit},
        ExhibitKind{Section::Failure, _("Lost work"), ofOption<lostWorkChart>}.about("goodput.lost_gpu_h"),
        ExhibitKind{Section::Failure, _("Standby"), againstBaseline<recoveryChart>, false, Section::Disaster}.about(
            "disaster.rpo_s"),
        ExhibitKind{Section::Failure, _("Spare"), againstBaseline<spareChart>, false, Section::Inference}.about(
            "inference.leaf_down_share"),
        ExhibitKind{Section::Burst, _("Demand"), ofOption<demandChart>}.about("burst.peak_share"),
        ExhibitKind{Section::Burst, _("Return"), ofOption<returnChart>}.about("burst.return_peak_gbps"),
        ExhibitKind{Section::Burst, _("Round trips"), ofOption<roundTripChart>}.about("burst.latency_p99_ms"),
        ExhibitKind{Section::Burst, _("Circuits"), circuitsExhibit}.about("burst.usable_gbps"),
        {Section::Cost, _("Items"), itemsExhibit},
        ExhibitKind{Section::Cost, _("Total"), ofOption<totalCostChart>}.about("total.cost"),
        {Section::Cost, _("Payback"), paybackExhibit},
        ExhibitKind{Section::Cost, _("Capital"), spendingExhibit<Spending::Capital>}.about("cost.capital"),
        ExhibitKind{Section::Cost, _("Monthly"), spendingExhibit<Spending::Monthly>}.about("cost.monthly")};
    kinds.removeIf([&](const ExhibitKind& kind) { return kind.section != section; });
    return kinds;
}

} // namespace fabricast
