#include "core/analysis/failure/result.h"
#include "core/present/results/reliability_words.h"
#include "ui/plots/chart_parts.h"
#include "ui/plots/failure_charts.h"

#include <numeric>

namespace fabricast {
namespace {

enum Stage : std::uint8_t { Noticing, Rerouting, Electing, AwaitingRetry, RetryingInVain, StageCount };

Series stageSeries(Stage stage) {
    switch (stage) {
    case Noticing: return {say("Not yet noticed"), {Ink::Kind::Part, 0}};
    case Rerouting: return {say("Rerouting"), {Ink::Kind::Part, 1}};
    case Electing: return {say("Electing a reserve"), {Ink::Kind::Part, 2}};
    case AwaitingRetry: return {say("Waiting for the NIC's retry"), {Ink::Kind::Part, 3}};
    default: return {say("Retrying in vain"), {Ink::Kind::Bad}};
    }
}

/// How long each stage lasts, one after another.
QList<double> stagesOf(const Convergence& network, const JobFate& fate, const Retransmission& hit) {
    if (!fate.canRun)
        return {0, 0, 0, 0, hit.patience.value};
    const Seconds wait = fate.survives ? hit.resumesAfter(network.blackHole()) - network.blackHole() : Seconds(0);
    return {network.detection.value, network.reroute.value, network.election.value, std::max(0.0, wait.value), 0};
}

void addBand(Chart& chart, Series band, double from, double to) {
    if (to <= from)
        return;
    band.name = say("%1: %2", band.name, Seconds(to - from));
    band.shape = Series::Shape::Area;
    band.points = {{from, 1}, {to, 1}};
    chart.series.append(band);
}

/// Gives the time at which the last stage ends.
double addBands(Chart& chart, const Convergence& network, const QList<double>& stages) {
    double now = 0;
    for (int stage = 0; stage < StageCount; ++stage) {
        Series band = stageSeries(static_cast<Stage>(stage));
        const double end = now + stages[stage];
        if (stage == Noticing && end > 0 && network.ipv4 && network.ipv6 && network.ipv4 != network.ipv6) {
            now = std::min(*network.ipv4, *network.ipv6).value;
            addBand(chart, band, 0, now);
            band = {network.ipv4 < network.ipv6 ? say("Noticed on IPv4, not on IPv6")
                                                : say("Noticed on IPv6, not on IPv4"),
                    {Ink::Kind::Part, 4}};
        }
        addBand(chart, band, now, end);
        now = end;
    }
    return now;
}

/// Ticks at round seconds would read "3.33 min".
Axis::Spacing spacingFor(double seconds) {
    return seconds >= 150 ? Axis::Spacing::Clock : Axis::Spacing::Linear;
}

QString fateNote(const FailureCase& failure, const JobFate& fate, const Retransmission& hit) {
    return fate.survives ? say("Survives, and loses %1", hit.stallAfter(failure.convergence.blackHole()))
           : fate.canRun ? say("Lasts %1; the job stops at %2", failure.convergence.blackHole(), hit.patience)
                         : say("Stops after %1", hit.patience);
}

} // namespace

Chart timelineChart(const FailureCase* failure) {
    Chart chart{say("Recovery from one failure"),
                {say("Time since the failure"), Unit::Seconds},
                {say("Job's rate"), Unit::Share, Axis::Spacing::Linear, 1}};
    const JobFate* fate = failure != nullptr ? failure->hardestHit() : nullptr;
    if (fate == nullptr || !fate->hit) {
        chart.whyEmpty = say("No job loses a packet, so there is nothing to recover from.");
        return chart;
    }
    const Retransmission& hit = *fate->hit;
    chart.title = say("Failure: %1", whatFails(*failure));
    const double end = addBands(chart, failure->convergence, stagesOf(failure->convergence, *fate, hit));
    const double last = end > 0 ? 1.3 * end : 1;
    chart.x.spacing = spacingFor(last);
    Series job{say("Job %1", fate->job), {Ink::Kind::Option, 0}, Series::Shape::Steps};
    job.points = {{0, 1}, {0, fate->canRun ? hit.pace : 0}};
    job.points.append(fate->survives ? QPointF(end, 1 / fate->slowdown) : QPointF(hit.patience.value, 0));
    job.points.append({last, job.points.last().y()});
    chart.series.append(job);
    chart.note = fate->survives ? say("Job %1 survives, and loses %2.", fate->job,
                                      hit.stallAfter(failure->convergence.blackHole()))
                                : say("Job %1 stops after %2, when its NICs give up.", fate->job, hit.patience);
    return chart;
}

Chart blackHoleChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{
        say("Slowest recovery from one failure"), {say("Time since the failure"), Unit::Seconds}, {say("Option")}};
    for (const ShownOption& option : shownOptions(chart, results, shown, Section::Failure)) {
        const FailureCase* failure = option.result.failure->slowestRecovery();
        const JobFate* fate = failure != nullptr ? failure->hardestHit() : nullptr;
        chart.bars.append(fate != nullptr && fate->hit
                              ? Bar{option.name(), stagesOf(failure->convergence, *fate, *fate->hit),
                                    fateNote(*failure, *fate, *fate->hit), option.ink}
                              : Bar{option.name(), {}, say("No packet is lost"), option.ink});
    }
    for (const Bar& bar : std::as_const(chart.bars))
        chart.x.spacing =
            std::max(chart.x.spacing, spacingFor(std::accumulate(bar.values.begin(), bar.values.end(), 0.0)));
    for (int stage = 0; stage < StageCount; ++stage)
        chart.series.append(stageSeries(static_cast<Stage>(stage)));
    dropUnusedSeries(chart);
    if (!chart.bars.isEmpty() && std::ranges::all_of(chart.bars, [](const Bar& it) { return it.values.isEmpty(); }))
        chart.whyEmpty = say("No job loses a packet when one part fails.");
    return chart;
}

} // namespace fabricast
