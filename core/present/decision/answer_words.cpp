#include "core/present/decision/answer_words.h"

#include "core/analysis/review/result.h"
#include "core/present/findings/finding_words.h"
#include "core/present/phrases.h"
#include "core/present/results/cost_words.h"
#include "core/present/results/job_words.h"

namespace fabricast {
namespace {

/// Two scores out of 100, with one decimal, or up to four where that tells them apart.
std::pair<QString, QString> scoreTexts(double a, double b) {
    double scale = 10;
    const auto points = [&](double score) { return std::round(100 * score * scale) / scale; };
    while (scale < 1e4 && points(a) == points(b) && std::abs(a - b) > 1e-6)
        scale *= 10;
    return {formatExact(points(a), Unit::None), formatExact(points(b), Unit::None)};
}

QString limitOf(const Metric& metric, const Requirement& requirement) {
    if (requirement.atMost && requirement.atLeast)
        return say("from %1 to %2", metric.format(requirement.atLeast), metric.format(requirement.atMost));
    if (requirement.atMost)
        return say("at most %1", metric.format(requirement.atMost));
    return requirement.atLeast ? say("at least %1", metric.format(requirement.atLeast)) : say("any value");
}

/// Two values of a figure, with more digits where three would show them as equal.
std::pair<QString, QString> toldApart(const Metric& metric, std::optional<double> a, std::optional<double> b) {
    if (!a || !b || !metric.readsAlike(a, b))
        return {metric.format(a), metric.format(b)};
    const auto finer = [&](double value, int digits) {
        const double rounded = QString::number(value, 'g', digits).toDouble();
        const auto currency = currencyOf(metric.unit());
        return currency && rounded > 0 && rounded == std::floor(rounded)
                   ? say("%1%2", symbolOf(*currency), formatNumber(rounded, Unit::None)).trimmed()
                   : formatExact(rounded, metric.unit());
    };
    int digits = 4;
    while (digits < 10 && finer(*a, digits) == finer(*b, digits))
        ++digits;
    return {finer(*a, digits), finer(*b, digits)};
}

QString subjectOf(const RequirementOutcome& outcome) {
    return outcome.budgetOver.empty() ? outcome.metric.label()
                                      : say("%1 on top of %2", outcome.metric.label(), outcome.budgetOver);
}

QString absenceOf(const RequirementOutcome& outcome) {
    return outcome.applies ? outcome.metric.format(std::nullopt) : say("n/a");
}

QString missSentence(const RequirementOutcome& miss) {
    const Metric& metric = miss.metric;
    const Requirement& limits = miss.limits;
    const bool over = limits.atMost && miss.value > limits.atMost;
    const auto [own, limit] = toldApart(metric, miss.value, over ? limits.atMost : limits.atLeast);
    if (miss.isBudget)
        return say("%1: %2, which is over the budget of %3.", subjectOf(miss), own, limit);
    return say("%1: %2, and it must be %3.", metric.label(), miss.value ? own : absenceOf(miss),
               limitOf(metric, limits));
}

QString survivalSentence(const Survival& it) {
    return it.survivesAll ? say("One failure can stop a job in %1, and none can in %2.", it.other, it.safer)
                          : say("%1 survives failures that stop a job in %2.", it.safer, it.other);
}

QString whyRuledOut(const Candidate& candidate) {
    QStringList parts{candidate.standing.isRuledOut() ? whyOf(candidate.standing) : QString()};
    for (const RequirementOutcome& outcome : candidate.requirements + candidate.budgets)
        if (!outcome.met && !outcome.survival)
            parts += missSentence(outcome);
    for (const auto& [held, other, question] : candidate.clashes)
        parts += question
                     ? say("%1 and %2 exclude each other, and the answer to \"%3\" takes %2.", held, other, *question)
                     : say("It makes the changes of both %1 and %2, which exclude each other.", held, other);
    if (const auto& lacks = candidate.lacks)
        parts += say("%1: %2, so it cannot be ranked.", lacks->metric.label(), absenceOf(*lacks));
    if (candidate.keepsNoCopy)
        parts += say("It keeps no copy of the data, so its recovery cannot be ranked beside one that does.");
    for (const RequirementOutcome& it : candidate.requirements)
        if (it.survival)
            parts += {say("%1: %2, but that leaves out the failures that stop a job.", it.metric.label(),
                          it.metric.format(it.value)),
                      survivalSentence(*it.survival)};
    return sentences(parts);
}

QString tieSentence(const Defeat& defeat) {
    switch (defeat.tieBreak) {
    case TieBreak::CostForWork: return say("%1 costs less for the same work.", defeat.winner);
    case TieBreak::Cost: return say("%1 costs less.", defeat.winner);
    case TieBreak::Step: return say("%1 has the shorter step.", defeat.winner);
    case TieBreak::Warnings: return say("%1 has fewer warnings.", defeat.winner);
    case TieBreak::Order: break;
    }
    return say("Nothing else tells them apart, and %1 is listed first.", defeat.winner);
}

struct PairWords {
    QString label;
    QString own;
    QString winners;
    bool differ = false;
};

PairWords pairWordsOf(const FigurePair& pair) {
    const Metric& metric = pair.metric;
    const auto own = pair.own.value();
    const auto winners = pair.winners.value();
    const bool differ = metric.beats(own, winners) || metric.beats(winners, own);
    const auto texts = differ ? toldApart(metric, own, winners) : std::pair(metric.format(own), metric.format(winners));
    return {pair.isScaled() ? say("%1, for the same work", metric.label()) : metric.label(), texts.first, texts.second,
            differ};
}

/// Why one of the two has no points for a weighed figure. Empty if both have.
QString forfeitSentences(const Defeat& defeat) {
    if (!defeat.survival || defeat.by == Defeat::By::Survival)
        return {};
    return survivalSentence(*defeat.survival) + ' ' +
           say("So %1 scores nothing on figures that leave those failures out.", defeat.survival->other);
}

/// The arithmetic of the first figure that is scaled for the same work, if any is.
QString scalingSentences(const OptionId& loser, const Defeat& defeat, bool winnerFirst) {
    const auto pair = std::ranges::find_if(defeat.figures, &FigurePair::isScaled);
    if (pair == defeat.figures.end())
        return {};
    const Metric& metric = pair->metric;
    if (!pair->own.ofDelivered) {
        const WorkPrice& less = pair->own.isScaled() ? pair->own : pair->winners;
        return sentences({lessWorkSentence(defeat.lessWork),
                          say("So its %1 counts as %1 ÷ %2 = %3.", metric.format(less.amount.value_or(0)),
                              percent(less.share), metric.format(less.value().value_or(0)))});
    }
    const auto arithmetic = [&](bool ofWinner) {
        const WorkPrice& price = ofWinner ? pair->winners : pair->own;
        return say("%1 gets %3 of the work done for %2, so it counts as %2 ÷ %3 = %4.",
                   ofWinner ? defeat.winner : loser, metric.format(price.amount), percent(price.share),
                   metric.format(price.value()));
    };
    return sentences(
        {lessWorkSentence(defeat.lessWork),
         say("Lost hours count here as work not done, against what is paid and the expected cost of outages."),
         arithmetic(winnerFirst), arithmetic(!winnerFirst)});
}

QString whyOutranked(const Candidate& loser, const Defeat& defeat) {
    if (defeat.by == Defeat::By::Survival && defeat.survival)
        return survivalSentence(*defeat.survival);
    if (defeat.isTie())
        return say("It qualifies, and ties with %1. %2", defeat.winner, tieSentence(defeat));
    const PairWords weakest = pairWordsOf(defeat.figures[defeat.weakest]);
    if (!loser.score)
        return say("It qualifies, but ranks lower. %1: %2, against %3.", weakest.label, weakest.own, weakest.winners);
    const auto [own, winners] = scoreTexts(*loser.score, defeat.winnersScore.value_or(0));
    return say("It qualifies, but scores %1 against %2. It loses most on one figure. %3: %4, against %5.", own, winners,
               weakest.label, weakest.own, weakest.winners);
}

/// How the recommended option compares with the runner-up.
QStringList leadSentences(const Answer& answer, const Candidate& next, const Defeat& defeat) {
    if (defeat.figures.isEmpty())
        return {say("The question prefers no figure."), tieSentence(defeat)};
    QStringList lines;
    if (next.score) {
        const auto [winners, own] = scoreTexts(defeat.winnersScore.value_or(0), *next.score);
        lines += say("Weighed together, it scores %1 out of 100, against %2 for %3, the next best.", winners, own,
                     next.name);
    }
    for (const FigurePair& figure : defeat.figures) {
        const auto [label, own, winners, differ] = pairWordsOf(figure);
        lines += next.score
                     ? say("%1, with %2 of the weight: %3 against %4.", label, percent(figure.share), winners, own)
                 : differ ? say("%1: %2, against %3 for %4, the next best.", label, winners, own, next.name)
                          : say("%1: %2, the same as %3.", label, winners, next.name);
    }
    lines += forfeitSentences(defeat);
    if (defeat.by == Defeat::By::TieInNoise)
        lines += say("The difference is inside the noise of the draws, so it is a tie.");
    if (defeat.isTie())
        lines += tieSentence(defeat);
    else if (defeat.by == Defeat::By::Survival)
        lines += whyOutranked(next, defeat);
    else if (answer.tooClose)
        lines += say("That lead is under %1, so the two are too close to call: let other things decide.",
                     percent(answer.closeCall));
    return lines << scalingSentences(next.name, defeat, true);
}

} // namespace

QString gradeKey(Grade grade) {
    constexpr std::array keys{"sound", "has-errors", "cannot-run", "cannot-be-built"};
    return keys.at(static_cast<std::size_t>(grade));
}

QString gradeLabel(Grade grade) {
    constexpr std::array labels{_("No errors"), _("Has errors"), _("Cannot run"), _("Cannot be built")};
    return say(labels.at(static_cast<std::size_t>(grade)));
}

QStringList titlesOf(const QList<Rule>& rules) {
    return textsOf(rules, ruleTitle);
}

QString whyOf(const Standing& standing) {
    if (const auto& bar = standing.bar)
        return bar->waiver ? say("It cannot be built, and a waiver does not change that. %1", messageOf(*bar))
                           : say("It cannot be built. %1", messageOf(*bar));
    if (standing.stuck)
        return wordsFor(standing.stuck->obstacle);
    return standing.errors.isEmpty() ? QString()
                                     : say("It has design errors: %1.", titlesOf(standing.errors).join("; "));
}

QString wordingOf(const RequirementOutcome& outcome) {
    return outcome.isBudget
               ? say("%1: a budget of %2", subjectOf(outcome), outcome.metric.format(outcome.limits.atMost))
               : say("%1: %2", outcome.metric.label(), limitOf(outcome.metric, outcome.limits));
}

QString verdictOf(const Candidate& candidate) {
    if (candidate.standing.isRuledOut())
        return gradeLabel(candidate.standing.grade);
    if (!candidate.qualifies)
        return say("Ruled out");
    return candidate.standing.grade == Grade::Sound ? say("Qualifies") : gradeLabel(candidate.standing.grade);
}

QString scoreText(double score) {
    return scoreTexts(score, 1).first;
}

QString lessWorkSentence(const std::optional<LessWork>& less) {
    return less ? say("Before any hour is lost, %1 does only %2 of the work of %3.", less->option, percent(less->share),
                      less->than)
                : QString();
}

QStringList reasonsOf(const Answer& answer) {
    const Candidate* best = answer.candidateOf(answer.recommended);
    if (best == nullptr) {
        const bool onlyRequirements = std::ranges::all_of(answer.candidates, [](const Candidate& it) {
            return it.budgets.isEmpty() && !std::ranges::all_of(it.requirements, &RequirementOutcome::met);
        });
        return {onlyRequirements ? say("No option meets every requirement.") : say("No option qualifies.")};
    }
    QStringList lines;
    for (const RequirementOutcome& it : best->requirements)
        lines += say("%1: %2, where %3 is required.", it.metric.label(), it.metric.format(it.value),
                     limitOf(it.metric, it.limits));
    for (const RequirementOutcome& it : best->budgets)
        lines += say("%1, of which it takes %2.", wordingOf(it), it.metric.format(it.value));
    const bool sound = best->standing.grade == Grade::Sound;
    if (const Candidate* next = answer.candidateOf(answer.runnerUp); next != nullptr && next->defeat)
        lines += leadSentences(answer, *next, *next->defeat);
    else if (std::ranges::count(answer.candidates, true, &Candidate::qualifies) > 1)
        lines += sound ? say("It is the only option that qualifies without design errors.")
                       : say("Of the options that qualify, it serves the cloud burst best.");
    else
        lines += answer.candidates.size() == 1 ? say("It is the only option asked about.")
                                               : say("It is the only option that qualifies.");
    if (answer.benchmark)
        lines += say(
            "Job %1 has no compute time, so its work is its collective alone. Give it one to weigh the network fairly.",
            *answer.benchmark);
    lines += lessWorkSentence(answer.lessWork);
    if (answer.unpriced)
        lines += say("The cost of %1 leaves out %2, for want of a price, so its lead may not be real.", best->name,
                     listed(unpricedIn(*answer.unpriced)));
    if (!sound)
        lines += say("No option without errors qualifies, so %1 is recommended. %2", best->name, whyOf(best->standing));
    lines.removeAll(QString());
    return lines;
}

QString whyNot(const Candidate& candidate) {
    const auto& defeat = candidate.defeat;
    if (!defeat)
        return whyRuledOut(candidate);
    if (defeat->by == Defeat::By::Errors)
        return say("It qualifies, but ranks below every option without errors. %1", whyOf(candidate.standing));
    if (defeat->by == Defeat::By::Burst)
        return say("It qualifies, but %1 serves the cloud burst better.", defeat->winner);
    return sentences({whyOutranked(candidate, *defeat), forfeitSentences(*defeat),
                      scalingSentences(candidate.name, *defeat, false)});
}

} // namespace fabricast
