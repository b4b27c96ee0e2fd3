#include "core/present/figures/figures.h"
#include "core/present/results/reliability_words.h"

namespace fabricast::figures {
namespace {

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
                counted("%n year", "%n years", years.shares.size()), percent(years.shares.first()),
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

QStringList explainGoodput(const Metric& metric, const Result& result) {
    if (!result.goodput)
        return {say("No job runs.")};
    const GoodputResult& goodput = *result.goodput;
    switch (metric.info->topic) {
    case Topic::Interruptions: return explainInterruptions(goodput);
    case Topic::Checkpoint: return {checkpointSentence(goodput)};
    case Topic::Interval: return explainInterval(goodput);
    case Topic::Restart: return explainRestart(goodput);
    case Topic::Simulation: return explainSimulation(goodput);
    case Topic::FaultLosses: return explainLosses(goodput);
    default: break;
    }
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
    Output out = figuresOf(Section::Goodput, result);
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

const SectionFigures goodputFigures{Section::Goodput, _("Goodput"), explainGoodput, goodputOutput};

} // namespace fabricast::figures
