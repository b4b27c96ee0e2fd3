#pragma once

#include "tests/core/fluid/queues/queue_sketch.h"

#include <deque>
#include <queue>
#include <utility>

namespace fabricast::test {

/// The plain way to the queue engine's answers: every packet is an event, and marks fall at random. It knows one class,
/// the case's PFC, ECN and DCQCN, and no more. A packet that finds no headroom is dropped, and its sender goes back.
class PacketSimulator {
public:
    explicit PacketSimulator(const fluid::FlowCase& flowCase, std::uint64_t seed = 1)
        : m_case(flowCase), m_size(flowCase.payload + flowCase.header), m_draws(seed),
          m_links(2 * flowCase.cables.size()) {
        for (std::uint32_t index = 0; index < flowCase.flows.size(); ++index) {
            const fluid::CaseFlow& flow = flowCase.flows[index];
            const double rate = cableOf(flow.path.front()).rate;
            const auto packets = static_cast<std::int64_t>(std::ceil(flow.bytes / flowCase.payload));
            m_flows.push_back({packets, packets, packets, flow.start, rate, rate, rate});
            m_links[flow.path.front()].sources.push_back(index);
            post(flow.start, Kind::Wake, flow.path.front());
        }
        m_verdict.finishes.assign(m_flows.size(), fluid::never);
    }

    QueueVerdict run() {
        while (!m_events.empty() && m_events.top().time <= m_case.until) {
            const Event event = m_events.top();
            m_events.pop();
            m_now = event.time;
            handle(event);
        }
        m_verdict.deadlock = m_verdict.lastFinish() == fluid::never && m_movedAt < m_case.until / 2;
        for (const Link& link : m_links)
            m_verdict.longestPause =
                std::max(m_verdict.longestPause, link.paused + (link.isPaused ? m_case.until - link.pausedAt : 0));
        return m_verdict;
    }

    /// In order, by all flows.
    [[nodiscard]] double delivered() const {
        double bytes = 0;
        for (const Flow& flow : m_flows)
            bytes += static_cast<double>(flow.packets - flow.undelivered) * m_case.payload;
        return bytes;
    }

private:
    /// A receiver reports one gap no more often than this, as in the HPCC simulator.
    static constexpr double reportEvery = 500e-6;

    enum class Kind : std::uint8_t { Wake, Sent, Arrive, Pause, Resume, GoBack, Echo, Alpha, Decrease, Increase };

    struct Packet {
        std::uint32_t flow = 0;
        std::uint16_t hop = 0;
        bool marked = false;
        std::int64_t left = 0; ///< of its flow, with itself
    };

    struct Event {
        double time;
        std::uint64_t order;
        std::uint32_t subject; ///< a link, or from GoBack on a flow
        Kind kind;
        Packet packet;

        bool operator<(const Event& other) const { return std::tie(time, order) > std::tie(other.time, other.order); }
    };

    struct Link {
        std::deque<Packet> queue;
        std::vector<std::uint32_t> sources;
        std::size_t turn = 0;
        double held = 0;
        double paused = 0;
        double pausedAt = 0;
        double wakeAt = -1;
        bool isBusy = false;
        bool isPaused = false;
        bool isPausing = false;
    };

    struct Flow {
        std::int64_t packets;
        std::int64_t unsent;
        std::int64_t undelivered;
        double readyAt;
        double top;
        double rate;
        double target;
        double alpha = 1;
        double increaseAt = 0;
        double reportedAt = 0;
        std::int64_t reported = 0;
        int rises = 0;
        bool hasTimers = false;
        bool echoForAlpha = false;
        bool echoForDecrease = false;
    };

    [[nodiscard]] const fluid::CaseCable& cableOf(fluid::LinkIndex link) const { return m_case.cables[link / 2]; }
    void post(double time, Kind kind, std::uint32_t subject) { post(time, kind, subject, Packet{0, 0, false, 0}); }
    void post(double time, Kind kind, std::uint32_t subject, Packet packet) {
        m_events.push({time, m_posted++, subject, kind, packet});
    }

    void handle(const Event& event) {
        if (event.kind == Kind::GoBack) {
            m_flows[event.subject].unsent = m_flows[event.subject].undelivered;
            return transmit(m_case.flows[event.subject].path.front());
        }
        if (event.kind >= Kind::Echo) {
            if (m_flows[event.subject].unsent > 0)
                react(event.kind, event.subject);
            return;
        }
        Link& link = m_links[event.subject];
        if (event.kind == Kind::Arrive) {
            arrive(event.subject, event.packet);
            return;
        }
        if (event.kind == Kind::Sent)
            link.isBusy = false;
        if (event.kind == Kind::Resume)
            link.paused += m_now - link.pausedAt;
        if (event.kind == Kind::Pause || event.kind == Kind::Resume) {
            link.isPaused = event.kind == Kind::Pause;
            link.pausedAt = m_now;
        }
        transmit(event.subject);
    }

    void transmit(fluid::LinkIndex index) {
        Link& link = m_links[index];
        if (link.isBusy || link.isPaused)
            return;
        if (const auto packet = link.sources.empty() ? dequeue(link) : launch(index)) {
            const double sent = m_now + m_size / cableOf(index).rate;
            link.isBusy = true;
            m_movedAt = m_now;
            post(sent, Kind::Sent, index);
            post(sent + cableOf(index).delay, Kind::Arrive, index, *packet);
        }
    }

