#pragma once

#include "core/network/forwarding.h"
#include "core/workload/placement.h"

namespace fabricast {

/// Jobs that are near enough to each other to draw on the same spares.
struct SpareUsers {
    std::vector<const PlacedJob*> jobs;
    /// By model, the idle GPU servers that could take a failed one's place. One that only some of the jobs can use
    /// counts by their share of the servers of that model that the jobs hold.
    QMap<ModelId, double> standIns;
};

std::vector<SpareUsers> spareUsersAmong(const std::vector<PlacedJob>& jobs, const Forwarding& forwarding);

} // namespace fabricast
