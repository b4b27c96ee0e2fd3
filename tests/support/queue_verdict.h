#pragma once

#include "core/fluid/queues/queues.h"

#include <algorithm>
#include <cmath>
#include <vector>

/// How the queue engine is compared with a packet-level simulator.
namespace fabricast::test {

/// The mean relative error between two lists of finish times. Like flows swap places by chance, so both are sorted.
inline double sortedError(std::vector<double> found, std::vector<double> expected) {
    std::ranges::sort(found);
    std::ranges::sort(expected);
    double error = 0;
    for (std::size_t index = 0; index < found.size(); ++index)
        error += std::abs(found[index] / expected[index] - 1) / static_cast<double>(found.size());
    return error;
}

/// What an engine says of a case, as far as engines are compared.
struct QueueVerdict {
    std::vector<double> finishes;
    double longestPause = 0;
    bool drops = false;
    bool deadlock = false;

    [[nodiscard]] double lastFinish() const { return std::ranges::max(finishes); }
    [[nodiscard]] bool finished() const { return lastFinish() != fluid::never; }
    [[nodiscard]] double pausedShare(double until) const { return longestPause / std::min(lastFinish(), until); }
    /// Some link is paused for over a tenth of the run.
    [[nodiscard]] bool pausesHeavily(double until) const { return longestPause > std::min(lastFinish(), until) / 10; }
};

inline QueueVerdict verdictOf(const fluid::QueueResult& result) {
    QueueVerdict verdict{.drops = result.dropped > 0, .deadlock = result.deadlock.has_value()};
    for (const fluid::FlowOutcome& flow : result.flows)
        verdict.finishes.push_back(flow.finish);
    for (const fluid::LaneOutcome& lane : result.lanes)
        verdict.longestPause = std::max(verdict.longestPause, lane.paused);
    return verdict;
}

} // namespace fabricast::test
