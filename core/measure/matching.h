#pragma once

#include "core/formats/telemetry/counters.h"
#include "core/network/ports.h"

/// Which device and cable of a design each port of a file of counters is.
namespace fabricast {

struct CounterNaming {
    QMap<QString, DeviceRef> devices; ///< by the file's name for one, which is empty where it gives none
    std::optional<int> firstNumber;   ///< of a group's host names; left out, the file's numbers decide

    bool operator==(const CounterNaming&) const = default;
};

struct PortMatch {
    std::optional<DeviceIndex> device;
    std::optional<LinkIndex> link; ///< that leaves by this port
};

struct PortMatches {
    std::vector<PortMatch> ports; ///< like those of the readings
    QStringList notes;            ///< on what had to be assumed
};

/// A name that is given a device which the network lacks stays unmatched.
PortMatches matchPorts(const Network& network, const PortPlan& plan, const CounterReadings& readings,
                       const CounterNaming& naming);

} // namespace fabricast
