#include "core/fluid/queues/fast_forward.h"

#include <cmath>

namespace fabricast::fluid::queues {
namespace {

/// How closely two stretches must agree: almost exactly, unless pauses or rate cuts make them oscillate.
constexpr double stillTolerance = 1e-7;
constexpr double oscillatingTolerance = 2e-3;
/// An oscillation must repeat this often in a stretch before the stretch's mean is trusted.
constexpr double leastRepeats = 16;
constexpr std::uint64_t leastOscillatingSteps = 256;

bool repeatsOrRests(double first, double middle, double last) {
    return last - first < 1e-9 || std::min(middle - first, last - middle) >= leastRepeats;
}

} // namespace

FastForward::FastForward(const Plan& plan, Clock& clock, Network& network, Hosts& hosts)
    : m_plan(plan), m_clock(clock), m_network(network), m_hosts(hosts),
      m_shortestStretch(16 + static_cast<std::uint64_t>(plan.longestLoop() / plan.step)) {
    restart();
}

void FastForward::restart() {
    m_stepsLeft = m_stretch = m_shortestStretch;
    m_readingsTaken = 0;
}

void FastForward::read(Reading& reading) {
    reading.time = m_clock.stepped;
    reading.crossed.assign(m_network.crossed().begin(), m_network.crossed().end());
    reading.flows.resize(m_plan.flows.size());
    for (FlowIndex flow = 0; flow < m_plan.flows.size(); ++flow) {
        const Endpoint& endpoint = m_network.endpoints()[flow];
        const Sender& sender = m_hosts.senders()[flow];
        reading.flows[flow] = {
            endpoint.ledger.totals(), endpoint.arrived, sender.marked,
            sender.rewinds,           sender.cuts(),    sender.slowStart ? sender.slowStart->window() : 0};
    }
    reading.lanes.clear();
    for (Lane& lane : m_network.lanes()) {
        reading.lanes.push_back({lane.totals, lane.queue.bytes(), lane.recentPeak});
        lane.peakQueue = std::max(lane.peakQueue, std::exchange(lane.recentPeak, lane.queue.bytes()));
    }
}

bool FastForward::endStretch() {
    std::swap(m_first, m_middle);
    std::swap(m_middle, m_last);
    read(m_last);
    if (++m_readingsTaken >= 3) {
        const bool oscillating = isOscillating();
        const double tolerance = oscillating ? oscillatingTolerance : stillTolerance;
        if ((!oscillating || m_stretch >= leastOscillatingSteps) && flowsAgree(tolerance) && lanesAgree(tolerance)) {
            restart();
            return true;
        }
        m_stretch += m_stretch / 4;
    }
    m_stepsLeft = m_stretch;
    return false;
}

bool FastForward::isOscillating() const {
    for (LaneIndex lane = 0; lane < m_plan.lanes.size(); ++lane) {
        const LaneTotals& first = m_first.lanes[lane].totals;
        const LaneTotals& last = m_last.lanes[lane].totals;
        const bool rationed = m_plan.lanes[lane].control == Control::Credits && last.paused > first.paused;
        if (last.changes > first.changes || (rationed && last.carried > first.carried))
            return true;
    }
    return std::ranges::any_of(m_hosts.running(), [&](FlowIndex flow) {
        return m_last.flows[flow].rewinds > m_first.flows[flow].rewinds ||
               m_last.flows[flow].cuts > m_first.flows[flow].cuts;
    });
}

/// Whether a running sum grew as fast in the second stretch as in the first.
bool FastForward::keepsPace(double first, double middle, double last, double tolerance, double slack) const {
    const double expected = (middle - first) * (m_last.time - m_middle.time) / (m_middle.time - m_first.time);
    return std::abs(last - middle - expected) <= tolerance * expected + slack + 1e-13 * last;
}

bool FastForward::flowsAgree(double tolerance) const {
    for (const FlowIndex flow : m_hosts.running()) {
        const FlowReading& first = m_first.flows[flow];
        const FlowReading& middle = m_middle.flows[flow];
        const FlowReading& last = m_last.flows[flow];
        const Sender& sender = m_hosts.senders()[flow];
        const double moved = last.arrived - first.arrived + last.totals.dropped - first.totals.dropped;
        const double slack = tolerance * moved / 2 + negligible;
        if (!keepsPace(first.totals.delivered, middle.totals.delivered, last.totals.delivered, tolerance, negligible) ||
            !keepsPace(first.totals.dropped, middle.totals.dropped, last.totals.dropped, 0, slack) ||
            !keepsPace(first.arrived, middle.arrived, last.arrived, 0, slack) ||
            !keepsPace(first.marked, middle.marked, last.marked, 0, 10 * slack) ||
            !repeatsOrRests(first.rewinds, middle.rewinds, last.rewinds) ||
            !repeatsOrRests(first.cuts, middle.cuts, last.cuts))
            return false;
        if (last.rewinds == first.rewinds && (sender.nackAt != never || sender.restartAt > m_first.time))
            return false;
        if (last.cuts - first.cuts < 1e-9) {
            const bool rising = sender.dcqcn ? !sender.dcqcn->hasRecovered() : last.window != first.window;
            if (moved > negligible && rising)
                return false;
        } else if (sender.dcqcn && m_last.time - m_middle.time < sender.dcqcn->memory()) {
            return false;
        }
    }
    // As much must pass each point of a path as reaches its end, or bytes are gathering or draining somewhere.
    for (LegIndex leg = 0; leg < m_plan.legs.size(); ++leg) {
        const FlowIndex flow = m_plan.legs[leg].flow;
        const double arrived = m_last.flows[flow].arrived - m_first.flows[flow].arrived;
        if (std::abs(m_last.crossed[leg] - m_first.crossed[leg] - arrived) >
            2 * tolerance * arrived + negligible + 1e-13 * m_last.crossed[leg])
            return false;
    }
    return true;
}

bool FastForward::lanesAgree(double tolerance) const {
    const double stretch = m_last.time - m_middle.time;
    for (LaneIndex index = 0; index < m_plan.lanes.size(); ++index) {
        const LaneReading& first = m_first.lanes[index];
        const LaneReading& middle = m_middle.lanes[index];
        const LaneReading& last = m_last.lanes[index];
        const double carried = last.totals.carried - middle.totals.carried;
        if (!keepsPace(first.totals.paused, middle.totals.paused, last.totals.paused, 0, 5 * tolerance * stretch) ||
            !keepsPace(first.totals.carried, middle.totals.carried, last.totals.carried, tolerance, negligible) ||
            !repeatsOrRests(first.totals.changes, middle.totals.changes, last.totals.changes) ||
            std::abs(last.peak - middle.peak) > 25 * tolerance * last.peak + negligible)
            return false;
        // A queue must have turned over once, or the mix of flows in it may differ from the mix that left it.
        if (carried > negligible && carried < last.peak)
            return false;
        if (last.totals.changes == first.totals.changes && !m_network.lanes()[index].gate.isQuiet())
            return false;
    }
    return true;
}

double FastForward::horizon() const {
    const double span = m_last.time - m_first.time;
    double horizon = m_hosts.nextEvent() - m_clock.now();
    for (LaneIndex index = 0; index < m_plan.lanes.size(); ++index) {
        const Lane& lane = m_network.lanes()[index];
        const bool kept = m_last.lanes[index].totals.changes == m_first.lanes[index].totals.changes;
        if (lane.isShut || (kept && lane.queue.bytes() > 0))
            horizon = std::min(horizon, lane.alarm - m_clock.stepped);
    }
    for (const FlowIndex flow : m_hosts.running()) {
        const FlowReading& first = m_first.flows[flow];
        const FlowReading& last = m_last.flows[flow];
        const Ledger& ledger = m_network.endpoints()[flow].ledger;
        const double dropped = last.totals.dropped - first.totals.dropped;
        double progress = last.totals.delivered - first.totals.delivered;
        if (last.rewinds == first.rewinds) {
            horizon = std::min(horizon, m_hosts.senders()[flow].timeoutAt - m_clock.stepped);
            if (ledger.hasGap())
                progress += dropped + last.totals.discarded - first.totals.discarded;
            else if (dropped > 0)
                horizon = std::min(horizon, ledger.untilLoss() / dropped * span);
        }
        if (progress > negligible)
            horizon = std::min(horizon, ledger.unsent() / progress * span);
    }
    return horizon - 2 * m_plan.step;
}

void FastForward::skip(double time) {
    const double times = time / (m_last.time - m_first.time);
    m_clock.skipped += time;
    for (LaneIndex index = 0; index < m_plan.lanes.size(); ++index) {
        const LaneTotals& first = m_first.lanes[index].totals;
        const LaneTotals& last = m_last.lanes[index].totals;
        Lane& lane = m_network.lanes()[index];
        for (const auto sum : {&LaneTotals::carried, &LaneTotals::offered, &LaneTotals::marked, &LaneTotals::dropped,
                               &LaneTotals::paused})
            lane.totals.*sum += (last.*sum - first.*sum) * times;
        if (lane.isShut || last.changes == first.changes)
            lane.alarm -= time;
    }
    for (const FlowIndex flow : m_hosts.running()) {
        const FlowReading& first = m_first.flows[flow];
        const FlowReading& last = m_last.flows[flow];
        Sender& sender = m_hosts.senders()[flow];
        const auto more = [&](double Ledger::Totals::*sum) {
            const double grown = last.totals.*sum - first.totals.*sum;
            return sum == &Ledger::Totals::delivered && grown <= negligible ? 0 : grown * times;
        };
        const bool wentBack = last.rewinds > first.rewinds;
        m_network.endpoints()[flow].ledger.skip(
            {more(&Ledger::Totals::delivered), more(&Ledger::Totals::dropped), more(&Ledger::Totals::discarded)},
            wentBack);
        sender.marked += (last.marked - first.marked) * times;
        if (!wentBack)
            sender.timeoutAt -= time;
        if (sender.dcqcn && last.cuts - first.cuts < 1e-9)
            sender.dcqcn->rest(time);
    }
}

} // namespace fabricast::fluid::queues
