#include "core/traffic/loss.h"

#include "core/network/islands.h"
#include "core/network/wire.h"
#include "core/traffic/queue_case.h"
#include "core/traffic/sender_limits.h"
#include "core/traffic/window.h"

#include <cmath>

namespace fabricast {
namespace {

/// An assumption. NVIDIA's "Adaptive Retransmission: Parameters Control" has the timer double at each try and shrink
/// again with each answer, and does not give the default profile.
constexpr Seconds adaptiveTimeout = Milliseconds(1);

/// Bounds the work: beyond this many queue pairs, a NIC's loss is as good as its mean.
constexpr double mostDraws = 4096;

/// How many times a packet is lost before it gets through.
double oddsOf(double loss) {
    return loss / std::max(1 - loss, 1e-6);
}

double queuePairsOf(const Network& network, const Sending& it) {
    return it.connections * it.channels * network.settingsAt(it.from).queuePairs;
}

/// The chance that a queue pair draws the worst path, if all others were as good as the best.
double chanceOfWorst(const PathLoss& path) {
    return path.worst > path.least ? std::clamp((path.mean - path.least) / (path.worst - path.least), 0.0, 1.0) : 0;
}

/// The gaps in all that one NIC sends. Each of `draws` queue pairs adds its part of `spread` if it is unlucky.
struct NicGaps {
    double sure = 0;
    double spread = 0;
    double expected = 0; ///< of the spread
    double draws = 0;

