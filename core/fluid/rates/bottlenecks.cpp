#include "core/fluid/rates/bottlenecks.h"

#include "core/fluid/rates/shadows.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fabricast::fluid {
namespace {

/// Loads and levels that differ by less than this share are equal: the rest is rounding.
constexpr double rounding = 1e-12;

} // namespace

Bottlenecks::Bottlenecks(const Sharing& sharing, std::span<const std::uint32_t> copies) : m_paths(copies.size()) {
    m_links.reserve(sharing.capacities().size());
    const auto addLink = [&](double capacity) {
        m_links.push_back({.capacity = capacity});
        return static_cast<LinkIndex>(m_links.size() - 1);
    };
    std::vector<LinkIndex> numbers(sharing.capacities().size(), none);
    const std::vector<std::uint8_t> binding = bindingLinks(sharing);
    m_uses.reserve(sharing.useCount());
    std::uint32_t mostLegs = 0;
    for (FlowIndex flow = 0; flow < copies.size(); ++flow) {
        if (copies[flow] == 0)
            continue;
        Path& path = m_paths[flow];
        path.firstUse = m_uses.size();
        for (const Use& use : sharing.usesOf(flow)) {
            if (use.weight <= 0 || binding[use.link] == 0)
                continue;
            if (numbers[use.link] == none)
                numbers[use.link] = addLink(sharing.capacities()[use.link]);
            m_uses.push_back({numbers[use.link], use.weight * copies[flow]});
        }
        if (sharing.caps()[flow] < unlimited)
            m_uses.push_back({addLink(sharing.caps()[flow])});
        path.legs = m_uses.size() - path.firstUse;
        mostLegs = std::max(mostLegs, path.legs);
    }
    m_wholeWeights = std::ranges::all_of(m_uses, [](const Use& use) {
        return use.weight < 0x1p31 && use.weight == static_cast<std::int32_t>(use.weight);
    });

    m_legs.reserve(m_uses.size());
    m_moved.reserve(copies.size());
    m_arrivals.reserve(copies.size());
    m_vacantLegs.resize(mostLegs + 1);
    m_tripped.resize(m_links.size());
    m_loads.resize(m_links.size() + 1);
    m_lows.resize(m_links.size() + 1, -unlimited);
    m_highs.resize(m_links.size() + 1, unlimited);
    m_fastestGuests.resize(m_links.size() + 1);
    m_slots.resize(m_links.size() + 1);
    m_changed.resize(m_links.size() + 1);
    m_levels.resize(m_links.size());
    m_arriving.resize(m_links.size());
    m_unsettled.resize(m_links.size());
    for (LinkIndex link = 0; link < m_links.size(); ++link)
        watch(link);
}

inline std::span<Bottlenecks::Leg> Bottlenecks::legsOf(FlowIndex flow) {
    return {m_legs.data() + m_paths[flow].firstLeg, m_paths[flow].legs};
}

/// A lower bound on the link's next level: an equal share of its capacity, or of what its guests leave if that is more.
inline double Bottlenecks::expectedLevel(LinkIndex link) const {
    const Link& it = m_links[link];
    const double heldWeight = it.heldWeight();
    const double left = it.capacity - m_loads[link] + heldWeight * m_levels[link];
    return std::max(it.capacity / it.weight, left / (heldWeight + m_arriving[link]));
}

/// Gives a flow its legs, and makes it a user of their links.
inline void Bottlenecks::seat(FlowIndex flow) {
    Path& path = m_paths[flow];
    if (std::vector<std::uint32_t>& vacant = m_vacantLegs[path.legs]; vacant.empty()) {
        path.firstLeg = m_legs.size();
        m_legs.resize(m_legs.size() + path.legs);
    } else {
        path.firstLeg = vacant.back();
        vacant.pop_back();
    }
    std::uint32_t leg = path.firstLeg;
    for (const auto [index, weight] : std::span(m_uses).subspan(path.firstUse, path.legs)) {
        Link& link = m_links[index];
        link.weight += weight;
        m_arriving[index] += weight;
        m_legs[leg] = {weight, flow, index, link.users.size()};
        link.users.push({weight, none, leg++}, m_arena);
    }
}

