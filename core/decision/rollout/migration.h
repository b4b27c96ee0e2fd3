#pragma once

#include "core/decision/questions/compare.h"
#include "core/model/editing/describe.h"

/// The way from one option to another, a step at a time.
namespace fabricast {

/// What is analysed of the designs on the way.
Sections seenInMigration();

struct MigrationStep {
    QList<RolloutStage> stages; ///< several where the first alone would leave the design broken
    QList<Difference> changes;
    Result result; ///< of the design as this step leaves it
};

/// Each design on the way is analysed. No step leaves one that is invalid, has a kind of design error that neither end
/// has, or stops a job that runs at both ends. Empty where the options differ only in prices and words.
QList<MigrationStep> migrationOf(const Project& project, const QList<Result>& results, int from, int to,
                                 const Work& work = {});

/// Whether `option` makes every change that `other` makes to the first option, prices aside.
bool goesAsFarAs(const Project& project, int option, int other);

/// The recommended options, other than the first option, whose changes no other recommended option makes too.
QList<int> destinationsOf(const Project& project, const QList<Answer>& answers);

} // namespace fabricast
