#include "core/decision/uncertainty/uncertainty.h"

#include "core/decision/uncertainty/what_if.h"
#include "core/network/mixing.h"

#include <numeric>

namespace fabricast {
namespace {

/// Each side of a range is tried at this many even steps. A change that comes and goes between two of them is missed.
constexpr int stepsToAnEnd = 3;
/// A flip is narrowed down to this share of its range, and then on to the finer one while its two sides read
/// differently.
constexpr double flipPrecision = 1.0 / 1024;
constexpr double finestFlipPrecision = flipPrecision / 64;

QList<std::optional<double>> valuesIn(const Result& result, const QList<Metric>& figures) {
    QList<std::optional<double>> values;
    for (const Metric& figure : figures)
        values.append(figure.valueIn(result));
    return values;
}

/// One range on its own, from the assumed value out to one end.
class Walk {
public:
    Walk(const Project& project, const WhatIf& whatIf, const Uncertain& range, double end, const Work& work)
        : m_project(project), m_whatIf(whatIf), m_range(range), m_work(work), m_end(end) {}

    const Comparison& atEnd() { return tried(m_end); }

    std::optional<Flip> flipOf(int question) {
        const auto today = m_whatIf.asIs().answers[question].recommended;
        const auto holds = [&](double position) { return tried(position).answers[question].recommended == today; };
        double inside = m_range.start();
        for (int step = 1; step <= stepsToAnEnd; ++step) {
            double outside = std::lerp(m_range.start(), m_end, static_cast<double>(step) / stepsToAnEnd);
            if (holds(outside)) {
                inside = outside;
                continue;
            }
            while (std::abs(outside - inside) > (readAlike(inside, outside) ? flipPrecision : finestFlipPrecision)) {
                const double middle = std::midpoint(inside, outside);
                (holds(middle) ? inside : outside) = middle;
            }
            const Answer& answer = tried(outside).answers[question];
            const Candidate* loser = answer.candidateOf(today);
            return Flip{m_range.at(outside), answer.recommended,
                        loser != nullptr ? std::optional(*loser) : std::nullopt};
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool readAlike(double a, double b) const {
        return m_range.format(m_range.at(a)) == m_range.format(m_range.at(b));
    }

    const Comparison& tried(double position) {
        const double value = m_range.at(position);
        if (value == m_range.assumed)
            return m_whatIf.asIs();
        if (!m_tried.contains(value))
            m_tried[value] = m_whatIf.of(
                withSettings(m_project, {{m_range.setting, m_range.setting.valueFor(m_project, value)}}), m_work);
        return m_tried[value];
    }

    const Project& m_project;
    const WhatIf& m_whatIf;
    const Uncertain& m_range;
    const Work& m_work;
    double m_end;
    std::map<double, Comparison> m_tried;
};

/// A Latin hypercube: each range has one sample in each of `count` equally likely slices, in an order of its own.
std::vector<double> drawsOf(const Uncertain& range, int count, std::uint64_t seed) {
    std::vector<int> slices(count);
    std::iota(slices.begin(), slices.end(), 0);
    std::ranges::sort(slices, {}, [&](int slice) { return mixed(seed, slice); });
    std::vector<double> draws;
    draws.reserve(count);
    for (const int slice : slices)
        draws.push_back(range.quantile((slice + 0.5) / count));
    return draws;
}

/// A range keeps its draws when others are added or reordered.
std::uint64_t seedOf(const Uncertain& range, int studySeed) {
    std::uint64_t seed = mixed(studySeed, range.setting.option);
    for (const QChar letter : range.setting.id().text)
        seed = mixed(seed, letter.unicode());
    return seed;
}

double widthOf(const Swing& swing, qsizetype figure) {
    const auto low = swing.atLow[figure];
    const auto high = swing.atHigh[figure];
    return low && high ? std::abs(*high - *low) : 0;
}

/// Drops the ranges that do nothing, and puts the figure and the ranges that swing most first.
void putInOrder(Firmness& firmness) {
    firmness.swings.removeIf([&](const Swing& it) {
        return it.atLow == firmness.asAssumed && it.atHigh == firmness.asAssumed && !it.below && !it.above;
    });
    if (firmness.figures.isEmpty())
        return;
    QList<double> reach(firmness.figures.size());
    for (qsizetype figure = 0; figure < reach.size(); ++figure)
        for (const Swing& swing : std::as_const(firmness.swings))
            if (widthOf(swing, figure) > 0)
                reach[figure] += 1 - nearness(swing.atLow[figure].value_or(0), swing.atHigh[figure].value_or(0));
    const qsizetype widest = std::ranges::max_element(reach) - reach.begin();
    firmness.figures.move(widest, 0);
    firmness.asAssumed.move(widest, 0);
    for (Swing& swing : firmness.swings) {
        swing.atLow.move(widest, 0);
        swing.atHigh.move(widest, 0);
    }
    std::ranges::stable_sort(firmness.swings, std::greater(), [](const Swing& it) { return widthOf(it, 0); });
}

class Sampler {
public:
    Sampler(const Project& project, Uncertainty& found, const Work& work)
        : m_project(project), m_found(found), m_work(work.quiet()), m_whatIf(project, m_work),
          m_sides(found.ranges.size() * 2), m_winners(found.samples) {
        for (const Uncertain& range : std::as_const(found.ranges))
            m_draws.push_back(drawsOf(range, found.samples, seedOf(range, project.study.seed)));
        for (int question = 0; question < project.study.questions.size(); ++question) {
            const Answer& answer = m_whatIf.asIs().answers[question];
            Firmness firmness{answer.recommended, answer.recommended.value_or(answer.candidates.first().option),
                              figuresAsked(project.study, project.study.questions[question])};
            firmness.asAssumed = valuesIn(m_whatIf.asIs().results[firmness.shown], firmness.figures);
            firmness.wins.resize(project.options.size());
            found.questions.append(firmness);
        }
    }

    void run(const Work& work) {
        inParallel(m_sides.size() + m_winners.size(), work, [&](std::size_t task) {
            if (task < m_sides.size())
                walk(task);
            else
                sample(task - m_sides.size());
        });
        for (int question = 0; question < m_found.questions.size(); ++question)
            gather(question);
    }

private:
    struct Side {
        QList<std::optional<double>> values;
        std::optional<Flip> flip;
    };

    void walk(std::size_t side) {
        Walk walk(m_project, m_whatIf, m_found.ranges.at(static_cast<qsizetype>(side / 2)),
                  static_cast<double>(side % 2), m_work);
        for (int question = 0; question < m_found.questions.size(); ++question) {
            const Firmness& firmness = m_found.questions.at(question);
            m_sides[side].push_back(
                {valuesIn(walk.atEnd().results[firmness.shown], firmness.figures), walk.flipOf(question)});
        }
    }

    void sample(std::size_t number) {
        QList<std::pair<Setting, Value>> values;
        for (const Uncertain& range : std::as_const(m_found.ranges))
            values.append({range.setting, range.setting.valueFor(m_project, m_draws[values.size()][number])});
        m_winners[number] = m_whatIf.winnersOf(withSettings(m_project, values), m_work);
    }

    void gather(int question) {
        Firmness& firmness = m_found.questions[question];
        for (std::size_t side = 0; side < m_sides.size(); side += 2) {
            const Side& low = m_sides[side][question];
            const Side& high = m_sides[side + 1][question];
            firmness.swings.append({static_cast<int>(side / 2), low.values, high.values, low.flip, high.flip});
        }
        for (const auto& winners : m_winners) {
            const std::optional<int> winner = winners[question];
            ++(winner ? firmness.wins[*winner] : firmness.noneQualifies);
            firmness.holds += winner == firmness.recommended ? 1 : 0;
        }
        putInOrder(firmness);
    }

    const Project& m_project;
    Uncertainty& m_found;
    Work m_work;
    WhatIf m_whatIf;
    std::vector<std::vector<double>> m_draws;         ///< by range, then sample
    std::vector<std::vector<Side>> m_sides;           ///< low and high for each range, then by question
    std::vector<QList<std::optional<int>>> m_winners; ///< by sample, then question
};

Measurement largestEffectOf(const Uncertainty& uncertainty, int range) {
    Measurement largest{range};
    for (const Firmness& firmness : uncertainty.questions) {
        const auto swing = std::ranges::find(firmness.swings, range, &Swing::range);
        for (qsizetype at = 0; swing != firmness.swings.end() && at < firmness.figures.size(); ++at) {
            const Metric& figure = firmness.figures[at];
            const auto low = swing->atLow[at];
            const auto high = swing->atHigh[at];
            const double effect = low && high ? 1 - nearness(*low, *high) : static_cast<double>(low != high);
            if (effect > largest.effect && !figure.readsAlike(low, high))
                largest = {range, {}, effect, figure, firmness.shown, low, high};
        }
    }
    return largest;
}

} // namespace

Uncertainty uncertaintyOf(const Project& project, int samples, const Work& work) {
    validateQuestions(project.study);
    const Ranges ranges = rangesOf(project);
    Uncertainty found{ranges.inUse, samples, {}, ranges.unused};
    if (!found.ranges.isEmpty() && !project.study.questions.isEmpty())
        Sampler(project, found, work).run(work);
    return found;
}

QList<Turn> turnsOf(const Uncertainty& uncertainty) {
    QList<Turn> turns;
    for (int question = 0; question < uncertainty.questions.size(); ++question) {
        for (const Swing& swing : uncertainty.questions[question].swings) {
            const Uncertain& range = uncertainty.ranges[swing.range];
            for (const auto& [flip, above] : {std::pair(swing.below, false), {swing.above, true}})
                if (flip)
                    turns.append(
                        {*flip, question, swing.range, above, std::abs(range.positionOf(flip->at) - range.start())});
        }
    }
    std::ranges::stable_sort(turns, {}, &Turn::distance);
    return turns;
}

QList<Measurement> measurementsToMake(const Uncertainty& uncertainty) {
    const QList<Turn> turns = turnsOf(uncertainty);
    QList<Measurement> all;
    for (int range = 0; range < uncertainty.ranges.size(); ++range) {
        Measurement next = largestEffectOf(uncertainty, range);
        std::ranges::copy_if(turns, std::back_inserter(next.turns), [&](const Turn& it) { return it.range == range; });
        if (next.isDecisive() || next.effect > 0)
            all.append(next);
    }
    // An effect and a distance are each at most 1, so every flip ranks above every effect.
    std::ranges::stable_sort(all, std::greater(), [](const Measurement& it) {
        return it.isDecisive() ? 3 - it.turns.first().distance : it.effect;
    });
    return all;
}

} // namespace fabricast
