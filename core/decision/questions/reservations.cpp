#include "core/decision/questions/reservations.h"

#include "core/analysis/burst/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/result.h"

namespace fabricast {
namespace {

Section sectionAtStake(Rule rule) {
    using enum Rule;
    static const std::pair<Section, QList<Rule>> stakes[] = {
        {Section::Pause,
         {Layer2Stretch, PfcPriorityMismatch, EcnAbovePfc, EcnIgnored, EcnWeak, HeadroomShort, WatchdogOff, LifetimeOff,
          Unprotected, StorageInLosslessClass, QosUntrusted, BufferShort, Deadlock, LossyLink}},
        {Section::Failure, {SinglePointOfFailure, SlowDetection}},
        {Section::Burst, {SingleCircuit, BurstUnserved, MacsecUnavailable}},
        {Section::Disaster,
         {NoStandby, ReplicationBehind, ReplicationOnFabric, ReplicationCrowdsBurst, DataResidency, StandbyTooSmall}},
        {Section::Inference, {NoSpareCapacity}},
        {Section::Cost, {NoExchangeRate, Unpriced, OldDefault}}};
    for (const auto& [section, rules] : stakes)
        if (rules.contains(rule))
            return section;
    return Section::Jobs;
}

MainRisk standingFinding(const Result& result, Severity severity, Sections among) {
    for (const Finding& it : result.checks)
        if (it.standsAs(severity) && among.has(sectionAtStake(it.rule)))
            return {MainRisk::Kind::Finding, &it};
    return {};
}

/// A waiver may be all that lets an option meet its requirements, so whoever decides must hear of it.
MainRisk waivedFinding(const Result& result, Severity severity) {
    for (const Finding& it : result.checks)
        if (it.waiver && it.severity == severity)
            return {MainRisk::Kind::Waived, &it};
    return {};
}

std::optional<int> answerIf(const Project& project, const Comparison& comparison, int question,
                            const Question& variant) {
    return judge(project, variant, comparison.results, comparison.answers.first(question)).recommended;
}

} // namespace

MainRisk mainRiskIn(const Result& result, Sections asked) {
    using Kind = MainRisk::Kind;
    const auto when = [](bool holds, Kind kind) { return MainRisk{holds ? kind : Kind::None}; };
    const bool burst = result.burst && result.burst->verdict != Verdict::Fits;
    // Containing a storm does not spare a job that has GPUs on both sides.
    const auto& storm = result.pause;
    const bool stall = storm && (storm->stalledGpus > storm->worstCaseGpus || storm->toll.restartedGpus() > 0);
    const auto& disaster = result.disaster;
    const bool rents = disaster && disaster->usesStandbyGpus() && !disaster->waitsForSite() &&
                       disaster->standby.kind == StandbyKind::Cloud;
    const auto& serving = result.inference;
    const bool hall =
        serving && serving->served(Mishap::Hall) < 1 && !serving->after(Mishap::Hall).address.name.isEmpty();
    for (const MainRisk risk :
         {when(standingOf(result).isRuledOut(), Kind::RuledOut), standingFinding(result, Severity::Error, asked),
          standingFinding(result, Severity::Error, Sections::all()), waivedFinding(result, Severity::Error),
          when(burst && asked.has(Section::Burst), Kind::Burst), when(stall && asked.has(Section::Pause), Kind::Stall),
          when(rents && asked.has(Section::Disaster), Kind::CloudStandby),
          when(hall && asked.has(Section::Inference), Kind::HallLoss),
          standingFinding(result, Severity::Warning, asked),
          standingFinding(result, Severity::Warning, Sections::all()), when(burst, Kind::Burst),
          when(result.failure->splittingParts + result.failure->fatalParts > 0, Kind::Failure)})
        if (risk.kind != Kind::None)
            return risk;
    return waivedFinding(result, Severity::Warning);
}

std::optional<NearestLimit> nearestLimitOf(const Candidate& candidate) {
    std::optional<NearestLimit> nearest;
    double least = 2;
    for (const RequirementOutcome& outcome : candidate.requirements) {
        for (const bool isUpper : {true, false}) {
            const auto limit = isUpper ? outcome.limits.atMost : outcome.limits.atLeast;
            if (!limit || !outcome.value)
                continue;
            const double size = std::max(std::abs(*limit), std::abs(*outcome.value));
            if (const double margin = size == 0 ? 1 : std::abs(*limit - *outcome.value) / size;
                margin < std::exchange(least, std::min(least, margin)))
                nearest = {outcome, isUpper};
        }
    }
    return nearest;
}

std::optional<EasedAnswer> easedAnswerTo(const Project& project, const Comparison& comparison, int question) {
    const Question& asked = project.study.questions[question];
    for (qsizetype at = 0; at <= asked.must.size(); ++at) {
        Question eased = asked;
        std::optional<Metric> dropped;
        if (at < asked.must.size())
            dropped = metricNamed(project.study, eased.must.takeAt(at).metric);
        else
            eased.budget = eased.monthlyBudget = std::nullopt;
        if (const auto other = answerIf(project, comparison, question, eased);
            other && other != comparison.answers[question].recommended)
            return EasedAnswer{*other, dropped};
    }
    return std::nullopt;
}

std::optional<int> heldBackByErrors(const Project& project, const Comparison& comparison, int question) {
    const Answer& answer = comparison.answers[question];
    if (!answer.recommended || standingOf(comparison.results[*answer.recommended]).grade != Grade::Sound)
        return std::nullopt;
    for (const Candidate& rival : answer.candidates) {
        if (!rival.qualifies || rival.standing.grade != Grade::HasErrors)
            continue;
        Comparison waived = comparison;
        waived.results[rival.option].checks.removeIf([](const Finding& it) { return it.severity == Severity::Error; });
        if (answerIf(project, waived, question, project.study.questions[question]) == rival.option)
            return rival.option;
    }
    return std::nullopt;
}

bool qualifiesFor(const Project& project, const Comparison& comparison, int question, int option) {
    Question asked = project.study.questions[question];
    asked.options = {project.options[option].name};
    return answerIf(project, comparison, question, asked).has_value();
}

} // namespace fabricast
