#pragma once

#include "core/catalog/catalog_properties.h"
#include "core/model/project.h"

/// The tables of a project's own structs. core/base/property.h says what a row is.
namespace fabricast {

// clang-format off
template <> Table<Project> makeTable();
template <> Table<Study> makeTable();
template <> Table<Job> makeTable();
template <> Table<Burst> makeTable();
template <> Table<Reliability> makeTable();
template <> Table<Economics> makeTable();
template <> Table<Resilience> makeTable();
template <> Table<Waiver> makeTable();
template <> Table<Range> makeTable();
template <> Table<Search> makeTable();
template <> Table<Preference> makeTable();
template <> Table<Question> makeTable();
template <> Table<Requirement> makeTable();
template <> Table<Option> makeTable();
template <> Table<Hall> makeTable();
template <> Table<Group> makeTable();
template <> Table<Bundle> makeTable();
template <> Table<Circuit> makeTable();
template <> Table<Note> makeTable();
template <> Table<Fabric> makeTable();
// clang-format on

} // namespace fabricast
