#include "core/fluid/queues/hosts.h"

#include <cmath>
#include <set>

namespace fabricast::fluid::queues {

Hosts::Hosts(const FlowCase& flowCase, const Plan& plan, const Clock& clock, Network& network)
    : m_case(flowCase), m_plan(plan), m_clock(clock), m_network(network), m_senders(plan.flows.size()),
      m_followers(plan.flows.size()), m_open(plan.flows.size()) {
    m_dcqcns.reserve(std::ranges::count(plan.flows, CongestionControl::Dcqcn, &FlowPlan::congestionControl));
    m_slowStarts.reserve(std::ranges::count(plan.flows, CongestionControl::SlowStart, &FlowPlan::congestionControl));
    m_running.reserve(plan.flows.size());
    std::size_t acks = 0;
    for (FlowIndex index = 0; index < m_senders.size(); ++index) {
        const CaseFlow& flow = flowCase.flows[index];
        const FlowPlan& planned = plan.flows[index];
        Sender& sender = m_senders[index];
        sender.topBudget = planned.topRate * plan.step;
        if (planned.congestionControl == CongestionControl::Dcqcn)
            sender.dcqcn = &m_dcqcns.emplace_back(flowCase.dcqcn.value_or(DcqcnSettings{}), planned.topRate, flow.count,
                                                  plan.packet, plan.step);
        if (planned.congestionControl == CongestionControl::SlowStart)
            sender.slowStart = &m_slowStarts.emplace_back(plan.packet * flow.count);
        if (planned.congestionControl != CongestionControl::None || flow.window != unlimited) {
            const double stepsBack = std::max(1.0, (planned.roundTrip - planned.steppedDelay) / plan.step);
            sender.ackRows = static_cast<std::uint32_t>(stepsBack) + 1;
            sender.lateShare = stepsBack - std::floor(stepsBack);
            acks += sender.ackRows;
            // A round trip takes at least a step. The window grows by what it would send in the time that this adds.
            const double window = std::max(flow.window / flowCase.payload, 1.0) * plan.packet * flow.count;
            const double added = std::max(0.0, planned.steppedDelay + stepsBack * plan.step - planned.roundTrip);
            sender.window = window + std::min(planned.narrowest, window / planned.roundTrip) * added;
        }
        sender.start = flow.start;
        sender.awaited = flow.after.size();
        for (const FlowIndex earlier : flow.after)
            m_followers[earlier].push_back(index);
        if (flow.after.empty())
            m_events.push({flow.start, Event::Kind::Start, index});
        m_openWithEnd += flow.bytes != unlimited ? 1 : 0;
    }
    m_acks.resize(acks);
    Parcel* next = m_acks.data();
    for (Sender& sender : m_senders)
        sender.acks = std::exchange(next, next + sender.ackRows);
    planStalls();
}

/// Where a host's stalls overlap, the slowest counts.
void Hosts::planStalls() {
    struct Edge {
        double time;
        bool ends;
        double share;

        auto operator<=>(const Edge&) const = default; // NOLINT(modernize-use-nullptr): it is the 0 of <=>
    };
    std::map<NodeIndex, std::vector<Edge>> edges;
    for (const Stall& stall : m_case.stalls) {
        edges[stall.host].push_back({stall.from, false, stall.drainShare});
        if (stall.to != never)
            edges[stall.host].push_back({stall.to, true, stall.drainShare});
    }
    for (auto& entry : edges)
        std::sort(entry.second.begin(), entry.second.end());
    for (LaneIndex lane = 0; lane < m_plan.lanes.size(); ++lane) {
        const auto found = edges.find(m_plan.lanes[lane].receiver);
        if (found == edges.end())
            continue;
        std::multiset<double> shares{1};
        for (const Edge& edge : found->second) {
            if (edge.ends)
                shares.erase(shares.find(edge.share));
            else
                shares.insert(edge.share);
            if (&edge == &found->second.back() || (&edge + 1)->time > edge.time)
                m_events.push({edge.time, Event::Kind::Drain, lane, *shares.begin()});
        }
    }
}

void Hosts::handle(const Event& event) {
    ++m_disturbances;
    const double time = event.time - m_clock.skipped;
    if (event.kind == Event::Kind::Drain) {
        m_network.setDrain(event.subject, time, event.share);
        return;
    }
    Sender& sender = m_senders[event.subject];
    if (sender.finish != never || sender.gaveUpAt != never)
        return;
    const CaseFlow& flow = m_case.flows[event.subject];
    if (event.kind == Event::Kind::Start)
        m_running.push_back(event.subject);
    sender.isOn = event.kind != Event::Kind::Off;
    // A follower may be due before this step, since its start was only known at the end of the last.
    const double rest = std::min(1.0, (m_clock.stepped - time) / m_plan.step + 1);
    sender.duty += sender.isOn ? rest : -rest;
    if (sender.isOn && sender.slowStart)
        sender.slowStart->restart();
    if (const double spell = sender.isOn ? flow.onTime : flow.offTime; spell != never) {
        const double next = std::max(event.time + std::max(spell, m_plan.step / 8), std::nextafter(event.time, never));
        m_events.push({next, sender.isOn ? Event::Kind::Off : Event::Kind::On, event.subject});
    }
}

void Hosts::offer() {
    while (nextEvent() - m_clock.skipped < m_clock.stepped + m_plan.step) {
        const Event event = m_events.top();
        m_events.pop();
        handle(event);
    }
    const std::span<Endpoint> endpoints = m_network.endpoints();
    for (const FlowIndex flow : m_running) {
        Sender& sender = m_senders[flow];
        Endpoint& endpoint = endpoints[flow];
        double budget = sender.topBudget;
        double ready = std::max(0.0, endpoint.ledger.unsent());
        if (sender.ackRows > 0) {
            const Parcel ack = std::exchange(sender.acks[sender.ackRow], {});
            sender.ackBytes -= ack.bytes;
            const double unacknowledged = endpoint.ledger.outstanding() + sender.ackBytes;
            ready = std::min(ready, std::max(0.0, sender.window - unacknowledged));
            // DCQCN's rate does not recover while the sender waits to restart after a loss.
            if (sender.dcqcn)
                budget = ack.bytes > 0 || sender.restartAt <= m_clock.stepped ? sender.dcqcn->advance(ack)
                                                                              : sender.dcqcn->rate() * m_plan.step;
            else if (sender.slowStart)
                ready = std::min(ready, sender.slowStart->advance(ack, unacknowledged));
        }
        endpoint.paced = budget * std::max(0.0, std::exchange(sender.duty, sender.isOn ? 1 : 0));
        if (sender.restartAt > m_clock.stepped)
            endpoint.paced *= std::max(0.0, 1 - (sender.restartAt - m_clock.stepped) / m_plan.step);
        endpoint.ready = ready;
    }
}

void Hosts::receive() {
    const std::span<Endpoint> endpoints = m_network.endpoints();
    const std::span<Parcel> arrivals = m_network.arrivals();
    const std::size_t open = m_open;
    for (const FlowIndex flow : m_running) {
        Sender& sender = m_senders[flow];
        Endpoint& endpoint = endpoints[flow];
        const Parcel parcel = std::exchange(arrivals[flow], {});
        endpoint.arrived += parcel.bytes;
        sender.marked += parcel.marked;
        if (sender.ackRows > 0) {
            const std::uint32_t row = sender.ackRow;
            sender.acks[row] = parcel * sender.lateShare;
            sender.acks[(row == 0 ? sender.ackRows : row) - 1] += parcel * (1 - sender.lateShare);
            sender.ackRow = row + 1 == sender.ackRows ? 0 : row + 1;
            sender.ackBytes += parcel.bytes;
        }
        const bool sawGap = endpoint.ledger.arrive(parcel.bytes);
        if (endpoint.ledger.isComplete() && sender.gaveUpAt == never)
            finish(flow, parcel.bytes);
        else if (endpoint.ledger.hasGap())
            recover(flow, sawGap);
        sender.lastArrival = parcel.bytes;
    }
    if (m_open != open)
        std::erase_if(m_running, [&](FlowIndex flow) { return m_senders[flow].finish != never; });
}

/// A receiver reports a gap when later data arrives. If none does, only the sender's timer finds it.
void Hosts::recover(FlowIndex flow, bool sawGap) {
    Sender& sender = m_senders[flow];
    Ledger& ledger = m_network.endpoints()[flow].ledger;
    if (sender.gaveUpAt != never)
        return;
    const FlowPlan& planned = m_plan.flows[flow];
    const double end = m_clock.stepped + m_plan.step;
    if (sawGap)
        sender.nackAt = std::min(sender.nackAt, m_clock.stepped + planned.roundTrip - planned.steppedDelay);
    else if (ledger.waitsAtGap() && sender.timeoutAt == never) {
        if (sender.timeouts == 0 || ledger.totals().delivered > sender.deliveredAtTimeout + negligible) {
            sender.timeoutLength = std::min(m_case.firstTimeout > 0 ? m_case.firstTimeout : never, m_case.retryTimeout);
            sender.timeoutsInARow = 0;
        }
        sender.timeoutAt = end + std::max(sender.timeoutLength, planned.roundTrip);
    }
    // A NACK is acted on at the nearest end of a step, so that a loss costs one round trip on average.
    if (std::min(sender.nackAt - m_plan.step / 2, sender.timeoutAt) > end)
        return;
    if (sender.nackAt == never) {
        ++m_disturbances;
        ++sender.timeouts;
        sender.deliveredAtTimeout = ledger.totals().delivered;
        sender.timeoutsInARow += sender.timeoutLength < m_case.retryTimeout ? 0 : 1;
        sender.timeoutLength = std::min(2 * sender.timeoutLength, m_case.retryTimeout);
        if (sender.timeoutsInARow > m_case.retries) {
            sender.gaveUpAt = sender.timeoutAt + m_clock.skipped;
            sender.timeoutAt = never;
            close(flow);
            return;
        }
        if (sender.slowStart)
            sender.slowStart->restart();
    } else if (sender.slowStart) {
        sender.slowStart->noteLoss();
    } else if (m_case.flows[flow].recovery == Recovery::GoBackN) {
        sender.restartAt = end + m_case.restart;
    }
    ledger.goBack();
    ++sender.rewinds;
    sender.nackAt = sender.timeoutAt = never;
}

void Hosts::finish(FlowIndex flow, double lastBytes) {
    Sender& sender = m_senders[flow];
    const FlowPlan& planned = m_plan.flows[flow];
    // The last bytes took only a part of the step, which is estimated from the previous step's arrivals.
    const double pace = sender.lastArrival > lastBytes ? sender.lastArrival : planned.narrowest * m_plan.step;
    const double arrival = m_clock.now() + std::min(1.0, lastBytes / pace) * m_plan.step;
    sender.finish = std::max(arrival - planned.steppedDelay, sender.start + planned.soloTime()) + planned.delay;
    close(flow);
    for (const FlowIndex follower : m_followers[flow]) {
        Sender& next = m_senders[follower];
        next.start = std::max(next.start, sender.finish);
        if (--next.awaited == 0)
            m_events.push({next.start, Event::Kind::Start, follower});
    }
}

void Hosts::close(FlowIndex flow) {
    m_senders[flow].isOn = false;
    m_senders[flow].duty = 0;
    m_network.endpoints()[flow].paced = 0;
    --m_open;
    m_openWithEnd -= m_case.flows[flow].bytes != unlimited ? 1 : 0;
    ++m_disturbances;
}

} // namespace fabricast::fluid::queues
