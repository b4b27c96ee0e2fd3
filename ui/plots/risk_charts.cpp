#include "core/analysis/failure/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/present/results/reliability_words.h"
#include "ui/plots/chart_parts.h"
#include "ui/plots/charts.h"

namespace fabricast {
namespace {

std::vector<ShownOption> optionsWithStorm(Chart& chart, const QList<Result>& results, const QList<int>& shown) {
    std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Pause);
    if (options.empty() || std::ranges::any_of(options, [](const auto& it) { return it.result.pause.has_value(); }))
        return options;
    chart.whyEmpty = say("There are no servers for a pause storm to start from.");
    return {};
}

Bar gpuBar(const QString& label, int gpus, const PauseResult& storm, Ink ink) {
    return {label, {static_cast<double>(gpus)}, say("%1 of %2", gpus, storm.totalGpus), ink};
}

bool runsAJob(const Result& result) {
    return !result.computed.has(Section::Jobs) ||
           std::ranges::any_of(result.jobs->jobs, [](const JobResult& job) { return job.timing.has_value(); });
}

/// By enough to show in three digits.
bool slowsAJob(const FailureCase& failure) {
    return failure.jobSurvives && failure.slowdown.value_or(1) >= 1.005;
}

void listCases(Chart& chart, const FailureResult& failures) {
    chart.title = say("Failure cases, worst first");
    chart.x = {say("Extra communication time"), Unit::Share, Axis::Spacing::Linear, 0.1};
    chart.y.title = say("What fails");
    chart.series = {{chart.x.title, {Ink::Kind::Warning}}};
    for (const FailureCase& failure : failures.cases) {
        Bar bar{whatFails(failure), {}, outcomeOf(failure), {}, !failure.jobSurvives};
        if (failure.jobSurvives && failure.slowdown)
            bar.values = {*failure.slowdown - 1};
        chart.bars.append(bar);
    }
}

Bar countParts(const ShownOption& option) {
    const FailureResult& failures = option.result.failure;
    if (!runsAJob(option.result))
        return {option.name(), {}, say("No job runs"), option.ink};
    int slowing = 0;
    for (const FailureCase& failure : failures.cases)
        if (failure.single && slowsAJob(failure))
            slowing += failure.likeIt;
    const QString note = slowing > 0 && failures.worstSlowdown
                             ? say("%1 stop, %2 slow (up to %3)", failures.fatalParts, slowing,
                                   formatNumber(*failures.worstSlowdown, Unit::Ratio))
                             : say("%1 stop, none slow", failures.fatalParts);
    const double fatal = failures.fatalParts;
    return {option.name(), {fatal, static_cast<double>(slowing), failures.parts - fatal - slowing}, note, option.ink};
}

} // namespace

QString outcomeOf(const FailureCase& failure) {
    if (!failure.jobSurvives)
        return failure.stoppedJobs.size() == 1 ? say("Stops job %1", failure.stoppedJobs.first())
               : failure.stoppedJobs.isEmpty() ? say("Stops a job")
                                               : say("Stops %1 jobs", failure.stoppedJobs.size());
    if (slowsAJob(failure))
        return say("%1 as long", formatNumber(failure.slowdown.value_or(1), Unit::Ratio));
    if (failure.burstServedShare)
        return say("%1 of the burst served", percent(*failure.burstServedShare));
    if (failure.strandedGpus > 0 && failure.slowdown)
        return say("Jobs go on");
    return failure.slowdown ? say("No slowdown") : say("No job to slow");
}

Chart stormReachChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("GPUs that a pause storm reaches"), {say("GPUs"), Unit::Count}, {say("Option")}};
    for (const ShownOption& option : optionsWithStorm(chart, results, shown)) {
        chart.series = {{say("GPUs")}};
        const auto& storm = option.result.pause;
        if (!storm) {
            chart.bars.append({option.name(), {}, say("No servers"), option.ink});
            continue;
        }
        chart.x.reaches = std::max<double>(chart.x.reaches, storm->totalGpus);
        if (showsOneOption(results, shown)) {
            chart.y.title = say("Effect");
            chart.bars = {gpuBar(say("Can be paused"), storm->worstCaseGpus, *storm, option.ink),
                          gpuBar(say("Stall with their job"), storm->stalledGpus, *storm, option.ink),
                          gpuBar(say("Stall as bystanders"), storm->bystanderGpus, *storm, option.ink)};
            continue;
        }
        Bar bar = gpuBar(option.name(), storm->worstCaseGpus, *storm, option.ink);
        bar.note = storm->duration ? say("%1; %2 stall for %3", bar.note, storm->stalledGpus, *storm->duration)
                                   : say("%1; %2 stall until someone acts", bar.note, storm->stalledGpus);
        chart.bars.append(bar);
    }
    return chart;
}

Chart stormSpreadChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("How a pause storm spreads"),
                {say("Time since the storm began"), Unit::Seconds},
                {say("GPUs paused"), Unit::Count}};
    QStringList without;
    Seconds end = Microseconds(1);
    for (const ShownOption& option : optionsWithStorm(chart, results, shown)) {
        const auto& storm = option.result.pause;
        if (!storm || storm->spread.isEmpty()) {
            without.append(option.name());
            continue;
        }
        Series series{option.name(), option.ink, Series::Shape::Steps};
        Seconds time; // a later hop over short cables can be done before an earlier one over long cables
        for (const PauseHop& hop : storm->spread) {
            time = std::max(time, hop.time);
            series.points.append({time.value, static_cast<double>(hop.gpus)});
        }
        end = std::max(end, time);
        chart.y.reaches = std::max<double>(chart.y.reaches, storm->totalGpus);
        chart.series.append(series);
    }
    for (Series& series : chart.series)
        series.points.append({1.3 * end.value, series.points.last().y()});
    noteLines(chart, without);
    return chart;
}

Chart failureChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("What one failure does"), {say("Switches, cables and circuits"), Unit::Count}, {say("Option")}};
    const std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Failure);
    if (options.empty())
        return chart;
    if (std::ranges::all_of(options, [](const auto& it) { return it.result.failure->cases.isEmpty(); })) {
        chart.whyEmpty = say("There are no switches, cables or circuits to fail.");
    } else if (showsOneOption(results, shown)) {
        listCases(chart, options.front().result.failure);
    } else {
        chart.series = {{say("Stops a job"), {Ink::Kind::Bad}},
                        {say("Slows a job"), {Ink::Kind::Warning}},
                        {say("Neither"), {Ink::Kind::Faint}}};
        for (const ShownOption& option : options)
            chart.bars.append(countParts(option));
    }
    return chart;
}

} // namespace fabricast
