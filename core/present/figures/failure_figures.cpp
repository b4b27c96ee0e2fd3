#include "core/analysis/failure/result.h"
#include "core/analysis/parts.h"
#include "core/base/sum.h"
#include "core/decision/metrics/survival.h"
#include "core/present/figures/failure_words.h"
#include "core/present/figures/figures.h"
#include "core/present/results/reliability_words.h"

namespace fabricast::figures {
namespace {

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
        const double added = sumOf(failure.jobs, addedTo);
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

QStringList explainFailures(Topic topic, const FailureResult& result) {
    if (topic == Topic::DegradedStep)
        if (const QStringList lines = explainSteps(result); !lines.isEmpty())
            return lines;
    if (topic == Topic::Draining && !isOneChosenCase(result))
        return explainDraining(result);
    if (topic == Topic::SharedRisk && !isOneChosenCase(result))
        return explainRisks(result);
    if (topic == Topic::Stall || topic == Topic::BlackHole) {
        const FailureCase* told = result.slowestRecovery();
        QStringList lines = told != nullptr
                                ? QStringList{say("What fails: %1.", whatFails(*told))} + timelineSentences(*told)
                                : QStringList{say("No job loses a packet when one part fails.")};
        const auto longest = std::ranges::find_if(result.cases, [&](const FailureCase& it) {
            return it.single && it.convergence.blackHole() == result.longestOutage;
        });
        if (topic == Topic::BlackHole && longest != result.cases.end() &&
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
    if (topic == Topic::Slowdown)
        tellOfFirst([&](const FailureCase& it) {
            // A circuit ties where nothing slows a job, and says nothing of the fabric.
            return it.jobSurvives && !it.burstServedShare && it.slowdown && it.slowdown == result.worstSlowdown;
        });
    if (topic == Topic::Splits)
        tellOfFirst([](const FailureCase& it) { return it.splitsFabric; });
    else if (topic == Topic::Stranded)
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

QStringList explainFailureFigure(const Metric& metric, const Result& result) {
    QStringList lines = explainFailures(metric.info->topic, result.failure);
    return result.failure->approximate ? lines << irregularityCaveat() : lines;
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
    Output out = figuresOf(Section::Failure, result);
    out["approximate"] = result.failure->approximate;
    out["cases"] = listOf(result.failure->cases, failureOutput);
    if (const auto& drained = result.failure->drained)
        out["drained"] = failureOutput(*drained);
    if (const auto& pairs = result.failure->pairs)
        out["pairs"] = {{"pairs", pairs->pairs},
                        {"solved_pairs", pairs->solvedPairs},
                        {"fatal_pairs", pairs->fatalPairs},
                        {"cases", listOf(pairs->cases, failureOutput)}};
    return out;
}

} // namespace

const SectionFigures failureFigures{Section::Failure, _("Failures"), explainFailureFigure, failureSectionOutput};

} // namespace fabricast::figures
