#pragma once

#include "core/fluid/queues/congestion_control.h"
#include "core/fluid/queues/network.h"

#include <queue>

namespace fabricast::fluid::queues {

struct Sender {
    Dcqcn* dcqcn = nullptr;
    SlowStart* slowStart = nullptr;
    double topBudget = 0; ///< bytes in a step
    double duty = 0;      ///< the share of the present step in which it is on
    bool isOn = false;

    /// Acknowledgements on their way back, by step. A delay between two steps is split between both.
    Parcel* acks = nullptr;
    std::uint32_t ackRows = 0;
    std::uint32_t ackRow = 0;
    double lateShare = 0;
    double ackBytes = 0;
    double window = unlimited;

    double lastArrival = 0;
    double marked = 0;
    double nackAt = never; ///< this and the next two are in stepped time
    double timeoutAt = never;
    double restartAt = 0;
    double timeoutLength = 0; ///< of its next timeout
    double deliveredAtTimeout = 0;
    double rewinds = 0; ///< how often it went back to retransmit
    int timeouts = 0;
    int timeoutsInARow = 0;

    std::size_t awaited = 0; ///< flows that have yet to finish before it starts
    double start = 0;
    double finish = never;
    double gaveUpAt = never;

    [[nodiscard]] double cuts() const { return dcqcn ? dcqcn->cuts() : slowStart ? slowStart->cuts() : 0; }
};

/// The hosts: when flows start, how fast they send, how they recover, and when receivers stall.
class Hosts {
public:
    Hosts(const FlowCase& flowCase, const Plan& plan, const Clock& clock, Network& network);

    /// Before the network's step.
    void offer();
    /// After it.
    void receive();

    [[nodiscard]] std::span<Sender> senders() { return m_senders; }
    [[nodiscard]] std::span<const Sender> senders() const { return m_senders; }
    [[nodiscard]] std::span<const FlowIndex> running() const { return m_running; }
    /// Flows that have neither finished nor given up, and those of them that have an end.
    [[nodiscard]] std::size_t open() const { return m_open; }
    [[nodiscard]] std::size_t openWithEnd() const { return m_openWithEnd; }
    /// The next time at which a flow or a stall starts or stops.
    [[nodiscard]] double nextEvent() const { return m_events.empty() ? never : m_events.top().time; }
    /// Counts what ends a steady state: those events, finishes and timeouts.
    [[nodiscard]] std::uint64_t disturbances() const { return m_disturbances; }

private:
    struct Event {
        enum class Kind : std::uint8_t { Start, Off, On, Drain };

        double time;
        Kind kind;
        std::uint32_t subject; ///< a flow, or for Drain a lane
        double share = 0;

        auto operator<=>(const Event&) const = default; // NOLINT(modernize-use-nullptr): it is the 0 of <=>
    };

    void planStalls();
    void handle(const Event& event);
    void recover(FlowIndex flow, bool sawGap);
    void finish(FlowIndex flow, double lastBytes);
    void close(FlowIndex flow);

    const FlowCase& m_case;
    const Plan& m_plan;
    const Clock& m_clock;
    Network& m_network;
    std::vector<Sender> m_senders;
    std::vector<Dcqcn> m_dcqcns;
    std::vector<SlowStart> m_slowStarts;
    std::vector<Parcel> m_acks;
    std::vector<FlowIndex> m_running;
    std::vector<std::vector<FlowIndex>> m_followers;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> m_events;
    std::size_t m_open = 0;
    std::size_t m_openWithEnd = 0;
    std::uint64_t m_disturbances = 0;
};

} // namespace fabricast::fluid::queues
