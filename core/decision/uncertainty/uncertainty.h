#pragma once

#include "core/decision/questions/compare.h"
#include "core/decision/uncertainty/ranges.h"

/// What the ranges of a study's assumptions do to its answers.
namespace fabricast {

/// Where, going from the assumed value, the recommendation first changes.
struct Flip {
    double at = 0;
    std::optional<int> to;          ///< empty where no option qualifies beyond it
    std::optional<Candidate> loser; ///< today's choice, as it fares there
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

/// A flip, with the side of the assumed value that it is on.
struct Turn : Flip {
    int question = 0;
    int range = 0;
    bool above = false;
    double distance = 0; ///< from the assumed value, as a share of the range
};

/// The flips of every question, the nearest first.
QList<Turn> turnsOf(const Uncertainty& uncertainty);

/// An assumption that is worth measuring.
struct Measurement {
    int range = 0;
    QList<Turn> turns = {}; ///< at which it changes an answer on its own, the nearest first
    double effect = 0;      ///< on the figure that it moves most, as a share of that figure
    Metric figure = {};
    int option = 0; ///< whose figure that is
    std::optional<double> atLow = {};
    std::optional<double> atHigh = {};

    [[nodiscard]] bool isDecisive() const { return !turns.isEmpty(); }
};

/// Those that can change an answer come first. One that moves no figure of any question is left out.
QList<Measurement> measurementsToMake(const Uncertainty& uncertainty);

} // namespace fabricast
