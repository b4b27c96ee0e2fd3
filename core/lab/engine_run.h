#pragma once

#include "core/fluid/queues/queues.h"
#include "core/lab/runs.h"
#include "core/traffic/queue_case.h"

/// What the lab's experiments share on their way to the queue engine and back.
namespace fabricast::lab {

/// A flow of the engine keeps one path. Those whose first switch spreads traffic get paths that load the links evenly.
void evenOutPaths(const Forwarding& forwarding, std::span<QueueFlow> flows);

/// The case's flows are the stage's, in order.
QueueCase caseOf(const Forwarding& forwarding, const Stage& stage, int seed);

/// Throws Cancelled, and InputError if the case is too large.
fluid::QueueResult runCase(const fluid::FlowCase& flowCase, const fluid::QueueOptions& options, const Work& work);

/// Reads the figures and the traces from the engine's result.
Run readRun(const Network& network, const Stage& stage, const QueueCase& made, const fluid::QueueResult& result);

} // namespace fabricast::lab
