#include "core/decision/questions/judge.h"

#include "core/analysis/words/cost_words.h"
#include "core/decision/metrics/same_work.h"
#include "core/decision/metrics/survival.h"
#include "core/decision/questions/screening.h"
#include "core/decision/questions/ties.h"

#include <numeric>

namespace fabricast {
namespace {

/// Two scores out of 100, with one decimal, or up to four where that tells them apart.
std::pair<QString, QString> pointsOf(double a, double b) {
    double scale = 10;
    const auto points = [&](double score) { return std::round(100 * score * scale) / scale; };
    while (scale < 1e4 && points(a) == points(b) && std::abs(a - b) > 1e-6)
        scale *= 10;
    return {formatExact(points(a), Unit::None), formatExact(points(b), Unit::None)};
}

/// Whether no error says that the burst goes unserved, and else how much of it is served. More is better.
std::pair<bool, double> burstServiceOf(const Result& result) {
    const bool misses = std::ranges::any_of(result.checks, [](const Finding& it) {
        return it.standsAs(Severity::Error) && (it.rule == Rule::BurstUnserved || it.rule == Rule::SingleCircuit);
    });
    return {!misses, misses && result.burst ? result.burst->servedShare : 1};
}

/// Ranks the options that qualify, and puts the outcome into words.
class Verdicts {
public:
    Verdicts(Answer& answer, const Study& study, const Question& question, const QList<Result>& results)
        : m_answer(answer), m_question(question), m_results(results), m_ties(study) {}

    void decide() {
        const QList<Candidate*> ranked = soundestQualifying();
        if (ranked.isEmpty()) {
            const bool onlyRequirements =
                !m_question.budget && !m_question.monthlyBudget &&
                std::ranges::all_of(m_answer.candidates, [](const Candidate& it) {
                    return std::ranges::count(it.requirements, false, &RequirementOutcome::met) > 0;
                });
            m_answer.reasons.append(onlyRequirements ? say("No option meets every requirement.")
                                                     : say("No option qualifies."));
            return;
        }
        if (!m_answer.weighed.isEmpty())
            addUpScores(ranked);
        const Candidate* best = bestOf(ranked);
        m_answer.recommended = best->option;
        tellOfLimits(*best);
        QList<Candidate*> rest = ranked;
        rest.removeOne(best);
        if (!rest.isEmpty())
            tellOfLead(*best, *bestOf(rest));
        else if (std::ranges::count(m_answer.candidates, true, &Candidate::qualifies) > 1)
            m_answer.reasons.append(best->standing.grade == Grade::Sound
                                        ? say("It is the only option that qualifies without design errors.")
                                        : say("Of the options that qualify, it serves the cloud burst best."));
        else
            m_answer.reasons.append(m_answer.candidates.size() == 1 ? say("It is the only option asked about.")
                                                                    : say("It is the only option that qualifies."));
        tellOfWork(*best, rest);
        tellOfUnpriced(*best, rest);
        if (best->standing.grade != Grade::Sound)
            m_answer.reasons.append(
                say("No option without errors qualifies, so %1 is recommended. %2", best->name, best->standing.why));
        for (Candidate& candidate : m_answer.candidates)
            if (candidate.qualifies && &candidate != best)
                candidate.whyNot = whyBehind(candidate, *best);
    }

private:
    /// Figures rank only these: no figure makes up for an error.
    [[nodiscard]] QList<Candidate*> soundestQualifying() {
        QList<Candidate*> qualifying;
        for (Candidate& candidate : m_answer.candidates)
            if (candidate.qualifies)
                qualifying.append(&candidate);
        // Where all have errors, the smallest circuit must still not win on its price.
        return unbeaten(qualifying, [&](const Candidate* a, const Candidate* b) {
            return a->standing.grade < b->standing.grade || servesBurstBetter(*a, *b);
        });
    }

    [[nodiscard]] bool servesBurstBetter(const Candidate& a, const Candidate& b) const {
        return burstServiceOf(resultOf(a)) > burstServiceOf(resultOf(b));
    }