void Bottlenecks::start(std::span<const FlowIndex> flows) {
    for (const FlowIndex flow : flows)
        seat(flow);

    // Any link of the path will do as the first holder, but a good guess saves repairs.
    m_arrivals.clear();
    for (const FlowIndex flow : flows) {
        LinkIndex tightest = legsOf(flow).front().link;
        double lowest = unlimited;
        for (const Leg& leg : legsOf(flow))
            if (const double level = expectedLevel(leg.link); level < lowest) {
                lowest = level;
                tightest = leg.link;
            }
        if (m_links[tightest].held == 0)
            m_levels[tightest] = lowest;
        m_arrivals.push_back({tightest, flow});
    }
    std::ranges::sort(m_arrivals, {}, &Arrival::holder);
    for (const auto [holder, flow] : m_arrivals) {
        hold(flow, holder);
        for (const Leg& leg : legsOf(flow))
            m_arriving[leg.link] = 0;
        if (m_highs[holder] < unlimited && m_fastestGuests[holder] > m_levels[holder])
            unsettle(holder);
    }
}

void Bottlenecks::finish(FlowIndex flow) {
    release(flow);
    for (const Leg& leg : legsOf(flow)) {
        Link& link = m_links[leg.link];
        const User last = link.users.pop();
        link.users[leg.seat] = last;
        m_legs[last.leg].seat = leg.seat;
        link.weight -= leg.weight;
        if (link.users.empty())
            link.weight = m_loads[leg.link] = m_fastestGuests[leg.link] = 0;
    }
    m_vacantLegs[m_paths[flow].legs].push_back(m_paths[flow].firstLeg);
}

inline void Bottlenecks::hold(FlowIndex flow, LinkIndex holder) {
    const double level = m_levels[holder];
    m_paths[flow].holder = holder;
    m_moved.push_back(flow);
    noteChange(holder);
    if (m_links[holder].held++ == 0) {
        clearFootprint(holder);
        if (m_highs[holder] < unlimited)
            watch(holder);
    }
    indexFootprint(holder);
    const double fastestGuest = m_fastestGuests[holder];
    for (Leg& leg : legsOf(flow)) {
        imprint(leg, holder);
        m_links[leg.link].users[leg.seat].holder = holder;
        m_fastestGuests[leg.link] = std::max(m_fastestGuests[leg.link], level);
        addLoad(leg.link, leg.weight * level);
    }
    m_fastestGuests[holder] = fastestGuest;
}

inline void Bottlenecks::release(FlowIndex flow) {
    const LinkIndex holder = m_paths[flow].holder;
    const double level = m_levels[holder];
    Link& link = m_links[holder];
    noteChange(holder);
    if (--link.held == 0)
        m_lows[holder] = -unlimited;
    for (const Leg& leg : legsOf(flow)) {
        addLoad(leg.link, -leg.weight * level);
        if (Imprint& slot = link.footprint[leg.slot]; --slot.legs > 0) {
            slot.weight -= leg.weight;
        } else {
            slot = {0, static_cast<LinkIndex>(m_links.size()), link.firstFreeSlot};
            link.firstFreeSlot = leg.slot;
            ++link.freeSlots;
        }
    }
    m_paths[flow].holder = none;
}

inline void Bottlenecks::imprint(Leg& leg, LinkIndex holder) {
    Link& link = m_links[holder];
    std::uint32_t& slot = m_slots[leg.link];
    if (slot >= link.footprint.size() || link.footprint[slot].link != leg.link) {
        if (link.firstFreeSlot == none) {
            slot = link.footprint.size();
            link.footprint.push({.link = leg.link}, m_arena);
        } else {
            slot = link.firstFreeSlot;
            link.firstFreeSlot = link.footprint[slot].legs;
            --link.freeSlots;
            link.footprint[slot] = {.link = leg.link};
        }
    }
    link.footprint[slot].weight += leg.weight;
    ++link.footprint[slot].legs;
    leg.slot = slot;
}

