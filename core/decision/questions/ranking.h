#pragma once

#include "core/decision/metrics/metrics.h"

namespace fabricast {

struct Weighed {
    Metric metric;
    double share = 0; ///< of all the weights
};

/// The figures that rank a question's options, the heaviest first. A failure's slowdown ranks in seconds.
QList<Weighed> weighedBy(const Study& study, const Question& question);

/// How near a value comes to the best: the smaller of the two over the larger, so 1 for the best and 0.5 for twice the
/// cost or half the speed. Unlike a rank, it leaves a small difference small.
double nearness(double value, double best);

/// For each result, its nearness to the best of them on each figure, times that figure's share. All have every figure.
QList<QList<double>> pointsOf(const QList<Weighed>& weighed, const QList<const Result*>& results);

/// Whether an option has all that `choice` adds to its base or, where that is nothing, makes every change that it
/// makes. An option holds itself.
bool holdsChangesOf(const Project& project, int option, int choice);

} // namespace fabricast