    void addUpScores(const QList<Candidate*>& ranked) {
        QList<const Result*> results;
        for (const Candidate* candidate : ranked)
            results.append(&resultOf(*candidate));
        QList<QList<double>> points = pointsOf(m_answer.weighed, results);
        for (Candidate* candidate : ranked) {
            const QList<double>& own = m_points[candidate->option] = points.takeFirst();
            candidate->score = std::reduce(own.begin(), own.end());
        }
    }

    [[nodiscard]] const Result& resultOf(const Candidate& candidate) const { return m_results[candidate.option]; }

    [[nodiscard]] QList<std::optional<double>> scoresOf(const Candidate& a, const Candidate& b) const {
        return m_answer.preferred ? rankedValuesOf(*m_answer.preferred, {&resultOf(a), &resultOf(b)})
                                  : QList{a.score, b.score};
    }

    [[nodiscard]] QString labelBetween(const Metric& metric, const Candidate& a, const Candidate& b) const {
        return rankedLabelOf(metric, resultOf(a), resultOf(b));
    }

    /// The arithmetic of the first of the question's figures that is scaled between two options, if any is.
    [[nodiscard]] QString scalingBetween(const Candidate& a, const Candidate& b) const {
        for (const Weighed& figure : m_answer.preferred ? QList{Weighed{*m_answer.preferred}} : m_answer.weighed)
            if (QString sentence = scalingSentence(figure.metric, resultOf(a), resultOf(b)); !sentence.isEmpty())
                return sentence;
        return {};
    }

    /// On the question's own figures. A difference inside the noise wins no points.
    [[nodiscard]] bool beats(const Candidate& a, const Candidate& b) const {
        if (m_answer.preferred)
            return leads(*m_answer.preferred, resultOf(a), resultOf(b));
        double lead = 0;
        for (qsizetype at = 0; at < m_answer.weighed.size(); ++at) {
            const Metric& metric = m_answer.weighed.at(at).metric;
            const double gap = std::abs(m_points[a.option][at] - m_points[b.option][at]);
            lead += leads(metric, resultOf(a), resultOf(b)) ? gap : leads(metric, resultOf(b), resultOf(a)) ? -gap : 0;
        }
        return lead > 1e-9;
    }

    [[nodiscard]] const Candidate* bestOf(const QList<Candidate*>& ranked) const {
        const QList<Candidate*> tied =
            unbeaten(ranked, [&](const Candidate* a, const Candidate* b) { return beats(*a, *b); });
        QList<const Result*> results;
        for (const Candidate* candidate : tied)
            results.append(&resultOf(*candidate));
        return tied[m_ties.winnerOf(results)];
    }

    /// Why one of two that tie comes first.
    [[nodiscard]] QString tieBetween(const Candidate& best, const Candidate& other) const {
        return m_ties.reasonFor(resultOf(best), resultOf(other));
    }

    void tellOfLimits(const Candidate& best) {
        for (const RequirementOutcome& outcome : best.requirements)
            m_answer.reasons.append(say("%1: %2, where %3 is required.", outcome.metric.label(),
                                        outcome.metric.format(outcome.value), limitOf(outcome.metric, outcome.limits)));
        for (const RequirementOutcome& outcome : best.budgets)
            m_answer.reasons.append(
                say("%1, of which it takes %2.", outcome.wording, outcome.metric.format(outcome.value)));
    }

