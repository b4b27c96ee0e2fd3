#include "core/fluid/queues/network.h"

namespace fabricast::fluid::queues {
namespace {

struct Claim {
    double wanted;
    double weight;
};

/// The level at which claims, each cut to its weight times the level, add up to `capacity`.
template <class ClaimOf>
double fairLevel(double capacity, std::uint32_t claims, ClaimOf claimOf) {
    for (double level = 0;;) {
        double spare = capacity;
        double weight = 0;
        for (std::uint32_t index = 0; index < claims; ++index) {
            const Claim claim = claimOf(index);
            if (claim.wanted <= claim.weight * level)
                spare -= claim.wanted;
            else
                weight += claim.weight;
        }
        if (weight == 0 || spare / weight <= level)
            return level;
        level = spare / weight;
    }
}

double markingChance(const EcnSettings& ecn, double queue) {
    return queue > ecn.kmax ? 1 : ecn.pmax * (queue - ecn.kmin) / (ecn.kmax - ecn.kmin);
}

Parcel* presentRow(const Lane& lane) {
    return lane.cable + std::size_t{lane.row} * (lane.legs + 1);
}

} // namespace

Network::Network(const FlowCase& flowCase, const Plan& plan, const Clock& clock)
    : m_case(flowCase), m_plan(plan), m_clock(clock), m_step(plan.step), m_lanes(plan.lanes.size()),
      m_inbox(plan.legs.size() + plan.flows.size()), m_crossed(plan.legs.size()), m_drained(plan.lanes.size()) {
    for (FlowIndex index = 0; index < plan.flows.size(); ++index) {
        const CaseFlow& flow = flowCase.flows[index];
        m_endpoints.push_back(
            {Ledger(plan.flows[index].size, plan.packet * flow.count, flow.recovery), 1.0 * flow.count});
    }
    for (NodeIndex node = 0; node < flowCase.nodes.size(); ++node)
        m_pools.push_back({plan.pools[node], flowCase.nodes[node].bufferAlpha});
    const auto parcelsOn = [](const LanePlan& lane) {
        return std::max<std::size_t>(lane.cableSteps, 1) * (lane.legs + 1);
    };
    std::size_t parcels = 0;
    for (const LanePlan& lane : plan.lanes)
        parcels += parcelsOn(lane);
    m_cables.resize(parcels);
    Parcel* cable = m_cables.data();
    for (LaneIndex index = 0; index < m_lanes.size(); ++index) {
        Lane& lane = m_lanes[index];
        setUp(lane, plan.lanes[index]);
        lane.cable = cable;
        cable += parcelsOn(*lane.plan);
        if (lane.rows > 0)
            m_delayed.push_back(&lane);
    }
    for (const Leg& leg : plan.legs) {
        m_inputs.push_back(leg.previous == none ? none : plan.legs[leg.previous].lane);
        if (leg.previous != none && m_lanes[m_inputs.back()].control == Control::Lossy)
            m_lanes[leg.lane].hasLossyInput = true;
    }
}

/// Finds out how much the lane would send if it had the link to itself.
[[gnu::always_inline]] inline void Network::prepare(Lane& lane) {
    lane.open = lane.gate.openness();
    if (lane.gate.changesBefore(m_clock.stepped + m_step))
        moveGate(lane);
    Parcel* inbox = &m_inbox[lane.firstLeg];
    double incoming = 0;
    if (lane.fromHost) {
        const Leg* legs = &m_plan.legs[lane.firstLeg];
        for (std::uint32_t leg = 0; leg < lane.legs; ++leg) {
            const Endpoint& source = m_endpoints[legs[leg].flow];
            inbox[leg].bytes = std::min(source.paced * lane.open, source.ready);
            incoming += inbox[leg].bytes;
        }
    } else if (lane.isShut) {
        for (std::uint32_t leg = 0; leg < lane.legs; ++leg)
            dropQueued(lane, lane.firstLeg + leg, std::exchange(inbox[leg], {}).bytes);
        lane.open = 1;
    } else {
        for (std::uint32_t leg = 0; leg < lane.legs; ++leg)
            incoming += inbox[leg].bytes;
    }
    const double allowed = lane.budget * lane.open;
    lane.incoming = incoming;
    lane.wanted = std::min(lane.queue.bytes() + incoming, allowed);
    lane.totals.offered += allowed;
    lane.totals.paused += (1 - lane.open) * m_step;
    if (lane.control == Control::Credits)
        limitByCredit(lane);
}

/// A NIC serves its flows in turn, and keeps no queue.
[[gnu::always_inline]] inline void Network::launch(Lane& lane, Parcel* row, double bytes) {
    const Parcel* inbox = &m_inbox[lane.firstLeg];
    const Leg* legs = &m_plan.legs[lane.firstLeg];
    if (lane.legs == 1) {
        row[0] = {bytes, 0};
        m_endpoints[legs[0].flow].ledger.send(bytes);
        return;
    }
    const double level = bytes >= lane.incoming ? unlimited : fairLevel(bytes, lane.legs, [&](std::uint32_t leg) {
        return Claim{inbox[leg].bytes, m_endpoints[legs[leg].flow].count};
    });
    for (std::uint32_t leg = 0; leg < lane.legs; ++leg) {
        Endpoint& source = m_endpoints[legs[leg].flow];
        row[leg] = {std::min(inbox[leg].bytes, source.count * level), 0};
        source.ledger.send(row[leg].bytes);
    }
}

/// Serves a switch's queue. Returns the bytes that leave, which are fewer than `bytes` only if arrivals were dropped.
[[gnu::always_inline]] inline double Network::forward(Lane& lane, Parcel* row, double bytes) {
    const std::uint32_t legs = lane.legs;
    Parcel* inbox = &m_inbox[lane.firstLeg];
    const LaneIndex* inputs = &m_inputs[lane.firstLeg];
    double* drained = m_drained.data();
    const double before = lane.queue.bytes();
    if (before == 0 && lane.incoming <= bytes) {
        for (std::uint32_t leg = 0; leg < legs; ++leg) {
            row[leg] = std::exchange(inbox[leg], {});
            drained[inputs[leg]] += row[leg].bytes;
        }
        return bytes;
    }
    if (lane.hasLossyInput) {
        dropTail(lane, bytes);
        bytes = std::min(bytes, before + lane.incoming);
    }
    if (lane.incoming > 0) {
        lane.queue.push(inbox, lane.incoming);
        for (std::uint32_t leg = 0; leg < legs; ++leg)
            inbox[leg] = {};
    }
    if (bytes > 0) {
        lane.queue.pop(row, bytes);
        for (std::uint32_t leg = 0; leg < legs; ++leg)
            drained[inputs[leg]] += row[leg].bytes;
        // Packets are marked as they leave, by the depth of the queue behind them.
        if (const double depth = (before + lane.queue.bytes()) / 2; depth > lane.kmin) {
            const double chance = markingChance(*lane.plan->settings.ecn, depth);
            for (std::uint32_t leg = 0; leg < legs; ++leg)
                row[leg].marked += (row[leg].bytes - row[leg].marked) * chance;
            lane.totals.marked += bytes * chance;
        }
    }
    lane.recentPeak = std::max(lane.recentPeak, lane.queue.bytes());
    return bytes;
}

[[gnu::always_inline]] inline void Network::deliver(Lane& lane) {
    const Parcel* row = presentRow(lane);
    lane.admitted = row->bytes;
    if (lane.admitted == 0)
        return;
    const Leg* legs = &m_plan.legs[lane.firstLeg];
    double* crossed = &m_crossed[lane.firstLeg];
    Parcel* inbox = m_inbox.data();
    for (std::uint32_t leg = 0, count = lane.legs; leg < count; ++leg) {
        const Parcel parcel = row[leg + 1];
        inbox[legs[leg].next] = parcel;
        crossed[leg] += parcel.bytes;
    }
    if (lane.mayLose)
        dropOnArrival(lane, lane.admitted);
}

[[gnu::always_inline]] inline void Network::send(Lane& lane, double bytes) {
    Parcel* row = presentRow(lane);
    if (lane.fromHost) {
        if (bytes > 0)
            launch(lane, row + 1, bytes);
    } else if (bytes > 0 || lane.incoming > 0) {
        bytes = forward(lane, row + 1, bytes);
    }
    row->bytes = bytes;
    lane.totals.carried += bytes;
    if (lane.control == Control::Credits)
        lane.credit -= bytes;
    if (lane.rows == 0)
        deliver(lane);
    else if (++lane.row == lane.rows)
        lane.row = 0;
}

/// Books what the lane's receiver took in and passed on, and has it pause or resume the sender.
[[gnu::always_inline]] inline void Network::account(Lane& lane, double drained) {
    if (lane.toHost)
        drained = lane.admitted;
    const double change = lane.admitted - drained;
    Pool& pool = m_pools[lane.receiver];
    lane.held += change;
    lane.lastDrained = drained;
    lane.peakHeld = std::max(lane.peakHeld, lane.held);
    if (lane.control == Control::Credits)
        returnCredit(lane, drained);
    else
        pool.free -= change;
    if (lane.countsForPauses) {
        const double foreseen = lane.held + change * lane.lookAhead;
        if (lane.isPausing) {
            if (const double level = resumeLevel(lane); foreseen <= level + negligible)
                signal(lane, level, change);
        } else if (const double level = std::min(lane.xoff, pool.limit() * lane.count);
                   foreseen > level + 2 * negligible) {
            signal(lane, level, change);
        }
    }
}

void Network::serveClasses(Port port) {
    const std::span<Lane> lanes = std::span(m_lanes).subspan(port.firstLane, port.lanes);
    const auto classOf = [&](const Lane& lane) -> const TrafficClass& {
        return m_case.classes[lane.plan->trafficClass];
    };
    double spare = lanes[0].budget;
    for (Lane& lane : lanes)
        prepare(lane);
    if (lanes[0].toHost) // a slow host's pauses stop all its lossless classes at once
        spare *= std::ranges::max_element(lanes, {}, &Lane::open)->open;
    const auto grant = [&](Lane& lane, double bytes) {
        if (bytes < lane.wanted)
            lane.totals.offered -= lane.budget * lane.open - bytes;
        send(lane, bytes);
    };
    for (Lane& lane : lanes)
        if (classOf(lane).strict) {
            const double bytes = std::min(lane.wanted, spare);
            spare -= bytes;
            grant(lane, bytes);
        }
    const double level = fairLevel(spare, port.lanes, [&](std::uint32_t index) {
        return Claim{classOf(lanes[index]).strict ? 0 : lanes[index].wanted, classOf(lanes[index]).weight};
    });
    for (Lane& lane : lanes)
        if (!classOf(lane).strict)
            grant(lane, std::min(lane.wanted, classOf(lane).weight * level));
}

void Network::step() {
    for (Lane* lane : m_delayed)
        deliver(*lane);
    for (const Port port : m_plan.ports) {
        if (port.lanes > 1) {
            serveClasses(port);
            continue;
        }
        Lane& lane = m_lanes[port.firstLane];
        prepare(lane);
        send(lane, lane.wanted);
    }
    const double end = m_clock.stepped + m_step;
    double* drained = m_drained.data();
    for (Lane& lane : m_lanes) {
        account(lane, std::exchange(*drained++, 0));
        if (lane.alarm <= end)
            runWatchdog(lane);
    }
}

std::vector<double> Network::underWay() const {
    std::vector<double> bytes(m_endpoints.size());
    for (const Lane& lane : m_lanes)
        for (std::uint32_t leg = 0; leg < lane.legs; ++leg) {
            double& sum = bytes[m_plan.legs[lane.firstLeg + leg].flow];
            sum += lane.queue.bytesOf(leg);
            for (std::size_t row = 0; row < lane.rows; ++row)
                if (const Parcel* parcels = lane.cable + row * (lane.legs + 1); parcels->bytes > 0)
                    sum += parcels[leg + 1].bytes;
        }
    return bytes;
}

} // namespace fabricast::fluid::queues
