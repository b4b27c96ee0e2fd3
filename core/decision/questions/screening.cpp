#include "core/decision/questions/screening.h"

#include "core/analysis/resilience/result.h"

namespace fabricast {
namespace {

struct Screening {
    const Project& project;
    const Question& question;
    const QList<Result>& results;
    const QList<Answer>& earlier;
    const QList<Weighed>& ranking;

    [[nodiscard]] QList<Candidate> candidates() const {
        QList<Candidate> all;
        QList<const Result*> rivals;
        for (int option = 0; option < project.options.size(); ++option) {
            if (question.asksAbout(project.options[option].name)) {
                all.append({option, project.options[option].name});
                rivals.append(&results[option]);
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
        std::ranges::stable_sort(all, {}, [&](const Candidate& it) { return question.options.indexOf(it.name); });
        return all;
    }

    /// A limit on a figure that leaves out fatal failures is missed if a rival survives failures that stop this option.
    void checkSurvival(Candidate& candidate, const QList<Candidate>& contenders) const {
        const Result& own = results[candidate.option];
        for (RequirementOutcome& outcome : candidate.requirements) {
            if (!outcome.met || !outcome.metric.info->amongSurvivors || !outcome.limits.atMost)
                continue;
            const auto rival = std::ranges::find_if(contenders, [&](const Candidate& it) {
                return it.standing.grade <= candidate.standing.grade && survivesMore(results[it.option], own);
            });
            if (rival == contenders.end())
                return;
            outcome.met = candidate.qualifies = false;
            outcome.survival = survivalOver(results[rival->option], own);
        }
    }

    void checkBudget(Candidate& candidate, const char* figure, std::optional<Money> typed) const {
        if (!typed)
            return;
        const Metric metric = metricNamed(project.study, MetricId(figure));
        const auto over = project.indexOf(question.budgetOver);
        const double paid = over ? metric.valueIn(results[*over]).value_or(0) : 0;
        const double spent = std::max(0.0, metric.valueIn(results[candidate.option]).value_or(0) - paid);
        const Requirement limits{metric.id(), project.study.economics.asShown(typed->value), {}};
        candidate.budgets.append(
            {metric, spent, meets(spent, limits), limits, true, true, over ? question.budgetOver : OptionId()});
    }

    /// Those of the choices whose changes an option makes.
    [[nodiscard]] QList<int> choicesIn(int option, const QList<OptionId>& choices) const {
        QList<int> held;
        for (const OptionId& name : choices)
            if (const auto choice = project.indexOf(name);
                choice && !held.contains(*choice) && holdsChangesOf(project, option, *choice))
                held.append(*choice);
        // Two choices that add the same names, such as two sizes of one circuit, count as one: the option's own.
        std::stable_partition(held.begin(), held.end(), [&](int choice) { return choice == option; });
        QList<int> distinct;
        for (const int choice : held)
            if (std::ranges::none_of(distinct, [&](int it) {
                    return holdsChangesOf(project, it, choice) && holdsChangesOf(project, choice, it);
                }))
                distinct.append(choice);
        return distinct;
    }

    [[nodiscard]] std::optional<Clash> clashOf(int option, const QList<OptionId>& choices) const {
        const auto nameOf = [&](int index) { return project.options[index].name; };
        const QList<int> held = choicesIn(option, choices);
        if (held.size() > 1)
            return Clash{nameOf(held[0]), nameOf(held[1]), {}};
        for (const Answer& answer : earlier)
            for (const int taken :
                 answer.recommended && !held.isEmpty() ? choicesIn(*answer.recommended, choices) : QList<int>())
                if (taken != held.first())
                    return Clash{nameOf(held.first()), nameOf(taken), answer.title};
        return std::nullopt;
    }

    /// An option with no copy of its data would rank well on recovery, since it has nothing to restore or to pay for.
    [[nodiscard]] bool recoversWithoutItsData(const Result& result) const {
        const auto keepsACopy = [](const Result& it) { return it.disaster && it.disaster->takesOver(); };
        const auto isOfRecovery = [](const Weighed& it) { return it.metric.info->section == Section::Disaster; };
        return !keepsACopy(result) && std::ranges::any_of(ranking, isOfRecovery) &&
               std::ranges::any_of(results,
                                   [&](const Result& it) { return question.asksAbout(it.option) && keepsACopy(it); });
    }

    /// Returns whether it misses nothing, or only limits on the failures that it survives.
    bool assess(Candidate& candidate) const {
        const Result& result = results[candidate.option];
        for (const Requirement& requirement : question.must)
            candidate.requirements.append(outcomeOf(project.study, requirement, result));
        checkBudget(candidate, "cost.capital", question.budget);
        checkBudget(candidate, "cost.monthly", question.monthlyBudget);
        for (const Question& any : project.study.questions)
            if (const auto clash = clashOf(candidate.option, any.exclusive);
                clash && !candidate.clashes.contains(*clash))
                candidate.clashes.append(*clash);
        const auto isMet = std::mem_fn(&RequirementOutcome::met);
        if (candidate.standing.isRuledOut() || !candidate.clashes.isEmpty() ||
            !std::ranges::all_of(candidate.budgets, isMet))
            return false;
        if (!std::ranges::all_of(candidate.requirements, isMet))
            return std::ranges::all_of(candidate.requirements, [](const RequirementOutcome& it) {
                return it.met || (it.value && it.metric.info->amongSurvivors);
            });
        for (const Weighed& figure : ranking)
            if (!candidate.lacks && !figure.metric.valueIn(result))
                candidate.lacks = outcomeOf(project.study, {figure.metric.id()}, result);
        candidate.keepsNoCopy = !candidate.lacks && recoversWithoutItsData(result);
        candidate.qualifies = !candidate.lacks && !candidate.keepsNoCopy;
        return candidate.qualifies;
    }
};

} // namespace

QList<Candidate> candidatesFor(const Project& project, const Question& question, const QList<Result>& results,
                               const QList<Answer>& earlier, const QList<Weighed>& ranking) {
    return Screening{project, question, results, earlier, ranking}.candidates();
}

} // namespace fabricast