    auto operator<=>(const NicGaps&) const = default; // NOLINT(modernize-use-nullptr): it is the 0 of <=>
};

/// The mean, over all the ways in which hashes may fall, of the most gaps that any NIC has.
double meanOfMost(const std::map<NicGaps, double>& counts) {
    double floor = 0;
    std::vector<std::pair<double, double>> rises; // a level, and the logarithm of what it leaves of the chance of less
    for (const auto& [nic, count] : counts) {
        const double chance = nic.spread > 0 ? nic.expected / nic.spread : 0;
        if (chance <= 0 || chance > 1 - 1e-9) {
            floor = std::max(floor, nic.sure + nic.expected);
            continue;
        }
        floor = std::max(floor, nic.sure);
        const int draws = static_cast<int>(std::clamp(std::round(nic.draws), 1.0, mostDraws));
        double logOfExactly = draws * std::log1p(-chance);
        double atMost = std::max(std::exp(logOfExactly), 1e-300);
        for (int unlucky = 1; unlucky <= draws && atMost < 1 - 1e-12; ++unlucky) {
            logOfExactly += std::log((draws - unlucky + 1.0) / unlucky * chance / (1 - chance));
            const double fewer = std::exchange(atMost, atMost + std::exp(logOfExactly));
            rises.emplace_back(nic.sure + nic.spread * unlucky / draws, count * std::log(fewer / atMost));
        }
    }
    std::ranges::sort(rises, std::greater());
    double mean = 0;
    double noneHigher = 1;
    for (const auto& [level, logOfLess] : rises) {
        const double less = noneHigher * std::exp(logOfLess);
        mean += (std::exchange(noneHigher, less) - less) * std::max(level, floor);
    }
    return mean + noneHigher * floor;
}

/// For each byte of the message.
double gapsOfUnluckiest(const Network& network, std::span<const Sending> all) {
    std::map<NodeIndex, NicGaps> byNic;
    for (const Sending& it : all) {
        const double spread = it.share * (oddsOf(it.path.worst) - oddsOf(it.path.least));
        NicGaps& nic = byNic[it.from];
        nic.sure += it.share * (oddsOf(it.path.least) + it.misordered * lateShare);
        nic.spread += spread;
        nic.expected += spread * chanceOfWorst(it.path);
        nic.draws += spread > 0 ? queuePairsOf(network, it) : 0;
    }
    std::map<NicGaps, double> counts;
    for (const auto& [nic, gaps] : byNic)
        ++counts[gaps];
    return meanOfMost(counts);
}

/// A gap is reported once. If the report or the packet that is sent again is lost too, only the timer is left, and all
/// the NICs that pass data on to each other wait for it. Selective repeat reports a gap until it is filled.
double timeoutsPerByte(const Network& network, const RoutedPhase& routed, std::span<const Sending> all, bool goesBack) {
    Islands communicators(network.nodeCount());
    for (const Sending& it : all)
        communicators.join(it.from, it.exchange != nullptr ? it.exchange->members.front().nic : it.to);
    struct Communicator {
        double stalls = 0;   ///< in one message from each connection
        double messages = 0; ///< on a channel, for each byte
    };
    std::map<std::uint32_t, Communicator> byCommunicator;
    for (const Sending& it : all) {
        const double message = messageSize(network.settingsAt(it.from), routed.phase->betweenPairs).value;
        const double twice = std::lerp(it.path.least * oddsOf(it.path.least), it.path.worst * oddsOf(it.path.worst),
                                       chanceOfWorst(it.path));
        Communicator& communicator = byCommunicator[communicators.of(it.from)];
        communicator.stalls += message / routed.payload * twice * (goesBack ? 2 : 1);
        communicator.messages = std::max(communicator.messages, it.share / it.channels / message);
    }
    double most = 0;
    for (const auto& [member, communicator] : byCommunicator)
        most = std::max(most, -std::expm1(-communicator.stalls) * communicator.messages);
    return most;
}

/// Whether several NICs send to one at a time.
bool hasIncast(const Phase& phase) {
    return !phase.reducedInSwitches && (phase.treeSteps || !phase.exchanges.empty());
}

bool canLose(const Network& network, const Phase& phase) {
    const auto needsOrder = [](const GroupInfo& it) { return it.server.outOfOrder == false; };
    return (network.mayOverflow() && hasIncast(phase)) ||
           std::ranges::any_of(network.kindsOfCable(), [](const BundleInfo& it) { return it.spec.loss > 0; }) ||
           (std::ranges::any_of(network.groups(), needsOrder) &&
            !std::ranges::all_of(network.allSettings(), hashes, &Fabric::balancing));
}

} // namespace

Seconds longestTimeout(const Fabric& nic) {
    return nic.retryTimeout / nic.retries;
}

Seconds firstTimeout(const Fabric& nic) {
    const bool adapts = nic.transport == Transport::Roce && nic.adaptiveRetransmission;
    return adapts ? std::min(adaptiveTimeout, longestTimeout(nic)) : longestTimeout(nic);
}

Losses::Losses(const Forwarding& forwarding, const RoutedPhase& routed, const std::vector<bool>& down) {
    const Network& network = forwarding.network();
    if (routed.links.empty() || (down.empty() && !canLose(network, *routed.phase)))
        return;
    const Phase& phase = *routed.phase;
    const TrafficKind kind = isStorage(network, phase) ? TrafficKind::Storage : TrafficKind::Training;
    std::vector<Sending> all = sendingsOf(forwarding, routed, down);
    double tails = 0;
    for (Sending& it : all) {
        const Fabric& nic = network.settingsAt(it.from);
        const bool tcp = isTcp(nic, kind);
        it.misordered = tcp ? 0 : it.misordered;
        if (it.path.worst == 0 && it.path.exposed == 0 && it.misordered == 0)
            continue;
        m_goesBack = m_goesBack || (!tcp && (nic.recovery == Recovery::GoBackN || !takesAnyOrder(network, it.to)));
        m_timer = std::max({m_timer, firstTimeout(nic), roundTripOf(routed) * 2});
        const double queuePairs = queuePairsOf(network, it);
        const double window = connectionWindow(nic, routed.payload, phase.betweenPairs).value / nic.queuePairs;
        m_window = std::max(m_window, window / routed.payload);
        m_windowTime = std::max(m_windowTime, it.share / queuePairs / window * roundTripOf(routed).value);
        tails += queuePairs * it.path.mean;
    }
    if (m_timer.value == 0)
        return;
    m_gaps = gapsOfUnluckiest(network, all) / phase.nicShare;
    m_nicTime = phase.nicTime * wireFactor(phase.transport, Overlay::None, routed.payload);
    m_timeouts = timeoutsPerByte(network, routed, all, m_goesBack) * m_timer.value;
    // No packet follows a queue pair's last to show that it is missing.
    m_tail = m_timer * -std::expm1(-tails);
    if (hasIncast(phase))
        m_bursts = Bursts::of(network, routed, all);
}

double Losses::timeWith(double timePerByte, double gaps) const {
    gaps += m_gaps;
    if (m_goesBack) {
        const double inFlight = std::clamp(m_window * m_windowTime, timePerByte, m_window * timePerByte);
        return timePerByte + gaps * (restartPackets * m_nicTime + inFlight) + m_timeouts;
    }
    // A window cannot move past a gap, which takes a second round trip to fill.
    const double blocked = -std::expm1(-gaps * m_window) * std::max(0.0, 2 * m_windowTime - timePerByte);
    return timePerByte * (1 + gaps) + blocked + m_timeouts;
}

double Losses::timeoutsAt(double timePerByte) const {
    return m_timeouts > 0 ? m_timeouts / m_timer.value / (timeWith(timePerByte, 0) - m_timeouts) : 0;
}

Pace Losses::slowed(Pace pace) const {
    double quick = timeWith(pace.timePerByte, 0);
    // Drops slow the phase, and that leaves fewer of them. It settles where the two agree.
    double slow = m_bursts ? timeWith(pace.timePerByte, m_bursts->gapsAt(quick)) : quick;
    while (slow > quick * (1 + 1e-6)) {
        const double middle = (quick + slow) / 2;
        (timeWith(pace.timePerByte, m_bursts.value().gapsAt(middle)) > middle ? quick : slow) = middle;
    }
    pace.timePerByte = slow;
    pace.flight += m_tail;
    return pace;
}

} // namespace fabricast
