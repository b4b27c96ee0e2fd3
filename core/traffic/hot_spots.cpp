#include "core/traffic/hot_spots.h"

#include "core/base/sum.h"
#include "core/network/mixing.h"
#include "core/traffic/path_tracing.h"
#include "core/traffic/sender_limits.h"

#include <bit>

namespace fabricast {
namespace {

// These bound the work. Further feeds are counted with the last, and further links are taken to be fed alike.
constexpr std::size_t mostFeeds = 4;
constexpr std::size_t mostLinksTraced = 8;

/// Switches that sum what they receive hold no queue of the senders' packets.
bool queuesWithRoce(const LinkUse& use, std::size_t slot, LinkIndex link) {
    const Network& network = use.network();
    const Phase& phase = *use.phaseIn(slot).phase;
    return !phase.reducedInSwitches &&
           (!isStorage(network, phase) || storageSharesClass(network.settingsAt(network.tail(link))));
}

/// Under max-min sharing, a full link holds back those of its phases whose NICs are the quickest.
bool holdsBack(const LinkUse& use, LinkIndex link, std::size_t slot) {
    if (use.utilisation(link) < 1 - loadTolerance)
        return false;
    for (std::size_t other = 0; other < use.slotCount(); ++other)
        if (use.shareOn(other, link) > 0 && use.nicRate(other) > use.nicRate(slot) * (1 + loadTolerance) &&
            queuesWithRoce(use, other, link))
            return false;
    return true;
}

/// Tells links apart by what they and their ends are like, and not by the groups and bundles that they were drawn in.
class LinkKinds {
public:
    explicit LinkKinds(const Network& network) : m_network(network) {
        const auto all = network.allSettings();
        for (const Fabric& settings : all)
            m_settings.push_back(std::ranges::find(all, settings) - all.begin());
    }

    [[nodiscard]] std::uint64_t of(LinkIndex link) const {
        const BundleInfo& bundle = m_network.bundleOf(link);
        std::uint64_t kind = mixed(static_cast<std::uint64_t>(bundle.spec.overlay), bundle.spec.lossless ? 1 : 0);
        for (const double value : {bundle.rate.value, bundle.delay.value})
            kind = mixed(kind, std::bit_cast<std::uint64_t>(value));
        for (const NodeIndex end : {m_network.tail(link), m_network.head(link)}) {
            const DeviceIndex device = m_network.deviceOf(end);
            const double buffer = m_network.isSwitch(end) ? m_network.groupOf(device).model.buffer.value : 0;
            kind = mixed(mixed(kind, m_settings[m_network.devices()[device].settings]),
                         std::bit_cast<std::uint64_t>(buffer));
        }
        return kind;
    }

    [[nodiscard]] bool areAlike(std::span<const LinkIndex> first, std::span<const LinkIndex> second) const {
        return std::ranges::equal(first, second, [&](LinkIndex a, LinkIndex b) { return of(a) == of(b); });
    }

private:
    const Network& m_network;
    std::vector<std::uint64_t> m_settings; ///< for each set of settings, the first that is equal to it
};

class SpotMaker {
public:
    SpotMaker(const LinkUse& use, const LinkKinds& kinds, HotSpot& spot)
        : m_use(use), m_network(use.network()), m_kinds(kinds), m_spot(spot) {}

    void make() {
        double carried = 0;
        for (const std::size_t slot : m_spot.crossing)
            carried += addPhase(slot);
        const LinkIndex first = m_spot.links.front();
        m_spot.capacity = m_spot.drainShare < 1 ? carried * m_spot.drainShare / m_use.utilisation(first) : carried;
        for (Feed& feed : m_spot.feeds)
            feed.fair *= m_spot.capacity / carried;
    }

private:
    /// Gives the rate at which the phase crosses.
    double addPhase(std::size_t slot) {
        const double rate =
            sumOf(m_spot.links, [&](LinkIndex it) { return m_use.shareOn(slot, it) * m_use.payloadRate(slot, it); });
        std::vector<TracedPath> paths;
        for (std::size_t at = 0; at < std::min(mostLinksTraced, m_spot.links.size()); ++at)
            std::ranges::move(pathsInto(m_use, slot, m_spot.links[at]), std::back_inserter(paths));
        const double sampled = sumOf(paths, &TracedPath::share);
        const bool limited = m_spot.drainShare < 1 || holdsBack(m_use, m_spot.links.front(), slot);
        if (limited)
            m_spot.limited.push_back(slot);
        for (const TracedPath& path : paths) {
            Feed& feed = feedFor(path, slot, limited);
            const double fair = rate * path.share / sampled;
            const double connections = fair * m_use.outcome().timePerByte[slot] / path.share;
            feed.fair += fair;
            feed.offered += limited ? fair * slackAlong(path.upstream, slot) : fair;
            feed.windows += path.window * connections;
            feed.queuePairs += connections * path.queuePairs;
            feed.onward = std::max(feed.onward, path.onward);
            m_spot.receiver = path.receiver;
        }
        return paths.empty() ? 0 : rate;
    }

    /// How many times faster the phase's senders and the links on the way would let it come.
    [[nodiscard]] double slackAlong(std::span<const LinkIndex> path, std::size_t slot) const {
        double slack = m_use.slack(slot);
        for (const LinkIndex link : path)
            slack = std::min(slack, holdsBack(m_use, link, slot) ? 1 : 1 / m_use.shareOn(slot, link));
        return slack;
    }

