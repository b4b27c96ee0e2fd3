#pragma once

#include "core/workload/schedule.h"

namespace fabricast {

/// A GPU has 16 channels for its sends, and each takes eight peers at a time (NCCL_MAX_DEV_WORK_P2P_PER_BATCH).
constexpr double sendsAtOnce = 16 * 8;

/// How many of NCCL's channels carry one of a phase's connections from this NIC, or in an exchange what one GPU sends
/// to another. Each has a buffer and queue pairs of its own.
int channelsOf(const Network& network, const Phase& phase, NodeIndex nic);

} // namespace fabricast
