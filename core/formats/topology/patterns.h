#pragma once

#include "core/catalog/catalog.h"
#include "core/model/design/option.h"

namespace fabricast::importing {

/// Turns a list into the pattern that has the very same cables, if there is one. A host's pairs must be in the order
/// of its NICs. Where a mesh has all but a few of them, those few are returned.
QList<IndexPair> fitPattern(const Catalog& catalog, const Option& option, Bundle& bundle);

} // namespace fabricast::importing
