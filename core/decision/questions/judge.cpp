#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/review/result.h"
#include "core/decision/questions/screening.h"

#include <numeric>

namespace fabricast {
namespace {

/// Those that no other beats, in their order. Where they beat each other in a circle, all of them.
template <class Item, class Beats>
QList<Item> unbeaten(const QList<Item>& items, Beats beats) {
    QList<Item> kept = items;
    kept.removeIf([&](const Item& it) {
        return std::ranges::any_of(items, [&](const Item& other) { return beats(other, it); });
    });
    return kept.isEmpty() ? items : kept;
}

constexpr std::array tieBreaks{TieBreak::CostForWork, TieBreak::Cost, TieBreak::Step, TieBreak::Warnings};

bool favours(TieBreak test, const Study& study, const Result& a, const Result& b) {
    if (test == TieBreak::Warnings)
        return countStanding(a.checks, Severity::Warning) < countStanding(b.checks, Severity::Warning);
    if (test == TieBreak::Step) {
        QList<Metric> steps = metricsOf(study);
        steps.removeIf([](const Metric& it) { return it.info->topic != Topic::Step; });
        return std::ranges::any_of(steps, [&](const Metric& it) { return leads(it, a, b); }) &&
               std::ranges::none_of(steps, [&](const Metric& it) { return leads(it, b, a); });
    }
    const auto overTerm = [&](const Result& it) {
        return it.cost->capital + it.cost->monthly * study.economics.termMonths;
    };
    const double work = workRatioOf(a, b);
    return (test == TieBreak::Cost || work != 1) && overTerm(a) + Money(0.5) < overTerm(b) * work;
}

/// Whether no error says that the burst goes unserved, and else how much of it is served. More is better.
std::pair<bool, double> burstServiceOf(const Result& result) {
    const bool misses = std::ranges::any_of(result.checks, [](const Finding& it) {
        return it.standsAs(Severity::Error) && (it.rule == Rule::BurstUnserved || it.rule == Rule::SingleCircuit);
    });
    return {!misses, misses && result.burst ? result.burst->servedShare : 1};
}

/// Ranks the options that qualify, and records how each of the others loses to the best.
class Judge {
public:
    Judge(Answer& answer, const Study& study, const QList<Weighed>& ranking, const QList<Result>& results)
        : m_answer(answer), m_study(study), m_ranking(ranking), m_results(results) {}

    void decide() {
        QList<Candidate*> qualifying;
        for (Candidate& candidate : m_answer.candidates)
            if (candidate.qualifies)
                qualifying.append(&candidate);
        if (qualifying.isEmpty())
            return;
        // No figure makes up for an error. Where all have errors, the smallest circuit must still not win on its price.
        QList<Candidate*> ranked = unbeaten(qualifying, [&](const Candidate* a, const Candidate* b) {
            return a->standing.grade < b->standing.grade || servesBurstBetter(*a, *b);
        });
        if (!m_answer.weighed.isEmpty())
            addUpScores(ranked);
        const Candidate* best = bestOf(ranked);
        m_answer.recommended = best->option;
        for (Candidate* candidate : std::as_const(qualifying))
            if (candidate != best)
                candidate->defeat = defeatOf(*candidate, *best);
        ranked.removeOne(best);
        if (ranked.isEmpty())
            return;
        const Candidate& next = *bestOf(ranked);
        const Defeat defeat = next.defeat.value_or(Defeat());
        m_answer.runnerUp = next.option;
        if (const auto [own, winners] = scoresOf(next, defeat); own && winners && defeat.by != Defeat::By::Survival)
            m_answer.tooClose = defeat.isTie() || std::abs(*winners - *own) < m_answer.closeCall * std::abs(*own);
        noteWork(*best, next, std::ranges::any_of(defeat.figures, &FigurePair::isScaled), ranked);
        noteUnpriced(*best, ranked);
    }

private:
    [[nodiscard]] const Result& resultOf(const Candidate& candidate) const { return m_results[candidate.option]; }

    [[nodiscard]] bool servesBurstBetter(const Candidate& a, const Candidate& b) const {
        return burstServiceOf(resultOf(a)) > burstServiceOf(resultOf(b));
    }

    void addUpScores(const QList<Candidate*>& ranked) {
        QList<const Result*> results;
        for (const Candidate* candidate : ranked)
            results.append(&resultOf(*candidate));
        QList<QList<double>> points = pointsOf(m_ranking, results);
        for (Candidate* candidate : ranked) {
            const QList<double>& own = m_points[candidate->option] = points.takeFirst();
            candidate->score = std::reduce(own.begin(), own.end());
        }
    }

    /// The loser's and the winner's: the one figure that ranks them, or their weighed scores.
    [[nodiscard]] std::array<std::optional<double>, 2> scoresOf(const Candidate& loser, const Defeat& defeat) const {
        if (m_answer.preferred)
            return {defeat.figures.first().own.value(), defeat.figures.first().winners.value()};
        return {loser.score, defeat.winnersScore};
    }

    /// On the question's own figures. A difference inside the noise wins no points.
    [[nodiscard]] bool beats(const Candidate& a, const Candidate& b) const {
        if (m_answer.preferred)
            return leads(*m_answer.preferred, resultOf(a), resultOf(b));
        double lead = 0;
        for (qsizetype at = 0; at < m_ranking.size(); ++at) {
            const Metric& metric = m_ranking[at].metric;
            const double gap = std::abs(m_points[a.option][at] - m_points[b.option][at]);
            lead += leads(metric, resultOf(a), resultOf(b)) ? gap : leads(metric, resultOf(b), resultOf(a)) ? -gap : 0;
        }
        return lead > 1e-9;
    }

