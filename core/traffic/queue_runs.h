#pragma once

#include "core/base/work.h"
#include "core/fluid/queues/queues.h"

#include <memory>

namespace fabricast {

/// Runs a small case to its `until`, with bounded work, and keeps only the flows' delivery rates of its traces. An
/// equal case is answered from the work's memo: edits, options and searches meet the same few again and again.
std::shared_ptr<const fluid::QueueResult> rememberedRun(const fluid::FlowCase& flowCase, const Work& work);

} // namespace fabricast
