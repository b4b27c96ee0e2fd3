#include "core/analysis/parts.h"
#include "core/analysis/words/reliability_words.h"
#include "core/decision/metrics/encoding.h"
#include "core/decision/metrics/failure_words.h"

namespace fabricast::figures {
namespace {

/// A design in which every black hole kills a job must not come first for its short stalls.
Figure readStall(const Subject& subject) {
    const FailureResult& result = subject.result.failure;
    const FailureCase* slowest = result.slowestRecovery();
    const bool timesOut = slowest != nullptr && slowest->hardestHit()->canRun && !slowest->hardestHit()->survives;
    const bool allFatal = !result.cases.isEmpty() && std::ranges::none_of(result.cases, &FailureCase::jobSurvives);
    return timesOut || allFatal ? std::nullopt : figure(result.longestStall);
}

/// One case stands in place of the sweep, and says nothing of the parts that did not fail.
bool isOneChosenCase(const FailureResult& result) {
    return result.cases.size() == 1;
}

Figure readUndrainable(const Subject& subject) {
    if (isOneChosenCase(subject.result.failure))
        return std::nullopt;
    int switches = 0;
    for (const FailureCase& failure : subject.result.failure.cases)
        switches += isOneSwitch(failure) && !canBeDrained(failure) ? failure.likeIt : 0;
    return switches;
}

// clang-format off
constexpr MetricInfo failureRows[] = {
    {Section::Failure, "worst_slowdown", "Worst slowdown",
     "The exchange after the worst single failure that jobs survive, against the same option when healthy.",
     Unit::Ratio, Lower, detail, read<&Result::failure, &FailureResult::worstSlowdown>, nullptr, false, Noise::None,
     "failure.degraded_step_s", true},
    {Section::Failure, "degraded_step_s", "Mean step after a failure",
     "The step after the worst failure of one switch or cable that jobs survive. Several jobs weigh by their GPUs.",
     Unit::Seconds, Lower, headline, read<&Result::failure, &FailureResult::degradedStep>, "a job stops", false,
     Noise::OfStep, nullptr, true},
    {Section::Failure, "added_step_s", "Step time added by a failure",
     "The most that one failed switch or cable adds to a step, if jobs survive it. Several jobs weigh by their GPUs.",
     Unit::Seconds, Lower, detail, read<&Result::failure, &FailureResult::addedStep>, "a job stops", false,
     Noise::OfAddedStep, nullptr, true},
    {Section::Failure, "worst_stranded_gpus", "GPUs cut off by one failure",
     "The most GPUs that lose their connection, or are split off from the rest, when one switch or cable fails.",
     Unit::Count, Lower, headline, read<&Result::failure, &FailureResult::worstStrandedGpus>},
    {Section::Failure, "worst_stopped_gpus", "GPUs stopped by one failure",
     "The GPUs of all the jobs that the worst failure of one switch or cable stops. A rail leaf cuts off few GPUs, but touches many servers.",
     Unit::Count, Lower, detail, read<&Result::failure, &FailureResult::worstStoppedGpus>},
    {Section::Failure, "fatal_parts", "Parts that stop a job", "The switches and cables whose failure alone stops a job.",
     Unit::Count, Lower, detail, read<&Result::failure, &FailureResult::fatalParts>},
    {Section::Failure, "splitting_parts", "Parts that split the fabric",
     "The switches and cables whose failure alone leaves two parts that cannot talk.",
     Unit::Count, Lower, detail, read<&Result::failure, &FailureResult::splittingParts>},
    {Section::Failure, "undrainable_switches", "Switches that cannot be drained",
     "The switches that cannot be taken out for maintenance without stopping a job or cutting off GPUs.",
     Unit::Count, Lower, detail, readUndrainable},
    {Section::Failure, "longest_outage_s", "Longest black hole",
     "How long traffic is lost after one switch or cable fails, until the network has routed round it.",
     Unit::Seconds, Lower, detail, read<&Result::failure, &FailureResult::longestOutage>},
    {Section::Failure, "longest_stall_s", "Longest stall",
     "How long a job stands still after one failure that it survives.",
     Unit::Seconds, Lower, detail, readStall, "a job stops", false, Noise::None, nullptr, true},
    {Section::Failure, "worst_risk_gpus", "GPUs cut off by one shared risk",
     "The most GPUs that are lost or split off with one power feed, rack, fibre route or other named risk.",
     Unit::Count, Lower, detail, read<&Result::failure, &FailureResult::worstRiskGpus>},
};
// clang-format on

QStringList explainTiming(const FailureCase* failure) {
    return failure != nullptr ? QStringList{say("What fails: %1.", whatFails(*failure))} + timelineSentences(*failure)
                              : QStringList{say("No job loses a packet when one part fails.")};
}

QStringList explainRisks(const FailureResult& result) {
    QStringList lines;
    for (const FailureCase& failure : result.cases)
        if (isSharedRisk(failure.parts.first()) && lines.size() < 6)
            lines.append(outcomeSentence(failure));
    return lines.isEmpty() ? QStringList{say("Name a power feed or a rack for a group, or a fibre route for a bundle.")}
                           : lines;
}

QStringList explainDraining(const FailureResult& result) {
    QStringList lines;
    for (const FailureCase& failure : result.cases)
        if (isOneSwitch(failure) && !canBeDrained(failure) && lines.size() < 6)
            lines.append(
                say("%1, one of %2 alike: %3", whatFails(failure), failure.likeIt, drainSentences(failure).join(' ')));
    return lines.isEmpty() ? QStringList{say("Any one switch can be drained with every job running.")} : lines;
}

/// The case that the two figures in seconds are about, and the jobs that it slows most.
QStringList explainSteps(const FailureResult& failures) {
    const FailureCase* worst = nullptr;
    const auto addedTo = [](const JobFate& fate) { return (fate.step - fate.step / fate.stepRatio).value * fate.gpus; };
    double most = 0;
    for (const FailureCase& failure : failures.cases) {
        if (!failure.jobSurvives || failure.jobs.isEmpty() || !(failure.single || isOneChosenCase(failures)))
            continue;
        double added = 0;
        for (const JobFate& fate : failure.jobs)
            added += addedTo(fate);
        if (worst == nullptr || added > most) {
            worst = &failure;
            most = added;
        }
    }
    if (worst == nullptr || !failures.degradedStep)
        return {};
    QList<JobFate> fates = worst->jobs;
    std::ranges::stable_sort(fates, std::greater(), addedTo);
    QStringList lines{outcomeSentence(*worst)};
    for (const JobFate& fate : fates.mid(0, 4))
        lines.append(say("A step of job %1 then takes %2, against %3 when healthy.", fate.job, fate.step,
                         fate.step / fate.stepRatio));
    if (fates.size() > 1)
        lines.append(say("Weighted by their GPUs, the jobs' mean step is then %1, which is %2 more than when healthy.",
                         *failures.degradedStep, failures.addedStep.value_or(Seconds(0))));
    return lines;
}

QStringList explainFailures(QLatin1String key, const FailureResult& result) {
    if (key.endsWith(QLatin1String("_step_s")))
        if (const QStringList lines = explainSteps(result); !lines.isEmpty())
            return lines;
    if (key == QLatin1String("undrainable_switches") && !isOneChosenCase(result))
        return explainDraining(result);
    if (key == QLatin1String("worst_risk_gpus") && !isOneChosenCase(result))
        return explainRisks(result);
    if (key == QLatin1String("longest_stall_s") || key == QLatin1String("longest_outage_s")) {
        QStringList lines = explainTiming(result.slowestRecovery());
        const auto longest = std::ranges::find_if(result.cases, [&](const FailureCase& it) {
            return it.single && it.convergence.blackHole() == result.longestOutage;
        });
        if (const FailureCase* told = result.slowestRecovery();
            key == QLatin1String("longest_outage_s") && longest != result.cases.end() &&
            (told == nullptr || told->convergence.blackHole() < result.longestOutage))
            lines.prepend(
                say("%1: the network takes %2 to route round it.", whatFails(*longest), result.longestOutage));
        return lines;
    }
    if (result.cases.size() < 2)
        return result.cases.isEmpty()
                   ? QStringList{say("There is no switch, cable or circuit to fail.")}
                   : QStringList{outcomeSentence(result.cases.first())} + timelineSentences(result.cases.first());
    QStringList lines;
    const auto tellOfFirst = [&](auto holds) {
        const auto found =
            std::ranges::find_if(result.cases, [&](const FailureCase& it) { return it.single && holds(it); });
        if (found != result.cases.end())
            lines.append(outcomeSentence(*found));
    };
    if (key == QLatin1String("worst_slowdown"))
        tellOfFirst([&](const FailureCase& it) {
            // A circuit ties where nothing slows a job, and says nothing of the fabric.
            return it.jobSurvives && !it.burstServedShare && it.slowdown && it.slowdown == result.worstSlowdown;
        });
    if (key == QLatin1String("splitting_parts"))
        tellOfFirst([](const FailureCase& it) { return it.splitsFabric; });
    else if (key == QLatin1String("worst_stranded_gpus"))
        tellOfFirst([&](const FailureCase& it) {
            return result.worstStrandedGpus > 0 && it.cutOffGpus() == result.worstStrandedGpus;
        });
    else
        tellOfFirst([](const FailureCase& it) { return !it.jobSurvives; });
    lines.append(say(
        "Each of the %1 switches, cables and circuits fails in turn. Of those, %2 stop a job and %3 split the fabric.",
        result.parts, result.fatalParts, result.splittingParts));
    return lines;
}

Output timelineOutput(const FailureCase& failure) {
    const Convergence& network = failure.convergence;
    return {{"detected_by", encoded(keyOf(network.by))},
            {"detection_s", encoded(network.detection)},
            {"ipv4_detection_s", encoded(network.ipv4)},
            {"ipv6_detection_s", encoded(network.ipv6)},
            {"reroute_s", encoded(network.reroute)},
            {"election_s", encoded(network.election)},
            {"take_over", listOf(network.takeOver, [](const LinkRef& it) { return encoded(cableText(it)); })},
            {"black_hole_s", encoded(network.blackHole())}};
}

Output fateOutput(const JobFate& fate, Seconds blackHole) {
    const auto ifItRuns = [&](double value) { return fate.canRun ? encoded(value) : Output(); };
    return {{"job", encoded(fate.job)},
            {"can_run", fate.canRun},
            {"survives", fate.survives},
            {"slowdown", ifItRuns(fate.slowdown)},
            {"step_ratio", ifItRuns(fate.stepRatio)},
            {"step_s", ifItRuns(fate.step.value)},
            {"packets_lost_share", fate.hit ? fate.hit->lostShare : 0},
            {"stall_s", fate.survives ? encoded(fate.hit ? fate.hit->stallAfter(blackHole) : Seconds(0)) : Output()}};
}

Output failureOutput(const FailureCase& failure) {
    return {{"fails", listOf(partNames(failure))},
            {"what", encoded(whatFails(failure))},
            {"like_it", failure.likeIt},
            {"uplink_lost_share", failure.uplinkLostShare},
            {"stranded_gpus", failure.strandedGpus},
            {"slowdown", encoded(failure.slowdown)},
            {"job_survives", failure.jobSurvives},
            {"outage_s", encoded(failure.outage)},
            {"splits_fabric", failure.splitsFabric},
            {"burst_served_share", encoded(failure.burstServedShare)},
            {"timeline", timelineOutput(failure)},
            {"jobs",
             listOf(failure.jobs, [&](const JobFate& it) { return fateOutput(it, failure.convergence.blackHole()); })}};
}

Output failureSectionOutput(const Result& result) {
    Output out = figuresOf(Section::Failure, {result, nullptr});
    out["approximate"] = result.failure.approximate;
    out["cases"] = listOf(result.failure.cases, failureOutput);
    if (const auto& drained = result.failure.drained)
        out["drained"] = failureOutput(*drained);
    if (const auto& pairs = result.failure.pairs)
        out["pairs"] = {{"pairs", pairs->pairs},
                        {"solved_pairs", pairs->solvedPairs},
                        {"fatal_pairs", pairs->fatalPairs},
                        {"cases", listOf(pairs->cases, failureOutput)}};
    return out;
}

} // namespace

SectionFigures failureFigures() {
    return {Section::Failure, "Failures", failureRows,
            [](const Metric& metric, const Result& result) {
                QStringList lines = explainFailures(QLatin1String(metric.info->key), result.failure);
                if (result.failure.approximate)
                    lines.append(irregularityCaveat());
                return lines;
            },
            failureSectionOutput};
}

} // namespace fabricast::figures
