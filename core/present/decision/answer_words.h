#pragma once

#include "core/decision/questions/compare.h"

/// Standings, requirements and answers in words.
namespace fabricast {

/// "sound", "has-errors"...
QString gradeKey(Grade grade);
/// "No errors", "Has errors"...
QString gradeLabel(Grade grade);
QStringList titlesOf(const QList<Rule>& rules);
/// Empty for a sound option.
QString whyOf(const Standing& standing);

/// "GPUs a storm can reach: at most 256"
QString wordingOf(const RequirementOutcome& outcome);

/// Of one that is not recommended: "Qualifies", "Has errors", "Ruled out", "Cannot be built"...
QString verdictOf(const Candidate& candidate);
/// Out of 100, with one decimal, or up to four where that tells it from 100.
QString scoreText(double score);
/// Empty where neither does less.
QString lessWorkSentence(const std::optional<LessWork>& less);

/// Sentences with their figures. Those for a recommendation begin with one for each requirement and budget.
QStringList reasonsOf(const Answer& answer);
/// Empty for the recommended one.
QString whyNot(const Candidate& candidate);

} // namespace fabricast
