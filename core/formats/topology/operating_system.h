#pragma once

#include "core/formats/topology/site.h"

namespace fabricast::importing {

/// Host, Switch or Unknown, by the name of an image ("cumulus-vx-5.9") or what a device says of itself in LLDP.
Nature natureOfOperatingSystem(const QString& text);

/// Cumulus Linux and SONiC call a switch's management port eth0, which on a host may be any port.
Plug withManagementNamed(const Site& site, const Plug& plug);

} // namespace fabricast::importing
