#pragma once

#include "core/model/editing/catalog_import.h"

/// What a migration or a catalog file did to a project, in words.
namespace fabricast {

/// One line for each value.
QStringList linesOf(const QList<ChangedValue>& changes);

/// The counts, then one line for each value that is replaced, and one for each model that is added.
QStringList linesOf(const CatalogImport& done);

} // namespace fabricast
