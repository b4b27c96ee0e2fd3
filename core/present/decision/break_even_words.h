#pragma once

#include "core/decision/questions/break_even.h"

namespace fabricast {

/// "Up to 1.5 Gbit/s"
QString sizesOf(const SizeRange& range);

/// Why the answer changes where the range starts. Empty for the first.
QString whyOf(const BreakEven& breakEven, const SizeRange& range);

/// The answer at each size, in one or two sentences.
QString summaryOf(const BreakEven& breakEven);

/// The summary, why the answer changes where it does, and how much any circuits carry.
QStringList reasonsOf(const BreakEven& breakEven);

} // namespace fabricast
