#pragma once

#include "core/traffic/reduced_case.h"

namespace fabricast {

/// A transfer that starts at full rate into empty queues, or one of many that follow each other without a rest.
enum class Start : std::uint8_t { Cold, Settled };

/// How many times as long a transfer takes as under fair sharing.
struct QueueDelay {
    double slowdown = 1;
    double withoutDrops = 1;  ///< if buffers had room for everything
    double withoutPauses = 1; ///< and nothing paused: what throttling alone costs
};

inline constexpr std::array queueFactors{&QueueDelay::slowdown, &QueueDelay::withoutDrops, &QueueDelay::withoutPauses};

/// What one run shows of the watched flows.
struct QueueReading {
    QueueDelay delay;
    int queuePairs = 0; ///< that cross the hot spot
    Seconds simulated;
    Bytes peakQueue;
    double pausedShare = 0;
    double markedShare = 0;
    double droppedShare = 0;
    double settledShare = 1;
};

/// What one hot spot does to one phase, while every phase sends.
struct Congestion {
    const HotSpot* spot = nullptr;
    std::optional<LinkIndex> sharedLink; ///< set for a victim
    QueueReading reading;
};

/// Simulates the most overloaded hot spots that the phase crosses, and those whose pauses could hurt it most as a
/// victim. A hot spot is skipped if the transfer ends before its queue reaches a threshold.
std::vector<Congestion> congestionsOf(const LinkUse& use, std::span<const HotSpot> spots, std::size_t slot,
                                      Seconds transfer, Start start, const Work& work);

} // namespace fabricast
