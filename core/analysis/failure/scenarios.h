#pragma once

#include "core/analysis/cluster.h"

/// What is worked out only on request.
namespace fabricast {

/// The network with some parts drained, and what the failure of `parts` then does. With none, each part fails in turn.
FailureResult analyzeDrain(Cluster& cluster, const QList<Part>& drained, const QList<Part>& parts, const Work& work);

/// Takes the whole sweep. Pairs that the wiring does not tell apart are solved once. Where even those are too many, the
/// gravest by what they do to the shape of the network are solved, and the result counts the rest.
FailurePairs worstPairs(Cluster& cluster, const FailureResult& sweep, const Work& work);

} // namespace fabricast
