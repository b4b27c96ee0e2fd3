#include "core/fluid/queues/network.h"

namespace fabricast::fluid::queues {

/// The largest set of stopped lanes in which each is kept stopped by bytes that wait in the queues of the set alone. A
/// lane to a host is never in it, because a host's stall is no fault of the buffers.
std::vector<bool> Network::stuckLanes() const {
    std::vector<bool> stuck(m_lanes.size());
    // By lane: the bytes from it that wait in stuck queues, less the level at which it would resume.
    std::vector<double> surplus(m_lanes.size());
    for (LaneIndex index = 0; index < m_lanes.size(); ++index) {
        const Lane& lane = m_lanes[index];
        const bool byCredit = lane.control == Control::Credits;
        stuck[index] = lane.closedAt != never && !lane.toHost && !lane.isShut &&
                       (byCredit || (lane.isPausing && lane.gate.isQuiet()));
        surplus[index] = byCredit ? m_plan.packet * lane.count - lane.allCredit : -resumeLevel(lane);
    }
    const auto eachInput = [&](LaneIndex index, auto visit) {
        const Lane& lane = m_lanes[index];
        for (std::uint32_t leg = 0; leg < lane.legs && !lane.fromHost; ++leg)
            visit(m_inputs[lane.firstLeg + leg], lane.queue.bytesOf(leg));
    };
    std::vector<LaneIndex> doubtful;
    for (LaneIndex index = 0; index < m_lanes.size(); ++index)
        if (stuck[index]) {
            eachInput(index, [&](LaneIndex input, double bytes) { surplus[input] += bytes; });
            doubtful.push_back(index);
        }
    while (!doubtful.empty()) {
        const LaneIndex index = doubtful.back();
        doubtful.pop_back();
        if (!stuck[index] || surplus[index] > negligible)
            continue;
        stuck[index] = false;
        eachInput(index, [&](LaneIndex input, double bytes) {
            surplus[input] -= bytes;
            doubtful.push_back(input);
        });
    }
    return stuck;
}

const std::optional<Deadlock>& Network::findDeadlock() {
    if (m_deadlock || !m_plan.hasCycle)
        return m_deadlock;
    const std::vector<bool> stuck = stuckLanes();
    // Each stuck lane waits most for one other, so following them leads into a cycle.
    const auto awaitedBy = [&](const Lane& lane) {
        std::map<LaneIndex, double> waiting;
        for (LegIndex leg = lane.firstLeg; leg < lane.firstLeg + lane.legs; ++leg) {
            const LegIndex next = m_plan.legs[leg].next;
            if (const LaneIndex onward = m_plan.legs[next].lane; stuck[onward])
                waiting[onward] += m_lanes[onward].queue.bytesOf(next - m_lanes[onward].firstLeg);
        }
        return std::ranges::max_element(waiting, {}, [](const auto& entry) { return entry.second; })->first;
    };
    LaneIndex at = std::ranges::find(stuck, true) - stuck.begin();
    if (at == m_lanes.size())
        return m_deadlock;
    std::vector<bool> seen(m_lanes.size());
    for (; !seen[at]; at = awaitedBy(m_lanes[at]))
        seen[at] = true;
    Deadlock deadlock{.trafficClass = m_lanes[at].plan->trafficClass};
    for (LaneIndex index = at; deadlock.cycle.empty() || index != at; index = awaitedBy(m_lanes[index])) {
        deadlock.cycle.push_back(m_lanes[index].plan->link);
        deadlock.at = std::max(deadlock.at, m_lanes[index].closedAt);
    }
    std::rotate(deadlock.cycle.begin(), std::ranges::min_element(deadlock.cycle), deadlock.cycle.end());
    return m_deadlock = std::move(deadlock);
}

} // namespace fabricast::fluid::queues
