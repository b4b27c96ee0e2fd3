#pragma once

#include "core/formats/telemetry/nccl_log.h"
#include "core/model/project.h"

/// Whether the GPU that a log names can be that of an option's servers. A project names no GPU, so NVLink tells.
namespace fabricast {

struct OtherGpu {
    GBps leastNvlink; ///< each way; cards have none unless they are bridged
    GBps mostNvlink;
    Gbps usualNic;       ///< in servers of its generation
    GBps drawn;          ///< the most that the option's servers have
    QString logged = {}; ///< its name in the log
};

/// Nothing where some server of the benchmark may have the run's GPU, or where that GPU is not known.
std::optional<OtherGpu> otherGpuOf(const Project& benchmark, const NcclRun& run);

} // namespace fabricast
