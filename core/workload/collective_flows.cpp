#include "core/workload/collective_flows.h"

#include "core/base/sum.h"
#include "core/workload/generation.h"
#include "core/workload/server_paths.h"

#include <bit>

namespace fabricast {
namespace {

// NCCL counts on 92% of the bandwidth in a tree (src/graph/tuning.cc).
constexpr double treeEfficiency = 0.92;

/// Without it, all that a GPU sends takes its one PCIe link, to a NIC or to another GPU.
bool hasNvlink(const Network& network, const Seat& seat) {
    return network.groupOf(seat.server).server.nvlink.value > 0;
}

/// Notes that each GPU of a seat sends `share` to its neighbours in the server.
void chargeInside(Phase& phase, const Network& network, const Seat& seat, double share) {
    const GBps rate = insideRate(network.groupOf(seat.server).server);
    if (seat.gpus > 1 && share / rate.base() > phase.insideTime) {
        phase.insideTime = share / rate.base();
        phase.busiestServer = seat.server;
    }
}

/// Connects seats in a loop on one channel, or in a chain.
void addLoop(Phase& phase, const Seats& seats, std::size_t channel, double share, bool closed) {
    for (std::size_t at = 0; at + (closed ? 0 : 1) < seats.size() && seats.size() > 1; ++at) {
        const auto previous = static_cast<std::uint32_t>(phase.connections.size() - 1);
        phase.connections.push_back({seats[at]->nicOf(channel), seats[(at + 1) % seats.size()]->nicOf(channel), share,
                                     at > 0 ? std::optional(previous) : std::nullopt});
    }
}

/// Parallel rings, one for each rail. Several sets of seats may be added to one phase, to run side by side.
void addRings(Phase& phase, const Network& network, const Seats& seats, Collective collective) {
    const int ranks = sumOf(seats, &Seat::gpus);
    const auto servers = static_cast<double>(seats.size());
    const double share = busFactor(collective, ranks);
    const std::size_t channels = railsOf(network, seats);
    if (phase.connections.empty())
        phase.connections.reserve(channels * seats.size());
    for (std::size_t channel = 0; channel < channels; ++channel)
        addLoop(phase, seats, channel, share / static_cast<double>(channels), collective != Collective::Broadcast);
    // Between servers, each ring leaves by the NIC of one GPU, which saves that GPU a hop over NVLink.
    for (const Seat* seat : seats)
        chargeInside(phase, network, *seat,
                     servers > 1 && hasNvlink(network, *seat) ? share * (seat->gpus - 1) / seat->gpus : share);
    // In each pass, data stops one GPU short of where it started.
    const double passes = passesOf(collective);
    const bool fallsShort = collective != Collective::Broadcast && ranks == servers && servers > 1;
    phase.laps = fallsShort ? passes * (servers - 1) / servers : passes;
    // A broadcast is a chain, whose end waits for every step.
    const double near = collective == Collective::Broadcast ? servers : std::min(servers, 2.0);
    const double insideEach = passes * (ranks / servers - 1);
    phase.networkSteps = std::max(phase.networkSteps, passes * (near - 1));
    phase.insideSteps = std::max(phase.insideSteps, insideEach * near);
    phase.farNetworkSteps = std::max(phase.farNetworkSteps, passes * (servers - near));
    phase.farInsideSteps = std::max(phase.farInsideSteps, insideEach * (servers - near));
}

/// In a binary tree whose members are numbered from left to right, under a root 0 with one child.
std::size_t parentInTree(std::size_t member, std::size_t members) {
    const std::size_t level = std::size_t{1} << std::countr_zero(member);
    const std::size_t above = (member - level) | (level * 2);
    return above < members ? above : member - level;
}

void addTree(Phase& phase, const Seats& seats, std::size_t channel, double share) {
    std::vector<std::optional<std::uint32_t>> into(seats.size());
    for (std::size_t level = std::bit_floor(seats.size()); level > 0; level /= 2) {
        for (std::size_t child = level; child < seats.size(); child += 2 * level) {
            const std::size_t parent = parentInTree(child, seats.size());
            const NodeIndex upper = seats[parent]->nicOf(channel);
            const NodeIndex lower = seats[child]->nicOf(channel);
            into[child] = phase.connections.size();
            phase.connections.push_back({upper, lower, share, into[parent]});
            phase.connections.push_back({lower, upper, share, std::nullopt});
        }
    }
}

/// Sums up a chain of GPUs inside each domain, and sends the result back down it.
void addChains(Phase& phase, const Network& network, const Seats& seats) {
    const int ranks = sumOf(seats, &Seat::gpus);
    for (const Seat* seat : seats) {
        chargeInside(phase, network, *seat,
                     seat->gpus > 2              ? 2
                     : hasNvlink(network, *seat) ? 1
                                                 : busFactor(Collective::AllReduce, ranks));
        phase.insideSteps = std::max(phase.insideSteps, 2.0 * (seat->gpus - 1));
    }
}

/// Each GPU sends all of its data to the NVLink switches once, and then its own slice of the sum. The runs
/// in racks show that smaller slices than a server's gain nothing.
void addNvlinkReduction(Phase& phase, const Network& network, const Seats& seats) {
    for (const Seat* seat : seats) {
        const Generation gpu = generationOf(network.groupOf(seat->server).server.nvlink);
        chargeInside(phase, network, *seat,
                     (1 + 1.0 / std::min(seat->gpus, mostGpusInServer)) * gpu.linkShare / gpu.reductionShare);
    }
}

/// Two binary trees with half of the data each. The inner members of one are the leaves of the other.
void addDoubleTree(Phase& phase, const Network& network, const Seats& seats) {
    phase.laps = 2;
    phase.treeSteps = true;
    phase.networkSteps = std::max(phase.networkSteps, 2.0 * static_cast<double>(std::bit_width(seats.size() - 1)));
    if (seats.size() > 1 || phase.insideSteps > 0)
        phase.efficiency = treeEfficiency;
    Seats second = seats;
    if (seats.size() % 2 == 0)
        std::ranges::reverse(second);
    else
        std::rotate(second.begin(), second.begin() + 1, second.end());
    const std::size_t channels = railsOf(network, seats);
    if (phase.connections.empty())
        phase.connections.reserve(4 * channels * seats.size());
    for (std::size_t channel = 0; channel < channels; ++channel) {
        addTree(phase, seats, channel, 0.5 / static_cast<double>(channels));
        addTree(phase, second, channel, 0.5 / static_cast<double>(channels));
    }
}

void addSwitchReduction(Phase& phase, const Network& network, const Seats& seats) {
    const bool inNvlink = std::ranges::all_of(
        seats, [&](const Seat* seat) { return reducesInNvlink(network.groupOf(seat->server).server); });
    (inNvlink ? addNvlinkReduction : addChains)(phase, network, seats);
    phase.laps = 2;
    phase.treeSteps = true;
    phase.reducedInSwitches = true;
    const std::size_t channels = railsOf(network, seats);
    for (std::size_t channel = 0; channel < channels; ++channel) {
        for (std::size_t at = 1; at < seats.size(); ++at) {
            phase.networkSteps = 1;
            phase.connections.push_back(
                {seats[at]->nicOf(channel), seats[0]->nicOf(channel), 1 / static_cast<double>(channels), {}});
        }
    }
}

/// In the order in which the seats first reach each hall.
std::vector<Seats> seatsByHall(const Network& network, const Seats& seats) {
    std::vector<Seats> halls;
    std::map<HallId, std::size_t> placeOf;
    for (const Seat* seat : seats) {
        const auto [entry, added] = placeOf.try_emplace(network.groupOf(seat->server).spec.hall, halls.size());
        if (added)
            halls.emplace_back();
        halls[entry->second].push_back(seat);
    }
    return halls;
}

/// Rings inside each hall scatter the data over its servers. Each slice then goes round a ring of the halls.
void addByHalls(Phase& between, Phase& inside, const Network& network, const Seats& seats, Collective collective) {
    const std::vector<Seats> halls = seatsByHall(network, seats);
    std::vector<double> edges{1};
    for (const Seats& members : halls) {
        addRings(inside, network, members, collective);
        for (std::size_t at = 0; at < members.size(); ++at)
            edges.push_back(static_cast<double>(at) / static_cast<double>(members.size()));
    }
    if (halls.size() == 1)
        return;

    // Halls of unlike sizes cut the data at unlike places, so a slice runs from any hall's edge to the next.
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    const auto count = static_cast<int>(halls.size());
    between.networkSteps = std::max(between.networkSteps, passesOf(collective) * (count - 1.0));
    between.laps = passesOf(collective) * (count - 1.0) / count;
    const std::size_t channels = railsOf(network, seats);
    for (std::size_t slice = 1; slice < edges.size(); ++slice) {
        Seats owners;
        for (const Seats& members : halls)
            owners.push_back(members[static_cast<std::size_t>((edges[slice - 1] + edges[slice]) / 2 *
                                                              static_cast<double>(members.size()))]);
        const double share =
            busFactor(collective, count) * (edges[slice] - edges[slice - 1]) / static_cast<double>(channels);
        for (std::size_t channel = 0; channel < channels; ++channel)
            addLoop(between, owners, channel, share, true);
    }
}

/// Every GPU sends to every other. With NVLink, data first moves to the receiver's rail (PXN), and stays on it.
void addAllToAll(Phase& phase, const Network& network, const Seats& seats) {
    const double ranks = sumOf(seats, &Seat::gpus);
    const double meanGpus = ranks / static_cast<double>(seats.size());
    const auto channels = static_cast<double>(railsOf(network, seats));
    const bool onRails = std::ranges::all_of(seats, [&](const Seat* seat) { return hasNvlink(network, *seat); });
    phase.insideSteps = std::max(phase.insideSteps, meanGpus > 1 ? 1.0 : 0.0);
    for (const Seat* seat : seats)
        chargeInside(phase, network, *seat,
                     (hasNvlink(network, *seat) ? seat->gpus - 1 : ranks - 1) / (onRails ? seat->gpus : ranks));
    if (seats.size() == 1)
        return;
    phase.networkSteps = 1;
    const std::size_t lanes = onRails ? railsOf(network, seats) : 1;
    const double gpuPairs = std::max(1.0, meanGpus * meanGpus / (onRails ? channels : channels * channels));
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        Exchange& exchange =
            phase.exchanges.emplace_back(Exchange{{}, 1 / (ranks * static_cast<double>(lanes)), gpuPairs});
        for (const Seat* seat : seats) {
            const std::size_t nics = onRails ? 1 : seat->nics.size();
            for (std::size_t nic = 0; nic < nics; ++nic)
                exchange.members.push_back({seat->nicOf(lane + nic), seat->gpus / static_cast<double>(nics)});
        }
    }
}

} // namespace

