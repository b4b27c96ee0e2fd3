#pragma once

#include "core/fluid/queues/hosts.h"

namespace fabricast::fluid::queues {

/// Finds steady states, whether constant or periodic, and skips over them.
///
/// It compares each stretch of steps with the one before, and makes them longer until two agree. A skip then adds to
/// every running sum at the pace of those stretches, and leaves the queues and cables as they are.
class FastForward {
public:
    FastForward(const Plan& plan, Clock& clock, Network& network, Hosts& hosts);

    /// Call after each step. True if the last two stretches agree.
    bool isSteady() {
        if (const std::uint64_t disturbances = m_hosts.disturbances() + m_network.watchdogActions();
            disturbances != m_disturbances) {
            m_disturbances = disturbances;
            restart();
        }
        return --m_stepsLeft == 0 && endStretch();
    }

    /// How long the steady state will last at least. `never` if nothing is left that could end it.
    [[nodiscard]] double horizon() const;
    void skip(double time);

private:
    struct FlowReading {
        Ledger::Totals totals;
        double arrived = 0;
        double marked = 0;
        double rewinds = 0;
        double cuts = 0;
        double window = 0;
    };

    struct LaneReading {
        LaneTotals totals;
        double queue = 0;
        double peak = 0; ///< in the stretch that this reading ends
    };

    struct Reading {
        double time = 0;
        std::vector<FlowReading> flows;
        std::vector<LaneReading> lanes;
        std::vector<double> crossed;
    };

    void restart();
    bool endStretch();
    void read(Reading& reading);
    [[nodiscard]] bool isOscillating() const;
    [[nodiscard]] bool flowsAgree(double tolerance) const;
    [[nodiscard]] bool lanesAgree(double tolerance) const;
    [[nodiscard]] bool keepsPace(double first, double middle, double last, double tolerance, double slack) const;

    const Plan& m_plan;
    Clock& m_clock;
    Network& m_network;
    Hosts& m_hosts;
    std::uint64_t m_shortestStretch;
    std::uint64_t m_stretch = 0;
    std::uint64_t m_stepsLeft = 0;
    std::uint64_t m_disturbances = 0;
    int m_readingsTaken = 0;
    Reading m_first;
    Reading m_middle;
    Reading m_last;
};

} // namespace fabricast::fluid::queues
