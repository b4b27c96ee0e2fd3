#pragma once

#include "core/model/design/catalog.h"
#include "core/model/design/option.h"

namespace fabricast {

/// The order in which an option's things are given their numbers.
struct Numbering {
    QList<HallId> halls;
    QList<GroupId> groups;
    QList<BundleId> bundles;
};

/// For whatever lists devices and cables for people or for other tools.
Numbering numberingByName(const Option& option);

/// For analyses: hashes, placement and ties all follow from the numbers, so these follow from what the things are and
/// how they are wired. The larger and quicker come first. Names only order things that nothing else tells apart.
Numbering numberingByShape(const Catalog& catalog, const Option& option);

} // namespace fabricast
