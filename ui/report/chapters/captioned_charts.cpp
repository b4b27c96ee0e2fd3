#include "core/analysis/burst/result.h"
#include "core/present/results/job_words.h"
#include "ui/plots/charts.h"
#include "ui/plots/failure_charts.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

/// Names the largest cause of delay in the option with the longest step.
QString delaySentence(const Source& source, const Metric& metric, const QList<int>& options) {
    const JobTiming* slowest = nullptr;
    QString name;
    for (const int option : options) {
        const JobResult* job = metric.jobIn(source.result(option));
        const JobTiming* timing = job != nullptr && job->timing ? &*job->timing : nullptr;
        if (timing != nullptr && (slowest == nullptr || timing->step > slowest->step)) {
            slowest = timing;
            name = source.name(option);
        }
    }
    if (slowest == nullptr || slowest->stragglerShare < 0.005)
        return {};
    const auto* const largest = std::ranges::max_element(slowest->lostTo);
    return say("With %1, a step loses %2 against an ideal network. The largest cause, %3, accounts for %4.", name,
               slowest->step - slowest->idealStep, causeInSentence(allCauses.at(largest - slowest->lostTo.begin())),
               *largest);
}

/// The job in the first of the options that can run it.
const JobResult* firstRunning(const Source& source, const Metric& metric, const QList<int>& options, QString& option) {
    for (const int each : options) {
        if (const JobResult* job = metric.jobIn(source.result(each)); job != nullptr && job->timing) {
            option = source.name(each);
            return job;
        }
    }
    return nullptr;
}

/// Every collective of a job that names a model.
QString exchangesSentence(const Source& source, const Metric& metric, const QList<int>& options) {
    QString option;
    const JobResult* job = firstRunning(source, metric, options, option);
    if (job == nullptr || !job->timing || !job->timing->training)
        return {};
    QStringList parts;
    for (const Exchanged& it : job->timing->training->exchanges)
        parts.append(say("%1 (%2)", it.time, wordsFor(it.purpose)));
    return say("With %1, the collectives of one step take %2.", option, listed(parts));
}

QString sizeSentence(const Source& source, const Metric& metric, const QList<int>& options) {
    QString option;
    const JobResult* job = firstRunning(source, metric, options, option);
    if (job == nullptr || !job->timing)
        return {};
    if (const auto& training = job->timing->training)
        return say("This is the all-reduce of the gradients: with %1, %2 among each %3 GPUs.", option, job->bytes,
                   training->dataParallel);
    return say("The job's own message size is %1, and the figures that follow are for that size.", job->bytes);
}

QString verdictSentences(const Source& source, const QList<int>& options) {
    QList<std::pair<Verdict, QList<int>>> verdicts;
    const BurstResult* any = nullptr;
    for (const int option : options) {
        if (const auto& burst = source.result(option).burst) {
            gather(verdicts, burst->verdict, option);
            any = &*burst;
        }
    }
    if (any == nullptr)
        return {};
    QStringList parts{say("Demand peaks at %1 to the cloud, and %2 back.", any->peak, any->back.peak)};
    for (const auto& [verdict, holders] : verdicts) {
        const QString names = source.names(holders);
        parts.append(verdict == Verdict::Fits ? say("It fits in %1.", names)
                     : verdict == Verdict::Marginal
                         ? say("It is marginal, at over %1 of the usable rate, in %2.", percent(any->fitsUpTo), names)
                         : say("It does not fit in %1.", names));
    }
    return sentences(parts);
}

} // namespace

Blocks chartsOf(const Source& source, const Metric& metric, const QList<int>& options, bool all) {
    const QList<Result>& results = source.comparison.results;
    const auto range = [&](const char* id) { return rangeOf(source, source.metric(id), options); };
    const auto jobRange = [&](const char* key) { return rangeOf(source, source.jobMetric(metric.job, key), options); };
    Blocks blocks;
    const auto add = [&](const Chart& chart, const QStringList& caption) {
        if (!chart.isEmpty() && (all || blocks.isEmpty()))
            blocks.append(Figure{chart, sentences(caption)});
    };
    switch (metric.info->section) {
    case Section::Jobs:
        add(stepCauseChart(results, metric.job, options),
            {jobRange("step_s"), delaySentence(source, metric, options), exchangesSentence(source, metric, options)});
        add(bandwidthChart(results, metric.job, options), {sizeSentence(source, metric, options), jobRange("busbw_gbs"),
                                                           say("A curve can dip where NCCL changes algorithm.")});
        break;
    case Section::Pause:
        add(stormReachChart(results, options), {range("pause.worst_case_gpus"), range("pause.stalled_gpus")});
        add(stormSpreadChart(results, options),
            {say("The lines show the worst case, from the moment that one server stops taking data."),
             range("pause.duration_s")});
        break;
    case Section::Failure:
        add(failureChart(results, options), {range("failure.fatal_parts"), range("failure.degraded_step_s")});
        break;
    case Section::Goodput: add(lostWorkChart(results, options), {range("goodput.lost_gpu_h")}); break;
    case Section::Burst:
        add(fullerDirectionChart(source, options),
            {verdictSentences(source, options), range("burst.one_down_served_share")});
        break;
    case Section::Cost:
        if (metric.id() == MetricId("cost.monthly"))
            add(costChart(results, Spending::Monthly, options), {range("cost.monthly")});
        else if (metric.info->unit == Unit::Money)
            add(costChart(results, Spending::Capital, options), {range("cost.capital"), range("cost.network_capital")});
        break;
    default: break;
    }
    return blocks;
}

} // namespace fabricast::report
