#pragma once

#include "core/fluid/queues/plan.h"

#include <algorithm>

namespace fabricast::fluid::queues {

/// The pause and resume frames on their way to one lane's sender. Their times are exact, not rounded to steps.
class Gate {
public:
    Gate() = default;
    explicit Gate(std::size_t mostUnderWay) : m_orders(mostUnderWay) {}

    /// The share of the time in which the sender may send: 0 when paused, and between for a slow receiver.
    [[nodiscard]] double openness() const { return m_openness; }
    [[nodiscard]] bool changesBefore(double time) const { return m_nextChange < time; }
    [[nodiscard]] bool isQuiet() const { return m_count == 0; }

    /// Orders take effect in the order given.
    void order(double time, double openness) {
        m_count = std::min(m_count + 1, m_orders.size());
        m_orders[(m_first + m_count - 1) % m_orders.size()] = {time, openness};
        m_nextChange = m_orders[m_first].time;
    }

    /// The mean openness from `from` to `to`. Calls `changed` with the time of each order that takes effect.
    template <class Changed>
    double advance(double from, double to, Changed changed) {
        double open = 0;
        double at = from;
        while (m_nextChange < to) {
            const double time = std::max(at, m_nextChange);
            open += m_openness * (time - at);
            at = time;
            m_openness = m_orders[m_first].openness;
            m_first = m_first + 1 == m_orders.size() ? 0 : m_first + 1;
            m_nextChange = --m_count > 0 ? m_orders[m_first].time : never;
            changed(time);
        }
        return (open + m_openness * (to - at)) / (to - from);
    }

private:
    struct Order {
        double time = 0;
        double openness = 1;
    };

    double m_nextChange = never;
    double m_openness = 1;
    std::size_t m_first = 0;
    std::size_t m_count = 0;
    std::vector<Order> m_orders;
};

} // namespace fabricast::fluid::queues
