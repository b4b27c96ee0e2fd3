#include "core/decision/questions/break_even.h"

#include "core/analysis/cost/sections.h"
#include "core/analysis/review/alone.h"
#include "core/analysis/sections.h"
#include "core/decision/questions/judge.h"
#include "core/model/study/own_prices.h"

#include <map>

namespace fabricast {
namespace {

/// The question's answer at one size.
struct SizedAnswer {
    Gbps size;
    Answer answer;
    QList<std::optional<double>> figures; ///< by candidate

    [[nodiscard]] bool agreesWith(const SizedAnswer& other) const {
        return answer.recommended == other.answer.recommended &&
               std::ranges::equal(answer.candidates, other.answer.candidates, {}, &Candidate::qualifies,
                                  &Candidate::qualifies);
    }
};

/// Asks one question at any size, with the answers before it as they are. Each option's network is expanded once.
class SizeProbe {
public:
    SizeProbe(const Project& project, QList<Result> results, int question, const Work& work)
        : m_project(project), m_question(project.study.questions[question]), m_priced(withPricesInDollars(project)),
          m_results(std::move(results)), m_work(work), m_sections(sectionsAsked(project.study, m_question)) {
        const QList<Answer> answers = answerQuestions(project, m_results);
        m_earlier = answers.first(question);
        m_asIs = answers[question];
        m_figure = m_asIs.preferred.value_or(m_asIs.weighed.isEmpty()
                                                 ? metricNamed(project.study, MetricId("cost.monthly"), {})
                                                 : m_asIs.weighed.first().metric);
        m_sections.add(m_figure.info->section);
        for (int option = 0; option < project.options.size(); ++option)
            if (std::ranges::count(candidates(), option, &Candidate::option) > 0 ||
                project.options[option].name == m_question.budgetOver)
                m_grounds.try_emplace(option, m_priced, option, work.quiet());
    }

    [[nodiscard]] const Metric& figure() const { return m_figure; }
    [[nodiscard]] const QList<Candidate>& candidates() const { return m_asIs.candidates; }

