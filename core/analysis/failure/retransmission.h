#pragma once

#include "core/analysis/failure/result.h"
#include "core/traffic/routed_workload.h"

namespace fabricast {

/// How a running job's NICs fare while the cables in `down` swallow what is sent to them. Nothing if it uses none.
std::optional<Retransmission> retransmissionOf(const Workload& workload, std::size_t job,
                                               const std::vector<bool>& down);

} // namespace fabricast
