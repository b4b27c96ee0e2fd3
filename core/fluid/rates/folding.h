#pragma once

#include "core/fluid/rates/transfers.h"

namespace fabricast::fluid {

/// Flows that wait for no other, and are alike in every respect, finish together. The first of them stands for all.
struct Folding {
    std::vector<FlowIndex> standIns;
    std::vector<std::uint32_t> copies; ///< how many flows each stands for; zero if another stands for it
};

Folding foldAlikeFlows(const Transfers& schedule);

} // namespace fabricast::fluid
