#include "core/decision/questions/screening.h"

#include "core/decision/metrics/survival.h"
#include "core/decision/questions/requirement.h"

namespace fabricast {
namespace {

class Screening {
public:
    Screening(const Project& project, const Question& question, const QList<Result>& results,
              const QList<Answer>& earlier, const QList<Weighed>& ranking)
        : m_project(project), m_question(question), m_results(results), m_earlier(earlier), m_ranking(ranking) {}

    [[nodiscard]] QList<Candidate> candidates() const {
        QList<Candidate> all;
        QList<const Result*> rivals;
        for (int option = 0; option < m_project.options.size(); ++option) {
            if (isAskedAbout(m_project.options[option].name)) {
                all.append({option, m_project.options[option].name});
                rivals.append(&m_results[option]);
            }
        }
        QList<Standing> standings = standingsOf(rivals);
        QList<Candidate> contenders;
        for (Candidate& candidate : all) {
            candidate.standing = standings.takeFirst();
            if (assess(candidate))
                contenders.append(candidate);
        }
        for (Candidate& candidate : all)
            checkSurvival(candidate, contenders);
        std::ranges::stable_sort(all, {}, [&](const Candidate& it) { return m_question.options.indexOf(it.name); });
        return all;
    }

private:
    [[nodiscard]] bool isAskedAbout(const OptionId& option) const {
        return m_question.options.isEmpty() || m_question.options.contains(option);
    }

    void checkRequirements(Candidate& candidate, QStringList& misses) const {
        const Result& result = m_results[candidate.option];
        for (const Requirement& typed : m_question.must) {
            const auto& [metric, wording, value, met, requirement] =
                candidate.requirements.emplace_back(outcomeOf(m_project.study, typed, result));
            if (met)
                continue;
            const auto limit =
                requirement.atMost && value > requirement.atMost ? requirement.atMost : requirement.atLeast;
            misses.append(say("%1: %2, and it must be %3.", metric.label(),
                              value ? toldApart(metric, value, limit).first : metric.formatIn(result),
                              limitOf(metric, requirement)));
        }
    }

    /// A limit on what failures do is not met by dying of those that a rival survives.
    void checkSurvival(Candidate& candidate, const QList<Candidate>& contenders) const {
        const Result& own = m_results[candidate.option];
        for (RequirementOutcome& outcome : candidate.requirements) {
            if (!outcome.met || !outcome.metric.info->amongSurvivors || !outcome.limits.atMost)
                continue;
            const auto rival = std::ranges::find_if(contenders, [&](const Candidate& it) {
                return it.standing.grade <= candidate.standing.grade && survivesMore(m_results[it.option], own);
            });
            if (rival == contenders.end())
                return;
            outcome.met = candidate.qualifies = false;
            candidate.whyNot = QStringList{candidate.whyNot,
                                           say("%1: %2, but that leaves out the failures that stop a job.",
                                               outcome.metric.label(), outcome.metric.format(outcome.value)),
                                           survivalSentence(m_results[rival->option], own)}
                                   .join(' ')
                                   .trimmed();
        }
    }

    void checkBudget(Candidate& candidate, QStringList& misses, const char* figure, std::optional<Money> typed) const {
        if (!typed)
            return;
        const Metric metric = metricNamed(m_project.study, MetricId(figure), {});
        const double budget = m_project.study.economics.asShown(typed->value);
        const auto over = m_project.indexOf(m_question.budgetOver);
        const double paid = over ? metric.valueIn(m_results[*over]).value_or(0) : 0;
        const double spent = std::max(0.0, metric.valueIn(m_results[candidate.option]).value_or(0) - paid);
        const QString what = over ? say("%1 on top of %2", metric.label(), m_question.budgetOver) : metric.label();
        const Requirement limits{metric.id(), budget, {}};
        candidate.budgets.append(
            {metric, say("%1: a budget of %2", what, metric.format(budget)), spent, meets(spent, limits), limits});
        const auto [own, limit] = toldApart(metric, spent, budget);
        if (!candidate.budgets.last().met)
            misses.append(say("%1: %2, which is over the budget of %3.", what, own, limit));
    }

