#pragma once

#include "core/fluid/rates/transfers.h"

#include <algorithm>
#include <random>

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

/// A third of the seeds draw from a few round numbers, which makes ties and alike flows. Another third spread over many
/// orders of magnitude.
inline fluid::Transfers randomSchedule(unsigned seed, unsigned mostLinks, unsigned mostFlows) {
    std::mt19937 dice(seed);
    const auto oneIn = [&](unsigned chances) { return dice() % chances == 0; };
    const auto amount = [&] {
        const double even = static_cast<double>(dice()) / std::mt19937::max();
        return seed % 3 == 0 ? 1.0 + dice() % 2 : seed % 3 == 1 ? 0.2 + 2 * even : std::pow(10, 4 * even - 2);
    };

    fluid::Transfers schedule;
    const unsigned links = 1 + dice() % mostLinks;
    for (unsigned link = 0; link < links; ++link)
        schedule.addLink(oneIn(60) ? 0 : oneIn(30) ? fluid::unlimited : 10 * amount());
    const bool weighted = oneIn(2);
    for (unsigned flows = 1 + dice() % mostFlows; schedule.transfers().size() < flows;) {
        std::vector<fluid::Use> uses(oneIn(30) ? 0 : 1 + dice() % 5);
        for (fluid::Use& use : uses)
            use = {static_cast<fluid::LinkIndex>(dice() % links), oneIn(40) ? 0 : weighted ? amount() / 2 : 1};
        const fluid::Transfer transfer{oneIn(30) ? 0 : 10 * amount(), oneIn(2) ? 0 : 5 * amount(),
                                       oneIn(2) ? 0 : amount()};
        const double cap = oneIn(6) ? amount() : fluid::unlimited;
        for (int copies = oneIn(6) ? 3 : 1; copies > 0; --copies) {
            const fluid::FlowIndex flow = schedule.addFlow(uses, transfer, cap);
            while (flow > 0 && oneIn(5))
                schedule.addWait({flow, static_cast<fluid::FlowIndex>(dice() % flow)});
        }
    }
    return schedule;
}

} // namespace fabricast::test