std::vector<Phase> flowsOf(const Network& network, const std::vector<Communicator>& communicators,
                           Collective collective, Method method) {
    std::vector<Phase> phases(method == Method::Hierarchical ? 2 : 1);
    for (const Communicator& communicator : communicators) {
        Seats seats;
        for (const Seat& seat : communicator)
            seats.push_back(&seat);
        switch (method) {
        case Method::Ring: addRings(phases[0], network, seats, collective); break;
        case Method::Tree:
            addChains(phases[0], network, seats);
            addDoubleTree(phases[0], network, seats);
            break;
        case Method::NvlinkTree:
            addNvlinkReduction(phases[0], network, seats);
            addDoubleTree(phases[0], network, seats);
            break;
        case Method::Hierarchical: addByHalls(phases[0], phases[1], network, seats, collective); break;
        case Method::InNetwork: addSwitchReduction(phases[0], network, seats); break;
        case Method::Direct: addAllToAll(phases[0], network, seats); break;
        }
    }
    if (method == Method::Hierarchical && phases[0].connections.empty())
        phases.erase(phases.begin());
    return phases;
}

Phase swapFlows(const Network& network, const std::vector<Communicator>& pairs) {
    Phase phase;
    for (const Communicator& pair : pairs) {
        (pair.size() == 1 ? phase.insideSteps : phase.networkSteps) = 1;
        chargeInside(phase, network, pair.front(), 1);
        const std::size_t channels = pair.size() == 1 ? 0 : std::max(pair[0].nics.size(), pair[1].nics.size());
        for (std::size_t channel = 0; channel < channels; ++channel)
            for (const int side : {0, 1})
                phase.connections.push_back(
                    {pair[side].nicOf(channel), pair[1 - side].nicOf(channel), 1 / static_cast<double>(channels), {}});
    }
    return phase;
}

} // namespace fabricast