    /// Those of the choices whose changes an option makes.
    [[nodiscard]] QList<int> choicesIn(int option, const QList<OptionId>& choices) const {
        QList<int> held;
        for (const OptionId& name : choices)
            if (const auto choice = m_project.indexOf(name);
                choice && !held.contains(*choice) && holdsChangesOf(m_project, option, *choice))
                held.append(*choice);
        // Choices that add the same names, as two sizes of one circuit do, cannot both be there. The option's own
        // stays.
        std::stable_partition(held.begin(), held.end(), [&](int choice) { return choice == option; });
        QList<int> distinct;
        for (const int choice : held)
            if (std::ranges::none_of(distinct, [&](int it) {
                    return holdsChangesOf(m_project, it, choice) && holdsChangesOf(m_project, choice, it);
                }))
                distinct.append(choice);
        return distinct;
    }

    [[nodiscard]] QString clashOf(int option, const QList<OptionId>& choices) const {
        const auto nameOf = [&](int index) { return m_project.options[index].name; };
        const QList<int> held = choicesIn(option, choices);
        if (held.size() > 1)
            return say("It makes the changes of both %1 and %2, which exclude each other.", nameOf(held[0]),
                       nameOf(held[1]));
        for (const Answer& answer : m_earlier)
            for (const int taken :
                 answer.recommended && !held.isEmpty() ? choicesIn(*answer.recommended, choices) : QList<int>())
                if (taken != held.first())
                    return say("%1 and %2 exclude each other, and the answer to \"%3\" takes %2.", nameOf(held.first()),
                               nameOf(taken), answer.title);
        return {};
    }

    /// With all its data lost, an option is back as soon as the site is rebuilt, and has nothing to pay for a copy.
    [[nodiscard]] bool recoversWithoutItsData(const Result& result) const {
        const auto keepsACopy = [](const Result& it) { return it.disaster && it.disaster->takesOver(); };
        const auto isOfRecovery = [](const Weighed& it) { return it.metric.info->section == Section::Disaster; };
        return !keepsACopy(result) && std::ranges::any_of(m_ranking, isOfRecovery) &&
               std::ranges::any_of(m_results,
                                   [&](const Result& it) { return isAskedAbout(it.option) && keepsACopy(it); });
    }

    /// Returns whether it misses nothing, or only limits on the failures that it survives.
    bool assess(Candidate& candidate) const {
        const int option = candidate.option;
        const Result& result = m_results[option];
        QStringList misses;
        if (candidate.standing.isRuledOut())
            misses.append(candidate.standing.why);
        checkRequirements(candidate, misses);
        checkBudget(candidate, misses, "cost.capital", m_question.budget);
        checkBudget(candidate, misses, "cost.monthly", m_question.monthlyBudget);
        for (const Question& any : m_project.study.questions)
            if (const QString clash = clashOf(option, any.exclusive); !clash.isEmpty() && !misses.contains(clash))
                misses.append(clash);
        // An option cannot win on a figure that it does not have.
        for (const Weighed& figure : m_ranking)
            if (misses.isEmpty() && !figure.metric.valueIn(result))
                misses.append(
                    say("%1: %2, so it cannot be ranked.", figure.metric.label(), figure.metric.formatIn(result)));
        if (misses.isEmpty() && recoversWithoutItsData(result))
            misses.append(say("It keeps no copy of the data, so its recovery cannot be ranked beside one that does."));
        candidate.qualifies = misses.isEmpty();
        candidate.whyNot = misses.join(' ');
        return misses.size() == std::ranges::count_if(candidate.requirements, [](const RequirementOutcome& it) {
                   return !it.met && it.value && it.metric.info->amongSurvivors;
               });
    }

    const Project& m_project;
    const Question& m_question;
    const QList<Result>& m_results;
    const QList<Answer>& m_earlier;
    const QList<Weighed>& m_ranking;
};

} // namespace

QList<Candidate> candidatesFor(const Project& project, const Question& question, const QList<Result>& results,
                               const QList<Answer>& earlier, const QList<Weighed>& ranking) {
    return Screening(project, question, results, earlier, ranking).candidates();
}

} // namespace fabricast
