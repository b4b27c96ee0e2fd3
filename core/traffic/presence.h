#pragma once

#include "core/traffic/congestion.h"

/// Other jobs (rivals) send only for a part of the time, so the hot spots that they cause are intermittent.
namespace fabricast {

/// The phases of one draw as they take turns. It refers to `use`, which must outlive it.
class Presence {
public:
    /// `times` has each job's time per byte by slot, given that jobs take turns. Storage has no entry.
    Presence(const LinkUse& use, std::vector<double> times, std::size_t slot)
        : m_use(use), m_times(std::move(times)), m_slot(slot) {}

    /// Whether the slot is another job's, and rests between its messages.
    [[nodiscard]] bool comesAndGoes(std::size_t other) const;
    /// Whether only the phase itself and rivals that never rest cross the hot spot.
    [[nodiscard]] bool isSteady(const HotSpot& spot) const;
    /// Whether the phase and the rivals that never rest overload the hot spot by themselves.
    [[nodiscard]] bool lastsWithoutRivals(const HotSpot& spot) const;

    /// The delay over a long time, from the one while the hot spot's rivals send and the one while they rest. Rates
    /// are averaged and not times, so a rival costs at most the time for which it sends.
    [[nodiscard]] QueueDelay meanDelay(const HotSpot& spot, const QueueDelay& together, const QueueDelay& apart) const;

private:
    [[nodiscard]] double demandOf(std::size_t slot, LinkIndex link) const;
    [[nodiscard]] double steadyDemandOn(LinkIndex link) const;
    /// The share of the time for which some rivals that come and go overload a link.
    [[nodiscard]] double timeOverloaded(const HotSpot& spot, LinkIndex link) const;
    [[nodiscard]] double timeAlone() const;

    const LinkUse& m_use;
    std::vector<double> m_times;
    std::size_t m_slot;
};

} // namespace fabricast