    void tellOfLead(const Candidate& best, const Candidate& next) {
        m_answer.runnerUp = next.option;
        const auto scores = scoresOf(best, next);
        const auto own = scores[0];
        const auto other = scores[1];
        if (!own || !other) {
            m_answer.reasons.append({say("The question prefers no figure."), tieBetween(best, next)});
            return;
        }
        m_answer.tooClose = !beats(best, next) || std::abs(*own - *other) < m_question.closeCall * std::abs(*other);
        if (!m_answer.preferred) {
            const auto [ownPoints, otherPoints] = pointsOf(*own, *other);
            m_answer.reasons.append(say("Weighed together, it scores %1 out of 100, against %2 for %3, the next best.",
                                        ownPoints, otherPoints, next.name));
            for (const Weighed& figure : std::as_const(m_answer.weighed)) {
                const auto [ours, theirs] = valuesOf(figure.metric, best, next);
                m_answer.reasons.append(say("%1, with %2 of the weight: %3 against %4.",
                                            labelBetween(figure.metric, best, next), percent(figure.share), ours,
                                            theirs));
            }
            if (const QString forfeit = forfeitBetween(best, next); !forfeit.isEmpty())
                m_answer.reasons.append(forfeit);
        } else if (const Metric& metric = *m_answer.preferred; metric.beats(own, other) || metric.beats(other, own)) {
            const auto [ours, theirs] = valuesOf(metric, best, next);
            m_answer.reasons.append(say("%1: %2, against %3 for %4, the next best.", labelBetween(metric, best, next),
                                        ours, theirs, next.name));
        } else {
            m_answer.reasons.append(
                say("%1: %2, the same as %3.", labelBetween(metric, best, next), metric.format(own), next.name));
        }
        if (winsBySurviving(best, next)) {
            m_answer.tooClose = false;
            m_answer.reasons.append(survivalSentence(resultOf(best), resultOf(next)));
        } else if (!beats(best, next)) {
            if (nearness(*own, *other) < 1 - 1e-9)
                m_answer.reasons.append(say("The difference is inside the noise of the draws, so it is a tie."));
            m_answer.reasons.append(tieBetween(best, next));
        } else if (m_answer.tooClose) {
            m_answer.reasons.append(
                say("That lead is under %1, so the two are too close to call: let other things decide.",
                    percent(m_question.closeCall)));
        }
    }

    /// Shows how the runner-up's total was scaled, and says so if the winner does less work than some rival.
    void tellOfWork(const Candidate& best, const QList<Candidate*>& rivals) {
        if (rivals.isEmpty())
            return;
        const Candidate* next = bestOf(rivals);
        const QString scaling = scalingBetween(best, *next);
        if (!scaling.isEmpty())
            m_answer.reasons.append(scaling);
        const QList<JobResult>& jobs = resultOf(best).jobs.jobs;
        if (const auto benchmark = std::ranges::find_if(jobs, isBenchmark);
            benchmark != jobs.end() &&
            (!scaling.isEmpty() || (m_answer.preferred && m_answer.preferred->info->perWork)))
            m_answer.reasons.append(say("Job %1 has no compute time, so its work is its collective alone. Give it one "
                                        "to weigh the network fairly.",
                                        benchmark->name));
        const auto workBeside = [&](const Candidate* rival) { return workRatioOf(resultOf(best), resultOf(*rival)); };
        const Candidate* busiest = std::ranges::min(rivals, {}, workBeside);
        if (workBeside(busiest) < (scaling.isEmpty() ? 1 : std::min(1.0, workBeside(next))))
            m_answer.reasons.append(lessWorkSentence(resultOf(best), resultOf(*busiest)));
    }

    /// What has no price flatters an option that holds more of it than a rival does.
    void tellOfUnpriced(const Candidate& best, const QList<Candidate*>& rivals) {
        const auto ranksOn = [&](const char* id) {
            const auto isIt = [&](const Metric& metric) { return metric.id() == MetricId(id); };
            return m_answer.preferred ? isIt(*m_answer.preferred)
                                      : std::ranges::any_of(m_answer.weighed, isIt, &Weighed::metric);
        };
        const bool wholeBill = std::ranges::any_of(std::array{"cost.capital", "total.cost", "total.paid"}, ranksOn);
        const auto unpricedCount = [&](const Candidate& candidate, const CostItem& item) {
            double count = 0;
            for (const CostLine& line : resultOf(candidate).cost.lines)
                count += line.isUnpriced() && line.item == item ? line.count : 0;
            return count;
        };
        QList<CostLine> flattering;
        for (const CostLine& line : resultOf(best).cost.lines)
            if (line.isUnpriced() && (wholeBill || (line.isNetwork && ranksOn("cost.network_capital"))) &&
                std::ranges::any_of(rivals, [&](const Candidate* rival) {
                    return unpricedCount(*rival, line.item) < unpricedCount(best, line.item);
                }))
                flattering.append(line);
        if (!flattering.isEmpty())
            m_answer.reasons.append(
                say("The cost of %1 leaves out %2, for want of a price, so its lead may not be real.", best.name,
                    listed(unpricedIn(flattering))));
    }

