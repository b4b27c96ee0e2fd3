#include "core/analysis/words/reliability_words.h"
#include "core/decision/metrics/encoding.h"

namespace fabricast::figures {
namespace {

constexpr qsizetype yearsForAPercentile = 20;

Figure readSimulatedMean(const Subject& subject) {
    const auto& goodput = subject.result.goodput;
    return goodput ? memberOf(goodput->simulated, &SimulatedYears::mean) : std::nullopt;
}

Figure readUnluckyYear(const Subject& subject) {
    const auto& goodput = subject.result.goodput;
    return goodput && goodput->simulated && goodput->simulated->shares.size() >= yearsForAPercentile
               ? figure(goodput->simulated->unlucky)
               : std::nullopt;
}

// clang-format off
constexpr MetricInfo goodputRows[] = {
    {Section::Goodput, "mtbf_h", "Time between interruptions", "How long the largest job runs before a fault stops it.",
     Unit::Hours, Higher, detail, read<&Result::goodput, &GoodputResult::mtbf>},
    {Section::Goodput, "interruptions_per_year", "Interruptions a year", "How often the largest job must restart, if it runs all year.",
     Unit::None, Lower, detail, read<&Result::goodput, &GoodputResult::interruptions>},
    {Section::Goodput, "checkpoint_s", "Checkpoint time", "How long the job stands still to save its state.",
     Unit::Seconds, Lower, detail, read<&Result::goodput, &GoodputResult::checkpoint>},
    {Section::Goodput, "checkpoint_interval_s", "Best checkpoint interval", "How often the job should save its state.",
     Unit::Seconds, Neither, detail, read<&Result::goodput, &GoodputResult::checkpointInterval>},
    {Section::Goodput, "rpo_gpu_h", "Work at risk", "The work lost by a fault just before a checkpoint.",
     Unit::GpuHours, Lower, detail, read<&Result::goodput, &GoodputResult::rpo>},
    {Section::Goodput, "rto_s", "Time to restart", "From a fault until the job runs again.",
     Unit::Seconds, Lower, detail, read<&Result::goodput, &GoodputResult::rto>},
    {Section::Goodput, "goodput_share", "Goodput", "The share of time left for training after faults and checkpoints.",
     Unit::Share, Higher, detail, read<&Result::goodput, &GoodputResult::goodputShare>},
    {Section::Goodput, "simulated_share", "Goodput, simulated", "The mean over years of random failures.",
     Unit::Share, Higher, detail, readSimulatedMean},
    {Section::Goodput, "unlucky_share", "Goodput in a bad year", "Only 1 simulated year in 20 is worse.",
     Unit::Share, Higher, detail, readUnluckyYear},
    {Section::Goodput, "lost_gpu_h", "Lost to failures a year",
     "What faults and checkpoints take from all the jobs, in the part of the year in which there is work.",
     Unit::GpuHours, Lower, headline, read<&Result::goodput, &GoodputResult::lost>},
};
// clang-format on

QString plainNumber(double value) {
    return formatNumber(value, Unit::None);
}

/// The causes that come to anything, the greatest first.
template <class Amount>
QList<Loss> causesBy(const std::array<Amount, allLosses.size()>& amounts) {
    const auto amountOf = [&](Loss cause) { return amounts.at(static_cast<std::size_t>(cause)); };
    QList<Loss> causes;
    std::ranges::copy_if(allLosses, std::back_inserter(causes), [&](Loss it) { return amountOf(it) > Amount(); });
    std::ranges::stable_sort(causes, std::greater(), amountOf);
    return causes;
}

QStringList explainInterruptions(const GoodputResult& goodput) {
    QStringList lines{
        say("Job %1 stops if any of %2 servers, %3 switches or %4 cables fails. With every cause counted, "
            "that is once in %5 of running.",
            goodput.job, goodput.servers, goodput.fatalSwitches, goodput.fatalCables, goodput.mtbf)};
    for (const Loss cause : causesBy(goodput.stopsBy))
        lines.append(
            say("%1: %2 a year.", lossLabel(cause), plainNumber(goodput.stopsBy.at(static_cast<std::size_t>(cause)))));
    return lines;
}

QString checkpointSentence(const GoodputResult& goodput) {
    return goodput.checkpointSize
               ? say("The path to storage takes a checkpoint of %1 at %2, in %3.", *goodput.checkpointSize,
                     GBps(goodput.checkpointSize->value / goodput.checkpoint.value / 1e9), goodput.checkpoint)
               : say("The checkpoint time of %1 is the one typed under Reliability.", goodput.checkpoint);
}

QStringList explainInterval(const GoodputResult& goodput) {
    QStringList lines{goodput.checkpointInterval < Seconds(goodput.mtbf)
                          ? say("The best interval is close to √(2 × %1 × %2) = %3.", goodput.checkpoint, goodput.mtbf,
                                goodput.checkpointInterval)
                          : say("Checkpoints of %1 are so slow that the interval is held to the %2 between faults.",
                                goodput.checkpoint, goodput.mtbf)};
    if (goodput.interval != goodput.checkpointInterval)
        lines.append(say("That would give a goodput of %1. The study saves every %2, which gives %3.",
                         percent(goodput.bestShare), goodput.interval, percent(goodput.goodputShare)));
    return lines << say("A fault just before a checkpoint loses %1 GPUs × %2 = %3.", goodput.gpus, goodput.interval,
                        goodput.rpo);
}

QStringList explainRestart(const GoodputResult& goodput) {
    QStringList lines{say("The restart itself takes %1.", goodput.rto - goodput.reload - goodput.wait)};
    if (goodput.checkpointSize)
        lines.append(say("Reading the checkpoint back takes %1.", goodput.reload));
    if (goodput.wait.value > 0)
        lines.append(say("Waiting for a spare or a repair adds %1 to the mean interruption.", goodput.wait));
    return lines;
}

QStringList explainSimulation(const GoodputResult& goodput) {
    if (!goodput.simulated)
        return {say("No year was simulated: the study asks for none, or one has too many faults.")};
    const SimulatedYears& years = *goodput.simulated;
    return {say("Over %1 of random failures, goodput runs from %2 to %3.",
                counted(years.shares.size(), "%1 year", "%1 years"), percent(years.shares.first()),
                percent(years.shares.last())),
            say("The mean is %1 with %2 interruptions. The closed form gives %3 with %4.", percent(years.mean),
                plainNumber(years.interruptions), percent(goodput.goodputShare), plainNumber(goodput.interruptions))};
}

QStringList explainLosses(const GoodputResult& goodput) {
    if (goodput.held.value == 0)
        return {say("No job runs.")};
    QStringList lines{
        say("The jobs hold %1 in a year, and lose %2 of them.", goodput.held, percent(goodput.lost / goodput.held))};
    for (const Loss cause : causesBy(goodput.lostTo))
        lines.append(say("%1: %2.", lossLabel(cause), goodput.lostTo.at(static_cast<std::size_t>(cause))));
    return lines;
}

QStringList explainGoodput(const QString& key, const GoodputResult& goodput) {
    if (key == "mtbf_h" || key == "interruptions_per_year")
        return explainInterruptions(goodput);
    if (key == "checkpoint_s")
        return {checkpointSentence(goodput)};
    if (key == "checkpoint_interval_s" || key == "rpo_gpu_h")
        return explainInterval(goodput);
    if (key == "rto_s")
        return explainRestart(goodput);
    if (key == "simulated_share" || key == "unlucky_share")
        return explainSimulation(goodput);
    if (key == "lost_gpu_h")
        return explainLosses(goodput);
    return {say("Job %1 saves for %2 after each %3 of training, and is interrupted %4 times a year.", goodput.job,
                goodput.checkpoint, goodput.interval, plainNumber(goodput.interruptions)),
            say("Each time, it loses the work since its last checkpoint and takes %1 to restart.", goodput.rto),
            say("With every cause counted, %1 of the year is left for training.", percent(goodput.goodputShare))};
}

template <class Amount>
Output byCause(const std::array<Amount, allLosses.size()>& amounts) {
    Output out;
    for (const Loss cause : allLosses)
        out[lossKey(cause).toStdString()] = encoded(amounts.at(static_cast<std::size_t>(cause)));
    return out;
}

Output jobGoodputOutput(const JobGoodput& job) {
    return {{"job", encoded(job.job)},
            {"mtbf_h", encoded(job.mtbf)},
            {"interval_s", encoded(job.interval)},
            {"rto_s", encoded(job.rto)},
            {"goodput_share", job.goodputShare}};
}

Output goodputOutput(const Result& result) {
    Output out = figuresOf(Section::Goodput, {result, nullptr});
    if (const auto& goodput = result.goodput) {
        out["interval_s"] = encoded(goodput->interval);
        out["best_interval_goodput_share"] = goodput->bestShare;
        out["checkpoint_bytes"] = encoded(goodput->checkpointSize);
        out["simulated_years"] = goodput->simulated ? goodput->simulated->shares.size() : 0;
        out["interruptions_by_cause"] = byCause(goodput->stopsBy);
        out["lost_by_cause_gpu_h"] = byCause(goodput->lostTo);
        out["jobs"] = listOf(goodput->jobs, jobGoodputOutput);
    }
    return out;
}

} // namespace

SectionFigures goodputFigures() {
    return {Section::Goodput, "Goodput", goodputRows,
            [](const Metric& metric, const Result& result) {
                return result.goodput ? explainGoodput(metric.info->key, *result.goodput)
                                      : QStringList{say("No job runs.")};
            },
            goodputOutput};
}

} // namespace fabricast::figures
