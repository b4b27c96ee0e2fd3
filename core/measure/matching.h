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

/// What had to be assumed to match the names.
struct NamingGuesses {
    QStringList fromOne;       ///< groups whose host names count from 1
    QStringList fromZero;      ///< those whose names are taken to count from 0, though none has that number
    bool nicsInOrder = false;  ///< a server's interfaces are its NICs in the order of their names
    bool unusualLanes = false; ///< SONiC's port names step by fewer lanes than is usual at their rate
};

struct PortMatches {
    std::vector<PortMatch> ports; ///< like those of the readings
    NamingGuesses guesses;
};

/// A name that is given a device which the network lacks stays unmatched.
PortMatches matchPorts(const Network& network, const PortPlan& plan, const CounterReadings& readings,
                       const CounterNaming& naming);

} // namespace fabricast
