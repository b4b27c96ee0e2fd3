#pragma once

#include "core/model/project.h"

#include <functional>

/// What a bundle's pattern means, cable by cable. These take a valid option.
namespace fabricast {

struct CableEnds {
    int from = 0;           ///< index in the bundle's `from` group
    int to = 0;             ///< index in its `to` group
    std::optional<int> nic; ///< the host's NIC where the pattern names it; otherwise hosts use their NICs in turn
};

/// Calls `visit` for each cable, in a fixed order.
void forEachCable(const Catalog& catalog, const Option& option, const Bundle& bundle,
                  const std::function<void(const CableEnds&)>& visit);

/// The number of cables, without visiting them.
std::int64_t cableCount(const Catalog& catalog, const Option& option, const Bundle& bundle);

/// The rate of a group's NICs or ports.
Gbps portRateOf(const Catalog& catalog, const Group& group);

/// The rate that the bundle gives, or else that of the slower end.
Gbps cableRate(const Catalog& catalog, const Option& option, const Bundle& bundle);

/// The ports that a cable takes: a fraction for a breakout, and one for anything as fast as the port.
double portsTaken(Gbps cable, const SwitchModel& model);
double portsTaken(Gbps cable, const Catalog& catalog, const Group& group);

/// Ports (or NICs) of the group's fullest device.
struct PortUse {
    double used = 0;
    int available = 0;
    int fullest = 0; ///< index of that device
};

PortUse portUse(const Catalog& catalog, const Option& option, const GroupId& group);

} // namespace fabricast
