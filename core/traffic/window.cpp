#include "core/traffic/window.h"

namespace fabricast {
namespace {

/// A send moves eight chunks of 128 KiB at a time (NCCL_STEPS and NCCL_P2P_NET_CHUNKSIZE), out of a buffer of 4 MiB.
/// The two are raised together.
constexpr double bufferShareOfSends = 0.25;

} // namespace

Bytes connectionWindow(const Fabric& nic, int payload, bool betweenPairs) {
    return std::min(Bytes(nic.ncclBuffer) * (betweenPairs ? bufferShareOfSends : 1),
                    Bytes(1.0 * nic.queuePairs * packetsInFlight * payload));
}

double windowTimeOf(const Network& network, const RoutedPhase& routed, std::span<const Seconds> delays,
                    Seconds exchangeDelay) {
    const Phase& phase = *routed.phase;
    if (phase.rails == 0) // storage opens as many connections as it needs
        return 0;
    const auto timeOf = [&](NodeIndex nic, double share, Seconds delay) {
        const Bytes window = connectionWindow(network.settingsAt(nic), routed.payload, phase.betweenPairs);
        return share * (delay * 2 + nicRoundTrip).value / (window.value * channelsOf(network, phase, nic));
    };
    double time = 0;
    for (std::size_t at = 0; at < delays.size(); ++at)
        time = std::max(time, timeOf(phase.connections[at].from, phase.connections[at].share, delays[at]));
    for (const Exchange& exchange : phase.exchanges) {
        for (const auto& [nic, weight] : exchange.members) {
            const double peers = static_cast<double>(exchange.members.size()) * weight;
            const double turns = std::max(1.0, peers * channelsOf(network, phase, nic) / sendsAtOnce);
            time = std::max(time,
                            turns * timeOf(nic, exchange.share * weight * weight / exchange.gpuPairs, exchangeDelay));
        }
    }
    return time;
}

Bytes messageSize(const Fabric& nic, bool betweenPairs) {
    constexpr double steps = 8; // NCCL_STEPS
    return Bytes(nic.ncclBuffer) * (betweenPairs ? bufferShareOfSends : 1) / steps;
}

} // namespace fabricast
