#pragma once

#include "core/decision/questions/compare.h"
#include "core/model/editing/setting.h"

/// What the ranges of a study's assumptions do to its answers.
namespace fabricast {

/// A range, with the setting that it names.
struct Uncertain {
    Setting setting;
    QString label; ///< the setting's, with its option where options differ in it
    Unit unit = Unit::None;
    double low = 0;
    double high = 0;
    std::optional<double> assumed; ///< empty where the setting is left out
    QString how;

    [[nodiscard]] QString format(double value) const { return formatNumber(value, unit); }
    /// From 0 at the low end to 1 at the high one. A range that spans a factor of ten or more is taken by its
    /// logarithm.
    [[nodiscard]] double at(double position) const;
    [[nodiscard]] double positionOf(double value) const;
    /// Where a search for flips sets out: at the assumed value, or else half way.
    [[nodiscard]] double start() const { return assumed ? positionOf(*assumed) : 0.5; }
    /// The value below which `share` of the samples lie: a triangle that peaks at the assumed value, or else even.
    [[nodiscard]] double quantile(double share) const;
};

struct Ranges {
    QList<Uncertain> inUse;
    QList<Uncertain> unused; ///< on settings that the study does not use
};

/// A range is stretched to reach its assumed value.
/// Throws InputError for a range that names no number, is upside down, or leaves what the setting allows.
Ranges rangesOf(const Project& project);

/// Where, going from the assumed value, the recommendation first changes.
struct Flip {
    double at = 0;
    std::optional<int> to; ///< empty where no option qualifies beyond it
    QString why;           ///< why today's choice then loses, as a sentence; empty if there is none today
};

/// One assumption at each end of its range, with the others as assumed.
struct Swing {
    int range = 0;
    QList<std::optional<double>> atLow; ///< by figure of the question
    QList<std::optional<double>> atHigh;
    std::optional<Flip> below;
    std::optional<Flip> above;
};

struct Firmness {
    std::optional<int> recommended;
    int shown = 0;         ///< the option whose figures swing: the recommended one, or else the first asked about
    QList<Metric> figures; ///< those that the question reads, the one that swings most first
    QList<std::optional<double>> asAssumed;
    QList<Swing> swings;   ///< of the ranges that move a figure or the answer, the widest on the first figure first
    QList<int> wins;       ///< by option: the samples in which it is recommended
    int noneQualifies = 0; ///< the samples in which none is
    int holds = 0;         ///< the samples with today's answer
};

struct Uncertainty {
    QList<Uncertain> ranges;
    int samples = 0;           ///< each draws every range at once, independently
    QList<Firmness> questions; ///< empty with no range
    QList<Uncertain> unused;
};

constexpr int usualSamples = 200;

/// Seeded by the study, and the same on any number of cores. Throws InputError and Cancelled.
Uncertainty uncertaintyOf(const Project& project, int samples = usualSamples, const Work& work = {});

} // namespace fabricast
