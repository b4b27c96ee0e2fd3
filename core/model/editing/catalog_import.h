#pragma once

#include "core/model/editing/describe.h"

namespace fabricast {

/// A project with the models of a catalog file copied into it, and what became of each of them.
struct CatalogImport {
    Project project;
    QList<Address> added;
    QList<Address> replaced;
    QList<Address> unchanged;
    QList<ChangedValue> changes; ///< in the models that are replaced
};

/// A model takes the place of the project's own of that name, wherever that is used. Throws InputError if the project
/// would not be valid.
CatalogImport importCatalog(const Project& project, const Catalog& file);

} // namespace fabricast
