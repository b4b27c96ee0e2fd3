#pragma once

#include "core/workload/placement.h"

namespace fabricast {

/// Where a placement parts a job between halls though one could hold it: a hall for each job that is free to move, such
/// that none is parted. By job, and empty for those that stay. Nothing if there is no need, or no such packing is
/// found.
std::optional<std::vector<HallId>> hallsThatPartNoJob(const Network& network, const std::vector<PlacedJob>& placed);

} // namespace fabricast
