#pragma once

#include "ui/answers/exhibits.h"

namespace fabricast {

Exhibit itemsExhibit(const Standpoint& from);
/// Every option against the baseline, the one in view first.
Exhibit paybackExhibit(const Standpoint& from);

} // namespace fabricast
