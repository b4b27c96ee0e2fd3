#pragma once

#include "core/workload/placement.h"

namespace fabricast {

/// Bin-packs the movable jobs into halls, if the placement splits one that a single hall could hold. The result is by
/// job, and is empty for a job that stays. Nothing if no job is split, or no packing is found.
std::optional<std::vector<HallId>> hallsThatSplitNoJob(const Network& network, const std::vector<PlacedJob>& placed);

} // namespace fabricast
