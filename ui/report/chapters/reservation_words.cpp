#include "ui/report/chapters/reservation_words.h"

#include "core/analysis/burst/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/result.h"
#include "core/present/decision/advice.h"
#include "core/present/decision/answer_words.h"
#include "core/present/figures/storm_text.h"
#include "core/present/findings/finding_words.h"
#include "core/present/results/job_words.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

/// For a rule whose own message is written for engineers. Empty for the others.
QString inPlainWords(Rule rule) {
    switch (rule) {
    case Rule::Layer2Stretch:
        return say("The halls share one flat network, so a flood of traffic in one reaches the other");
    case Rule::PfcPriorityMismatch:
        return say("Devices disagree on which traffic to protect, so congestion drops data");
    case Rule::EcnAbovePfc: return say("Switches halt their senders before asking them to slow down");
    case Rule::EcnIgnored: return say("Servers do not react when switches warn of congestion");
    case Rule::EcnWeak: return say("Switches give servers too little warning of congestion");
    case Rule::HeadroomShort:
        return say("Too little memory is set aside for data that is already on its way, so congestion drops it");
    case Rule::WatchdogOff:
    case Rule::LifetimeOff: return say("A stuck port can freeze traffic until someone steps in");
    case Rule::Unprotected: return say("Nothing holds senders back, so congestion drops data");
    case Rule::StorageInLosslessClass: return say("A slow disk can pause training");
    case Rule::QosUntrusted: return say("Training traffic can lose its protection from drops on the way");
    case Rule::BufferShort: return say("A switch has too little memory for all of its ports to pause at once");
    case Rule::Deadlock: return say("Switches can end up waiting for each other in a circle");
    case Rule::MtuMismatch: return say("Part of the network cannot take the servers' largest packets");
    case Rule::WeakHash: return say("Traffic crowds onto fewer paths than it could use");
    case Rule::Oversubscribed: return say("Some servers can send more than their switch can pass on");
    case Rule::SinglePointOfFailure: return say("The loss of one switch or cable can split the network");
    case Rule::SlowDetection: return say("A failure can go unnoticed for long enough to end a job");
    case Rule::MacsecUnavailable: return say("The planned encryption is not offered on one of the circuits");
    default: return {};
    }
}

QString findingRisk(const Source& source, const Finding& finding) {
    QList<int> spared = source.recommended();
    spared.removeIf(
        [&](int other) { return std::ranges::count(source.result(other).checks, finding.rule, &Finding::rule) > 0; });
    const QString plainly = inPlainWords(finding.rule);
    return sentences(
        {plainly.isEmpty() ? messageOf(finding) : say("%1 (finding: %2).", plainly, ruleTitle(finding.rule)),
         spared.isEmpty() ? QString() : say("This does not arise in %1.", source.names(spared))});
}

QString waivedRisk(const Source& source, const Finding& finding) {
    return sentences({finding.severity == Severity::Error
                          ? say("A design error was waived and not mended (finding: %1).", ruleTitle(finding.rule))
                          : say("A design warning was waived (finding: %1).", ruleTitle(finding.rule)),
                      source.has(ReportPart::Findings) ? say("The appendix gives the reason.") : QString()});
}

QString stallRisk(const PauseResult& storm) {
    return sentences({storm.stalledGpus > storm.worstCaseGpus
                          ? say("A storm reaches at most %1 GPUs but still stalls %2, because a job waits for every "
                                "one of its GPUs. Only jobs that stay out of its reach are spared.",
                                storm.worstCaseGpus, storm.stalledGpus)
                          : QString(),
                      restartSentence(storm)});
}

QString burstRisk(const BurstResult& burst) {
    const Gbps peak = burst.backIsFuller ? burst.back.peak : burst.peak;
    const Gbps usable = burst.backIsFuller ? burst.back.usable : burst.usable;
    if (usable.value <= 0)
        return say("No circuit carries the cloud burst, which peaks at %1.", peak);
    if (burst.verdict == Verdict::DoesNotFit)
        return say("The cloud burst does not fit: it peaks at %1, and the active circuits carry %2.", peak, usable);
    return say("The cloud burst is marginal: its peak of %1 takes %2 of the %3 that the active circuits carry. A "
               "peak above that rate would queue.",
               peak, percent(peak / usable), usable);
}

QString failureRisk(const FailureResult& failure) {
    if (failure.splittingParts > 0)
        return say("Of %1 switches, cables and circuits, %2 would split the network by failing alone.", failure.parts,
                   failure.splittingParts);
    return say("Of %1 switches, cables and circuits, %2 would stop a job by failing alone.", failure.parts,
               failure.fatalParts);
}

QString limitSentence(const Candidate& chosen) {
    const auto nearest = nearestLimitOf(chosen);
    if (!nearest)
        return {};
    const auto& [outcome, isUpper] = *nearest;
    const Metric& metric = outcome.metric;
    const auto limit = isUpper ? outcome.limits.atMost : outcome.limits.atLeast;
    if (limit == outcome.value)
        return say(isUpper ? _("%1 would be ruled out if %2 rose at all.")
                           : _("%1 would be ruled out if %2 fell at all."),
                   chosen.name, inSentence(metric));
    return say(isUpper ? _("%1 would be ruled out if %2 rose from %3 to over %4.")
                       : _("%1 would be ruled out if %2 fell from %3 to under %4."),
               chosen.name, inSentence(metric), metric.format(outcome.value), metric.format(limit));
}

