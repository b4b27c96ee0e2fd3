#pragma once

#include "core/base/sum.h"
#include "core/traffic/link_use.h"
#include "core/traffic/queue_case.h"

#include <set>

/// The places where queues build up. Rates are of payload, in bytes a second.
namespace fabricast {

/// Adaptive balancing is solved to about 1%, so a link counts as full, or as overloaded, only beyond twice that.
constexpr double loadTolerance = 0.02;

/// The queue pairs that reach a hot spot over cables and devices of the same kinds.
struct Feed {
    std::vector<LinkIndex> path;             ///< of one of them, from its NIC to the hot spot's switch
    std::vector<std::set<LinkIndex>> cables; ///< by hop: the links of them all
    TrafficKind kind = TrafficKind::Training;
    bool limited = false; ///< by the hot spot, and not by something else
    bool hashed = false;
    Seconds onward; ///< from the switch to the farthest receiver
    double queuePairs = 0;
    Bytes windows;      ///< of them all
    double fair = 0;    ///< its part of the hot spot
    double offered = 0; ///< what it would bring if nothing held it back there
};

/// Similar links out of one switch, which are offered more traffic in RoCE's class than they can carry.
struct HotSpot {
    std::vector<LinkIndex> links;
    double drainShare = 1;             ///< below one where the links end at a slow receiver
    std::vector<std::size_t> crossing; ///< the slots of the phases on them
    std::vector<std::size_t> limited;  ///< those of them that the hot spot holds back
    double capacity = 0;               ///< less what other classes take
    NodeIndex receiver = 0;            ///< any NIC beyond
    std::vector<Feed> feeds;

    [[nodiscard]] double overload() const { return sumOf(feeds, &Feed::offered) / capacity; }
};

/// One hot spot of each kind, the most overloaded first.
std::vector<HotSpot> hotSpotsOf(const LinkUse& use, const Work& work);

/// Likewise for the links into a host that takes only a share of their rate.
std::vector<HotSpot> hotSpotsAt(const LinkUse& use, DeviceIndex host, double drainShare, const Work& work);

/// A phase that does not cross a hot spot, on a link that feeds it.
struct Victim {
    std::size_t slot = 0;
    std::size_t feed = 0;
    std::size_t hop = 0;
    LinkIndex link = 0;
    double share = 0; ///< of that link
};

/// The link that feeds the hot spot and carries most of the phase; nothing if they share none.
std::optional<Victim> victimOf(const LinkUse& use, const HotSpot& spot, std::size_t slot);

} // namespace fabricast
