#pragma once

#include "core/decision/questions/compare.h"

/// What can be held against an answer: the chosen option's main risk, and what would change the choice.
namespace fabricast {

struct MainRisk {
    enum class Kind : std::uint8_t { RuledOut, Finding, Waived, Burst, Stall, CloudStandby, HallLoss, Failure, None };

    Kind kind = Kind::None;
    const Finding* finding = nullptr; ///< one of the result's, for Finding and Waived
};

/// The worst thing that a result holds. Between faults of one severity, those that bear on the sections `asked` come
/// first.
MainRisk mainRiskIn(const Result& result, Sections asked);

struct NearestLimit {
    RequirementOutcome outcome;
    bool isUpper = false;
};

/// The limit of a requirement that the option is nearest to, by ratio.
std::optional<NearestLimit> nearestLimitOf(const Candidate& candidate);

/// What is chosen if one requirement is dropped, or else the budgets.
struct EasedAnswer {
    int option = 0;
    std::optional<Metric> dropped; ///< empty for the budgets
};

/// The first such change that gives the question another answer.
std::optional<EasedAnswer> easedAnswerTo(const Project& project, const Comparison& comparison, int question);

/// A rival that would be chosen if its design errors were waived.
std::optional<int> heldBackByErrors(const Project& project, const Comparison& comparison, int question);

/// Whether an option meets a question's requirements, even one that the question does not ask about.
bool qualifiesFor(const Project& project, const Comparison& comparison, int question, int option);

} // namespace fabricast
