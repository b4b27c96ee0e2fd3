#pragma once

#include "core/fluid/flow_case.h"

/// The parts of the queue engine. Inside it, bytes are as on the wire, and summed over a flow's or a cable's count.
namespace fabricast::fluid::queues {

using LaneIndex = std::uint32_t;
using LegIndex = std::uint32_t;

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// Less than this many bytes is rounding error.
constexpr double negligible = 1e-3;

/// Some of one flow's bytes, and how many of them carry a mark.
struct alignas(16) Parcel {
    double bytes = 0;
    double marked = 0;

    Parcel& operator+=(Parcel other) {
        bytes += other.bytes;
        marked += other.marked;
        return *this;
    }
    Parcel operator*(double share) const { return {bytes * share, marked * share}; }
};

/// One flow on one link.
struct Leg {
    FlowIndex flow = 0;
    LaneIndex lane = 0;
    LegIndex previous = none;
    LegIndex next = 0; ///< for a flow's last leg, the number of legs plus the flow's index
};

enum class Control : std::uint8_t { Lossy, Pauses, Credits };

/// One class on one link. Its legs are adjacent.
struct LanePlan {
    LinkIndex link = 0;
    ClassIndex trafficClass = 0;
    LegIndex firstLeg = 0;
    std::uint32_t legs = 0;
    LaneSettings settings; ///< of all its cables together
    Control control = Control::Lossy;
    NodeIndex sender = 0;
    NodeIndex receiver = 0;
    bool fromHost = false;
    bool toHost = false;
    double count = 1;
    double rate = 0;
    double delay = 0;
    /// From the receiver's decision to its effect on what arrives: the cable both ways, and the packet under way.
    double loop = 0;
    /// Data spends whole steps on the cable. The rest of the delay is added to the way back, so loops keep their
    /// length.
    std::uint32_t cableSteps = 0;

    [[nodiscard]] bool countsForPauses() const { return control == Control::Pauses && !toHost; }
    [[nodiscard]] bool canOverflow() const {
        return countsForPauses() && (!settings.pfc->heeded || settings.pfc->headroom + negligible < rate * loop);
    }
};

/// The lanes of one link, which are adjacent.
struct Port {
    LaneIndex firstLane = 0;
    std::uint32_t lanes = 0;
};

struct FlowPlan {
    LegIndex firstLeg = 0;
    CongestionControl congestionControl = CongestionControl::None;
    double size = 0;
    double topRate = 0;   ///< of its sender
    double narrowest = 0; ///< the most that its path could carry
    double delay = 0;     ///< one way
    double roundTrip = 0;
    double steppedDelay = 0; ///< the part of `delay` that its data spends on cables

    [[nodiscard]] double soloTime() const { return size / narrowest; }
};

/// A flow case as flat arrays, holding only the lanes that carry a flow.
struct Plan {
    /// A step of zero asks for naturalStep().
    Plan(const FlowCase& flowCase, double givenStep);

    /// False if the cables and queues would take more than a few hundred megabytes.
    [[nodiscard]] bool fitsInMemory() const;
    [[nodiscard]] double longestLoop() const;

    double packet = 0;
    double step = 0;
    std::vector<LanePlan> lanes; ///< by link, then class
    std::vector<Leg> legs;
    std::vector<FlowPlan> flows;
    std::vector<Port> ports;   ///< each after those that feed it within a step
    std::vector<double> pools; ///< by node: its buffer, less the headroom set aside
    bool hasCycle = false;     ///< of links that feed each other
};

} // namespace fabricast::fluid::queues
