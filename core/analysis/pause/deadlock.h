#pragma once

#include "core/analysis/cluster.h"

namespace fabricast {

/// A loop along shortest paths, or else through flooding, or else among the detours after one of `classes` fails.
std::optional<BufferLoop> findBufferLoop(const Cluster& cluster, std::span<const PartClass> classes);

} // namespace fabricast
