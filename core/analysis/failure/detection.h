#pragma once

#include "core/analysis/failure/result.h"

namespace fabricast {

/// How a device with these settings notices that a neighbour is gone, and routes round it. No election is counted.
Convergence convergenceOf(const Fabric& settings);

inline Seconds blackHoleOf(const Fabric& settings) {
    return convergenceOf(settings).blackHole();
}

/// Whether BFD is meant to notice failures, and misses an IP version that is in use.
bool bfdMissesAVersion(const Fabric& settings);

} // namespace fabricast
