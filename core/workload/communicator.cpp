#include "core/workload/communicator.h"

#include "core/workload/server_paths.h"

#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace fabricast {
namespace {

constexpr NodeIndex noNic = std::numeric_limits<NodeIndex>::max();

/// Takes the gaps out of the seats' lists of NICs, so that as many as can stay on their rails: the rails with most gaps
/// go last, where they are the first to be left out, and a gap is filled from there.
void closeGaps(Communicator& communicator) {
    std::vector<int> gaps;
    for (const Seat& seat : communicator) {
        gaps.resize(std::max(gaps.size(), seat.nics.size()));
        for (std::size_t rail = 0; rail < seat.nics.size(); ++rail)
            gaps[rail] += seat.nics[rail] == noNic ? 1 : 0;
    }
    std::vector<std::size_t> rails(gaps.size());
    std::iota(rails.begin(), rails.end(), 0);
    std::ranges::stable_sort(rails, {}, [&](std::size_t rail) { return gaps[rail]; });
    for (Seat& seat : communicator) {
        std::vector<NodeIndex> nics;
        for (const std::size_t rail : rails)
            if (rail < seat.nics.size())
                nics.push_back(seat.nics[rail]);
        for (std::size_t at = 0; at < nics.size(); ++at) {
            while (at < nics.size() && nics[at] == noNic) {
                nics[at] = nics.back();
                nics.pop_back();
            }
        }
        seat.nics = std::move(nics);
    }
}

} // namespace

/// NCCL gives every server as many channels as the poorest found, so one missing NIC of eight costs an eighth. Where
/// the poorest has faster NICs, it has found several channels for each.
std::size_t railsOf(const Network& network, const Seats& seats) {
    std::map<std::size_t, Gbps> slowestWith;
    for (const Seat* seat : seats) {
        const Gbps rate = network.groupOf(seat->server).server.nicRate;
        Gbps& slowest = slowestWith.try_emplace(seat->nics.size(), rate).first->second;
        slowest = std::min(slowest, rate);
    }
    const auto timeOn = [&](std::size_t rails) {
        double time = 0;
        for (const auto& [nics, rate] : slowestWith)
            time = std::max(time, std::ceil(static_cast<double>(rails) / std::max(1.0, static_cast<double>(nics))) /
                                      (static_cast<double>(rails) * rate.value));
        return time;
    };
    std::size_t best = slowestWith.rbegin()->first;
    for (std::size_t rails = best; rails >= std::max<std::size_t>(1, slowestWith.begin()->first); --rails)
        if (timeOn(rails) < timeOn(best) * (1 - 1e-9))
            best = rails;
    return best;
}

Ranks::Ranks(const Network& network, const PlacedJob& placed) : m_network(network) {
    for (const Seat& seat : placed.seats)
        for (int gpu = 0; gpu < seat.gpus; ++gpu)
            m_gpus.emplace_back(&seat, gpu);
    findRails(placed);
}

/// A list of cables takes a server's NICs in turn, so after a missing cable only the leaves tell the rails.
void Ranks::findRails(const PlacedJob& placed) {
    const auto firstOf = [&](const Seat& seat) { return m_network.devices()[seat.server].firstNode; };
    const auto isWhole = [&](const Seat& seat) {
        return seat.nics.size() == railsOf(m_network, seat) &&
               seat.nics.back() < firstOf(seat) + railsOf(m_network, seat);
    };
    if (std::ranges::all_of(placed.seats, isWhole))
        return;
    const auto leafOf = [&](NodeIndex nic) {
        return m_network.linksFrom(nic).empty() ? nic : m_network.head(m_network.linksFrom(nic).front());
    };
    std::set<std::pair<NodeIndex, std::size_t>> railsOnLeaves;
    for (const Seat& seat : placed.seats)
        for (std::size_t rail = 0; isWhole(seat) && rail < seat.nics.size(); ++rail)
            railsOnLeaves.emplace(leafOf(seat.nics[rail]), rail);
    for (const Seat& seat : placed.seats) {
        if (isWhole(seat))
            continue;
        auto& rails = m_railsOf[seat.server];
        rails.resize(m_network.devices()[seat.server].nodes);
        // Backwards, since a missing cable can only move a NIC to a later rail than its own number.
        for (auto nic = seat.nics.rbegin(); nic != seat.nics.rend(); ++nic) {
            const std::size_t own = *nic - firstOf(seat);
            const auto next = railsOnLeaves.lower_bound({leafOf(*nic), own});
            const bool moves = next != railsOnLeaves.end() && next->first == leafOf(*nic) &&
                               next->second < rails.size() && !rails[next->second];
            rails[moves ? next->second : own] = *nic;
        }
    }
}

Communicator Ranks::communicator(int first, int stride, int count) const {
    Communicator communicator;
    std::vector<std::size_t> firstRankOf;
    std::vector<NodeIndex> latest;
    std::unordered_map<DeviceIndex, std::size_t> seatOfDomain;
    for (int member = 0; member < count; ++member) {
        const auto [seat, gpu] = m_gpus[first + member * stride];
        const auto [entry, added] = seatOfDomain.try_emplace(domainOf(m_network, seat->server), communicator.size());
        if (added) {
            communicator.push_back({seat->server, 0, {}});
            firstRankOf.push_back(first + member * stride);
            latest.push_back(noNic);
        }
        Seat& merged = communicator[entry->second];
        ++merged.gpus;
        const auto rails = m_railsOf.find(seat->server);
        const NodeIndex firstNic = m_network.devices()[seat->server].firstNode;
        for (auto [nic, end] = m_network.nicsOfGpu(seat->server, gpu); nic < end; ++nic)
            if (std::exchange(latest[entry->second], nic) != nic) // GPUs may share one
                merged.nics.push_back(rails == m_railsOf.end() ? nic : rails->second[nic - firstNic].value_or(noNic));
    }
    if (!m_railsOf.empty())
        closeGaps(communicator);
    for (std::size_t at = 0; at < communicator.size(); ++at)
        if (const auto [seat, gpu] = m_gpus[firstRankOf[at]]; communicator[at].nics.empty() && !seat->nics.empty())
            communicator[at].nics.push_back(seat->nicOf(gpu));
    return communicator;
}

} // namespace fabricast
