#include "core/workload/channels.h"

#include <bit>

namespace fabricast {
namespace {

/// NCCL finds a ring for each NIC and doubles them all. It doubles fast ones again, except where eight NICs of 400G
/// have their 16 channels already. It has 64 at most (src/graph/search.cc and connect.cc).
int ringChannels(Gbps rate, std::size_t rails) {
    const int wanted = rate >= Gbps(800) || (rate >= Gbps(400) && rails < 8) ? 4 : 2;
    return std::clamp(static_cast<int>(64 / rails), 1, wanted);
}

/// One for each 14 GB/s of the NIC, and fewer where all peers would not be served at once (src/graph/paths.cc).
int sendChannels(Gbps rate, double peers) {
    auto channels = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(rate / GBps(14)))));
    while (channels > 1 && channels * peers > sendsAtOnce)
        channels /= 2;
    return channels;
}

} // namespace

int channelsOf(const Network& network, const Phase& phase, NodeIndex nic) {
    if (phase.rails == 0)
        return 1;
    const Gbps rate = network.groupOf(network.deviceOf(nic)).server.nicRate;
    const std::optional<int>& given = network.settingsAt(nic).channelsPerNic;
    if (phase.betweenPairs) {
        const auto* members = phase.exchanges.empty() ? nullptr : &phase.exchanges.front().members;
        return given
                   ? *given
                   : sendChannels(
                         rate, members != nullptr ? static_cast<double>(members->size()) * members->front().weight : 1);
    }
    // Each of the two trees has half of the channels.
    const int channels = given ? *given : ringChannels(rate, phase.rails);
    return phase.treeSteps && !phase.reducedInSwitches ? std::max(1, channels / 2) : channels;
}

} // namespace fabricast
