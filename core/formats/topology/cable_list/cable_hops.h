#pragma once

#include "core/formats/topology/cable_list/cable_columns.h"

/// Rows that hold several cables side by side.
namespace fabricast::importing {

/// Of a header with a column for hosts and one for each of their NICs, as "Server, Rail 0, Rail 1". It gives the
/// columns of the first NIC's cables.
std::optional<CableColumns> columnsByNic(const CsvTable& table);

/// The columns of a row's other cables: those of the other NICs, or of the next hops in "Server, Leaf, Spine". May
/// correct a port of `first`. Throws InputError for a hop whose cables cannot be counted.
std::vector<CableColumns> furtherCablesOfRow(CableColumns& first);

/// The headings of the columns that none of these reads.
QStringList unreadHeadings(const CableColumns& first, const std::vector<CableColumns>& others);

/// Its column would name switches or servers.
bool headsDevices(const QString& heading);

} // namespace fabricast::importing
