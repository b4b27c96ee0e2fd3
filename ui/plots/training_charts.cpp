#include "core/present/results/job_words.h"
#include "ui/plots/chart_parts.h"
#include "ui/plots/charts.h"

namespace fabricast {
namespace {

const JobResult* jobNamed(const Result& result, const JobId& name) {
    const auto job = std::ranges::find(result.jobs->jobs, name, &JobResult::name);
    return job == result.jobs->jobs.end() ? nullptr : &*job;
}

const JobTiming* timingOf(const ShownOption& option, const JobId& name) {
    const JobResult* job = jobNamed(option.result, name);
    return job != nullptr && job->timing ? &*job->timing : nullptr;
}

/// The options to draw. There are none, and the chart says why, unless the job runs in at least one.
std::vector<ShownOption> optionsWithJob(Chart& chart, const QList<Result>& results, const JobId& name,
                                        const QList<int>& shown) {
    std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Jobs);
    if (options.empty() || std::ranges::any_of(options, [&](const auto& it) { return timingOf(it, name) != nullptr; }))
        return options;
    const JobResult* job = jobNamed(options.front().result, name);
    chart.whyEmpty = job == nullptr       ? say("The study has no job to time.")
                     : options.size() > 1 ? say("%1 cannot run in any of these options.", name)
                                          : wordsFor(job->obstacle);
    return {};
}

QString titleFor(const QString& title, const QList<Result>& results, const JobId& job) {
    const bool several = std::ranges::any_of(results, [](const Result& it) { return it.jobs->jobs.size() > 1; });
    const bool calibrated = std::ranges::any_of(results, [&](const Result& it) {
        const JobResult* found = jobNamed(it, job);
        return found != nullptr && found->timing && found->timing->calibrated;
    });
    const QString marked = calibrated ? say("%1 (calibrated)", title) : title;
    return several ? say("%1: %2", marked, job) : marked;
}

QList<Series> partsOfStep() {
    QList<Series> parts{{say("Compute"), {Ink::Kind::Faint}}, {say("Ideal communication"), {Ink::Kind::Neutral}}};
    for (const Cause cause : allCauses)
        parts.append({causeLabel(cause), {Ink::Kind::Part, static_cast<int>(cause)}});
    return parts;
}

QList<double> timesOfStep(const JobTiming& timing) {
    QList<double> times{timing.compute.value, (timing.idealStep - timing.compute).value};
    for (const Seconds lost : timing.lostTo)
        times.append(lost.value);
    return times;
}

/// A row for each part, with the causes of delay from the largest down.
void spreadStep(Chart& chart, const JobTiming& timing) {
    const QList<Series> parts = partsOfStep();
    const QList<double> times = timesOfStep(timing);
    for (int part = 0; part < parts.size(); ++part)
        if (times[part] != 0)
            chart.bars.append({parts[part].name,
                               {times[part]},
                               say("%1 (%2)", Seconds(times[part]), percent(times[part] / timing.step.value)),
                               parts[part].ink});
    const auto causes = std::ranges::find(chart.bars, Ink::Kind::Part, [](const Bar& bar) { return bar.ink->kind; });
    std::ranges::stable_sort(causes, chart.bars.end(), std::greater(), [](const Bar& bar) { return bar.values[0]; });
    chart.y.title = say("Part of the step");
    if (chart.bars.isEmpty())
        chart.whyEmpty = say("The job has no compute time and nothing to exchange.");
    else
        chart.series = {{say("Time")}};
}

} // namespace

Chart bandwidthChart(const QList<Result>& results, const JobId& job, const QList<int>& shown) {
    Chart chart{titleFor(say("Bandwidth by message size"), results, job),
                {say("Message size"), Unit::Bytes, Axis::Spacing::Logarithmic},
                {say("Bus bandwidth"), Unit::GBps}};
    QStringList without;
    for (const ShownOption& option : optionsWithJob(chart, results, job, shown)) {
        const JobTiming* timing = timingOf(option, job);
        if (timing == nullptr) {
            without.append(option.name());
            continue;
        }
        Series series{option.name(), option.ink};
        for (const SizePoint& point : timing->curve)
            series.points.append({point.size.value, point.busBandwidth.value});
        chart.series.append(series);
    }
    noteLines(chart, without);
    return chart;
}

Chart stepCauseChart(const QList<Result>& results, const JobId& job, const QList<int>& shown) {
    Chart chart{
        titleFor(say("Step time by cause"), results, job), {say("Time in each step"), Unit::Seconds}, {say("Option")}};
    const std::vector<ShownOption> options = optionsWithJob(chart, results, job, shown);
    if (options.empty())
        return chart;
    if (showsOneOption(results, shown)) {
        spreadStep(chart, *timingOf(options.front(), job));
        return chart;
    }
    chart.series = partsOfStep();
    for (const ShownOption& option : options) {
        const JobTiming* timing = timingOf(option, job);
        chart.bars.append(timing != nullptr ? Bar{option.name(), timesOfStep(*timing), toText(timing->step), option.ink}
                                            : Bar{option.name(), {}, say("Cannot run"), option.ink});
    }
    dropUnusedSeries(chart);
    return chart;
}

} // namespace fabricast