QString runnerUpSentence(const Source& source, const Answer& answer, const Candidate& next, const Defeat& defeat) {
    const QString cost = costSentence(source, next.option, answer.recommended.value_or(0));
    if (!answer.preferred)
        return sentences({answer.tooClose ? say("%1 scores within %2 of it.", next.name, percent(answer.closeCall))
                                          : say("%1 qualifies too.", next.name),
                          cost});
    const FigurePair& pair = defeat.figures.first();
    const QString figure =
        pair.isScaled() ? say("%1, for the same work", inSentence(pair.metric)) : inSentence(pair.metric);
    if (defeat.isTie())
        return sentences({say("%1 ties with it on %2.", next.name, figure), cost});
    if (answer.tooClose)
        return sentences({say("%1 is within %2 of it on %3.", next.name, percent(answer.closeCall), figure), cost});
    return say("%1 qualifies too, and is next on %2: %3 against %4.", next.name, figure,
               pair.metric.format(pair.own.value()), pair.metric.format(pair.winners.value()));
}

/// The two assumptions that have least far to go to change the answer on their own.
QStringList flipSentences(const Source& source, int question, bool withBurstSize) {
    QStringList texts;
    for (const Turn& turn : turnsOf(source.uncertainty)) {
        const Uncertain& range = source.uncertainty.ranges[turn.range];
        if (turn.question != question ||
            (!withBurstSize && range.setting.row == findProperty(Element::Burst, "demand_gbps")))
            continue;
        texts += turn.to ? say(turn.above ? _("If “%1” is as high as %2, the answer is %3.")
                                          : _("If “%1” is as low as %2, the answer is %3."),
                               labelOf(range), range.format(turn.at), source.name(*turn.to))
                         : say(turn.above ? _("If “%1” is as high as %2, no option qualifies.")
                                          : _("If “%1” is as low as %2, no option qualifies."),
                               labelOf(range), range.format(turn.at));
    }
    return texts.mid(0, 2);
}

} // namespace

QString mainRiskOf(const Source& source, int option, Sections asked) {
    const Result& result = source.result(option);
    switch (const auto [kind, finding] = mainRiskIn(result, asked); kind) {
    case MainRisk::Kind::RuledOut: return whyOf(standingOf(result));
    case MainRisk::Kind::Finding: return findingRisk(source, *finding);
    case MainRisk::Kind::Waived: return waivedRisk(source, *finding);
    case MainRisk::Kind::Burst: return burstRisk(*result.burst);
    case MainRisk::Kind::Stall: return stallRisk(*result.pause);
    case MainRisk::Kind::CloudStandby:
        return say("Work resumes in %1 only if the cloud has %2 to rent on the day.", result.disaster->rto,
                   counted("%n GPU", "%n GPUs", result.disaster->standbyGpus));
    case MainRisk::Kind::HallLoss:
        return say("Without hall %1, inference serves %2 of its peak.",
                   result.inference->after(Mishap::Hall).address.name, percent(result.inference->served(Mishap::Hall)));
    case MainRisk::Kind::Failure: return failureRisk(result.failure);
    case MainRisk::Kind::None: break;
    }
    return say("The design checks raise no error or warning. The figures still rest on inputs that only a measurement "
               "can confirm.");
}

QStringList whatWouldChange(const Source& source, int question) {
    const Answer& answer = source.comparison.answers[question];
    const QString sizes = breakEvenSummary(source, question);
    QStringList parts = QStringList{sizes} + flipSentences(source, question, sizes.isEmpty());
    parts.removeAll(QString());
    // The values at which the answer changes say more than the limits that they follow from.
    const bool turns = !parts.isEmpty();
    if (const auto eased = easedAnswerTo(source.project, source.comparison, question))
        parts += eased->dropped
                     ? say("Without the limit on %1, %2 (%3) would be chosen.", inSentence(*eased->dropped),
                           source.name(eased->option), eased->dropped->formatIn(source.result(eased->option)))
                     : say("Without the budget, %1 would be chosen.", source.name(eased->option));
    if (const auto rival = heldBackByErrors(source.project, source.comparison, question))
        parts += say("%1 would be chosen if its design errors were waived.", source.name(*rival));
    const QString limit =
        answer.recommended && !turns ? limitSentence(*answer.candidateOf(answer.recommended)) : QString();
    if (const Candidate* next = answer.candidateOf(answer.runnerUp);
        next != nullptr && next->defeat && (!turns || answer.tooClose))
        parts.prepend(sentences(
            {runnerUpSentence(source, answer, *next, *next->defeat), lessWorkSentence(next->defeat->lessWork), limit}));
    else if (!limit.isEmpty())
        parts += limit;
    if (!parts.isEmpty())
        return parts;
    return {source.project.study.questions[question].must.isEmpty() || answer.recommended
                ? say("Only another design would.")
                : say("Dropping any one requirement would not be enough: this question needs another design.")};
}

QString uncheckedCaveat(const Source& source, const QList<int>& options) {
    QList<Unchecked> unchecked;
    for (const int option : options)
        for (const JobResult& job : source.result(option).jobs->jobs)
            unchecked += uncheckedIn(job);
    return unchecked.isEmpty()
               ? QString()
               : say("No published run checks what decides some job times here: %1.", listedUnchecked(unchecked));
}

} // namespace fabricast::report
