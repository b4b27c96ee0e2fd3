#include "core/fluid/queues/queues.h"

#include "core/fluid/queues/fast_forward.h"
#include "core/fluid/queues/traces.h"

#include <cmath>

namespace fabricast::fluid {
namespace {

class QueueRun {
public:
    QueueRun(const FlowCase& flowCase, const queues::Plan& plan, const QueueOptions& options)
        : m_case(flowCase), m_plan(plan), m_options(options), m_network(flowCase, plan, m_clock),
          m_hosts(flowCase, plan, m_clock, m_network), m_fastForward(plan, m_clock, m_network, m_hosts),
          m_traces(m_network, options, plan.step) {}

    std::optional<QueueEnding> run(const std::stop_token& stop) {
        // Each step has a cost of its own, about that of a few hops.
        const double mostSteps = m_options.mostWork / static_cast<double>(m_plan.legs.size() + 4);
        const bool endsWithFlows = m_case.until == never && m_hosts.openWithEnd() > 0;
        const double halfStep = m_plan.step / 2;
        while (m_hosts.open() > 0) {
            if (stop.stop_requested())
                return std::nullopt;
            if (m_clock.stepped + halfStep >= m_case.until - m_clock.skipped)
                return QueueEnding::Until;
            if (endsWithFlows && m_hosts.openWithEnd() == 0)
                return QueueEnding::Settled;
            if (static_cast<double>(m_steps) >= mostSteps)
                return QueueEnding::OutOfWork;
            m_hosts.offer();
            m_network.step();
            m_hosts.receive();
            m_clock.stepped = static_cast<double>(++m_steps) * m_plan.step;
            if (m_clock.now() + halfStep >= m_traces.due())
                m_traces.sample(m_clock.now());
            if (m_fastForward.isSteady() && !skipAhead())
                return QueueEnding::Settled;
        }
        return QueueEnding::Finished;
    }

    QueueResult result(QueueEnding ending) {
        QueueResult result{.ending = ending, .end = m_clock.now(), .step = m_plan.step, .steps = m_steps};
        const std::vector<double> underWay = m_network.underWay();
        double arrived = 0;
        double marked = 0;
        for (FlowIndex flow = 0; flow < m_plan.flows.size(); ++flow) {
            result.flows.push_back(outcomeOf(flow, underWay[flow]));
            const queues::Ledger::Totals& totals = m_network.endpoints()[flow].ledger.totals();
            result.dropped += totals.dropped;
            arrived += totals.delivered + totals.discarded;
            marked += m_hosts.senders()[flow].marked;
        }
        result.markedShare = arrived > 0 ? std::min(1.0, marked / arrived) : 0;
        for (const queues::Lane& lane : m_network.lanes())
            result.lanes.push_back(outcomeOf(lane));
        result.deadlock = m_network.findDeadlock();
        m_traces.writeTo(result, m_case.payload / m_plan.packet, m_plan.packet);
        if (ending == QueueEnding::Until)
            result.end = m_case.until;
        for (const FlowOutcome& flow : result.flows)
            if (flow.finish != never)
                result.end = std::max(result.end, flow.finish);
        return result;
    }

private:
    /// False if the steady state would last for ever.
    bool skipAhead() {
        double left = std::min(m_fastForward.horizon(), m_case.until - m_clock.now());
        if (left == never)
            return false;
        // Whole steps, so that what follows falls on the same steps as it would have without the skip.
        left = m_options.skipsAhead ? std::floor(left / m_plan.step) * m_plan.step : 0;
        while (left > 0) {
            const double toSample = std::max(1.0, std::round((m_traces.due() - m_clock.now()) / m_plan.step));
            const double time = std::min(left, toSample * m_plan.step);
            m_fastForward.skip(time);
            left -= time;
            if (time == toSample * m_plan.step)
                m_traces.sample(m_clock.now());
        }
        return true;
    }