    std::optional<Packet> launch(fluid::LinkIndex index) {
        Link& link = m_links[index];
        double soonest = fluid::never;
        for (std::size_t tried = 0; tried < link.sources.size(); ++tried) {
            const std::uint32_t source = link.sources[link.turn++ % link.sources.size()];
            Flow& flow = m_flows[source];
            if (flow.unsent > 0 && flow.readyAt <= m_now) {
                --flow.unsent;
                flow.readyAt = m_now + m_size / flow.rate;
                return Packet{source, 0, false, flow.unsent + 1};
            }
            soonest = flow.unsent > 0 ? std::min(soonest, flow.readyAt) : soonest;
        }
        if (soonest != fluid::never && soonest != link.wakeAt)
            post(link.wakeAt = soonest, Kind::Wake, index);
        return std::nullopt;
    }

    std::optional<Packet> dequeue(Link& link) {
        if (link.queue.empty())
            return std::nullopt;
        Packet packet = link.queue.front();
        link.queue.pop_front();
        const fluid::LinkIndex from = m_case.flows[packet.flow].path[packet.hop - 1];
        Link& input = m_links[from];
        input.held -= m_size;
        if (input.isPausing && input.held <= m_case.pfc->xon) {
            input.isPausing = false;
            post(m_now + cableOf(from).delay, Kind::Resume, from);
        }
        const double depth = static_cast<double>(link.queue.size()) * m_size;
        if (const auto& ecn = m_case.ecn; ecn && depth > ecn->kmin)
            packet.marked |=
                depth > ecn->kmax || m_draws.chance(ecn->pmax * (depth - ecn->kmin) / (ecn->kmax - ecn->kmin));
        return packet;
    }

    void arrive(fluid::LinkIndex index, Packet packet) {
        const std::vector<fluid::LinkIndex>& path = m_case.flows[packet.flow].path;
        if (++packet.hop == path.size()) {
            Flow& flow = m_flows[packet.flow];
            if (packet.left == flow.undelivered && --flow.undelivered == 0)
                m_verdict.finishes[packet.flow] = m_now;
            double back = 0;
            for (const fluid::LinkIndex link : path)
                back += cableOf(link).delay;
            if (packet.left < flow.undelivered && (std::exchange(flow.reported, flow.undelivered) != flow.undelivered ||
                                                   m_now > flow.reportedAt + reportEvery)) {
                flow.reportedAt = m_now;
                post(m_now + back, Kind::GoBack, packet.flow);
            }
            if (packet.marked && m_case.dcqcn)
                post(m_now + back, Kind::Echo, packet.flow);
            return;
        }
        Link& input = m_links[index];
        if (input.held + m_size > m_case.pfc->xoff + m_case.pfc->headroom) {
            m_verdict.drops = true;
            return;
        }
        input.held += m_size;
        if (!input.isPausing && input.held > m_case.pfc->xoff) {
            input.isPausing = true;
            post(m_now + cableOf(index).delay, Kind::Pause, index);
        }
        m_links[path[packet.hop]].queue.push_back(packet);
        transmit(path[packet.hop]);
    }

    void react(Kind kind, std::uint32_t index) {
        const fluid::DcqcnSettings& congestionControl = *m_case.dcqcn;
        Flow& flow = m_flows[index];
        if (kind == Kind::Echo) {
            flow.echoForDecrease = true;
            flow.echoForAlpha = flow.hasTimers;
            if (!std::exchange(flow.hasTimers, true)) {
                post(m_now + congestionControl.alphaTimer, Kind::Alpha, index);
                post(m_now + congestionControl.decreaseInterval, Kind::Decrease, index);
            }
        } else if (kind == Kind::Alpha) {
            flow.alpha += congestionControl.gain * ((std::exchange(flow.echoForAlpha, false) ? 1 : 0) - flow.alpha);
            post(m_now + congestionControl.alphaTimer, Kind::Alpha, index);
        } else if (kind == Kind::Decrease) {
            post(m_now + congestionControl.decreaseInterval, Kind::Decrease, index);
            if (!std::exchange(flow.echoForDecrease, false))
                return;
            if (std::exchange(flow.rises, 0) > 0 || congestionControl.clampTarget)
                flow.target = flow.rate;
            flow.rate = std::max(congestionControl.leastRate, flow.rate * (1 - flow.alpha / 2));
            post(flow.increaseAt = m_now + congestionControl.increaseTimer, Kind::Increase, index);
        } else if (flow.increaseAt == m_now) {
            if (flow.rises >= congestionControl.fastRecoverySteps)
                flow.target += flow.rises > congestionControl.fastRecoverySteps ? congestionControl.hyperStep
                                                                                : congestionControl.additiveStep;
            flow.target = std::min(flow.target, flow.top);
            flow.rate = (flow.rate + flow.target) / 2;
            ++flow.rises;
            post(flow.increaseAt = m_now + congestionControl.increaseTimer, Kind::Increase, index);
        }
    }

    const fluid::FlowCase& m_case;
    double m_size;
    SeededDraws m_draws;
    std::vector<Link> m_links;
    std::vector<Flow> m_flows;
    std::priority_queue<Event> m_events;
    std::uint64_t m_posted = 0;
    double m_now = 0;
    double m_movedAt = 0;
    QueueVerdict m_verdict;
};

} // namespace fabricast::test
