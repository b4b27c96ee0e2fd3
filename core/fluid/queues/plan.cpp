#include "core/fluid/queues/plan.h"

#include "core/fluid/queues/fifo.h"

#include <algorithm>
#include <cmath>

namespace fabricast::fluid::queues {
namespace {

constexpr double longestStep = 4e-6;
constexpr double shortestStep = 20e-9;
constexpr double mostParcels = 1 << 24;

LaneSettings timesCount(LaneSettings settings, double count) {
    if (settings.pfc)
        for (double* bytes : {&settings.pfc->xoff, &settings.pfc->xon, &settings.pfc->headroom})
            *bytes *= count;
    if (settings.ecn)
        for (double* bytes : {&settings.ecn->kmin, &settings.ecn->kmax})
            *bytes *= count;
    settings.credits *= count;
    settings.queueLimit *= count;
    return settings;
}

LanePlan planLane(const FlowCase& flowCase, LinkIndex link, ClassIndex trafficClass) {
    const CaseCable& cable = flowCase.cables[link / 2];
    LanePlan lane{.link = link, .trafficClass = trafficClass};
    lane.count = cable.count;
    lane.settings = timesCount(flowCase.settingsOf(link, trafficClass), lane.count);
    if (lane.settings.credits > 0)
        lane.control = Control::Credits;
    else if (lane.settings.pfc && lane.settings.pfc->enabled)
        lane.control = Control::Pauses;
    lane.sender = flowCase.senderOf(link);
    lane.receiver = flowCase.receiverOf(link);
    lane.fromHost = !flowCase.nodes[lane.sender].forwards;
    lane.toHost = !flowCase.nodes[lane.receiver].forwards;
    lane.rate = cable.rate * lane.count;
    lane.delay = cable.delay;
    lane.loop = 2 * cable.delay + (flowCase.payload + flowCase.header) / cable.rate;
    return lane;
}

void layLanes(const FlowCase& flowCase, Plan& plan) {
    const std::size_t classes = flowCase.classes.size();
    std::vector<std::uint32_t> seats(2 * flowCase.cables.size() * classes); // leg counts, later lane indices
    for (const CaseFlow& flow : flowCase.flows)
        for (const LinkIndex link : flow.path)
            ++seats[link * classes + flow.trafficClass];
    LegIndex legs = 0;
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
        if (seats[seat] > 0) {
            plan.lanes.push_back(planLane(flowCase, seat / classes, seat % classes));
            plan.lanes.back().firstLeg = legs;
            legs += seats[seat];
            seats[seat] = plan.lanes.size() - 1;
        }
    plan.legs.resize(legs);
    plan.flows.resize(flowCase.flows.size());
    for (FlowIndex flow = 0; flow < flowCase.flows.size(); ++flow) {
        LegIndex previous = none;
        for (const LinkIndex link : flowCase.flows[flow].path) {
            const LaneIndex lane = seats[link * classes + flowCase.flows[flow].trafficClass];
            const LegIndex leg = plan.lanes[lane].firstLeg + plan.lanes[lane].legs++;
            plan.legs[leg] = {flow, lane, previous, legs + flow};
            (previous == none ? plan.flows[flow].firstLeg : plan.legs[previous].next) = leg;
            previous = leg;
        }
    }
}

void describeFlow(const FlowCase& flowCase, const CaseFlow& flow, FlowPlan& plan) {
    const double packet = flowCase.payload + flowCase.header;
    plan.congestionControl =
        flow.congestionControl.value_or(flowCase.dcqcn ? CongestionControl::Dcqcn : CongestionControl::None);
    plan.size = flow.bytes * flow.count * packet / flowCase.payload;
    plan.topRate = std::min(flow.cap, flowCase.cables[flow.path.front() / 2].rate) * flow.count;
    plan.narrowest = plan.topRate;
    for (const LinkIndex link : flow.path) {
        const CaseCable& cable = flowCase.cables[link / 2];
        plan.narrowest = std::min(plan.narrowest, cable.rate * cable.count);
        plan.delay += cable.delay;
        plan.roundTrip += 2 * cable.delay + packet / cable.rate;
    }
}

/// A switch sets each input's headroom aside first. If the buffer is too small for that, all get less.
void shareBuffers(const FlowCase& flowCase, Plan& plan) {
    std::vector<double> reserved(flowCase.nodes.size());
    for (const LanePlan& lane : plan.lanes)
        if (lane.countsForPauses())
            reserved[lane.receiver] += lane.settings.pfc->headroom;
    for (LanePlan& lane : plan.lanes)
        if (const double buffer = flowCase.nodes[lane.receiver].buffer;
            lane.countsForPauses() && reserved[lane.receiver] > buffer)
            lane.settings.pfc->headroom *= buffer / reserved[lane.receiver];
    for (NodeIndex node = 0; node < flowCase.nodes.size(); ++node)
        plan.pools.push_back(flowCase.nodes[node].buffer == unlimited
                                 ? unlimited
                                 : std::max(0.0, flowCase.nodes[node].buffer - reserved[node]));
}

/// The step is short enough that reaching any threshold, and any control loop or timer, takes several steps.
double stepFor(const FlowCase& flowCase, const Plan& plan) {
    std::vector<double> inflows(flowCase.nodes.size());
    for (const LanePlan& lane : plan.lanes)
        inflows[lane.receiver] += lane.rate;
    double step = longestStep;
    const bool usesDcqcn = std::ranges::count(plan.flows, CongestionControl::Dcqcn, &FlowPlan::congestionControl) > 0;
    for (const LanePlan& lane : plan.lanes) {
        if (const auto& ecn = lane.settings.ecn; ecn && usesDcqcn && !lane.fromHost)
            step = std::min(step, std::max((ecn->kmax - ecn->kmin) / lane.rate / 8, longestStep / 4));
        if (lane.toHost)
            continue;
        double toFill = plan.pools[lane.receiver] / inflows[lane.receiver] / 4;
        if (lane.control == Control::Pauses)
            toFill = std::min(toFill, lane.settings.pfc->xoff / lane.rate / 8);
        // With almost no buffer, the control loop's delay bounds the step instead.
        step = std::min(step, std::max(toFill, std::min(lane.loop, longestStep / 4) / 4));
        if (lane.control == Control::Credits)
            step = std::min(step, std::max(lane.settings.credits / lane.rate, lane.loop) / 4);
        if (lane.canOverflow() && lane.settings.pfc->heeded)
            step = std::min(step, lane.loop / 2);
    }
    double shortest = never;
    double longest = 0;
    for (FlowIndex index = 0; index < plan.flows.size(); ++index) {
        const FlowPlan& flow = plan.flows[index];
        if (flow.congestionControl == CongestionControl::Dcqcn)
            step = std::min({step, longestStep / 2, flowCase.dcqcn.value_or(DcqcnSettings{}).decreaseInterval / 2});
        if (flow.congestionControl == CongestionControl::SlowStart)
            step = std::min(step, flow.roundTrip / 2);
        shortest = std::min({shortest, flow.soloTime(), flowCase.flows[index].onTime});
        longest = std::max(longest, flow.soloTime());
    }
    // One short flow among long ones must not make the whole run crawl.
    step = std::min({step, longest / 100, std::max(shortest / 50, longestStep / 4)});
    return std::max(step, shortestStep);
}

/// Orders the ports depth first, so that each follows those that feed it. Where links feed each other in a circle, one
/// of them must hold its data for a step.
void orderPorts(Plan& plan) {
    std::vector<Port> ports;
    std::vector<std::uint32_t> portOf;
    for (LaneIndex lane = 0; lane < plan.lanes.size(); ++lane) {
        if (lane == 0 || plan.lanes[lane].link != plan.lanes[lane - 1].link)
            ports.push_back({lane});
        ++ports.back().lanes;
        portOf.push_back(ports.size() - 1);
    }
    enum class Visit : std::uint8_t { Due, Open, Done };
    std::vector<Visit> visits(ports.size());
    std::vector<std::pair<std::uint32_t, LegIndex>> trail;
    const auto open = [&](std::uint32_t port) {
        visits[port] = Visit::Open;
        trail.emplace_back(port, plan.lanes[ports[port].firstLane].firstLeg);
    };
    for (std::uint32_t first = 0; first < ports.size(); ++first) {
        if (visits[first] == Visit::Due)
            open(first);
        while (!trail.empty()) {
            const auto [port, leg] = trail.back();
            ++trail.back().second;
            if (leg == plan.legs.size() || portOf[plan.legs[leg].lane] != port) {
                visits[port] = Visit::Done;
                plan.ports.push_back(ports[port]);
                trail.pop_back();
            } else if (const LegIndex previous = plan.legs[leg].previous; previous != none) {
                const LaneIndex feeder = plan.legs[previous].lane;
                if (visits[portOf[feeder]] == Visit::Due)
                    open(portOf[feeder]);
                else if (visits[portOf[feeder]] == Visit::Open) {
                    plan.hasCycle = true;
                    plan.lanes[feeder].cableSteps = std::max(plan.lanes[feeder].cableSteps, 1U);
                }
            }
        }
    }
}

} // namespace

Plan::Plan(const FlowCase& flowCase, double givenStep) : packet(flowCase.payload + flowCase.header) {
    layLanes(flowCase, *this);
    for (FlowIndex flow = 0; flow < flows.size(); ++flow)
        describeFlow(flowCase, flowCase.flows[flow], flows[flow]);
    shareBuffers(flowCase, *this);
    orderPorts(*this);
    step = givenStep > 0 ? givenStep : stepFor(flowCase, *this);
    // Whether a cycle of buffers deadlocks is decided within a few pauses, so it gets a finer step.
    if (givenStep <= 0 && hasCycle)
        step = std::max(step / 4, shortestStep);
    for (LanePlan& lane : lanes)
        lane.cableSteps = std::max<std::uint32_t>(lane.cableSteps, std::min(lane.delay / step + 1e-6, mostParcels));
    for (const Leg& leg : legs)
        flows[leg.flow].steppedDelay += lanes[leg.lane].cableSteps * step;
}

bool Plan::fitsInMemory() const {
    double parcels = 0;
    for (const FlowPlan& flow : flows)
        parcels += flow.roundTrip / step;
    for (const LanePlan& lane : lanes)
        parcels += lane.legs * (lane.fromHost ? 1.0 : Fifo::mostSlices) + lane.loop / step * (lane.legs + 1);
    return parcels < mostParcels;
}

double Plan::longestLoop() const {
    double longest = 0;
    for (const FlowPlan& flow : flows)
        longest = std::max(longest, flow.roundTrip + flow.steppedDelay);
    return longest;
}

} // namespace fabricast::fluid::queues
