#include "core/decision/questions/break_even.h"

#include "core/analysis/burst/result.h"
#include "core/analysis/cost/cost.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/review/alone.h"
#include "core/analysis/review/result.h"
#include "core/analysis/sections.h"
#include "core/decision/questions/compare.h"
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
        const QList<Weighed> ranking = weighedBy(project.study, m_question);
        m_figure = ranking.isEmpty() ? metricNamed(project.study, MetricId("cost.monthly")) : ranking.first().metric;
        m_sections.add(m_figure.info->section);
        for (int option = 0; option < project.options.size(); ++option)
            if (m_asIs.candidateOf(option) != nullptr || project.options[option].name == m_question.budgetOver)
                m_clusters.try_emplace(option, m_priced, option, work.quiet());
    }

    [[nodiscard]] const Metric& figure() const { return m_figure; }
    [[nodiscard]] const QList<Candidate>& candidates() const { return m_asIs.candidates; }

    SizedAnswer at(Gbps size) {
        m_priced.study.burst = scaledTo(m_project.study.burst, size); // which every cluster sees
        for (const auto& [option, cluster] : m_clusters) {
            m_work.checkStop();
            Result& result = m_results[option];
            if (m_sections.has(Section::Burst))
                result.burst = analyzeBurst(cluster.study.burst, besideReplication(cluster));
            if (m_sections.has(Section::Cost) || m_sections.has(Section::Total))
                result.cost = costOf(cluster);
            if (m_sections.has(Section::Total))
                result.total = totalCostOf(cluster, result);
            // No other error turns on the size.
            result.checks.removeIf([](const Finding& it) { return it.rule == Rule::BurstUnserved; });
            if (const auto unserved = checks::unservedBurstIn(cluster))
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
    std::map<int, Cluster> m_clusters;
};

/// Bisects between the last answer and `high` wherever two answers differ, and appends what it finds, with `high`. It
/// goes finer while the two sizes would be shown differently, so that the digits shown are those of the true edge.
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

SizeRange rangeAbove(Gbps size, const Answer& below, const Answer& above) {
    using enum SizeRange::Start;
    const Candidate* was = below.candidateOf(below.recommended);
    if (was == nullptr)
        return {size, {}, above.recommended, Qualifies};
    const Candidate& loser = *above.candidateOf(was->option);
    const auto start = !loser.qualifies                                   ? RuledOut
                       : !below.candidateOf(above.recommended)->qualifies ? Qualifies
                       : loser.standing.errors != was->standing.errors    ? Overflows
                                                                          : RanksAhead;
    return {size, {}, above.recommended, start, loser};
}

QList<SizeRange> sizeRangesOf(const QList<SizedAnswer>& answers) {
    QList<SizeRange> ranges{{Gbps(0), {}, answers.first().answer.recommended}};
    for (qsizetype at = 1; at < answers.size(); ++at) {
        const SizedAnswer& before = answers[at - 1];
        const Answer& after = answers[at].answer;
        if (after.recommended == before.answer.recommended)
            continue;
        ranges.last().to = before.size;
        ranges.append(rangeAbove(before.size, before.answer, after));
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
    option.ruledOut = answers[last + 1].answer.candidates[place];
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
    const Sections asked = sectionsOf(figuresAsked(project.study, question));
    QList<Option> options = project.options;
    options.removeIf([&](const Option& it) { return !question.asksAbout(it.name); });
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
    found.ranksAlone = answers.last().answer.preferred.has_value();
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
