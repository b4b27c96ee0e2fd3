#pragma once

#include "core/decision/questions/break_even.h"
#include "core/decision/rollout/migration.h"
#include "core/decision/uncertainty/uncertainty.h"

namespace fabricast {

struct Migration {
    int from = 0;
    int to = 0;
    QList<MigrationStep> steps;
};

/// What backs a comparison's answers: their break-evens, how firm they are, and the way to the recommended options.
struct Evidence {
    QList<BreakEven> breakEvens = {};
    Uncertainty uncertainty = {};
    QString rangeFault = {};      ///< the message of the InputError, where the ranges could not be tried
    QList<int> destinations = {}; ///< see destinationsOf()
    /// From the first option to each destination. Where several share a recommended option on the way, from that one.
    QList<Migration> migrations = {};
};

/// Throws Cancelled.
Evidence evidenceFor(const Project& project, const Comparison& comparison, const Work& work = {});

} // namespace fabricast
