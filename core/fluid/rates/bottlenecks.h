#pragma once

#include "core/fluid/rates/level_queue.h"
#include "core/fluid/rates/row.h"
#include "core/fluid/rates/shares.h"

namespace fabricast::fluid {

/// Max-min fair rates, kept up to date while flows come and go.
///
/// Each running flow is held by one link of its path, and runs at that link's level. The rates are max-min fair exactly
/// when no link is over-full, and each link that holds flows is full and carries none faster than its own. A change
/// unsettles only the links whose load it alters. They are repaired from the lowest level up, so the work stops where
/// the change does: at links with room to spare, and short of every level below it.
class Bottlenecks {
public:
    /// Flow f stands for `copies[f]` like flows. A cap becomes a link of that flow's own. Links are numbered
    /// afresh, without those that can slow no flow down.
    Bottlenecks(const Sharing& sharing, std::span<const std::uint32_t> copies);

    [[nodiscard]] std::size_t linkCount() const { return m_links.size(); }
    /// False for a flow that neither a link nor a cap slows down. Such a flow must not be started.
    [[nodiscard]] bool isLimited(FlowIndex flow) const { return m_paths[flow].legs > 0; }

    void start(std::span<const FlowIndex> flows);
    void finish(FlowIndex flow);
    /// Makes the rates fair again after any number of starts and finishes.
    void settle();

    [[nodiscard]] LinkIndex holderOf(FlowIndex flow) const { return m_paths[flow].holder; }
    [[nodiscard]] double levelOf(LinkIndex link) const { return m_levels[link]; }

    /// Since forgetChanges(): the links whose level or flows changed, each once, and the flows that got a new holder.
    [[nodiscard]] std::span<const LinkIndex> changedLinks() const { return {m_changed.data(), m_changedCount}; }
    [[nodiscard]] std::span<const FlowIndex> movedFlows() const { return m_moved; }
    void forgetChanges();

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// One link of one flow.
    struct Leg {
        double weight = 0;
        FlowIndex flow = 0;
        LinkIndex link = 0;
        std::uint32_t seat = 0; ///< among the users of the link
        std::uint32_t slot = 0; ///< in the footprint of the flow's holder
    };

    struct Path {
        std::uint32_t firstUse = 0;
        std::uint32_t legs = 0;
        std::uint32_t firstLeg = 0; ///< while the flow runs
        LinkIndex holder = none;
    };

    struct User {
        double weight = 0;
        LinkIndex holder = none;
        std::uint32_t leg = 0;
    };

    /// What all the flows of one holder put on another link. A free slot points at the spare link.
    struct Imprint {
        double weight = 0;
        LinkIndex link = 0;
        std::uint32_t legs = 0; ///< in a free slot, the next free one
    };

    /// One line of the processor's cache.
    struct alignas(64) Link {
        Row<Imprint> footprint; ///< first, while it holds flows, what they put on the link itself
        Row<User> users;        ///< the running flows
        double capacity = 0;
        double weight = 0;
        std::uint32_t held = 0;
        std::uint32_t firstFreeSlot = none;
        std::uint32_t freeSlots = 0;
        std::uint32_t changed = 0;

        [[nodiscard]] double heldWeight() const { return held > 0 ? footprint[0].weight : 0; }
    };

    struct Guest {
        double rate;
        double weight;
        std::uint32_t leg;
    };

    /// A link's flows, summed afresh. The guests that may be too fast for it are the first `fast` of m_guests.
    struct Census {
        double slowLoad = 0;
        double fastestSlow = 0;
        std::size_t fast = 0;
    };

    struct Arrival {
        LinkIndex holder;
        FlowIndex flow;
    };

    [[nodiscard]] std::span<Leg> legsOf(FlowIndex flow);
    void seat(FlowIndex flow);
    [[nodiscard]] double expectedLevel(LinkIndex link) const;

    void hold(FlowIndex flow, LinkIndex holder);
    void release(FlowIndex flow);
    void imprint(Leg& leg, LinkIndex holder);
    void indexFootprint(LinkIndex holder);
    void clearFootprint(LinkIndex holder);
    void compactFootprint(LinkIndex holder);

    void addLoad(LinkIndex link, double load);
    void unsettle(LinkIndex link);
    void watch(LinkIndex link);
    void noteChange(LinkIndex link);

    void repair(LinkIndex link);
    Census takeCensus(LinkIndex link, double slowUpTo);
    double fill(LinkIndex link, Census& census);
    void recountWeights(LinkIndex link);
    void takeOverFasterGuests(LinkIndex link);
    void setLevel(LinkIndex link, double level);

    std::pmr::monotonic_buffer_resource m_arena;
    std::vector<Link> m_links;
    // By link, and one spare: all that a change of level elsewhere touches. A load outside low..high unsettles the
    // link.
    std::vector<double> m_loads;
    std::vector<double> m_lows;
    std::vector<double> m_highs;
    std::vector<double> m_fastestGuests; ///< no flow that is held elsewhere is faster
    std::vector<double> m_levels;
    std::vector<double> m_arriving; ///< by link: the weight of the flows that are starting
    std::vector<Path> m_paths;
    std::vector<Use> m_uses; ///< only those that can slow a flow down, with the weight of all its copies
    std::vector<Leg> m_legs; ///< a flow takes over those of one that has finished, which are likely still in the cache
    std::vector<std::vector<std::uint32_t>> m_vacantLegs; ///< by number of legs

    LevelQueue m_unsettled;
    std::vector<LinkIndex> m_changed;
    std::size_t m_changedCount = 0;
    std::vector<FlowIndex> m_moved;
    std::vector<Guest> m_guests;
    std::vector<LinkIndex> m_tripped;
    std::vector<Arrival> m_arrivals;
    std::vector<std::uint32_t> m_slots; ///< by link, in the footprint of m_indexed; other entries are stale
    LinkIndex m_indexed = none;
    bool m_wholeWeights = true; ///< so their running sums are exact
};

} // namespace fabricast::fluid
