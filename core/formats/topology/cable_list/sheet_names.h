#pragma once

#include <QString>

/// What the name of a workbook's sheet says about its cables.
namespace fabricast::importing {

/// "Decommissioned", "Cables (old)" or "Planned".
bool isSheetOutOfUse(const QString& name);

/// "Hall A" of "Hall A compute". Nothing for "Hall A to B".
QString hallOfSheet(const QString& name);

} // namespace fabricast::importing
