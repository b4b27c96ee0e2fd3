#pragma once

#include "core/traffic/path_loss.h"

namespace fabricast {

/// A NIC sends each message at its full rate. Where several send to one, as in a tree or an all-to-all, messages queue
/// at its port though the port is not overloaded on average. PFC holds that queue at no cost. Without PFC it
/// must fit into the switch's buffer, and only the senders' windows bound it.
class Bursts {
public:
    /// Nothing where no queue can overflow.
    static std::optional<Bursts> of(const Network& network, const RoutedPhase& routed, std::span<const Sending> all);

    /// Bursts of drops for each packet at the worst port. A slower phase drops less.
    [[nodiscard]] double gapsAt(double timePerByte) const;

private:
    double m_portTime = 0; ///< for each byte of the phase's message
    double m_room = 0;     ///< in messages
    double m_beyond = 0;   ///< the share of the windows that does not fit into it
    double m_packets = 1;  ///< in a message
};

} // namespace fabricast
