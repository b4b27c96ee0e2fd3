#include "core/traffic/class_shares.h"

#include <algorithm>

namespace fabricast {

std::vector<double> ratesUnderEts(const fluid::Sharing& sharing, const std::vector<bool>& isStorage,
                                  std::span<const std::optional<double>> roceShares) {
    std::vector<double> rates = fluid::fairRates(sharing);
    // By link, at the rates found last.
    const auto loadOf = [&](bool storage) {
        std::vector<double> load(sharing.capacities().size());
        for (fluid::FlowIndex flow = 0; flow < rates.size(); ++flow)
            if (isStorage[flow] == storage)
                for (const fluid::Use& use : sharing.usesOf(flow))
                    load[use.link] += rates[flow] * use.weight;
        return load;
    };
    // Shares among one class what `taken` leaves of each link.
    const auto solve = [&](bool storage, const std::vector<double>& taken) {
        fluid::Sharing rest;
        for (std::size_t link = 0; link < taken.size(); ++link)
            rest.addLink(sharing.capacities()[link] - taken[link]);
        std::vector<fluid::FlowIndex> members;
        for (fluid::FlowIndex flow = 0; flow < rates.size(); ++flow) {
            if (isStorage[flow] == storage) {
                rest.addFlow(sharing.usesOf(flow), sharing.caps()[flow]);
                members.push_back(flow);
            }
        }
        const std::vector<double> own = fluid::fairRates(rest);
        for (std::size_t at = 0; at < members.size(); ++at)
            rates[members[at]] = own[at];
    };
    // RoCE reserves what it would take alone, up to its share. Each class then takes what the other leaves.
    std::vector<double> reserved = loadOf(false);
    solve(false, std::vector<double>(reserved.size()));
    const std::vector<double> wanted = loadOf(false);
    for (std::size_t link = 0; link < reserved.size(); ++link)
        if (const std::optional<double>& share = roceShares[link])
            reserved[link] = std::min(wanted[link], *share * sharing.capacities()[link]);
    solve(true, reserved);
    solve(false, loadOf(true));
    solve(true, loadOf(false));
    return rates;
}

} // namespace fabricast
