#pragma once

#include "core/traffic/link_use.h"

namespace fabricast {

/// The way that one connection takes to a link.
struct TracedPath {
    std::vector<LinkIndex> upstream; ///< from its NIC to the link's tail
    NodeIndex receiver = 0;
    Seconds onward;        ///< from there to the receiver
    double share = 0;      ///< of the message
    double queuePairs = 1; ///< that it is cut into
    Bytes window;          ///< of them all
};

/// A sample of the phase's connections that may cross a link out of a switch, each on a shortest path that carries the
/// phase's traffic in this draw. The rate engine keeps loads and not paths, so these are likely paths, not exact ones.
std::vector<TracedPath> pathsInto(const LinkUse& use, std::size_t slot, LinkIndex link);

/// The delay of the longest of the phase's long connections that may cross the link, or zero if none does.
Seconds longestDelayThrough(const LinkUse& use, std::size_t slot, LinkIndex link);

} // namespace fabricast
