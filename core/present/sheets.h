#pragma once

#include "core/decision/questions/compare.h"
#include "core/formats/tables/sheet.h"

/// Results for a spreadsheet. The first sheet of each list stands alone, for a CSV file.
namespace fabricast {

/// Items, ports and racks. Each result needs only its cost.
QList<Sheet> billSheets(const QList<Result>& results);

/// Every figure of every option, then the paybacks and the answers.
QList<Sheet> comparisonSheets(const Project& project, const Comparison& comparison);

} // namespace fabricast
