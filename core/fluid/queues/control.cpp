#include "core/fluid/queues/network.h"

#include <cmath>

// What the network does only now and then: pauses, credits, the watchdog and drops.
namespace fabricast::fluid::queues {
namespace {

double restoreTime(const PfcSettings& pfc) {
    return pfc.restore.value_or(pfc.watchdog);
}

} // namespace

void Network::setUp(Lane& lane, const LanePlan& plan) {
    const LaneSettings& settings = plan.settings;
    lane.plan = &plan;
    lane.firstLeg = plan.firstLeg;
    lane.legs = plan.legs;
    lane.rows = plan.cableSteps;
    lane.control = plan.control;
    lane.fromHost = plan.fromHost;
    lane.toHost = plan.toHost;
    lane.receiver = plan.receiver;
    lane.count = plan.count;
    lane.budget = plan.rate * m_step;
    lane.mayLose = settings.lossShare > 0 || plan.canOverflow();
    if (!plan.fromHost)
        lane.queue = Fifo(plan.legs);
    if (settings.ecn)
        lane.kmin = settings.ecn->kmin;
    const double stepsBack = plan.loop / m_step - plan.cableSteps;
    if (plan.control != Control::Lossy)
        lane.gate = Gate(static_cast<std::size_t>(std::max(stepsBack, 0.0)) + 4);
    if (plan.countsForPauses()) {
        lane.countsForPauses = settings.pfc->heeded;
        lane.xoff = lane.pausedAtLevel = settings.pfc->xoff;
        lane.xon = settings.pfc->xon;
        lane.lookAhead = std::clamp(1 - stepsBack, 0.0, 1.0);
    }
    if (plan.control == Control::Credits) {
        // Credit returns only after whole steps, which lengthens the loop. Extra credit makes up for that time.
        lane.returns.resize(static_cast<std::size_t>(std::max(1.0, std::ceil(stepsBack))));
        const double rate = std::min(plan.rate, std::max(settings.credits, m_plan.packet * plan.count) / plan.loop);
        const double added = (plan.cableSteps + lane.returns.size()) * m_step - plan.loop;
        lane.credit = lane.allCredit = std::max(settings.credits, m_plan.packet * plan.count) + rate * added;
        lane.creditBudget = rate * m_step;
    }
}

void Network::setDrain(LaneIndex index, double time, double share) {
    Lane& lane = m_lanes[index];
    if (lane.control == Control::Credits || (lane.control == Control::Pauses && lane.plan->settings.pfc->heeded)) {
        lane.gate.order(time + lane.plan->delay, share);
    } else {
        lane.intakeShare = share;
        lane.mayLose = true;
    }
}

void Network::moveGate(Lane& lane) {
    // With credits, the watchdog stands for InfiniBand's head-of-queue lifetime.
    const auto& guard = lane.plan->settings.pfc;
    const bool watched = lane.control != Control::Lossy && !lane.fromHost && guard && guard->watchdog > 0;
    lane.open = lane.gate.advance(m_clock.stepped, m_clock.stepped + m_step, [&](double time) {
        const bool closed = lane.gate.openness() == 0;
        ++lane.totals.changes;
        if (lane.gate.openness() < 1)
            lane.firstPaused = std::min(lane.firstPaused, time + m_clock.skipped);
        if (closed == (lane.closedAt != never))
            return;
        lane.closedAt = closed ? time + m_clock.skipped : never;
        if (!watched)
            return;
        const PfcSettings& pfc = *lane.plan->settings.pfc;
        if (!lane.isShut)
            lane.alarm = closed ? time + pfc.watchdog : never;
        else if (!pfc.restoresRegardless)
            lane.alarm = closed ? never : time + restoreTime(pfc);
    });
}

void Network::limitByCredit(Lane& lane) {
    // Only whole packets are sent, or a circle of full buffers would never quite stop.
    const bool starved = lane.credit + negligible < m_plan.packet * lane.count;
    const double allowed = starved ? 0 : std::min(lane.credit, lane.creditBudget);
    if (!lane.toHost)
        lane.closedAt = starved ? std::min(lane.closedAt, m_clock.now()) : never;
    if (allowed + negligible < lane.wanted) {
        lane.totals.paused += (1 - allowed / lane.wanted) * lane.open * m_step;
        lane.totals.offered -= lane.budget * lane.open - allowed;
        lane.firstPaused = std::min(lane.firstPaused, m_clock.now());
        lane.wanted = allowed;
    }
}

void Network::returnCredit(Lane& lane, double bytes) {
    lane.returns[lane.nextReturn] = bytes;
    lane.nextReturn = lane.nextReturn + 1 == lane.returns.size() ? 0 : lane.nextReturn + 1;
    lane.credit += lane.returns[lane.nextReturn];
}

/// Pauses or resumes the sender, as of the moment at which what is held crosses the threshold.
void Network::signal(Lane& lane, double threshold, double change) {
    const double steps = change != 0 ? std::clamp((threshold - lane.held) / change, -1.0, lane.lookAhead) : 0;
    const double crossing = m_clock.stepped + (1 + steps) * m_step;
    lane.isPausing = !lane.isPausing;
    lane.pausedAtLevel = lane.isPausing ? std::max(threshold, lane.held - std::max(change, 0.0)) : lane.xoff;
    lane.gate.order(crossing + lane.plan->loop - lane.rows * m_step, lane.isPausing ? 0 : 1);
}

/// Shuts a queue that has been paused for too long, or opens it again. While shut, it drops all that it gets.
void Network::runWatchdog(Lane& lane) {
    const PfcSettings& pfc = *lane.plan->settings.pfc;
    const double time = std::max(lane.alarm, m_clock.stepped);
    if (!lane.isShut) {
        if (lane.queue.bytes() == 0)
            return;
        findDeadlock();
        for (std::uint32_t leg = 0; leg < lane.legs; ++leg)
            dropQueued(lane, lane.firstLeg + leg, lane.queue.bytesOf(leg));
        lane.queue.clear();
        lane.watchdogFired = std::min(lane.watchdogFired, time + m_clock.skipped);
        ++lane.watchdogFirings;
        lane.alarm = pfc.restoresRegardless ? time + restoreTime(pfc) : never;
    } else {
        lane.alarm = lane.closedAt != never ? time + pfc.watchdog : never;
    }
    lane.isShut = !lane.isShut;
    ++m_watchdogActions;
}

/// Drops what came over lossy links and does not fit in the queue.
void Network::dropTail(Lane& lane, double leaving) {
    const Pool& pool = m_pools[lane.plan->sender];
    const double queue = lane.queue.bytes();
    // The dynamic threshold falls as the queue grows, so the two meet before the present threshold.
    const double count = lane.count;
    const double room =
        std::min(lane.plan->settings.queueLimit - queue, (pool.limit() * count - queue) / (1 + pool.alpha * count));
    const double excess = lane.incoming - leaving - room;
    if (excess <= negligible)
        return;
    const auto isLossy = [&](LegIndex leg) { return m_lanes[m_inputs[leg]].control == Control::Lossy; };
    const LegIndex end = lane.firstLeg + lane.legs;
    double lossy = 0;
    for (LegIndex leg = lane.firstLeg; leg < end; ++leg)
        lossy += isLossy(leg) ? m_inbox[leg].bytes : 0;
    const double share = excess < lossy ? excess / lossy : 1;
    lane.incoming = 0;
    for (LegIndex leg = lane.firstLeg; leg < end; ++leg) {
        if (isLossy(leg)) {
            dropQueued(lane, leg, m_inbox[leg].bytes * share);
            m_inbox[leg] = m_inbox[leg] * (1 - share);
        }
        lane.incoming += m_inbox[leg].bytes;
    }
}

/// Takes back from what has just crossed the cable the part that was lost on it, or finds no room.
void Network::dropOnArrival(Lane& lane, double arriving) {
    const LaneSettings& settings = lane.plan->settings;
    double kept = std::min(arriving * (1 - settings.lossShare), lane.budget * lane.intakeShare + negligible);
    double cleanRun = 0;
    if (lane.plan->canOverflow()) {
        const double level =
            lane.isPausing ? lane.pausedAtLevel : std::min(lane.xoff, m_pools[lane.receiver].limit() * lane.count);
        const double room = std::max(0.0, level + settings.pfc->headroom - lane.held + lane.lastDrained);
        if (room >= kept) {
            lane.sinceOverflow += kept;
        } else if (settings.pfc->heeded) {
            if (const double run = std::exchange(lane.sinceOverflow, 0); run > 0)
                lane.cleanRun = std::min(run, std::exchange(lane.lastRun, run));
            cleanRun = lane.cleanRun;
        }
        kept = std::min(kept, room);
    }
    if (lane.intakeShare == 0)
        kept = 0;
    if (kept >= arriving)
        return;
    const double share = kept / arriving;
    for (LegIndex leg = lane.firstLeg; leg < lane.firstLeg + lane.legs; ++leg) {
        Parcel& parcel = m_inbox[m_plan.legs[leg].next];
        // A lone flow's retry starts anywhere between two overflows, so on average it gets half the clean run. Among
        // many flows an overflow misses some, and in packet-level runs a retry gets about the whole run.
        const double part = parcel.bytes / arriving;
        const double alone = part / m_endpoints[m_plan.legs[leg].flow].count * lane.count;
        lose(leg, parcel.bytes * (1 - share), cleanRun * part * (1 - std::min(alone, 1.0) / 2));
        parcel = parcel * share;
    }
    lane.totals.dropped += arriving - kept;
    lane.credit += arriving - kept;
    lane.admitted = kept;
}

void Network::dropQueued(Lane& lane, LegIndex leg, double bytes) {
    lane.totals.dropped += bytes;
    m_drained[m_inputs[leg]] += bytes;
    lose(m_plan.legs[leg].previous, bytes);
}

/// Books the loss of the last `bytes` that crossed a leg.
void Network::lose(LegIndex crossedLeg, double bytes, double cleanRun) {
    if (bytes <= 0)
        return;
    for (LegIndex leg = crossedLeg; leg != none; leg = m_plan.legs[leg].previous)
        m_crossed[leg] -= bytes;
    Endpoint& endpoint = m_endpoints[m_plan.legs[crossedLeg].flow];
    endpoint.ledger.drop(bytes, m_crossed[crossedLeg] - endpoint.arrived, cleanRun);
}

} // namespace fabricast::fluid::queues
