#pragma once

#include "core/analysis/analyze.h"
#include "core/decision/metrics/same_work.h"
#include "core/decision/questions/ranking.h"
#include "core/decision/questions/requirement.h"
#include "core/decision/questions/standing.h"

namespace fabricast {

struct CostLine;

/// Two choices that exclude each other. An option holds the first.
struct Clash {
    OptionId held;
    OptionId other;
    std::optional<QString> question; ///< the title of the earlier one whose answer takes `other`; else it holds both

    bool operator==(const Clash&) const = default;
};

/// One of the figures that rank a question's options, for a loser and the winner.
struct FigurePair : Weighed {
    WorkPrice own;
    WorkPrice winners;

    [[nodiscard]] bool isScaled() const { return own.isScaled() || winners.isScaled(); }
};

/// What chooses between options that a question's own figures do not tell apart, in the order in which they are tried.
enum class TieBreak : std::uint8_t { CostForWork, Cost, Step, Warnings, Order };

/// How an option that qualifies loses to the recommended one.
struct Defeat {
    enum class By : std::uint8_t { Errors, Burst, Survival, Figures, TieInNoise, Tie };

    By by = By::Figures;
    OptionId winner;
    std::optional<double> winnersScore = {};
    TieBreak tieBreak = TieBreak::Order;
    QList<FigurePair> figures = {};        ///< the heaviest first
    qsizetype weakest = 0;                 ///< the figure on which it loses most points
    std::optional<Survival> survival = {}; ///< where a figure leaves out failures that only one of the two survives
    std::optional<LessWork> lessWork = {};

    [[nodiscard]] bool isTie() const { return by >= By::TieInNoise; }
};

/// One option, as a question sees it.
struct Candidate {
    int option = 0;
    OptionId name;
    Standing standing;
    QList<RequirementOutcome> requirements; ///< in the question's order
    QList<RequirementOutcome> budgets;      ///< up front and each month, where the question has them
    QList<Clash> clashes;
    std::optional<RequirementOutcome> lacks; ///< a figure that ranks the options, and that it does not have
    bool keepsNoCopy = false;                ///< of its data, where recovery ranks the options and a rival does
    bool qualifies = false;
    std::optional<double> score; ///< of one that is ranked, where several figures are weighed: 1 is the best on all
    std::optional<Defeat> defeat;
};

struct Answer {
    QString title;
    QList<Candidate> candidates;
    double closeCall = 0;             ///< the question's margin
    std::optional<Metric> preferred;  ///< where one figure ranks the options
    QList<Weighed> weighed;           ///< where several do, the heaviest first
    std::optional<int> recommended;   ///< index of the option; empty where none meets every requirement
    std::optional<int> runnerUp;      ///< the next best that qualifies, of the same standing
    bool tooClose = false;            ///< the runner-up is within the margin, or the noise
    std::optional<JobId> benchmark;   ///< a job with no compute time, where the ranking turns on the work done
    std::optional<LessWork> lessWork; ///< the winner's against the busiest rival, unless the runner-up's defeat has it
    std::shared_ptr<const QList<CostLine>> unpriced; ///< what flatters the winner's cost, if anything does

    /// Null for no option, and for one that the question does not ask about.
    [[nodiscard]] const Candidate* candidateOf(std::optional<int> option) const {
        const auto found = std::ranges::find(candidates, option, &Candidate::option);
        return found == candidates.end() ? nullptr : &*found;
    }
};

/// The figures that rank a question's options, and then those that its requirements and budgets limit, each once.
QList<Metric> figuresAsked(const Study& study, const Question& question);
Sections sectionsOf(const QList<Metric>& figures);

/// All that its answer reads: those figures, the options' standing, and what breaks a tie.
Sections sectionsAsked(const Study& study, const Question& question);

struct Comparison {
    QList<Result> results; ///< one for each option
    QList<Answer> answers; ///< one for each question
};

/// Throws InputError for a question that names a figure which does not exist, or cannot rank options.
void validateQuestions(const Study& study);

/// Answers one question. `earlier` are the answers to those before it, whose choices may rule options out.
Answer judge(const Project& project, const Question& question, const QList<Result>& results,
             const QList<Answer>& earlier);

/// Answers the study's questions in turn. The result of each option that one names, or costs against, must hold the
/// sections that it asks for.
QList<Answer> answerQuestions(const Project& project, const QList<Result>& results);

/// Analyses every option and answers the questions.
Comparison compare(const Project& project, const Work& work = {});

} // namespace fabricast
