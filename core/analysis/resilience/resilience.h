#pragma once

#include "core/analysis/burst/capacity.h"
#include "core/analysis/cluster.h"

/// The loss of the site, and what is left to the inference service after a failure.
namespace fabricast {

/// The active circuits, as replication can use them.
CloudPath replicationPathOf(const Option& option);

/// Nothing where the study has no data to protect.
std::optional<DisasterResult> analyzeDisaster(const Cluster& cluster);

/// Nothing where the study has no service.
std::optional<InferenceResult> analyzeInference(Cluster& cluster);

} // namespace fabricast
