#pragma once

#include "core/analysis/analyze.h"
#include "core/decision/metrics/metrics.h"
#include "core/decision/questions/ranking.h"
#include "core/decision/questions/standing.h"

namespace fabricast {

struct RequirementOutcome {
    Metric metric;
    QString wording; ///< "GPUs a storm can reach: at most 256"
    std::optional<double> value;
    bool met = false;
    Requirement limits; ///< in the unit of `value`, whatever currency they were typed in
};

/// One option, as a question sees it.
struct Candidate {
    int option = 0;
    OptionId name;
    QList<RequirementOutcome> requirements; ///< in the question's order
    bool qualifies = false;
    QString whyNot;                    ///< a sentence; empty for the recommended one
    QList<RequirementOutcome> budgets; ///< up front and each month, where the question has them
    std::optional<double> score; ///< of one that is ranked, where several figures are weighed: 1 is the best on all
    Standing standing;
};

struct Answer {
    QString title;
    std::optional<int> recommended;  ///< index of the option; empty where none meets every requirement
    std::optional<Metric> preferred; ///< where one figure ranks the options
    QStringList reasons;             ///< sentences with their figures
    QList<Candidate> candidates;
    QList<Weighed> weighed;      ///< where several do, the heaviest first
    std::optional<int> runnerUp; ///< the next best that qualifies, of the same standing
    bool tooClose = false;       ///< the runner-up is within the question's margin, or the noise
};

/// Of one that is not recommended: "Qualifies", "Has errors", "Ruled out", "Cannot be built"...
QString verdictOf(const Candidate& candidate);

/// Out of 100, with one decimal, or up to four where that tells it from 100.
QString scoreText(double score);

/// The sections of the figures and budgets that a question names.
Sections sectionsNamed(const Study& study, const Question& question);

/// All that its answer reads: those, the options' standing, and what breaks a tie.
Sections sectionsAsked(const Study& study, const Question& question);

struct Comparison {
    QList<Result> results; ///< one for each option
    QList<Answer> answers; ///< one for each question
};

/// Throws InputError for a question that names a figure which does not exist, or cannot rank options.
void validateQuestions(const Study& study);

/// Answers the study's questions in turn. The result of each option that one names, or costs against, must hold the
/// sections that it asks for.
QList<Answer> answerQuestions(const Project& project, const QList<Result>& results);

/// Analyses every option and answers the questions.
Comparison compare(const Project& project, const Work& work = {});

} // namespace fabricast
