#pragma once

#include "core/traffic/bursts.h"
#include "core/workload/protocol.h"

/// What a lost packet costs its sender. Every analysis that needs it asks here. See docs/method/congestion.md.
namespace fabricast {

/// Of packets that are dealt out over several paths, one in four arrives behind a later one. This and the two rates
/// below are of a ConnectX-6 Dx that needs its packets in order (Juniper, To Spray or Not to Spray).
constexpr double lateShare = 0.25;

/// What one go-back-N recovery costs, in packet times: that NIC moved 0.19 Gbit/s in place of 98, which gives 2,060.
/// It is an assumption that the same number holds for faster NICs.
constexpr double restartPackets = (98 / 0.19 - 1) / lateShare;

/// The share of its rate that such a NIC keeps when its packets are sprayed.
constexpr double misorderedShare = 1 / (1 + lateShare * restartPackets);

/// How long a NIC that hears nothing waits before its first try. With adaptive retransmission the wait then doubles, up
/// to longestTimeout().
Seconds firstTimeout(const Fabric& nic);
Seconds longestTimeout(const Fabric& nic);

/// What lost, late and dropped packets add to a phase's time. It is made once for a phase, and is then quick to ask.
class Losses {
public:
    /// `down` is by cable, and may be empty. Those cables lose all that the routes still send to them.
    Losses(const Forwarding& forwarding, const RoutedPhase& routed, const std::vector<bool>& down = {});

    /// The pace with retransmissions. It is monotonic in the pace that it is given.
    [[nodiscard]] Pace slowed(Pace pace) const;
    /// Retry timeouts for each second in which the phase is sending.
    [[nodiscard]] double timeoutsAt(double timePerByte) const;

private:
    /// With `gaps` more for each packet that is delivered.
    [[nodiscard]] double timeWith(double timePerByte, double gaps) const;

    // Times are for each byte of the message.
    double m_gaps = 0;       ///< that the unluckiest NIC has to mend, for each packet that it delivers
    bool m_goesBack = false; ///< or else it sends only what is missing
    double m_nicTime = 0;
    double m_window = 1;     ///< of a queue pair, in packets
    double m_windowTime = 0; ///< at a window in each round trip
    double m_timeouts = 0;
    Seconds m_timer;
    Seconds m_tail; ///< once for each collective
    std::optional<Bursts> m_bursts;
};

} // namespace fabricast