    [[nodiscard]] bool winsBySurviving(const Candidate& best, const Candidate& other) const {
        return m_answer.preferred && m_answer.preferred->info->amongSurvivors &&
               survivesMore(resultOf(best), resultOf(other));
    }

    /// Why one of two has no points for a weighed figure. Empty if both have.
    [[nodiscard]] QString forfeitBetween(const Candidate& a, const Candidate& b) const {
        for (const Weighed& figure : std::as_const(m_answer.weighed))
            for (const auto& [safer, other] : {std::pair(&resultOf(a), &resultOf(b)), {&resultOf(b), &resultOf(a)}})
                if (figure.metric.info->amongSurvivors && survivesMore(*safer, *other))
                    return survivalSentence(*safer, *other) + ' ' +
                           say("So %1 scores nothing on figures that leave those failures out.", other->option);
        return {};
    }

    /// Values that are the same are given once each, with no more digits.
    [[nodiscard]] std::pair<QString, QString> valuesOf(const Metric& metric, const Candidate& a,
                                                       const Candidate& b) const {
        const auto values = rankedValuesOf(metric, {&resultOf(a), &resultOf(b)});
        const auto first = values[0];
        const auto second = values[1];
        return metric.beats(first, second) || metric.beats(second, first)
                   ? toldApart(metric, first, second)
                   : std::pair(metric.format(first), metric.format(second));
    }

    [[nodiscard]] QString whyBehind(const Candidate& candidate, const Candidate& best) const {
        if (candidate.standing.grade > best.standing.grade)
            return say("It qualifies, but ranks below every option without errors. %1", candidate.standing.why);
        if (servesBurstBetter(best, candidate))
            return say("It qualifies, but %1 serves the cloud burst better.", best.name);
        QStringList parts{whyOutranked(candidate, best), forfeitBetween(candidate, best),
                          scalingBetween(candidate, best)};
        parts.removeAll(QString());
        return parts.join(' ');
    }

    [[nodiscard]] QString whyOutranked(const Candidate& candidate, const Candidate& best) const {
        if (winsBySurviving(best, candidate))
            return survivalSentence(resultOf(best), resultOf(candidate));
        if (!beats(best, candidate))
            return say("It qualifies, and ties with %1. %2", best.name, tieBetween(best, candidate));
        if (m_answer.preferred) {
            const auto [own, other] = valuesOf(*m_answer.preferred, candidate, best);
            return say("It qualifies, but ranks lower. %1: %2, against %3.",
                       labelBetween(*m_answer.preferred, candidate, best), own, other);
        }
        QList<double> behind = m_points[best.option];
        std::ranges::transform(behind, m_points[candidate.option], behind.begin(), std::minus());
        const Metric& weakest = m_answer.weighed.at(std::ranges::max_element(behind) - behind.begin()).metric;
        const auto [own, other] = valuesOf(weakest, candidate, best);
        const auto [ownPoints, bestPoints] = pointsOf(candidate.score.value_or(0), best.score.value_or(0));
        return say("It qualifies, but scores %1 against %2. It loses most on one figure. %3: %4, against %5.",
                   ownPoints, bestPoints, labelBetween(weakest, candidate, best), own, other);
    }

    Answer& m_answer;
    const Question& m_question;
    const QList<Result>& m_results;
    TieBreak m_ties;
    QMap<int, QList<double>> m_points; ///< by option, then by figure
};

} // namespace

QString verdictOf(const Candidate& candidate) {
    if (candidate.standing.isRuledOut())
        return gradeLabel(candidate.standing.grade);
    if (!candidate.qualifies)
        return say("Ruled out");
    return candidate.standing.grade == Grade::Sound ? say("Qualifies") : gradeLabel(candidate.standing.grade);
}

QString scoreText(double score) {
    return pointsOf(score, 1).first;
}

Answer judge(const Project& project, const Question& question, const QList<Result>& results,
             const QList<Answer>& earlier) {
    const QList<Weighed> ranking = weighedBy(project.study, question);
    Answer answer{.title = question.title, .candidates = candidatesFor(project, question, results, earlier, ranking)};
    if (ranking.size() == 1)
        answer.preferred = ranking.first().metric;
    else
        answer.weighed = ranking;
    Verdicts(answer, project.study, question, results).decide();
    return answer;
}

} // namespace fabricast
