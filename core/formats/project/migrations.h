#pragma once

#include "core/model/editing/describe.h"

/// Brings projects that were stored by earlier releases up to date, from SQLite and from JSON alike.
namespace fabricast {

/// The version of the stored fields: SQLite's user_version, and JSON's "schema".
constexpr int schemaVersion = 3;

/// Throws InputError for a version that this program cannot read.
void requireKnownSchema(int version);

struct OpenedProject {
    Project project;
    QList<ChangedValue> changes; ///< what the migrations did
};

/// Takes a valid project through each step from `version` to the newest. Fields that `version` did not have hold
/// their defaults.
OpenedProject migrated(const Project& stored, int version);

} // namespace fabricast
