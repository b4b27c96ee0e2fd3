#pragma once

#include "core/analysis/burst/result.h"

/// What circuits really carry.
namespace fabricast {

/// What other traffic, headers, tunnels and loss leave of one circuit, for `flows` connections of the burst's kind.
CircuitResult capacityOf(const CircuitId& name, const Circuit& circuit, const Burst& burst, double flows);

/// The circuits that are in use together.
struct CloudPath {
    QList<CircuitResult> circuits;
    Gbps toCloud;
    Gbps fromCloud;
};

/// The active circuits that are up, and the backups too once an active one is down. Of `burst` it reads only the
/// flows and the packet size, so other traffic can pass `{.flows = n}`.
CloudPath cloudPathOf(const Option& option, const Burst& burst, const QList<CircuitId>& down = {});

/// The load, the queues and the transfer alone: the cheap part of analyzeBurst().
std::optional<BurstResult> carryBurst(const Burst& burst, const Option& option);

/// The cloud's charges for a month's data, which the circuits share in proportion to their usable rates.
Money egressCharge(const Option& option, const CloudPath& path, Gigabytes volume);
Money ingressCharge(const CloudPath& path, Gigabytes volume);

} // namespace fabricast
