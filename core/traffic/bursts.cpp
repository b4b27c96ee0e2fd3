#include "core/traffic/bursts.h"

#include "core/network/wire.h"
#include "core/traffic/window.h"

#include <cmath>
#include <numeric>

namespace fabricast {
namespace {

/// All that may be on its way to one NIC, or to all the NICs whose queues one buffer holds. In bytes.
struct Inflow {
    double windows = 0;
    double largest = 0;
    double exposed = 0;
    double share = 0;
    double queuePairs = 0; ///< of the exposed senders

    /// The port passes one sender's window as fast as it comes.
    [[nodiscard]] double backlog() const { return std::min(exposed, windows - largest); }
};

struct Holder {
    double ports = 0;
    double backlog = 0;  ///< of them all
    double standing = 0; ///< likewise: what they hold most of the time
    double portTime = 0;
    double buffer = 0;
    double queuePairs = 0;
    double nearer = 0; ///< what leaves hold of all the queues before they pause, and so before any reaches the holder
};

/// What a switch can hold of the phase's traffic before it drops. Zero if it never does. Behind a lossy link that is
/// its buffer. Behind one with too little headroom, it drops as soon as it has to pause.
double roomBeforeDrops(const Network& network, const RoutedPhase& routed, NodeIndex node) {
    const double buffer = network.groupOf(network.deviceOf(node)).model.buffer.base();
    double room = 0;
    for (const LinkIndex back : network.linksFrom(node))
        if (const LinkIndex link = reverseOf(back);
            network.mayOverflow(link) && std::ranges::binary_search(routed.links, link))
            room +=
                network.isLossless(link) ? network.settingsAt(node).xoff.base() + network.roomOn(link).value : buffer;
    return std::min(room, buffer);
}

std::map<NodeIndex, Inflow> inflowsOf(const Network& network, const RoutedPhase& routed, std::span<const Sending> all) {
    std::map<NodeIndex, Inflow> inflows;
    for (const Sending& it : all) {
        const double each =
            connectionWindow(network.settingsAt(it.from), routed.payload, routed.phase->betweenPairs).value;
        const double window = each * it.channels;
        const double windows = std::max(window, each * std::min(it.connections * it.channels, sendsAtOnce));
        Inflow& inflow = inflows[it.to];
        inflow.windows += windows;
        inflow.largest = std::max(inflow.largest, window);
        inflow.exposed += windows * it.path.exposed;
        inflow.share += it.share;
        inflow.queuePairs += it.connections * it.channels * network.settingsAt(it.from).queuePairs * it.path.exposed;
    }
    return inflows;
}

/// What one port's queue may take of a leaf that never drops, before the leaf pauses the switches that feed it. XOFF
/// counts by input, so the queue has that much for each input that its senders reach, less what other queues hold.
double roomBeforePauses(const Network& network, const RoutedPhase& routed, NodeIndex leaf, const Holder& queues) {
    const auto feeds = [&](LinkIndex back) {
        return network.joinsSwitches(back) && std::ranges::binary_search(routed.links, reverseOf(back));
    };
    const auto inputs = static_cast<double>(std::ranges::count_if(network.linksFrom(leaf), feeds));
    if (inputs == 0)
        return 0;
    const double all = std::min(inputs * network.settingsAt(leaf).xoff.base(),
                                network.groupOf(network.deviceOf(leaf)).model.buffer.base());
    const double reached =
        routed.hashed ? 1 - std::pow(1 - 1 / inputs, std::max(1.0, queues.queuePairs / queues.ports)) : 1;
    return reached * std::max(all - queues.standing * (1 - 1 / queues.ports), all / queues.ports);
}

/// By the leaf that holds the queues. Where a leaf pauses its inputs, the queues fill it first and then back up to the
/// switches that cannot, which count as one holder after the last switch.
std::map<NodeIndex, Holder> holdersOf(const Network& network, const RoutedPhase& routed, std::span<const Sending> all) {
    const NodeIndex upstream = network.switchCount();
    const double wire = wireFactor(routed.phase->transport, Overlay::None, routed.payload);
    std::vector<double> rooms;
    std::map<NodeIndex, Holder> holders;
    for (const auto& [nic, inflow] : inflowsOf(network, routed, all)) {
        if (inflow.backlog() <= 0)
            continue;
        while (rooms.size() < upstream)
            rooms.push_back(roomBeforeDrops(network, routed, rooms.size()));
        const auto cables = network.linksFrom(nic);
        const auto count = static_cast<double>(cables.size());
        for (const LinkIndex cable : cables) {
            const NodeIndex leaf = network.head(cable);
            if (!network.isSwitch(leaf))
                continue;
            const Fabric& settings = network.settingsAt(leaf);
            const bool marksHold = settings.ecnEnabled && settings.trust != Trust::None &&
                                   network.settingsAt(nic).congestionControl == CongestionControl::Dcqcn;
            // With nothing to hold it, a queue wanders between empty and all that the windows allow.
            const double standing = inflow.backlog() / count / 2;
            Holder& holder = holders[leaf];
            holder.ports += 1;
            holder.queuePairs += inflow.queuePairs / count;
            holder.backlog += inflow.backlog() / count;
            holder.standing += marksHold ? std::min(standing, settings.kmax.base()) : standing;
            holder.portTime =
                std::max(holder.portTime, inflow.share / count * wire / network.bundleOf(cable).rate.base());
        }
    }
    Holder behind;
    for (auto& [leaf, holder] : holders) {
        holder.buffer = rooms[leaf];
        if (holder.buffer > 0)
            continue;
        const double held = roomBeforePauses(network, routed, leaf, holder) * holder.ports;
        behind.ports += holder.ports;
        behind.backlog += holder.backlog;
        behind.standing += std::max(0.0, holder.standing - held);
        behind.nearer += std::min(held, holder.backlog);
        behind.portTime = std::max(behind.portTime, holder.portTime);
    }
    behind.buffer = std::accumulate(rooms.begin(), rooms.end(), 0.0);
    if (behind.ports > 0)
        holders[upstream] = behind;
    std::erase_if(holders, [](const auto& it) { return it.second.buffer == 0; });
    return holders;
}

} // namespace

std::optional<Bursts> Bursts::of(const Network& network, const RoutedPhase& routed, std::span<const Sending> all) {
    if (std::ranges::none_of(all, [](const Sending& it) { return it.path.exposed > 0; }))
        return std::nullopt;
    const double message = messageSize(network.settingsAt(all.front().from), routed.phase->betweenPairs).value;
    std::optional<Bursts> worst;
    for (const auto& [node, holder] : holdersOf(network, routed, all)) {
        // A queue may take half of what the others leave, and at least an equal share (Choudhury and Hahne).
        const double others = holder.standing * (1 - 1 / holder.ports);
        const double room =
            holder.nearer / holder.ports + std::max((holder.buffer - others) / 2, holder.buffer / (holder.ports + 1));
        const double backlog = holder.backlog / holder.ports;
        if (room >= backlog)
            continue;
        Bursts found;
        found.m_portTime = holder.portTime;
        found.m_room = room / message;
        found.m_beyond = 1 - room / backlog;
        found.m_packets = std::max(1.0, message / routed.payload);
        const double busiest = worst ? std::max(worst->m_portTime, found.m_portTime) : 0;
        if (!worst || found.gapsAt(busiest) > worst->gapsAt(busiest))
            worst = found;
    }
    return worst;
}

/// The blocking probability of an M/D/1/K queue, approximated by that of an M/M/1/K queue of twice the size.
double Bursts::gapsAt(double timePerByte) const {
    const double load = std::min(m_portTime / timePerByte, 1 - 1e-6);
    const double tail = std::pow(load, 2 * m_room);
    return m_beyond * (1 - load) * tail / (1 - load * tail) / m_packets;
}

} // namespace fabricast
