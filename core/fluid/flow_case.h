#pragma once

#include "core/fluid/rates/transfers.h"

#include <map>
#include <string>

/// A small network and its flows, for running the engines on their own. All in bytes and seconds.
namespace fabricast::fluid {

using NodeIndex = std::uint32_t;
using ClassIndex = std::uint32_t;

struct CaseNode {
    std::string id;
    bool forwards = false;     ///< a switch
    double buffer = unlimited; ///< shared by a switch's ports
    /// No port may hold more than this many times the free part of the buffer (Choudhury and Hahne's dynamic
    /// threshold).
    double bufferAlpha = 1;

    bool operator==(const CaseNode&) const = default;
};

/// Full duplex. Cable c is link 2c from a to b, and link 2c + 1 back.
struct CaseCable {
    NodeIndex a = 0;
    NodeIndex b = 0;
    double rate = 0;
    double delay = 0;
    /// The number of identical cables that share the traffic equally, each with its own ports. A flow of count n on a
    /// host's cable of count n stands for n senders. Settings and results are those of one cable.
    std::uint32_t count = 1;

    bool operator==(const CaseCable&) const = default;
};

/// How a sender reacts to ECN marks. A static limit is `None` with a cap.
enum class CongestionControl : std::uint8_t {
    None,
    Dcqcn,
    SlowStart, ///< a window that doubles each round trip, and is halved by a mark or a loss
};

enum class Recovery : std::uint8_t { GoBackN, Selective };

struct CaseFlow {
    std::string id;
    NodeIndex from = 0;
    NodeIndex to = 0;
    double bytes = 0; ///< of payload; `unlimited` for an endless flow
    double start = 0;
    double cap = unlimited; ///< on the wire
    std::vector<LinkIndex> path;
    std::vector<FlowIndex> after;
    std::uint32_t count = 1; ///< identical flows on this path. Size, cap and results are those of one.
    ClassIndex trafficClass = 0;
    std::optional<CongestionControl> congestionControl; ///< left out: DCQCN if the case has its settings, or else none
    Recovery recovery = Recovery::GoBackN;
    double onTime = never; ///< from its start, it sends for this long, rests for `offTime`, and so on
    double offTime = never;
    double window = unlimited; ///< the most payload that it leaves unacknowledged, with any congestion control

    bool operator==(const CaseFlow&) const = default;
};

struct PfcSettings {
    bool enabled = true;
    double xoff = 500'000;
    double xon = 480'000;
    double headroom = 100'000;
    double watchdog = 0; ///< zero for none
    /// How long pauses must have ceased before a queue that the watchdog shut forwards again. Left out: `watchdog`.
    std::optional<double> restore;
    bool restoresRegardless = false; ///< `restore` counts from when the watchdog fired, even if pauses go on
    bool heeded = true; ///< false if the sender ignores the pauses, as when the ends disagree on the priority

    bool operator==(const PfcSettings&) const = default;
};

struct EcnSettings {
    double kmin = 100'000;
    double kmax = 400'000;
    double pmax = 0.2;

    bool operator==(const EcnSettings&) const = default;
};

struct DcqcnSettings {
    double gain = 1.0 / 256;
    double alphaTimer = 55e-6;
    double decreaseInterval = 50e-6;
    double increaseTimer = 55e-6;
    int fastRecoverySteps = 5;
    double additiveStep = 5e6;
    double hyperStep = 25e6;
    double leastRate = 12.5e6;
    bool clampTarget = true;

    bool operator==(const DcqcnSettings&) const = default;
};

/// One class on one link. The queue, its marking and the watchdog are at the link's sender. The PFC thresholds and the
/// credits count what its receiver holds. With neither PFC nor credits, it is lossy.
struct LaneSettings {
    std::optional<PfcSettings> pfc;
    std::optional<EcnSettings> ecn;
    double credits = 0;            ///< InfiniBand's receive buffer. If above zero, it takes the place of pauses.
    double lossShare = 0;          ///< of packets, lost at random on the cable
    double queueLimit = unlimited; ///< what came in over a lossy link is dropped beyond this depth

    bool operator==(const LaneSettings&) const = default;
};

/// A priority. Strict classes are served first, in the order listed; the others share the rest by weight (ETS).
struct TrafficClass {
    std::string id;
    double weight = 1;
    bool strict = false;
    bool lossless = true; ///< whether the case's PFC or credits apply to it

    bool operator==(const TrafficClass&) const = default;
};

/// A time in which a host takes nothing, or only a share of its link's rate. It pauses its switch for the rest, or
/// drops the rest if the link is lossy.
struct Stall {
    NodeIndex host = 0;
    double from = 0;
    double to = never;
    double drainShare = 0;

    bool operator==(const Stall&) const = default;
};

struct FlowCase {
    std::vector<CaseNode> nodes;
    std::vector<CaseCable> cables;
    std::vector<CaseFlow> flows;
    double payload = 1000; ///< of a full packet
    double header = 0;
    std::optional<PfcSettings> pfc;
    std::optional<EcnSettings> ecn;
    std::optional<DcqcnSettings> dcqcn;
    std::vector<Stall> stalls;
    double until = never;
    double credits = 0; ///< as in LaneSettings
    std::vector<TrafficClass> classes{TrafficClass{"default"}};
    std::map<std::pair<LinkIndex, ClassIndex>, LaneSettings> lanes; ///< those that differ from the case's settings
    /// The timeout for a loss that no later packet reveals. The default is InfiniBand's 4.096 µs × 2^14.
    double retryTimeout = 4.096e-6 * (1 << 14);
    int retries = 7; ///< a flow gives up at the next timeout after this many in a row
    /// Adaptive retransmission: the first wait, which doubles up to `retryTimeout` and uses no retries. Zero for none.
    double firstTimeout = 0;
    double restart = 0; ///< a go-back-N sender that is told of a gap sends nothing for this long

    [[nodiscard]] LaneSettings settingsOf(LinkIndex link, ClassIndex trafficClass = 0) const;
    /// For changing one lane. It starts from the case's settings, so set those first.
    LaneSettings& lane(LinkIndex link, ClassIndex trafficClass = 0);

    [[nodiscard]] NodeIndex senderOf(LinkIndex link) const {
        return link % 2 == 0 ? cables[link / 2].a : cables[link / 2].b;
    }
    [[nodiscard]] NodeIndex receiverOf(LinkIndex link) const { return senderOf(link ^ 1); }

    bool operator==(const FlowCase&) const = default;
};

/// Hashes each flow that has no path onto a shortest one through switches. The choice depends on the ids alone, not on
/// the order of any list. A flow whose ends are not joined is left without a path.
void routeByHash(FlowCase& flowCase);

/// A flow whose `after` list leads back to itself, directly or through other flows.
std::optional<FlowIndex> flowInCircularWait(const FlowCase& flowCase);

/// The case as the rate engine sees it: headers take their share of each link, and buffers play no part.
Transfers scheduleOf(const FlowCase& flowCase);

} // namespace fabricast::fluid
