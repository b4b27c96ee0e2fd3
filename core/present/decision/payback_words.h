#pragma once

#include "core/decision/questions/payback.h"

namespace fabricast {

/// "after", "never"...
QString paybackKey(Payback::Kind kind);

/// "2.1 months", "At once", "Never".
QString paybackBrief(const Payback& payback);

/// Whole sentences with the arithmetic.
QString paybackSentence(const Payback& payback, const QList<Result>& results);

} // namespace fabricast