    [[nodiscard]] FlowOutcome outcomeOf(FlowIndex flow, double underWay) const {
        const queues::Ledger& ledger = m_network.endpoints()[flow].ledger;
        const queues::Ledger::Totals& totals = ledger.totals();
        const queues::Sender& sender = m_hosts.senders()[flow];
        const double scale = m_case.payload / m_plan.packet / m_case.flows[flow].count;
        const double arrived = totals.delivered + totals.discarded;
        return {.finish = sender.finish <= m_case.until ? sender.finish : never,
                .sent = ledger.sent() * scale,
                .delivered = totals.delivered * scale,
                .resent = totals.dropped > 0 ? ledger.resent() * scale : 0,
                .dropped = totals.dropped * scale,
                .discarded = totals.discarded * scale,
                .underWay = underWay * scale,
                .markedShare = arrived > 0 ? std::min(1.0, sender.marked / arrived) : 0,
                .timeouts = sender.timeouts,
                .gaveUpAt = sender.gaveUpAt};
    }

    static LaneOutcome outcomeOf(const queues::Lane& lane) {
        const queues::LanePlan& plan = *lane.plan;
        // A step may carry a little more past a threshold than the cable could.
        double mostHeld = unlimited;
        if (plan.countsForPauses())
            mostHeld = lane.xoff + (plan.canOverflow() ? plan.settings.pfc->headroom : plan.rate * plan.loop);
        else if (plan.control == queues::Control::Credits)
            mostHeld = plan.settings.credits;
        return {.link = plan.link,
                .trafficClass = plan.trafficClass,
                .carried = lane.totals.carried / lane.count,
                .paused = lane.totals.paused,
                .firstPaused = lane.firstPaused,
                .watchdogFired = lane.watchdogFired,
                .watchdogFirings = lane.watchdogFirings,
                .peakQueue = std::max(lane.peakQueue, lane.recentPeak) / lane.count,
                .peakHeld = std::min(lane.peakHeld, mostHeld) / lane.count,
                .dropped = lane.totals.dropped / lane.count};
    }

    const FlowCase& m_case;
    const queues::Plan& m_plan;
    const QueueOptions& m_options;
    queues::Clock m_clock;
    queues::Network m_network;
    queues::Hosts m_hosts;
    queues::FastForward m_fastForward;
    queues::Traces m_traces;
    std::uint64_t m_steps = 0;
};

} // namespace

const LaneOutcome* QueueResult::lane(LinkIndex link, ClassIndex trafficClass) const {
    const auto keyOf = [](const LaneOutcome& outcome) { return std::pair(outcome.link, outcome.trafficClass); };
    const auto found = std::ranges::lower_bound(lanes, std::pair(link, trafficClass), {}, keyOf);
    return found != lanes.end() && keyOf(*found) == std::pair(link, trafficClass) ? &*found : nullptr;
}

std::vector<double> QueueResult::waitsAlong(std::span<const LinkIndex> path, ClassIndex trafficClass) const {
    std::vector<double> waits(times.size());
    for (const LinkIndex link : path)
        if (const LaneOutcome* outcome = lane(link, trafficClass))
            for (std::size_t index = 0; index < times.size(); ++index) {
                // The message sees each queue as it is by the time that it arrives there.
                const std::size_t then = std::ranges::upper_bound(times, times[index] + waits[index]) - times.begin();
                waits[index] += outcome->waits[then - 1];
            }
    return waits;
}

double naturalStep(const FlowCase& flowCase) {
    return queues::Plan(flowCase, 0).step;
}

std::optional<QueueResult> runQueues(const FlowCase& flowCase, const QueueOptions& options,
                                     const std::stop_token& stop) {
    const queues::Plan plan(flowCase, options.step);
    if (!plan.fitsInMemory())
        return QueueResult{.ending = QueueEnding::TooLarge,
                           .step = plan.step,
                           .flows = std::vector<FlowOutcome>(flowCase.flows.size())};
    QueueRun run(flowCase, plan, options);
    const std::optional<QueueEnding> ending = run.run(stop);
    return ending ? std::optional(run.result(*ending)) : std::nullopt;
}

} // namespace fabricast::fluid