    [[nodiscard]] const Candidate* bestOf(const QList<Candidate*>& ranked) const {
        QList<Candidate*> tied =
            unbeaten(ranked, [&](const Candidate* a, const Candidate* b) { return beats(*a, *b); });
        for (const TieBreak test : tieBreaks)
            tied = unbeaten(tied, [&](const Candidate* a, const Candidate* b) {
                return a != b && favours(test, m_study, resultOf(*a), resultOf(*b));
            });
        return tied.first();
    }

    [[nodiscard]] Defeat defeatOf(const Candidate& loser, const Candidate& best) const {
        if (loser.standing.grade > best.standing.grade)
            return {Defeat::By::Errors, best.name};
        if (servesBurstBetter(best, loser))
            return {Defeat::By::Burst, best.name};
        const Result& own = resultOf(loser);
        const Result& winners = resultOf(best);
        Defeat defeat{.winner = best.name, .winnersScore = best.score, .lessWork = lessWorkOf(winners, own)};
        for (const Weighed& figure : m_ranking) {
            const QList<WorkPrice> prices = workPricesOf(figure.metric, {&winners, &own});
            defeat.figures.append({figure, prices[1], prices[0]});
            if (figure.metric.info->amongSurvivors)
                defeat.survival = m_answer.preferred || survivesMore(winners, own) ? survivalOver(winners, own)
                                                                                   : survivalOver(own, winners);
        }
        QList<double> behind = m_points.value(best.option);
        std::ranges::transform(behind, m_points.value(loser.option), behind.begin(), std::minus());
        defeat.weakest = std::ranges::max_element(behind) - behind.begin();
        if (m_answer.preferred && defeat.survival) {
            defeat.by = Defeat::By::Survival;
        } else if (!beats(best, loser)) {
            const auto [ours, theirs] = scoresOf(loser, defeat);
            defeat.by =
                ours && theirs && nearness(*theirs, *ours) < 1 - 1e-9 ? Defeat::By::TieInNoise : Defeat::By::Tie;
            const auto* test =
                std::ranges::find_if(tieBreaks, [&](TieBreak it) { return favours(it, m_study, winners, own); });
            defeat.tieBreak = test == tieBreaks.end() ? TieBreak::Order : *test;
        }
        return defeat;
    }

    /// `scaled`: some figure of the winner or the runner-up is scaled for the same work.
    void noteWork(const Candidate& best, const Candidate& next, bool scaled, const QList<Candidate*>& rivals) {
        const QList<JobResult>& jobs = resultOf(best).jobs->jobs;
        if (const auto benchmark = std::ranges::find_if(jobs, isBenchmark);
            benchmark != jobs.end() && (scaled || (m_answer.preferred && m_answer.preferred->info->perWork)))
            m_answer.benchmark = benchmark->name;
        const auto workBeside = [&](const Candidate* rival) { return workRatioOf(resultOf(best), resultOf(*rival)); };
        const Candidate* busiest = std::ranges::min(rivals, {}, workBeside);
        if (workBeside(busiest) < (scaled ? std::min(1.0, workBeside(&next)) : 1))
            m_answer.lessWork = lessWorkOf(resultOf(best), resultOf(*busiest));
    }

    /// An item with no price flatters an option that holds more of it than a rival does.
    void noteUnpriced(const Candidate& best, const QList<Candidate*>& rivals) {
        const auto ranksOn = [&](Topic topic) {
            return std::ranges::any_of(m_ranking, [&](const Weighed& it) { return it.metric.info->topic == topic; });
        };
        const bool wholeBill = std::ranges::any_of(std::array{Topic::Capital, Topic::TotalCost, Topic::Paid}, ranksOn);
        const auto unpricedCount = [&](const Candidate& candidate, const CostLine& like) {
            double count = 0;
            for (const CostLine& line : resultOf(candidate).cost->lines)
                count += line.isUnpriced() && line.item == like.item ? line.count : 0;
            return count;
        };
        QList<CostLine> flattering;
        for (const CostLine& line : resultOf(best).cost->lines)
            if (line.isUnpriced() && (wholeBill || (line.isNetwork && ranksOn(Topic::NetworkCapital))) &&
                std::ranges::any_of(rivals, [&](const Candidate* rival) {
                    return unpricedCount(*rival, line) < unpricedCount(best, line);
                }))
                flattering.append(line);
        if (!flattering.isEmpty())
            m_answer.unpriced = std::make_shared<QList<CostLine>>(flattering);
    }

    Answer& m_answer;
    const Study& m_study;
    const QList<Weighed>& m_ranking;
    const QList<Result>& m_results;
    QMap<int, QList<double>> m_points; ///< by option, then by figure
};

} // namespace

Answer judge(const Project& project, const Question& question, const QList<Result>& results,
             const QList<Answer>& earlier) {
    const QList<Weighed> ranking = weighedBy(project.study, question);
    Answer answer{question.title, candidatesFor(project, question, results, earlier, ranking), question.closeCall};
    if (ranking.size() == 1)
        answer.preferred = ranking.first().metric;
    else
        answer.weighed = ranking;
    Judge(answer, project.study, ranking, results).decide();
    return answer;
}

} // namespace fabricast
