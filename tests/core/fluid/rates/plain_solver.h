#pragma once

#include "core/fluid/rates/transfers.h"
#include "tests/support/property.h"

#include <algorithm>

/// Max-min sharing written as plainly as it can be, and random cases to hold the engine against it.
namespace fabricast::test {

/// Raises the rates of the `running` flows together, and stops each at its cap or its first full link.
inline std::vector<double> plainRates(const fluid::Sharing& sharing, std::vector<fluid::FlowIndex> running) {
    std::vector<double> rates(sharing.caps().size());
    std::vector<double> spare(sharing.capacities().begin(), sharing.capacities().end());
    while (!running.empty()) {
        std::vector<double> weights(spare.size());
        for (const auto flow : running)
            for (const fluid::Use& use : sharing.usesOf(flow))
                weights[use.link] += use.weight;
        const auto limitOf = [&](fluid::FlowIndex flow) {
            double limit = sharing.caps()[flow];
            for (const fluid::Use& use : sharing.usesOf(flow))
                if (use.weight > 0)
                    limit = std::min(limit, std::max(spare[use.link], 0.0) / weights[use.link]);
            return limit;
        };
        const auto slowest = std::ranges::min_element(running, {}, limitOf);
        rates[*slowest] = limitOf(*slowest);
        for (const fluid::Use& use : sharing.usesOf(*slowest))
            if (use.weight > 0 && spare[use.link] < fluid::unlimited)
                spare[use.link] -= use.weight * rates[*slowest];
        running.erase(slowest);
    }
    return rates;
}

/// Solves everything again at every event.
inline std::vector<double> plainFinishTimes(const fluid::Transfers& schedule) {
    const auto transfers = schedule.transfers();
    std::vector<double> finishes(transfers.size(), fluid::never);
    std::vector<double> sent(transfers.size());
    for (double now = 0; now < fluid::never;) {
        std::vector<double> ready;
        for (const fluid::Transfer& transfer : transfers)
            ready.push_back(transfer.start);
        for (const fluid::Wait& wait : schedule.waits())
            ready[wait.flow] = std::max(ready[wait.flow], finishes[wait.earlier]);

        double next = fluid::never;
        std::vector<fluid::FlowIndex> running;
        for (fluid::FlowIndex flow = 0; flow < transfers.size(); ++flow) {
            if (ready[flow] > now)
                next = std::min(next, ready[flow]);
            else if (finishes[flow] == fluid::never)
                running.push_back(flow);
        }
        const std::vector<double> rates = plainRates(schedule.sharing(), running);
        const auto doneAt = [&](fluid::FlowIndex flow) {
            const double left = transfers[flow].bytes - sent[flow];
            return left > 0 ? now + left / rates[flow] : now;
        };
        for (const auto flow : running)
            next = std::min(next, doneAt(flow));
        for (const auto flow : running) {
            if (doneAt(flow) == next)
                finishes[flow] = next + transfers[flow].delay;
            else
                sent[flow] += rates[flow] * (next - now);
        }
        now = next;
    }
    return finishes;
}

/// A third of the cases draw from a few round numbers, which makes ties and alike flows. Another third spread over many
/// orders of magnitude.
inline fluid::Transfers randomTransfers(Dice& dice, int mostLinks, int mostFlows) {
    const int spread = dice.below(3);
    const auto amount = [&] {
        return spread == 0 ? dice.upTo(2) : spread == 1 ? 0.2 + 2 * dice.share() : std::pow(10, 4 * dice.share() - 2);
    };

    fluid::Transfers schedule;
    const int links = dice.upTo(mostLinks);
    for (int link = 0; link < links; ++link)
        schedule.addLink(dice.oneIn(60) ? 0 : dice.oneIn(30) ? fluid::unlimited : 10 * amount());
    const bool weighted = dice.oneIn(2);
    for (const int flows = dice.upTo(mostFlows); std::ssize(schedule.transfers()) < flows;) {
        std::vector<fluid::Use> uses(dice.oneIn(30) ? 0 : dice.upTo(5));
        for (fluid::Use& use : uses)
            use = {static_cast<fluid::LinkIndex>(dice.below(links)), dice.oneIn(40) ? 0 : weighted ? amount() / 2 : 1};
        const fluid::Transfer transfer{dice.oneIn(30) ? 0 : 10 * amount(), dice.oneIn(2) ? 5 * amount() : 0,
                                       dice.oneIn(2) ? amount() : 0};
        const double cap = dice.oneIn(6) ? amount() : fluid::unlimited;
        for (int copies = dice.oneIn(6) ? 3 : 1; copies > 0; --copies) {
            const fluid::FlowIndex flow = schedule.addFlow(uses, transfer, cap);
            while (flow > 0 && dice.oneIn(5))
                schedule.addWait({flow, static_cast<fluid::FlowIndex>(dice.below(flow))});
        }
    }
    return schedule;
}

} // namespace fabricast::test