inline void Bottlenecks::indexFootprint(LinkIndex holder) {
    if (std::exchange(m_indexed, holder) == holder)
        return;
    std::uint32_t slot = 0;
    for (const Imprint& imprint : m_links[holder].footprint)
        m_slots[imprint.link] = slot++;
}

inline void Bottlenecks::clearFootprint(LinkIndex holder) {
    Link& link = m_links[holder];
    link.footprint.clear();
    link.footprint.push({.link = holder}, m_arena);
    link.firstFreeSlot = none;
    link.freeSlots = 0;
    m_slots[holder] = 0;
    m_indexed = holder;
}

void Bottlenecks::compactFootprint(LinkIndex holder) {
    clearFootprint(holder);
    for (const User& user : m_links[holder].users) {
        // A flow that crosses its holder twice is among its users twice, and only the first counts.
        if (user.holder != holder)
            continue;
        const auto legs = legsOf(m_legs[user.leg].flow);
        if (&*std::ranges::find(legs, holder, &Leg::link) == &m_legs[user.leg])
            for (Leg& leg : legs)
                imprint(leg, holder);
    }
}

inline void Bottlenecks::addLoad(LinkIndex link, double load) {
    m_loads[link] += load;
    if (m_loads[link] > m_highs[link] || m_loads[link] < m_lows[link])
        unsettle(link);
}

/// Queues a link for repair. Its bounds are lifted until then, so that it cannot be queued twice.
inline void Bottlenecks::unsettle(LinkIndex link) {
    m_unsettled.push(link, m_links[link].held > 0 ? m_levels[link] : m_fastestGuests[link]);
    m_lows[link] = -unlimited;
    m_highs[link] = unlimited;
}

inline void Bottlenecks::watch(LinkIndex link) {
    m_lows[link] = m_links[link].held > 0 ? m_links[link].capacity * (1 - rounding) : -unlimited;
    m_highs[link] = m_links[link].capacity * (1 + rounding);
}

inline void Bottlenecks::noteChange(LinkIndex link) {
    m_changed[m_changedCount] = link;
    m_changedCount += 1 - std::exchange(m_links[link].changed, 1);
}

void Bottlenecks::forgetChanges() {
    for (const LinkIndex link : changedLinks())
        m_links[link].changed = 0;
    m_changedCount = 0;
    m_moved.clear();
}

// Repairs terminate in any order: once the tightest link is repaired, no other can take its flows or move its level,
// and the same then holds for the next. Lowest first makes one repair of each link enough, nearly always.
void Bottlenecks::settle() {
    while (!m_unsettled.empty()) {
        const LinkIndex link = m_unsettled.pop();
        repair(link);
        watch(link);
    }
}

inline void Bottlenecks::repair(LinkIndex link) {
    const Link& it = m_links[link];
    if (it.held > 0) {
        const double spare = it.capacity - m_loads[link];
        const bool full = std::abs(spare) <= it.capacity * rounding;
        const double level = full ? m_levels[link] : m_levels[link] + spare / it.heldWeight();
        if (m_fastestGuests[link] <= level * (1 + rounding)) {
            if (!full)
                setLevel(link, level);
            return;
        }
    }
    takeOverFasterGuests(link);
}

/// Sums the weights again, because running sums of fractions gather rounding error.
void Bottlenecks::recountWeights(LinkIndex link) {
    Link& it = m_links[link];
    double heldWeight = 0;
    it.weight = 0;
    for (const User& user : it.users) {
        it.weight += user.weight;
        heldWeight += user.holder == link ? user.weight : 0;
    }
    if (it.held > 0)
        it.footprint[0].weight = heldWeight;
}

