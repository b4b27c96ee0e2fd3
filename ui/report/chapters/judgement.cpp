#include "ui/report/chapters/judgement.h"

#include "core/analysis/words/job_words.h"
#include "core/decision/metrics/same_work.h"
#include "core/decision/metrics/storm_text.h"
#include "core/decision/questions/judge.h"
#include "ui/report/chapters/burst_chapter.h"
#include "ui/report/chapters/money_chapters.h"

namespace fabricast::report {
namespace {

/// What a rule puts at stake and, where its own message is for engineers, the same in plain words.
struct Stake {
    Rule rule;
    Section section;
    const char* plainly = nullptr;
};

Stake stakeOf(Rule rule) {
    static constexpr Stake stakes[] = {
        {Rule::Layer2Stretch, Section::Pause,
         "The halls share one flat network, so a flood of traffic in one reaches the other"},
        {Rule::PfcPriorityMismatch, Section::Pause,
         "Devices disagree on which traffic to protect, so congestion drops data"},
        {Rule::EcnAbovePfc, Section::Pause, "Switches halt their senders before asking them to slow down"},
        {Rule::EcnIgnored, Section::Pause, "Servers do not react when switches warn of congestion"},
        {Rule::EcnWeak, Section::Pause, "Switches give servers too little warning of congestion"},
        {Rule::HeadroomShort, Section::Pause,
         "Too little memory is set aside for data that is already on its way, so congestion drops it"},
        {Rule::WatchdogOff, Section::Pause, "A stuck port can freeze traffic until someone steps in"},
        {Rule::LifetimeOff, Section::Pause, "A stuck port can freeze traffic until someone steps in"},
        {Rule::Unprotected, Section::Pause, "Nothing holds senders back, so congestion drops data"},
        {Rule::StorageInLosslessClass, Section::Pause, "A slow disk can pause training"},
        {Rule::QosUntrusted, Section::Pause, "Training traffic can lose its protection from drops on the way"},
        {Rule::BufferShort, Section::Pause, "A switch has too little memory for all of its ports to pause at once"},
        {Rule::Deadlock, Section::Pause, "Switches can end up waiting for each other in a circle"},
        {Rule::LossyLink, Section::Pause},
        {Rule::MtuMismatch, Section::Jobs, "Part of the network cannot take the servers' largest packets"},
        {Rule::WeakHash, Section::Jobs, "Traffic crowds onto fewer paths than it could use"},
        {Rule::Oversubscribed, Section::Jobs, "Some servers can send more than their switch can pass on"},
        {Rule::SinglePointOfFailure, Section::Failure, "The loss of one switch or cable can split the network"},
        {Rule::SlowDetection, Section::Failure, "A failure can go unnoticed for long enough to end a job"},
        {Rule::SingleCircuit, Section::Burst},
        {Rule::BurstUnserved, Section::Burst},
        {Rule::MacsecUnavailable, Section::Burst, "The planned encryption is not offered on one of the circuits"},
        {Rule::NoStandby, Section::Disaster},
        {Rule::ReplicationBehind, Section::Disaster},
        {Rule::ReplicationOnFabric, Section::Disaster},
        {Rule::ReplicationCrowdsBurst, Section::Disaster},
        {Rule::DataResidency, Section::Disaster},
        {Rule::StandbyTooSmall, Section::Disaster},
        {Rule::NoSpareCapacity, Section::Inference},
        {Rule::NoExchangeRate, Section::Cost},
        {Rule::Unpriced, Section::Cost},
        {Rule::OldDefault, Section::Cost}};
    const auto* const found = std::ranges::find(stakes, rule, &Stake::rule);
    return found == std::end(stakes) ? Stake{rule, Section::Jobs} : *found;
}

const Finding* firstFinding(const Result& result, Severity severity, Sections among) {
    const auto found = std::ranges::find_if(
        result.checks, [&](const Finding& it) { return it.standsAs(severity) && among.has(stakeOf(it.rule).section); });
    return found == result.checks.end() ? nullptr : &*found;
}

QString findingRisk(const Source& source, int option, Severity severity, Sections among) {
    const Finding* finding = firstFinding(source.result(option), severity, among);
    if (finding == nullptr)
        return {};
    QList<int> spared = source.recommended();
    spared.removeIf(
        [&](int other) { return std::ranges::count(source.result(other).checks, finding->rule, &Finding::rule) > 0; });
    const char* plainly = stakeOf(finding->rule).plainly;
    return sentences(
        {plainly == nullptr ? finding->message : say("%1 (finding: %2).", say(plainly), ruleTitle(finding->rule)),
         spared.isEmpty() ? QString() : say("This does not arise in %1.", source.names(spared))});
}

/// A waiver may be all that lets an option meet its requirements, so whoever decides must hear of it.
QString waivedRisk(const Source& source, const Result& result, Severity severity) {
    for (const Finding& finding : result.checks)
        if (finding.waiver && finding.severity == severity)
            return sentences(
                {say(severity == Severity::Error ? "A design error was waived and not mended (finding: %1)."
                                                 : "A design warning was waived (finding: %1).",
                     ruleTitle(finding.rule)),
                 source.has(ReportPart::Findings) ? say("The appendix gives the reason.") : QString()});
    return {};
}

/// Containing a storm does not spare a job that has GPUs on both sides.
QString stallRisk(const Result& result) {
    if (!result.pause)
        return {};
    const PauseResult& storm = *result.pause;
    return sentences({storm.stalledGpus > storm.worstCaseGpus
                          ? say("A storm reaches at most %1 GPUs but still stalls %2, because a job waits for every "
                                "one of its GPUs. Only jobs that stay out of its reach are spared.",
                                storm.worstCaseGpus, storm.stalledGpus)
                          : QString(),
                      restartSentence(storm)});
}

QString burstRisk(const Result& result) {
    if (!result.burst || result.burst->verdict == Verdict::Fits)
        return {};
    const BurstResult& burst = *result.burst;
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
    if (failure.fatalParts > 0)
        return say("Of %1 switches, cables and circuits, %2 would stop a job by failing alone.", failure.parts,
                   failure.fatalParts);
    return {};
}

/// To a variant of one of the study's questions.
Answer answerTo(const Source& source, int index, const Question& variant) {
    return judge(source.project, variant, source.comparison.results, source.comparison.answers.first(index));
}

/// Of the limit that the chosen option is nearest to.
QString limitSentence(const Candidate& chosen) {
    std::pair<double, QString> nearest{2, {}};
    for (const RequirementOutcome& outcome : chosen.requirements) {
        const auto add = [&](std::optional<double> limit, const char* passes, const char* atLimit) {
            if (!limit || !outcome.value)
                return;
            const double size = std::max(std::abs(*limit), std::abs(*outcome.value));
            const double margin = size == 0 ? 1 : std::abs(*limit - *outcome.value) / size;
            if (margin < nearest.first)
                nearest = {margin, limit == outcome.value
                                       ? say(atLimit, chosen.name, inSentence(outcome.metric))
                                       : say(passes, chosen.name, inSentence(outcome.metric),
                                             outcome.metric.format(outcome.value), outcome.metric.format(limit))};
        };
        add(outcome.limits.atMost, "%1 would be ruled out if %2 rose from %3 to over %4.",
            "%1 would be ruled out if %2 rose at all.");
        add(outcome.limits.atLeast, "%1 would be ruled out if %2 fell from %3 to under %4.",
            "%1 would be ruled out if %2 fell at all.");
    }
    return nearest.second;
}

QString runnerUpSentence(const Source& source, const Question& question, const Answer& answer, int chosen) {
    const auto second = answer.runnerUp;
    if (!second)
        return {};
    const QString name = source.name(*second);
    const QString cost = costSentence(source, *second, chosen);
    if (!answer.preferred)
        return sentences({answer.tooClose ? say("%1 scores within %2 of it.", name, percent(question.closeCall))
                                          : say("%1 qualifies too.", name),
                          cost});
    const Result& ours = source.result(chosen);
    const Result& theirs = source.result(*second);
    const auto values = rankedValuesOf(*answer.preferred, {&ours, &theirs});
    const double own = values[0].value_or(0);
    const double other = values[1].value_or(0);
    const QString plain = inSentence(*answer.preferred);
    const QString figure =
        isScaledBetween(*answer.preferred, ours, theirs) ? say("%1, for the same work", plain) : plain;
    if (!leads(*answer.preferred, ours, theirs))
        return sentences({say("%1 ties with it on %2.", name, figure), cost});
    if (answer.tooClose)
        return sentences({say("%1 is within %2 of it on %3.", name, percent(question.closeCall), figure), cost});
    return say("%1 qualifies too, and is next on %2: %3 against %4.", name, figure, answer.preferred->format(other),
               answer.preferred->format(own));
}

/// The assumptions that change the answer on their own, the one that has least far to go first.
QStringList flipSentences(const Source& source, int question, bool withBurstSize) {
    QList<std::pair<double, QString>> flips;
    for (const Swing& swing : source.uncertainty.questions.value(question).swings) {
        const Uncertain& range = source.uncertainty.ranges[swing.range];
        if (!withBurstSize && range.setting.row == findProperty(Element::Burst, "demand_gbps"))
            continue;
        const auto add = [&](const std::optional<Flip>& flip, const char* toOther, const char* toNone) {
            if (flip)
                flips.append({std::abs(range.positionOf(flip->at) - range.start()),
                              flip->to ? say(toOther, range.label, range.format(flip->at), source.name(*flip->to))
                                       : say(toNone, range.label, range.format(flip->at))});
        };
        add(swing.below, "If “%1” is as low as %2, the answer is %3.", "If “%1” is as low as %2, no option qualifies.");
        add(swing.above, "If “%1” is as high as %2, the answer is %3.",
            "If “%1” is as high as %2, no option qualifies.");
    }
    std::ranges::stable_sort(flips, {}, &std::pair<double, QString>::first);
    QStringList texts;
    for (const auto& flip : flips.mid(0, 2))
        texts.append(flip.second);
    return texts;
}

QString decidingRequirement(const Source& source, int index, const Answer& answer) {
    const Question& question = source.project.study.questions[index];
    for (qsizetype i = 0; i < question.must.size(); ++i) {
        Question eased = question;
        eased.must.removeAt(i);
        const auto other = answerTo(source, index, eased).recommended;
        if (!other || other == answer.recommended)
            continue;
        const Metric& metric = answer.candidates.first().requirements[i].metric;
        return say("Without the limit on %1, %2 (%3) would be chosen.", inSentence(metric), source.name(*other),
                   metric.formatIn(source.result(*other)));
    }
    if (question.budget || question.monthlyBudget) {
        Question eased = question;
        eased.budget = eased.monthlyBudget = std::nullopt;
        if (const auto other = answerTo(source, index, eased).recommended; other && other != answer.recommended)
            return say("Without the budget, %1 would be chosen.", source.name(*other));
    }
    return {};
}

/// A rival that only its errors keep from being chosen.
QString decidingErrors(const Source& source, int index, const Answer& answer) {
    for (const Candidate& rival : answer.candidates) {
        if (!rival.qualifies || rival.standing.grade != Grade::HasErrors || rival.option == answer.recommended)
            continue;
        QList<Result> waived = source.comparison.results;
        waived[rival.option].checks.removeIf([](const Finding& it) { return it.severity == Severity::Error; });
        const Question& question = source.project.study.questions[index];
        if (standingOf(source.result(answer.recommended.value_or(rival.option))).grade == Grade::Sound &&
            judge(source.project, question, waived, source.comparison.answers.first(index)).recommended == rival.option)
            return say("%1 would be chosen if its design errors were waived.", rival.name);
    }
    return {};
}

} // namespace

QString mainRiskOf(const Source& source, int option, Sections asked) {
    const Result& result = source.result(option);
    const Standing standing = standingOf(result);
    const QStringList worstFirst{standing.isRuledOut() ? standing.why : QString(),
                                 findingRisk(source, option, Severity::Error, asked),
                                 findingRisk(source, option, Severity::Error, Sections::all()),
                                 waivedRisk(source, result, Severity::Error),
                                 asked.has(Section::Burst) ? burstRisk(result) : QString(),
                                 asked.has(Section::Pause) ? stallRisk(result) : QString(),
                                 asked.has(Section::Disaster) ? standbyRisk(result) : QString(),
                                 asked.has(Section::Inference) ? servingRisk(result) : QString(),
                                 findingRisk(source, option, Severity::Warning, asked),
                                 findingRisk(source, option, Severity::Warning, Sections::all()),
                                 burstRisk(result),
                                 failureRisk(result.failure),
                                 waivedRisk(source, result, Severity::Warning)};
    for (const QString& risk : worstFirst)
        if (!risk.isEmpty())
            return risk;
    return say("The design checks raise no error or warning. The figures still rest on inputs that only a measurement "
               "can confirm.");
}

QStringList whatWouldChange(const Source& source, int question) {
    const Question& asked = source.project.study.questions[question];
    const Answer& answer = source.comparison.answers[question];
    const QString sizes = breakEvenSummary(source, question);
    QStringList parts = QStringList{sizes} + flipSentences(source, question, sizes.isEmpty());
    parts.removeAll(QString());
    // The values at which the answer changes say more than the limits that they follow from.
    const bool turns = !parts.isEmpty();
    parts.append({decidingRequirement(source, question, answer), decidingErrors(source, question, answer)});
    for (const Candidate& candidate : answer.candidates)
        if (candidate.option == answer.recommended && (!turns || answer.tooClose))
            parts.insert(answer.runnerUp ? 0 : parts.size(),
                         sentences({runnerUpSentence(source, asked, answer, candidate.option),
                                    answer.runnerUp ? lessWorkSentence(source.result(candidate.option),
                                                                       source.result(*answer.runnerUp))
                                                    : QString(),
                                    turns ? QString() : limitSentence(candidate)}));
    parts.removeAll(QString());
    if (parts.isEmpty())
        parts.append(
            say(asked.must.isEmpty() || answer.recommended
                    ? "Only another design would."
                    : "Dropping any one requirement would not be enough: this question needs another design."));
    return parts;
}

QString uncheckedCaveat(const Source& source, const QList<int>& options) {
    QList<Unchecked> unchecked;
    for (const int option : options)
        for (const JobResult& job : source.result(option).jobs.jobs)
            unchecked += uncheckedIn(job);
    return unchecked.isEmpty()
               ? QString()
               : say("No published run checks what decides some job times here: %1.", listedUnchecked(unchecked));
}

bool qualifiesFor(const Source& source, int question, int option) {
    Question asked = source.project.study.questions[question];
    asked.options = {source.project.options[option].name};
    return answerTo(source, question, asked).recommended.has_value();
}

} // namespace fabricast::report
