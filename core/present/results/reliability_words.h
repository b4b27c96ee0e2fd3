#pragma once

#include "core/analysis/goodput/result.h"
#include "core/analysis/results.h"

namespace fabricast {

/// "checkpoints", "early_life"...
QString lossKey(Loss loss);
/// "Checkpoints", "Early-life failures"...
QString lossLabel(Loss loss);

/// "spine-a[1] – spine-b[1]"
QString cableText(const LinkRef& ends);
/// "Switch spine-a[0]", "Power feed A"
QString whatFails(const FailedPart& failed);
/// "Switches spine[0] and spine[1]", "Hall a + Circuit isp"
QString whatFails(const FailureCase& failure);
/// As --fail takes them.
QStringList partNames(const FailureCase& failure);

/// How the loop comes about, as a sentence.
QString causeOf(const BufferLoop& loop);

} // namespace fabricast
