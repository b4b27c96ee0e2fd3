#pragma once

#include "core/formats/topology/import.h"
#include "core/formats/topology/site.h"

namespace fabricast::importing {

/// The project for a site whose devices all have their nature, tier and hall. Throws InputError.
Imported assembled(Site& site, const ImportSettings& settings);

} // namespace fabricast::importing
