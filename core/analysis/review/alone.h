#pragma once

#include "core/analysis/cluster.h"

/// Single checks of the design review, for searches that try many designs and cannot wait for the whole review.
namespace fabricast::checks {

/// The error of active circuits that are too slow or too far for the burst, with the waiver that accepts it.
std::optional<Finding> unservedBurstIn(const Cluster& cluster);

/// The fabric's settings with the queue pairs and the buffer that `long-link` asks for, if it is raised.
std::optional<Fabric> withWindowsCured(Cluster& cluster);

} // namespace fabricast::checks
