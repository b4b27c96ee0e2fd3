#include "core/traffic/presence.h"

namespace fabricast {

bool Presence::comesAndGoes(std::size_t other) const {
    return other != m_slot && other < m_times.size() && m_use.phaseIn(other).restTime > 0;
}

bool Presence::isSteady(const HotSpot& spot) const {
    return std::ranges::none_of(spot.crossing, [&](std::size_t other) { return comesAndGoes(other); });
}

bool Presence::lastsWithoutRivals(const HotSpot& spot) const {
    return std::ranges::any_of(spot.links, [&](LinkIndex link) { return steadyDemandOn(link) > 1 + loadTolerance; });
}

double Presence::demandOf(std::size_t slot, LinkIndex link) const {
    return m_use.shareOn(slot, link) * m_use.slack(slot);
}

double Presence::steadyDemandOn(LinkIndex link) const {
    double demand = 0;
    for (std::size_t slot = 0; slot < m_use.slotCount(); ++slot)
        demand += comesAndGoes(slot) ? 0 : demandOf(slot, link);
    return demand;
}

double Presence::timeOverloaded(const HotSpot& spot, LinkIndex link) const {
    // The chance of each sum of the rivals' demands, in steps of the room that is left. The last is more than that.
    constexpr std::size_t steps = 128;
    const double room = spot.drainShare - steadyDemandOn(link);
    std::array<double, steps + 1> chances{1};
    for (const std::size_t rival : spot.crossing) {
        const double demand = demandOf(rival, link);
        if (!comesAndGoes(rival) || demand == 0)
            continue;
        const auto size = static_cast<std::size_t>(std::ceil(steps * (demand < room ? demand / room : 1)));
        const double duty = m_times[rival] / (m_times[rival] + m_use.phaseIn(rival).restTime);
        for (std::size_t sum = steps; sum-- > 0;) {
            const double sending = chances.at(sum) * duty;
            chances.at(sum) -= sending;
            chances.at(std::min(steps, sum + size)) += sending;
        }
    }
    return chances.back();
}

double Presence::timeAlone() const {
    double pace = 1 / m_use.slack(m_slot);
    for (const LinkIndex link : m_use.phaseIn(m_slot).links)
        pace = std::max(pace, m_use.shareOn(m_slot, link));
    return pace * m_use.outcome().timePerByte[m_slot];
}

QueueDelay Presence::meanDelay(const HotSpot& spot, const QueueDelay& together, const QueueDelay& apart) const {
    if (isSteady(spot))
        return together;
    const double present =
        timeOverloaded(spot, std::ranges::max(spot.links, {}, [&](LinkIndex it) { return m_use.demand(it); }));
    // The share of its bytes that the phase moves meanwhile: what it does not move alone, and at least what it moves
    // beside all of its rivals.
    const double own = m_times[m_slot];
    const double moved =
        std::clamp(std::max(1 - (1 - present) * own / timeAlone(), present * own / m_use.outcome().timePerByte[m_slot]),
                   0.0, present);
    QueueDelay mean;
    for (const auto factor : queueFactors)
        mean.*factor = 1 / std::lerp(1 / (apart.*factor), 1 / (together.*factor), moved);
    return mean;
}

} // namespace fabricast
