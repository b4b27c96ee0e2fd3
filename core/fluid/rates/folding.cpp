#include "core/fluid/rates/folding.h"

#include "core/fluid/mixing.h"

#include <algorithm>
#include <bit>

namespace fabricast::fluid {
namespace {

std::uint64_t fingerprint(const Transfers& schedule, FlowIndex flow) {
    const Transfer& transfer = schedule.transfers()[flow];
    std::uint64_t hash = 0;
    for (const double number : {transfer.bytes, transfer.start, transfer.delay, schedule.sharing().caps()[flow]})
        hash = mixedIn(hash, std::bit_cast<std::uint64_t>(number));
    for (const Use& use : schedule.sharing().usesOf(flow))
        hash = mixedIn(hash, use.link ^ std::bit_cast<std::uint64_t>(use.weight));
    return hash;
}

bool alike(const Transfers& schedule, FlowIndex a, FlowIndex b) {
    const Sharing& sharing = schedule.sharing();
    return schedule.transfers()[a] == schedule.transfers()[b] && sharing.caps()[a] == sharing.caps()[b] &&
           std::ranges::equal(sharing.usesOf(a), sharing.usesOf(b),
                              [](const Use& x, const Use& y) { return x.link == y.link && x.weight == y.weight; });
}

} // namespace

Folding foldAlikeFlows(const Transfers& schedule) {
    const std::size_t count = schedule.transfers().size();
    std::vector<bool> waits(count);
    for (const Wait& wait : schedule.waits())
        waits[wait.flow] = true;

    constexpr FlowIndex vacant = std::numeric_limits<FlowIndex>::max();
    std::vector<FlowIndex> table(std::bit_ceil(2 * count + 1), vacant);
    const auto firstLike = [&](FlowIndex flow) {
        for (std::uint64_t probe = fingerprint(schedule, flow);; ++probe) {
            FlowIndex& found = table[probe & (table.size() - 1)];
            if (found == vacant)
                found = flow;
            if (found == flow || alike(schedule, found, flow))
                return found;
        }
    };

    Folding folding{std::vector<FlowIndex>(count), std::vector<std::uint32_t>(count)};
    for (FlowIndex flow = 0; flow < count; ++flow) {
        folding.standIns[flow] = waits[flow] ? flow : firstLike(flow);
        ++folding.copies[folding.standIns[flow]];
    }
    return folding;
}

} // namespace fabricast::fluid
