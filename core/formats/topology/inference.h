#pragma once

#include "core/formats/topology/site.h"

/// From what a file says to what it means. The user's choice counts first, then what the file states, then the wiring,
/// and last a name. Each step adds its remarks to the site, and its reasons to the devices.
namespace fabricast::importing {

/// Leaves only the hosts and switches of the GPU fabric, in the order of their names, and each cable once.
void keepFabric(Site& site, const ImportSettings& settings);

/// Throws InputError for a choice that names no device.
void applyRoleChoices(Site& site, const QList<RoleChoice>& choices);

/// What each device gives away by itself: by the file's words, its ports and its name.
void readNatures(Site& site, bool keepsManagement);

/// Makes each unknown device a host or a switch by what it is joined to, and corrects the guesses that this disproves.
void tellHostsFromSwitches(Site& site);

/// By cable: whether it is a GPU server's way to storage or the front end, and none of its rails.
std::vector<bool> sideNicsIn(const Site& site);

/// Gives each switch its tier, and servers to the leaves of a site that has none if the settings ask for it.
void assignTiers(Site& site, const ImportSettings& settings);

/// Whether the hosts are the trays of NVL72 racks: by all their names, or by domains of which the largest has 18.
bool holdsTrays(const Site& site);

void assignHalls(Site& site);

} // namespace fabricast::importing
