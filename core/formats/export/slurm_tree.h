#pragma once

#include "core/formats/export/writers.h"

namespace fabricast::exporting {

/// A switch as Slurm sees it.
struct SlurmSwitch {
    QString name;
    std::vector<DeviceIndex> switches; ///< that it stands for; none where it stands for cables between its children
    QStringList children;              ///< none for a leaf
    std::vector<DeviceIndex> reach;    ///< the servers below it, in order
    Gbps rate;                         ///< of a leaf's cables to servers
};

/// Slurm wants a tree, and asks only which servers are near each other. So switches that reach the same servers
/// downwards are one, as a pod's rails are. Empty if no server is wired.
std::vector<SlurmSwitch> slurmTreeOf(const Site& site);

} // namespace fabricast::exporting
