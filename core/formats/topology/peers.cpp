#include "core/formats/topology/folding.h"

namespace fabricast::importing {
namespace {

struct SameNeighbours {
    const std::vector<int>* neighbours = nullptr;
    std::vector<int> places; ///< of its devices, in the caller's list
};

/// Whether devices that share `overlap` neighbours with a more usual set are that set with a fault.
bool isFaultyCopy(const SameNeighbours& odd, const SameNeighbours& usual, std::size_t overlap) {
    const std::size_t own = odd.neighbours->size();
    const std::size_t theirs = usual.neighbours->size();
    if (4 * overlap >= 3 * std::max(own, theirs) || (overlap == own && 2 * overlap >= theirs))
        return true;
    return 2 * overlap >= own && 3 * odd.places.size() <= usual.places.size();
}

} // namespace

std::vector<Peers> peersAmong(const Folding& folding, const std::vector<int>& devices,
                              const std::function<bool(int device, int neighbour)>& counts) {
    std::map<std::vector<int>, std::vector<int>> placesOf;
    for (int place = 0; place < std::ssize(devices); ++place) {
        std::vector<int> neighbours;
        for (const Attachment& attachment : folding.attachments[devices[place]])
            if (counts(devices[place], attachment.peer))
                neighbours.push_back(attachment.peer);
        std::ranges::sort(neighbours);
        neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
        placesOf[neighbours].push_back(place);
    }
    std::vector<SameNeighbours> sets;
    sets.reserve(placesOf.size());
    for (const auto& [neighbours, places] : placesOf)
        sets.push_back({&neighbours, places});
    std::ranges::stable_sort(sets, std::greater<>(), [](const SameNeighbours& it) {
        return std::pair(it.places.size(), it.neighbours->size());
    });

    // No regular fabric has a device in many different sets, and an irregular one must not take quadratic time.
    constexpr std::size_t mostSetsOfNeighbour = 16;
    std::vector<const SameNeighbours*> usual;
    std::vector<std::vector<int>> places;
    std::map<int, std::vector<std::size_t>> setsWith;
    for (const SameNeighbours& set : sets) {
        std::map<std::size_t, std::size_t> overlaps;
        for (const int neighbour : *set.neighbours)
            for (const std::size_t other : setsWith[neighbour])
                ++overlaps[other];
        const auto best = std::ranges::max_element(overlaps, {}, [](const auto& it) { return it.second; });
        if (best != overlaps.end() && isFaultyCopy(set, *usual[best->first], best->second)) {
            places[best->first].insert(places[best->first].end(), set.places.begin(), set.places.end());
            continue;
        }
        for (const int neighbour : *set.neighbours)
            if (setsWith[neighbour].size() < mostSetsOfNeighbour)
                setsWith[neighbour].push_back(usual.size());
        usual.push_back(&set);
        places.push_back(set.places);
    }

    std::map<int, Peers> byFirst;
    for (std::size_t at = 0; at < usual.size(); ++at) {
        std::ranges::sort(places[at]);
        Peers& peers = byFirst[places[at][0]];
        peers.usual = *usual[at]->neighbours;
        for (const int place : places[at])
            peers.members.push_back(devices[place]);
    }
    std::vector<Peers> all;
    all.reserve(byFirst.size());
    for (auto& entry : byFirst)
        all.push_back(std::move(entry.second));
    return all;
}

} // namespace fabricast::importing
