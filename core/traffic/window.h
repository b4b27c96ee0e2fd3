#pragma once

#include "core/traffic/streams.h"
#include "core/workload/channels.h"

/// What a sender keeps in flight. Every analysis that needs it asks here.
namespace fabricast {

/// A NIC has at most this many packets of one queue pair unacknowledged. One queue pair of a ConnectX-7 measures
/// 32 Gbit/s over 50 km (Juniper, Training over 50 km 800GE links with PTX routers): 512 × 4,096 bytes in 0.5 ms.
constexpr int packetsInFlight = 512;

/// The time for two NICs to pass a packet and its answer: twice NCCL's least network latency.
constexpr Seconds nicRoundTrip = Microseconds(5.4);

/// Of the phase's longest connection, with no queue on the way.
inline Seconds roundTripOf(const RoutedPhase& routed) {
    return routed.longestPath * 2 + nicRoundTrip;
}

/// The payload that one channel may have in flight over all its queue pairs: the lesser of its buffer and
/// the NIC's windows. Sends between pairs of GPUs, as in an all-to-all, use less of the buffer than a ring or a tree.
Bytes connectionWindow(const Fabric& nic, int payload, bool betweenPairs);

/// For each byte of the message, the time that windows make a phase take. `delays` has the longest way of each listed
/// connection, and `exchangeDelay` that of its exchanges.
double windowTimeOf(const Network& network, const RoutedPhase& routed, std::span<const Seconds> delays,
                    Seconds exchangeDelay);

/// What a channel hands to its NIC at a time, and the NIC then sends at its full rate.
Bytes messageSize(const Fabric& nic, bool betweenPairs);

} // namespace fabricast
