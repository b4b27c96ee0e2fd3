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

/// Runs the queue engine, and again with a fault taken away where that is needed to tell the causes apart. `transfer`
/// is the time under fair sharing. Nothing if the cables are too long for the engine to follow their senders.
std::optional<QueueReading> readQueues(const ReducedCase& reduced, Seconds transfer, Start start, const Work& work);

/// What one hot spot does to one phase, while every phase sends.
struct Congestion {
    const HotSpot* spot = nullptr;
    std::optional<LinkIndex> sharedLink; ///< set for a victim
    QueueReading reading;
};

/// Tries the most overloaded hot spots that the phase crosses, and those that it has most to lose to as a victim. One
/// is left out if the transfer is over before its queue reaches a threshold.
std::vector<Congestion> congestionsOf(const LinkUse& use, std::span<const HotSpot> spots, std::size_t slot,
                                      Seconds transfer, Start start, const Work& work);

} // namespace fabricast
