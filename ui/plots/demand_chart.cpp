#include "core/analysis/burst/result.h"
#include "ui/plots/burst_charts.h"
#include "ui/plots/chart_parts.h"
#include "ui/plots/charts.h"

namespace fabricast {
namespace {

/// Each sample holds until the next, and the last until the end of the burst.
template <class Sample>
QList<QPointF> stepsOf(const QList<Sample>& samples, Seconds sample) {
    QList<QPointF> points;
    points.reserve(samples.size() + 1);
    for (qsizetype index = 0; index <= samples.size() && !samples.isEmpty(); ++index)
        points.append({sample.value * index, Gbps(samples[std::min(index, samples.size() - 1)]).value});
    return points;
}

Series levelOf(const QString& name, Ink ink, Gbps rate, const BurstResult& burst) {
    const double end = burst.sample.value * burst.demand.size();
    return {name, ink, Series::Shape::Steps, {{0, rate.value}, {end, rate.value}}};
}

Chart directionChart(const QList<Result>& results, const QList<int>& shown, bool back) {
    Chart chart{back ? say("Demand from the cloud against capacity") : say("Demand against capacity"),
                {say("Time into the burst"), Unit::Seconds, Axis::Spacing::Clock},
                {back ? say("From the cloud") : say("To the cloud"), Unit::Gbps}};
    for (const ShownOption& option : shownOptions(chart, results, shown, Section::Burst)) {
        const auto& burst = option.result.burst;
        if (!burst)
            continue;
        const DirectionResult way =
            back
                ? burst->back
                : DirectionResult{
                      .peak = burst->peak, .usable = burst->usable, .demand = burst->demand, .carried = burst->carried};
        if (chart.series.isEmpty())
            chart.series.append(
                {say("Demand"), {Ink::Kind::Faint}, Series::Shape::Area, stepsOf(way.demand, burst->sample)});
        if (!showsOneOption(results, shown)) {
            chart.series.append(levelOf(option.name(), option.ink, way.usable, *burst));
            continue;
        }
        if (way.peak > way.usable)
            chart.series.append(
                {say("Carried"), {Ink::Kind::Neutral}, Series::Shape::Steps, stepsOf(way.carried, burst->sample)});
        chart.series.append(levelOf(say("Usable"), option.ink, way.usable, *burst));
        chart.series.append(levelOf(say("Fits up to %1", percent(burst->fitsUpTo)), {Ink::Kind::Warning},
                                    way.usable * burst->fitsUpTo, *burst));
    }
    if (chart.series.isEmpty() && chart.whyEmpty.isEmpty())
        chart.whyEmpty = say("The study has no burst demand.");
    noteLines(chart, {});
    if (!chart.isEmpty() && !showsOneOption(results, shown))
        chart.note = (say("Each line is the usable rate of an option's active circuits.") + ' ' + chart.note).trimmed();
    return chart;
}

} // namespace

Chart demandChart(const QList<Result>& results, const QList<int>& shown) {
    return directionChart(results, shown, false);
}

Chart returnChart(const QList<Result>& results, const QList<int>& shown) {
    return directionChart(results, shown, true);
}

Chart profileChart(const TrafficProfile& profile) {
    const Axis time{say("Time from the first sample"), Unit::Seconds, Axis::Spacing::Clock};
    const Ink ink{Ink::Kind::Option, 0};
    if (!profile.requests.isEmpty())
        return {say("Demand"),
                time,
                {say("Requests a second")},
                {{say("Requests"), ink, Series::Shape::Steps, stepsOf(profile.requests, profile.sample)}}};
    Chart chart{say("Demand"),
                time,
                {say("Rate"), Unit::Gbps},
                {{say("To the cloud"), ink, Series::Shape::Steps, stepsOf(profile.toCloud, profile.sample)}}};
    if (!profile.fromCloud.isEmpty())
        chart.series.append({say("From the cloud"),
                             {Ink::Kind::Option, 1},
                             Series::Shape::Steps,
                             stepsOf(profile.fromCloud, profile.sample)});
    return chart;
}

} // namespace fabricast
