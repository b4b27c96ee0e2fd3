#pragma once

#include "core/formats/topology/cable_list/cable_tables.h"

/// A device that is written once for all its rows.
namespace fabricast::importing {

/// Gives every row of a workbook's merged cell its text. `table` tells what the columns mean.
void writeOutMerged(QList<CsvRow>& rows, const QList<MergedCells>& merged, const CableTable& table);

/// The same where only blanks are left to tell, as in a sheet that was saved as CSV. Gives how many rows got a device.
qsizetype fillBlanksFromAbove(CableTable& table);

/// Replaces ditto marks by the cell above.
void writeOutDittos(CableTable& table);

} // namespace fabricast::importing
