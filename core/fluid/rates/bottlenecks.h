#pragma once

#include "core/fluid/rates/arena_list.h"
#include "core/fluid/rates/level_queue.h"
#include "core/fluid/rates/shares.h"

namespace fabricast::fluid {

/// Max-min fair rates, kept up to date while flows come and go.
///
/// One link of each running flow's path is its bottleneck, and "holds" it. A link's "level" is the rate of the flows
/// that it holds; the other flows that cross it are its "guests". The rates are max-min fair exactly when no link is
/// overloaded, and each link that holds flows is full and has no guest faster than its level. A change queues only the
/// links whose load it alters. They are repaired from the lowest level up, so the work stops at links with spare
/// capacity, and never reaches links of a lower level.
class Bottlenecks {
public:
    /// Flow f stands for `copies[f]` identical flows. A flow's cap becomes a private link. Links get new numbers, and
    /// those that can slow no flow down are left out.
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
        std::uint32_t seat = 0; ///< its index in the link's `users`
        std::uint32_t slot = 0; ///< its index in the `footprint` of the flow's holder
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

    /// The total weight that one holder's flows put on one link. A free slot names the dummy link, past the last.
    struct Imprint {
        double weight = 0;
        LinkIndex link = 0;
        std::uint32_t legs = 0; ///< in a free slot, the next free one
    };

    /// Sized to fill one cache line.
    struct alignas(64) Link {
        ArenaList<Imprint> footprint; ///< one for each link that its held flows cross; the first is this link
        ArenaList<User> users;        ///< the running flows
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

    /// A link's guests, split at a rate: the slow ones are summed, and the others are the first `fast` of m_guests.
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
    // Indexed by link, with a dummy entry at the end for free slots. They are kept apart from Link because setLevel()
    // needs only these. A link whose load leaves the range from low to high is queued for repair.
    std::vector<double> m_loads;
    std::vector<double> m_lows;
    std::vector<double> m_highs;
    std::vector<double> m_fastestGuests; ///< an upper bound on the rates of the link's guests
    std::vector<double> m_levels;
    std::vector<double> m_arriving; ///< by link: the weight of the flows that are starting
    std::vector<Path> m_paths;
    std::vector<Use> m_uses; ///< only those that can slow a flow down, with the weight of all its copies
    std::vector<Leg> m_legs; ///< a starting flow reuses a finished flow's, which are likely still in the cache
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
    bool m_wholeWeights = true; ///< all weights are integers, so their running sums are exact
};

} // namespace fabricast::fluid
