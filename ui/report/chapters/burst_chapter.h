#pragma once

#include "ui/report/chapters/phrases.h"

namespace fabricast::report {

/// Empty where the study has no burst.
Blocks burstChapter(const Source& source);

/// For the appendix. Empty where the study has no burst.
Blocks cloudTermsSection(const Source& source);

/// The answer at each size of burst, or nothing where the question has no break-even.
QString breakEvenSummary(const Source& source, int question);

/// The chart of the fuller direction.
Chart fullerDirectionChart(const Source& source, const QList<int>& options);

} // namespace fabricast::report
