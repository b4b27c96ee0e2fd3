#pragma once

#include "core/catalog/catalog.h"
#include "core/model/design/option.h"

namespace fabricast {

/// The order in which an option's halls, groups and bundles are numbered.
struct Numbering {
    QList<HallId> halls;
    QList<GroupId> groups;
    QList<BundleId> bundles;
};

/// For whatever lists devices and cables for people or for other tools.
Numbering numberingByName(const Option& option);

/// For analyses. Hashes, placement and ties depend on the numbers, so these come from hardware and wiring, and a new
/// name changes no result. Larger and faster things come first. Names only order things that are otherwise identical.
Numbering numberingByShape(const Catalog& catalog, const Option& option);

} // namespace fabricast
