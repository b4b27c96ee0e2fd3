#pragma once

#include "core/base/units.h"

namespace fabricast {

/// The most bus bandwidth of one channel of a tree.
struct TreeChannel {
    GBps onTwo; ///< domains
    GBps onMore;
};

/// What differs between generations of GPU. Shares are of NVLink's line rate.
struct Generation {
    double linkShare = 0;      ///< what copies between GPUs reach
    double reductionShare = 0; ///< what reduction in the NVLink switches reaches
    Microseconds llStep;       ///< one step over NVLink with the LL protocol
    GBps mostWithLL;           ///< the most bus bandwidth that LL reaches in one NVLink domain
    TreeChannel tree;
    TreeChannel treeWithLL128;
    int nvlsChannels = 16;
    int channelCopies = 1; ///< how many times over NCCL runs its channels where it finds few
};

/// A catalog entry names no generation, so NVLink's rate stands for it: Volta, Ampere, Hopper and Blackwell.
///
/// NCCL counts on 20 GB/s of an NVLink's 25 (src/graph/topo.h). The counts are from src/transport/nvls.cc,
/// src/graph/search.cc and src/graph/connect.cc, and the rest from src/graph/tuning.cc: nvlsEfficiency, hwLatencies,
/// llMaxBws, perChMaxTreeBws and perChMaxTreeLL128Bws. Two of Blackwell's figures are measured instead, because NCCL's
/// 80% and 0.6 µs are not reached: its link share and LL step are rounded from runs (docs/method/validation.md).
constexpr Generation generationOf(GBps nvlink) {
    constexpr TreeChannel oldLL128{GBps(20), GBps(20)};
    if (nvlink.value >= 900)
        return {0.75, 0.8 * 0.74, Microseconds(1.3), GBps(282), {GBps(42.8), GBps(24)}, {GBps(31.67), GBps(20)}, 32, 4};
    if (nvlink.value > 300)
        return {0.8, 0.8 * 0.85, Microseconds(0.6), GBps(141), {GBps(41.4), GBps(36)}, {GBps(36.7), GBps(29)}, 16, 4};
    if (nvlink.value > 150 || nvlink.value == 0)
        return {0.8, 0.8 * 0.85, Microseconds(0.6), GBps(87.7), {GBps(23.6), GBps(17.8)}, oldLL128};
    return {0.8, 0.8 * 0.85, Microseconds(0.6), GBps(39), {GBps(18.5), GBps(10)}, oldLL128};
}

} // namespace fabricast
