#pragma once

#include "core/decision/questions/compare.h"

/// How a question's answer depends on the size of the cloud burst. A size is the peak of the busier direction, and
/// the whole demand is scaled with it.
namespace fabricast {

/// Sizes over which the answer stays the same.
struct SizeRange {
    /// What changes at `from`: the answer below it is ruled out, this one starts to qualify, the burst no longer fits
    /// the circuits of the one below, or this one ranks ahead.
    enum class Start : std::uint8_t { Zero, RuledOut, Qualifies, Overflows, RanksAhead };

    Gbps from;
    std::optional<Gbps> to;         ///< empty for the last
    std::optional<int> recommended; ///< index of the option; empty where none qualifies
    Start start = Start::Zero;
    Candidate loser = {}; ///< the answer below `from`, as it fares above
};

struct SizedFigure {
    Gbps size;
    double value = 0;
};

/// One of the question's options, over every size.
struct SizedOption {
    int option = 0;
    OptionId name;
    Gbps carries; ///< the largest size that its active circuits carry
    bool everQualifies = false;
    std::optional<Gbps> qualifiesUpTo; ///< empty if it never does, or does at the largest size tried
    Candidate ruledOut;                ///< as it fares above that, or at the smallest size if it never qualifies
    QList<SizedFigure> figures;        ///< where it qualifies, by rising size
};

struct BreakEven {
    int question = 0;
    Metric figure;           ///< the one preferred, or else the monthly cost
    Gbps size;               ///< the study's own
    bool ranksAlone = false; ///< the question prefers that one figure
    Gbps largestTried;
    QList<SizeRange> ranges; ///< from 0 upwards
    QList<SizedOption> options;

    /// The size above which no option meets every requirement, if some does below it.
    [[nodiscard]] std::optional<Gbps> noneAbove() const;
    /// The largest size that any option's active circuits carry.
    [[nodiscard]] Gbps capacity() const;
    [[nodiscard]] QString nameOf(int option) const;
};

/// Whether the study has a burst, and the question asks for one of its figures or for the cost of different circuits.
bool turnsOnBurst(const Project& project, const Question& question);

/// Takes one whole result for each option, and works out only the burst and the costs again. Nothing where the
/// question does not turn on the burst.
std::optional<BreakEven> breakEvenOf(const Project& project, const QList<Result>& results, int question,
                                     const Work& work = {});

/// For each question that has one.
QList<BreakEven> breakEvensOf(const Project& project, const QList<Result>& results, const Work& work = {});

} // namespace fabricast
