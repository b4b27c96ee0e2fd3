#pragma once

#include "core/analysis/cluster.h"

namespace fabricast {

struct CheckpointPath {
    Bytes size;
    Seconds write;
    Seconds read;
};

/// A job's checkpoint over the cables to the storage that is drawn, with the job paused and each of its servers
/// sending an equal part. Nothing if some of them cannot reach it, or the study gives the checkpoint's time.
std::optional<CheckpointPath> checkpointPathOf(const Cluster& cluster, const PlannedJob& job);

} // namespace fabricast
