#include "core/traffic/fat_tree.h"

#include "core/base/sum.h"

#include <QVarLengthArray>

namespace fabricast {
namespace {

/// Turns each run of `links` numbers by the sum of its higher digits. A run still takes every link once, and the like
/// NICs of different leaves, which are a whole number of runs apart, do not all take the same.
std::uint32_t staggered(std::uint32_t number, std::uint32_t links) {
    std::uint32_t sum = 0;
    for (std::uint32_t rest = number; links > 1 && rest > 0; rest /= links)
        sum += rest % links;
    return number - number % links + sum % links;
}

} // namespace

std::vector<std::uint32_t> tableAddresses(const Network& network) {
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> addresses(network.nodeCount(), none);
    std::uint32_t next = 0;
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        for (const LinkIndex link : network.linksFrom(node))
            if (const NodeIndex nic = network.head(link); !network.isSwitch(nic) && addresses[nic] == none)
                addresses[nic] = next++;
    return addresses;
}

/// Each tier on the way up uses the next digit of the address, and the way down uses those of its tiers again.
Route::StepIndex followTables(const Route& route, Route::StepIndex step, std::uint32_t address,
                              const std::function<void(LinkIndex)>& use) {
    qsizetype left = 0;
    for (Route::StepIndex at = step; route.ecmpAt(at).links > 0; at = route.nextsFrom(at).front())
        ++left;
    QVarLengthArray<std::uint32_t, 8> digitsAtTier{address};
    for (; left > 0; --left) {
        const EcmpGroup& ecmp = route.ecmpAt(step);
        const auto ways = route.ecmpGroups->waysOf(ecmp);
        std::uint32_t digits = digitsAtTier[std::min(digitsAtTier.size() - 1, left)];
        if (digitsAtTier.size() > 1 && digitsAtTier.size() <= left)
            digits = staggered(digits, ecmp.links);
        const std::uint32_t way = digits % ecmp.ways;
        const std::uint32_t first = sumOf(ways.first(way), &Way::links);
        use(route.ecmpGroups->linksOf(ecmp)[first + digits / ecmp.ways % ways[way].links]);
        if (digitsAtTier.size() <= left)
            digitsAtTier.append(digits / ecmp.ways);
        step = route.nextsFrom(step)[way];
    }
    return step;
}

} // namespace fabricast