    SizedAnswer at(Gbps size) {
        m_priced.study.burst = scaledTo(m_project.study.burst, size); // which every groundwork sees
        for (const auto& [option, ground] : m_grounds) {
            m_work.checkStop();
            Result& result = m_results[option];
            if (m_sections.has(Section::Burst))
                result.burst = analyzeBurst(ground.study.burst, besideReplication(ground));
            if (m_sections.has(Section::Cost) || m_sections.has(Section::Total))
                result.cost = costOf(ground);
            if (m_sections.has(Section::Total))
                result.total = totalCostOf(ground, result);
            // No other error turns on the size.
            result.checks.removeIf([](const Finding& it) { return it.rule == Rule::BurstUnserved; });
            if (const auto unserved = unservedBurstIn(ground))
                result.checks.append(*unserved);
        }
        SizedAnswer found{size, judge(m_project, m_question, m_results, m_earlier), {}};
        for (const Candidate& candidate : candidates())
            found.figures.append(m_figure.valueIn(m_results[candidate.option]));
        return found;
    }

private:
    const Project& m_project;
    const Question& m_question;
    Project m_priced;
    QList<Result> m_results;
    const Work& m_work;
    Sections m_sections;
    QList<Answer> m_earlier;
    Answer m_asIs;
    Metric m_figure;
    std::map<int, Groundwork> m_grounds;
};

/// Appends what lies after the last answer, up to and with `high`, halving wherever two answers differ. It
/// goes further while the two sizes read differently, so that the digits shown are those of the true edge.
void fillUpTo(QList<SizedAnswer>& answers, const SizedAnswer& high, SizeProbe& probe) {
    const Gbps low = answers.last().size;
    const double precision = toText(low) == toText(high.size) ? 1.001 : 1.00001;
    if (answers.last().agreesWith(high) || high.size / low < precision) {
        answers.append(high);
        return;
    }
    fillUpTo(answers, probe.at(Gbps(std::sqrt(low.value * high.size.value))), probe);
    fillUpTo(answers, high, probe);
}

/// From a thousandth of the smaller of the study's size and the capacity, to eight times the larger. The study's own
/// size is always tried, so that the ranges agree with its answer.
QList<SizedAnswer> sweepSizes(SizeProbe& probe, Gbps own, Gbps capacity) {
    const Gbps larger = std::max(own, capacity);
    const Gbps smaller = capacity.value > 0 ? std::min(own, capacity) : own;
    QList<SizedAnswer> answers{probe.at(smaller / 1000)};
    for (Gbps size = answers.last().size; size < larger * 8; size = answers.last().size) {
        if (size > larger && !answers.last().answer.recommended)
            break;
        const Gbps next = size * (size < larger / 8 ? 3 : 1.25);
        fillUpTo(answers, probe.at(size < own ? std::min(own, next) : next), probe);
    }
    return answers;
}

QString missedBy(const Candidate& candidate) {
    QStringList missed;
    for (const RequirementOutcome& outcome : candidate.requirements + candidate.budgets)
        if (!outcome.met)
            missed.append('"' + outcome.wording + '"');
    return listed(missed);
}

QString whyItChanges(const Answer& before, const Answer& after, Gbps size) {
    const auto in = [](const Answer& answer, int option) {
        return *std::ranges::find(answer.candidates, option, &Candidate::option);
    };
    if (before.recommended && !in(after, *before.recommended).qualifies) {
        const Candidate loser = in(after, *before.recommended);
        return missedBy(loser).isEmpty() ? say("Above %1, %2 is ruled out.", size, loser.name)
                                         : say("Above %1, %2 misses %3.", size, loser.name, missedBy(loser));
    }
    const Candidate winner = in(before, after.recommended.value_or(before.candidates.first().option));
    if (!winner.qualifies || !before.recommended)
        return say("Above %1, %2 meets every requirement.", size, winner.name);
    const OptionId loser = in(before, *before.recommended).name;
    if (in(after, *before.recommended).standing.why != in(before, *before.recommended).standing.why)
        return say("Above %1, the burst does not fit the circuits of %2.", size, loser);
    return after.preferred
               ? say("Above %1, %2 ranks ahead of %3 on \"%4\".", size, winner.name, loser, after.preferred->label())
               : say("Above %1, %2 ranks ahead of %3.", size, winner.name, loser);
}

QList<SizeRange> sizeRangesOf(const QList<SizedAnswer>& answers) {
    QList<SizeRange> ranges{{Gbps(0), {}, answers.first().answer.recommended, {}}};
    for (qsizetype at = 1; at < answers.size(); ++at) {
        const SizedAnswer& before = answers[at - 1];
        const Answer& after = answers[at].answer;
        if (after.recommended == before.answer.recommended)
            continue;
        ranges.last().to = before.size;
        ranges.append({before.size, {}, after.recommended, whyItChanges(before.answer, after, before.size)});
    }
    return ranges;
}

void follow(SizedOption& option, qsizetype place, const QList<SizedAnswer>& answers) {
    qsizetype last = -1;
    for (qsizetype at = 0; at < answers.size(); ++at) {
        if (!answers[at].answer.candidates[place].qualifies)
            continue;
        last = at;
        if (const auto value = answers[at].figures[place])
            option.figures.append({answers[at].size, *value});
    }
    option.everQualifies = last >= 0;
    if (last + 1 == answers.size())
        return;
    option.ruledOutBy = missedBy(answers[last + 1].answer.candidates[place]);
    if (option.everQualifies)
        option.qualifiesUpTo = answers[last].size;
}

} // namespace

std::optional<Gbps> BreakEven::noneAbove() const {
    return ranges.size() > 1 && !ranges.last().recommended ? std::optional(ranges.last().from) : std::nullopt;
}

Gbps BreakEven::capacity() const {
    return std::ranges::max_element(options, {}, &SizedOption::carries)->carries;
}

QString BreakEven::nameOf(int option) const {
    return std::ranges::find(options, option, &SizedOption::option)->name.text;
}

bool turnsOnBurst(const Project& project, const Question& question) {
    if (project.study.burst.isEmpty())
        return false;
    const Sections asked = sectionsNamed(project.study, question);
    QList<Option> options = project.options;
    options.removeIf(
        [&](const Option& it) { return !question.options.isEmpty() && !question.options.contains(it.name); });
    const bool circuitsDiffer =
        std::ranges::adjacent_find(options, std::not_equal_to(), &Option::circuits) != options.end();
    return !options.isEmpty() &&
           (asked.has(Section::Burst) || (circuitsDiffer && (asked.has(Section::Cost) || asked.has(Section::Total))));
}

std::optional<BreakEven> breakEvenOf(const Project& project, const QList<Result>& results, int question,
                                     const Work& work) {
    if (!turnsOnBurst(project, project.study.questions[question]))
        return std::nullopt;
    const Gbps size = demandOf(project.study.burst).peak();
    if (size.value <= 0)
        return std::nullopt;
    SizeProbe probe(project, results, question, work);
    BreakEven found{.question = question, .figure = probe.figure(), .size = size};
    for (const Candidate& candidate : probe.candidates()) {
        const auto& burst = results[candidate.option].burst;
        const double load = burst ? burst->peakShare.value_or(0) : 0;
        found.options.append({candidate.option, candidate.name, load > 0 ? size / load : Gbps(0)});
    }
    const QList<SizedAnswer> answers = sweepSizes(probe, size, found.capacity());
    found.largestTried = answers.last().size;
    found.ranges = sizeRangesOf(answers);
    for (qsizetype place = 0; place < found.options.size(); ++place)
        follow(found.options[place], place, answers);
    return found;
}

QList<BreakEven> breakEvensOf(const Project& project, const QList<Result>& results, const Work& work) {
    QList<BreakEven> all;
    for (int question = 0; question < project.study.questions.size(); ++question)
        if (const auto found = breakEvenOf(project, results, question, work))
            all.append(*found);
    return all;
}

} // namespace fabricast