inline Bottlenecks::Census Bottlenecks::takeCensus(LinkIndex link, double slowUpTo) {
    const ArenaList<User> users = m_links[link].users;
    if (m_guests.size() < users.size())
        m_guests.resize(users.size());
    // With its level set to zero, the link's own flows add nothing to the sums, so the loop needs no test for them.
    const double level = std::exchange(m_levels[link], 0);
    const double* const levels = m_levels.data();
    Guest* fast = m_guests.data();
    double slowLoad = 0;
    double fastestSlow = 0;
    for (const User& user : users) {
        const double rate = levels[user.holder];
        if (rate > slowUpTo) [[unlikely]] {
            *fast++ = {rate, user.weight, user.leg};
        } else {
            fastestSlow = fastestSlow > rate ? fastestSlow : rate;
            slowLoad += user.weight * rate;
        }
    }
    m_levels[link] = level;
    return {slowLoad, fastestSlow, static_cast<std::size_t>(fast - m_guests.data())};
}

/// Water-filling on one link, with each guest capped at its present rate. The level rises from an equal share, and each
/// round sets aside the guests that are no faster.
inline double Bottlenecks::fill(LinkIndex link, Census& census) {
    const Link& it = m_links[link];
    double level = it.weight > 0 ? it.capacity / it.weight : 0;
    for (std::size_t before = census.fast + 1; census.fast < before;) {
        before = std::exchange(census.fast, 0);
        double weight = it.heldWeight();
        for (const Guest& guest : std::span(m_guests).first(before))
            weight += guest.weight;
        if (weight > 0)
            level = std::max(level, (it.capacity - census.slowLoad) / weight);
        for (const Guest& guest : std::span(m_guests).first(before)) {
            if (guest.rate > level * (1 + rounding)) {
                m_guests[census.fast++] = guest;
            } else {
                census.slowLoad += guest.rate * guest.weight;
                census.fastestSlow = std::max(census.fastestSlow, guest.rate);
            }
        }
    }
    return level;
}

void Bottlenecks::takeOverFasterGuests(LinkIndex link) {
    const Link& it = m_links[link];
    if (!m_wholeWeights)
        recountWeights(link);
    // Guests below this bound need not be slowed. If rounding made the bound too high, all guests are counted again.
    const double spare = it.capacity - m_loads[link];
    const double bound = it.held > 0 ? m_levels[link] + spare / it.heldWeight() : it.capacity / it.weight;
    Census census = takeCensus(link, std::max(0.0, bound));
    double level = fill(link, census);
    if (census.fastestSlow > level * (1 + rounding)) {
        census = takeCensus(link, 0);
        level = fill(link, census);
    }

    if (it.held > 0)
        setLevel(link, level);
    else
        m_levels[link] = level;
    for (const Guest& guest : std::span(m_guests).first(census.fast))
        if (const FlowIndex flow = m_legs[guest.leg].flow; m_paths[flow].holder != link) {
            release(flow);
            hold(flow, link);
        }
    m_loads[link] = it.held > 0 ? it.capacity : census.slowLoad;
    m_fastestGuests[link] = census.fastestSlow;
}

/// The engine spends most of its time in these loops, so they make no calls and test only one bound on each load.
inline void Bottlenecks::setLevel(LinkIndex link, double level) {
    Link& it = m_links[link];
    if (it.freeSlots > 4 + it.footprint.size() / 4)
        compactFootprint(link);
    const double rise = level - m_levels[link];
    m_levels[link] = level;
    m_loads[link] = it.capacity;
    noteChange(link);
    double* const loads = m_loads.data();
    LinkIndex* tripped = m_tripped.data();
    const std::span<const Imprint> others(it.footprint.begin() + 1, it.footprint.end());
    if (rise > 0) {
        const double* const highs = m_highs.data();
        double* const fastestGuests = m_fastestGuests.data();
        for (const Imprint& imprint : others) {
            const std::size_t other = imprint.link;
            fastestGuests[other] = fastestGuests[other] > level ? fastestGuests[other] : level;
            if ((loads[other] += imprint.weight * rise) > highs[other]) [[unlikely]]
                *tripped++ = other;
        }
    } else {
        const double* const lows = m_lows.data();
        for (const Imprint& imprint : others) {
            const std::size_t other = imprint.link;
            if ((loads[other] += imprint.weight * rise) < lows[other]) [[unlikely]]
                *tripped++ = other;
        }
    }
    for (const LinkIndex other : std::span(m_tripped.data(), tripped))
        unsettle(other);
}

} // namespace fabricast::fluid
