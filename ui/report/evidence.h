#pragma once

#include "core/decision/questions/break_even.h"
#include "core/decision/rollout/migration.h"
#include "core/decision/uncertainty/uncertainty.h"

namespace fabricast::report {

struct Migration {
    int from = 0;
    int to = 0;
    QList<MigrationStep> steps;
};

/// What a report needs beyond the comparison. It is the slow part, and a new title or logo leaves it as it is.
struct Groundwork {
    QList<BreakEven> breakEvens = {};
    Uncertainty uncertainty = {};
    QString rangeFault = {};      ///< why the study's ranges could not be tried
    QList<int> destinations = {}; ///< see destinationsOf()
    /// From the first option to each destination. Where several share a recommended option on the way, from that one.
    QList<Migration> migrations = {};
};

/// Throws Cancelled.
Groundwork groundworkOf(const Project& project, const Comparison& comparison, const Work& work = {});

/// The project without what only the report's pages read. Two projects that are then equal have equal groundwork.
Project withoutReportFields(Project project);

} // namespace fabricast::report
