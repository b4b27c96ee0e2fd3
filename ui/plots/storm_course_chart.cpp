#include "ui/plots/storm_course_chart.h"

#include "core/analysis/pause/result.h"
#include "ui/plots/chart_parts.h"

namespace fabricast {
namespace {

/// More returns than this cannot be told apart, so the chart ends there.
constexpr int mostStorms = 40;

Series courseOf(const ShownOption& option, const PauseResult& storm, Seconds end) {
    Series series{option.name(), option.ink, Series::Shape::Steps};
    const auto reach = static_cast<double>(storm.worstCaseGpus);
    if (storm.duration == Seconds(0))
        series.points.append({0, 0});
    for (Seconds start; start < end && storm.duration != Seconds(0);) {
        series.points.append({start.value, reach});
        if (!storm.duration || start + *storm.duration >= end)
            break;
        series.points.append({(start + *storm.duration).value, 0});
        start += *storm.duration + storm.returnsAfter.value_or(end);
    }
    series.points.append({end.value, series.points.last().y()});
    return series;
}

} // namespace

Chart stormCourseChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("While the server stays stuck"),
                {say("Time since the storm began"), Unit::Seconds},
                {say("GPUs paused"), Unit::Count}};
    const std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Pause);
    Seconds end(1);
    Seconds latest(std::numeric_limits<double>::infinity());
    for (const ShownOption& option : options) {
        if (const auto& storm = option.result.pause; storm && storm->duration) {
            const Seconds round = *storm->duration + storm->returnsAfter.value_or(Seconds(0));
            end = std::max(end, round * 3);
            if (storm->returnsAfter)
                latest = std::min(latest, round * mostStorms);
        }
    }
    QStringList without;
    for (const ShownOption& option : options) {
        if (const auto& storm = option.result.pause) {
            chart.series.append(courseOf(option, *storm, std::min(end, latest)));
            chart.y.reaches = std::max<double>(chart.y.reaches, storm->totalGpus);
        } else {
            without.append(option.name());
        }
    }
    if (!options.empty() && chart.series.isEmpty())
        chart.whyEmpty = say("There are no servers for a pause storm to start from.");
    else
        noteLines(chart, without);
    return chart;
}

} // namespace fabricast
