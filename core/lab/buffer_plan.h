#pragma once

#include "core/model/editing/edit.h"
#include "core/network/network.h"

/// The tuner's arithmetic: thresholds that fit a switch's buffer. docs/method/congestion.md gives the rules.
namespace fabricast::lab {

/// The lossless ports of one speed and cable length, and what still arrives at one after it has asked for a pause.
struct PortHeadroom {
    Gbps rate;
    Metres length;
    int mtu = 0;
    int ports = 0; ///< on the switch that needs the most; 0 if only others of its model have such ports
    Bytes cable;   ///< the round trip
    Bytes frames;  ///< one that is under way at each end, and the pause frame
    Bytes response;
    Kilobytes headroom; ///< their sum, rounded up

    bool operator==(const PortHeadroom&) const = default;
};

/// Settings for all Ethernet switches of one model, sized for the one with the least room.
struct BufferPlan {
    ModelId model;
    QString label;
    QList<GroupId> groups;
    DeviceRef tightest;
    Megabytes buffer;
    bool pauses = false; ///< PFC is on
    QList<PortHeadroom> ports;
    int queues = 0;     ///< lossless ports, or all ports where none is lossless
    Kilobytes reserved; ///< all headroom
    Kilobytes share;    ///< of each queue, once headroom and the lossy classes have theirs
    Kilobytes leastXoff;
    Kilobytes mostXoff;
    Kilobytes limit; ///< the share, within those two
    Kilobytes xoff;
    Kilobytes kmin;
    Kilobytes kmax;
    Gbps slowest;
    Milliseconds drain; ///< for all full queues to leave by the slowest port

    [[nodiscard]] Kilobytes needed() const { return reserved + xoff * queues; }
    [[nodiscard]] bool fits() const { return needed() <= Kilobytes(buffer); }
    bool operator==(const BufferPlan&) const = default;
};

/// An assumption: the part of what headroom leaves that is kept for the lossy classes.
constexpr double lossyBufferShare = 0.25;
/// Kmin, Kmax and Pmax keep the shape that the HPCC simulator gives DCQCN: 100 kB, 400 kB and 20% at 25 Gbit/s.
constexpr double kmaxOverKmin = 4;
constexpr double markedAtKmax = 0.2;
/// Kmax as a share of XOFF, at most. Every packet is then marked before one input alone can cause a pause.
constexpr double deepestMarking = 0.8;

PortHeadroom headroomOf(Gbps rate, Metres length, int mtu);

/// How much of the room that there is the thresholds use.
struct Depths {
    double pausing = 1;              ///< XOFF as a share of its limit
    double marking = deepestMarking; ///< Kmax as a share of XOFF

    bool operator==(const Depths&) const = default;
};

/// One for each model of Ethernet switch that has a cable.
QList<BufferPlan> planBuffers(const Network& network, Depths depths = {});

/// Longer than a pause that congestion alone can cause, and well within the NICs' patience.
struct WatchdogPlan {
    Milliseconds least;
    Milliseconds most;
    Milliseconds time;
    bool kept = false; ///< the fabric's own setting was in range

    bool operator==(const WatchdogPlan&) const = default;
};

WatchdogPlan planWatchdog(const Option& option, const QList<BufferPlan>& plans);

/// What puts the plans into an option, leaving out whatever it already has.
QList<Change> changesFor(const Project& project, int option, const QList<BufferPlan>& plans,
                         const WatchdogPlan& watchdog);

} // namespace fabricast::lab
