#include "core/workload/hall_packing.h"

namespace fabricast {
namespace {

/// A depth-first search, the largest job first.
class HallPacker {
public:
    struct Item {
        std::size_t job = 0;
        int gpus = 0;
    };

    HallPacker(std::vector<int> room, std::vector<Item> items)
        : m_room(std::move(room)), m_items(std::move(items)), m_halls(m_items.size()) {
        std::ranges::stable_sort(m_items, std::greater(), &Item::gpus);
    }

    bool pack(std::size_t next = 0) {
        if (next == m_items.size())
            return true;
        for (std::size_t hall = 0; hall < m_room.size() && m_triesLeft-- > 0; ++hall) {
            const auto room = m_room.begin() + static_cast<std::ptrdiff_t>(hall);
            if (*room < m_items[next].gpus || std::find(m_room.begin(), room, *room) != room)
                continue;
            *room -= m_items[next].gpus;
            m_halls[next] = hall;
            if (pack(next + 1))
                return true;
            *room += m_items[next].gpus;
        }
        return false;
    }

    template <class Use>
    void forEachJob(Use use) const {
        for (std::size_t at = 0; at < m_items.size(); ++at)
            use(m_items[at].job, m_halls[at]);
    }

private:
    std::vector<int> m_room;
    std::vector<Item> m_items;
    std::vector<std::size_t> m_halls;
    int m_triesLeft = 100'000;
};

} // namespace

std::optional<std::vector<HallId>> hallsThatPartNoJob(const Network& network, const std::vector<PlacedJob>& placed) {
    std::vector<int> room;
    std::vector<HallId> names;
    for (const GroupInfo& group : network.groups()) {
        room.resize(std::max<std::size_t>(room.size(), group.hall + 1));
        names.resize(room.size());
        room[group.hall] += group.spec.count * group.server.gpus;
        names[group.hall] = group.spec.hall;
    }
    if (room.size() < 2)
        return std::nullopt;
    const int largest = std::ranges::max(room);
    std::vector<HallPacker::Item> items;
    bool isAnyParted = false;
    for (std::size_t job = 0; job < placed.size(); ++job) {
        const PlacedJob& it = placed[job];
        const bool moves = it.job.gpus && it.job.hall.empty() && !isPlacedByHand(it.job) && it.gpus <= largest;
        int gpus = 0;
        for (const Seat& seat : it.seats) {
            const int hall = network.groupOf(seat.server).hall;
            gpus += network.gpusOf(seat.server);
            room[hall] -= moves || !it.job.gpus ? 0 : network.gpusOf(seat.server);
            isAnyParted = isAnyParted || (moves && hall != network.groupOf(it.seats.front().server).hall);
        }
        if (moves && gpus > 0)
            items.push_back({job, gpus});
    }
    HallPacker packer(room, items);
    if (!isAnyParted || !packer.pack())
        return std::nullopt;
    std::vector<HallId> halls(placed.size());
    packer.forEachJob([&](std::size_t job, std::size_t hall) { halls[job] = names[hall]; });
    return halls;
}

} // namespace fabricast
