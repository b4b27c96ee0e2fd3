#include "core/formats/project/migrations.h"

#include "core/model/design/offers.h"

#include <array>

namespace fabricast {
namespace {

/// A value that is taken from a built-in model is as much an assumption in the copy as it is there.
template <class Model>
void carryAssumedMarks(const QMap<ModelId, Model>& before, QMap<ModelId, Model>& after,
                       const QMap<ModelId, Model>& builtIn) {
    for (const auto& [name, model] : after.asKeyValueRange())
        for (const auto& row : properties<Model>())
            if (row.purpose == Purpose::Setting && row.get(model) != row.get(before[name]) &&
                builtIn[name].assumed.contains(row.key) && !model.assumed.contains(row.key))
                model.assumed.append(row.key);
}

/// Version 2 could not say what hardware offers, so its copies of built-in models learn that from the originals.
Project toVersion3(Project project) {
    const Catalog stored = std::exchange(project.catalog, withKnownOffers(project.catalog));
    carryAssumedMarks(stored.servers, project.catalog.servers, builtInCatalog().servers);
    carryAssumedMarks(stored.switches, project.catalog.switches, builtInCatalog().switches);
    return project;
}

/// Version 2 only added fields.
Project toVersion2(Project project) {
    return project;
}

constexpr std::array migrationSteps{toVersion2, toVersion3};
static_assert(migrationSteps.size() == schemaVersion - 1, "each new version needs its step");

} // namespace

void requireKnownSchema(int version) {
    if (version > schemaVersion)
        throw InputError({}, say("was saved by a newer Fabricast: it has format version %1, and this one reads up to "
                                 "version %2.",
                                 version, schemaVersion));
    if (version < 1)
        throw InputError(
            {}, say("has format version %1, and this Fabricast reads versions 1 to %2.", version, schemaVersion));
}

OpenedProject migrated(const Project& stored, int version) {
    Project project = stored;
    for (const auto step : std::span(migrationSteps).subspan(version - 1))
        project = step(project);
    return {project, changedValues(stored, project)};
}

} // namespace fabricast
