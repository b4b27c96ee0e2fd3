#include "core/workload/hall_packing.h"

namespace fabricast {
namespace {

struct MovableJob {
    std::size_t index = 0;
    int gpus = 0;
    std::size_t hall = 0;
};

/// A depth-first search that gives each job a hall. Of halls with equal room, it tries only the first.
bool pack(std::span<MovableJob> jobs, std::vector<int>& room, int& triesLeft) {
    if (jobs.empty())
        return true;
    MovableJob& job = jobs.front();
    for (job.hall = 0; job.hall < room.size() && triesLeft-- > 0; ++job.hall) {
        const auto own = room.begin() + static_cast<std::ptrdiff_t>(job.hall);
        if (*own < job.gpus || std::find(room.begin(), own, *own) != own)
            continue;
        *own -= job.gpus;
        if (pack(jobs.subspan(1), room, triesLeft))
            return true;
        *own += job.gpus;
    }
    return false;
}

} // namespace

std::optional<std::vector<HallId>> hallsThatSplitNoJob(const Network& network, const std::vector<PlacedJob>& placed) {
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
    std::vector<MovableJob> movable;
    bool isAnySplit = false;
    for (std::size_t job = 0; job < placed.size(); ++job) {
        const PlacedJob& it = placed[job];
        const bool moves = it.job.gpus && it.job.hall.empty() && !isPlacedByHand(it.job) && it.gpus <= largest;
        int gpus = 0;
        for (const Seat& seat : it.seats) {
            const int hall = network.groupOf(seat.server).hall;
            gpus += network.gpusOf(seat.server);
            room[hall] -= moves || !it.job.gpus ? 0 : network.gpusOf(seat.server);
            isAnySplit = isAnySplit || (moves && hall != network.groupOf(it.seats.front().server).hall);
        }
        if (moves && gpus > 0)
            movable.push_back({job, gpus});
    }
    std::ranges::stable_sort(movable, std::greater(), &MovableJob::gpus);
    if (int triesLeft = 100'000; !isAnySplit || !pack(movable, room, triesLeft))
        return std::nullopt;
    std::vector<HallId> halls(placed.size());
    for (const MovableJob& job : movable)
        halls[job.index] = names[job.hall];
    return halls;
}

} // namespace fabricast
