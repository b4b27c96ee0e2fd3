#pragma once

#include "core/decision/questions/compare.h"

/// How a question's answer depends on the size of the cloud burst. A size is the peak of the busier direction, and
/// the whole demand is scaled with it.
namespace fabricast {

/// Sizes over which the answer stays the same.
struct SizeRange {
    Gbps from;
    std::optional<Gbps> to;         ///< empty for the last
    std::optional<int> recommended; ///< index of the option; empty where none qualifies
    QString why;                    ///< a sentence on what changes at `from`; empty for the first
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
    QString ruledOutBy;                ///< the requirement that it misses above that, or at every size
    QList<SizedFigure> figures;        ///< where it qualifies, by rising size
};

struct BreakEven {
    int question = 0;
    Metric figure; ///< the one preferred, or else the monthly cost
    Gbps size;     ///< the study's own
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

/// "Up to 1.5 Gbit/s"
QString sizesOf(const SizeRange& range);

/// The answer at each size, in one or two sentences.
QString summaryOf(const BreakEven& breakEven);

/// The summary, why the answer changes where it does, and how much any circuits carry.
QStringList reasonsOf(const BreakEven& breakEven);

} // namespace fabricast
