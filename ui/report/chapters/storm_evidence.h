#pragma once

#include "ui/report/chapters/phrases.h"

namespace fabricast::report {

/// The storm on the drawing of the first of some options and on that of the `cure`, if it differs there; its course;
/// what the cure costs; and the hazards that a watchdog does not settle.
Blocks stormEvidence(const Source& source, const QList<int>& options, std::optional<int> cure);

} // namespace fabricast::report