    Feed& feedFor(const TracedPath& path, std::size_t slot, bool limited) {
        const RoutedPhase& routed = m_use.phaseIn(slot);
        const TrafficKind kind = isStorage(m_network, *routed.phase) ? TrafficKind::Storage : TrafficKind::Training;
        std::vector<Feed>& feeds = m_spot.feeds;
        auto feed = std::ranges::find_if(feeds, [&](const Feed& it) {
            return it.kind == kind && it.limited == limited && m_kinds.areAlike(it.path, path.upstream);
        });
        if (feed == feeds.end() && feeds.size() == mostFeeds)
            return feeds.back();
        if (feed == feeds.end())
            feed = feeds.insert(feed, {path.upstream, std::vector<std::set<LinkIndex>>(path.upstream.size()), kind,
                                       limited, routed.hashed});
        for (std::size_t hop = 0; hop < path.upstream.size(); ++hop)
            feed->cables[hop].insert(path.upstream[hop]);
        return *feed;
    }

    const LinkUse& m_use;
    const Network& m_network;
    const LinkKinds& m_kinds;
    HotSpot& m_spot;
};

/// Equal for hot spots on like cables whose switches take in the same phases over like cables, and whose traffic
/// goes about as far: a mark comes back from the receiver, so distance decides how well the senders follow it.
std::uint64_t kindOfSpot(const LinkUse& use, const LinkKinds& kinds, const HotSpot& spot) {
    const Network& network = use.network();
    std::set<std::uint64_t> inputs;
    for (const LinkIndex back : network.linksFrom(network.tail(spot.links.front())))
        for (std::size_t slot = 0; slot < use.slotCount() && use.utilisation(reverseOf(back)) > 0; ++slot)
            if (use.shareOn(slot, reverseOf(back)) > 0)
                inputs.insert(mixed(kinds.of(back), slot));
    std::uint64_t kind = kinds.of(spot.links.front());
    for (const std::uint64_t input : inputs)
        kind = mixed(kind, input);
    for (const std::size_t slot : spot.crossing) {
        const Microseconds delay(longestDelayThrough(use, slot, spot.links.front()));
        kind = mixed(mixed(kind, slot), std::bit_width(static_cast<std::uint64_t>(delay.value)));
    }
    return kind;
}

/// Gathers the links by switch, kind and phases, and traces the most overloaded gathering of each kind.
std::vector<HotSpot> spotsOn(const LinkUse& use, std::span<const LinkIndex> links, double drainShare,
                             const Work& work) {
    const Network& network = use.network();
    if (links.empty())
        return {};
    const LinkKinds kinds(network);
    std::map<std::tuple<NodeIndex, std::uint64_t, std::vector<std::size_t>>, std::size_t> known;
    std::vector<HotSpot> gathered;
    for (const LinkIndex link : links) {
        std::vector<std::size_t> crossing;
        for (std::size_t slot = 0; slot < use.slotCount(); ++slot)
            if (use.shareOn(slot, link) > 0 && queuesWithRoce(use, slot, link))
                crossing.push_back(slot);
        const auto [entry, added] = known.try_emplace({network.tail(link), kinds.of(link), crossing}, gathered.size());
        if (added)
            gathered.push_back({{}, drainShare, std::move(crossing)});
        gathered[entry->second].links.push_back(link);
    }
    std::ranges::stable_sort(gathered, std::greater(), [&](const HotSpot& spot) {
        double demand = 0;
        for (const LinkIndex link : spot.links)
            demand = std::max(demand, use.demand(link));
        return std::pair(std::round(demand / loadTolerance), spot.links.size());
    });
    std::vector<HotSpot> spots;
    std::set<std::uint64_t> traced;
    for (HotSpot& spot : gathered) {
        work.checkStop();
        if (spot.crossing.empty() || !traced.insert(kindOfSpot(use, kinds, spot)).second)
            continue;
        SpotMaker(use, kinds, spot).make();
        if (!spot.feeds.empty() && spot.overload() > 1 + loadTolerance)
            spots.push_back(std::move(spot));
    }
    return spots;
}

} // namespace

std::vector<HotSpot> hotSpotsOf(const LinkUse& use, const Work& work) {
    const Network& network = use.network();
    std::vector<LinkIndex> links;
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        for (const LinkIndex link : network.linksFrom(node))
            if (use.demand(link) > 1 + loadTolerance && use.utilisation(link) > 1 - loadTolerance)
                links.push_back(link);
    return spotsOn(use, links, 1, work);
}

std::vector<HotSpot> hotSpotsAt(const LinkUse& use, DeviceIndex host, double drainShare, const Work& work) {
    const Network& network = use.network();
    std::vector<LinkIndex> links;
    for (const LinkIndex back : network.linksFromDevice(host))
        if (use.utilisation(reverseOf(back)) > drainShare * (1 + loadTolerance) && network.isSwitch(network.head(back)))
            links.push_back(reverseOf(back));
    return spotsOn(use, links, drainShare, work);
}

std::optional<Victim> victimOf(const LinkUse& use, const HotSpot& spot, std::size_t slot) {
    if (std::ranges::count(spot.crossing, slot) > 0 || use.phaseIn(slot).phase->reducedInSwitches)
        return std::nullopt;
    Victim worst;
    for (std::size_t feed = 0; feed < spot.feeds.size(); ++feed)
        for (std::size_t hop = spot.feeds[feed].cables.size(); hop-- > 0;)
            for (const LinkIndex link : spot.feeds[feed].cables[hop])
                if (const double share = use.shareOn(slot, link); share > worst.share * (1 + loadTolerance))
                    worst = {slot, feed, hop, link, share};
    return worst.share > 0 ? std::optional(worst) : std::nullopt;
}

} // namespace fabricast
