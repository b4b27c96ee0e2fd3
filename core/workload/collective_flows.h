#pragma once

#include "core/workload/schedule.h"

/// Who sends how much to whom, for each algorithm. schedulesFor() adds what the servers make of it.
namespace fabricast {

/// An all-reduce is a reduce-scatter and then an all-gather.
constexpr int passesOf(Collective collective) {
    return collective == Collective::AllReduce ? 2 : 1;
}

std::vector<Phase> flowsOf(const Network& network, const std::vector<Communicator>& communicators,
                           Collective collective, Method method);

Phase swapFlows(const Network& network, const std::vector<Communicator>& pairs);

} // namespace fabricast
