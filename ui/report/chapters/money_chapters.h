#pragma once

#include "ui/report/chapters/phrases.h"

namespace fabricast::report {

/// The total cost of each option, and the payback of each.
Blocks costChapter(const Source& source);

/// Empty for a study with no data to protect and no inference service.
Blocks resilienceChapter(const Source& source);

/// For the appendix: the items, the ports and the racks.
Blocks materialsSection(const Source& source);

/// For page one: when an option pays back against the first. Empty where it has no such time.
QString paybackRemark(const Source& source, int option);

/// One bar for the options whose bars would look the same.
Chart withLikeBarsFolded(Chart chart);

/// One row for each option, beside a first column that names it. Options with the same cells share a row.
Table tableOfOptions(const Source& source, const QList<Column>& columns,
                     const std::function<QList<Cell>(const Result&)>& cellsOf);

} // namespace fabricast::report
