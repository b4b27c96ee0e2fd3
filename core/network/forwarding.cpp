#include "core/network/forwarding.h"

#include "core/base/work.h"
#include "core/network/islands.h"
#include "core/network/ports.h"

#include <bit>

namespace fabricast {
namespace {

constexpr std::size_t familiesAtOnce = 64;

bool forwardsOnOnePath(const BundleInfo& bundle) {
    return bundle.spec.overlay == Overlay::Vlan || bundle.spec.overlay == Overlay::Otv;
}

void keepEachOnce(std::vector<NodeIndex>& nodes) {
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

} // namespace

Forwarding::Forwarding(const Network& network, std::vector<bool> down) : m_network(network), m_down(std::move(down)) {
    m_down.resize(network.cableCount());
    electCables();
    findExits();
    findNeighbours();
    findTargets();
    findFamilies();
    findDistances();
}

/// Routed and EVPN cables all forward. VLAN and OTV cables forward only where they close no loop, counting what a hall
/// routes among itself as joined already: that is spanning tree inside a hall, and one edge device between two.
void Forwarding::electCables() {
    const Network& net = m_network;
    m_carries.assign(net.cableCount(), 0);
    Islands joined(net.switchCount());
    std::vector<LinkIndex> candidates;
    for (LinkIndex link = 0; link < net.linkCount(); link += 2) {
        if (isDown(link))
            continue;
        const BundleInfo& bundle = net.bundleOf(link);
        if (net.joinsSwitches(link) && forwardsOnOnePath(bundle)) {
            candidates.push_back(link);
            continue;
        }
        m_carries[cableOf(link)] = 1;
        if (net.joinsSwitches(link) && !bundle.betweenHalls)
            joined.join(net.tail(link), net.head(link));
    }
    std::ranges::stable_sort(candidates, {}, [&](LinkIndex link) {
        // Spanning tree does not know that a cable is faulty, so it goes by the drawn rate.
        const BundleInfo& bundle = drawnBundleOf(net, link);
        return std::pair(bundle.betweenHalls, -bundle.rate.value);
    });
    for (const LinkIndex link : candidates) {
        if (!joined.join(net.tail(link), net.head(link)))
            continue;
        m_carries[cableOf(link)] = 1;
        const BundleInfo& bundle = net.bundleOf(link);
        if (bundle.spec.overlay == Overlay::Otv ? bundle.spec.depolarised : bundle.spec.aggregated)
            for (const LinkIndex twin : net.linksFrom(net.tail(link)))
                if (net.head(twin) == net.head(link) && net.bundleOf(twin).firstCable == bundle.firstCable &&
                    !isDown(twin))
                    m_carries[cableOf(twin)] = 1;
    }
}

void Forwarding::findExits() {
    m_firstExit.reserve(m_network.nodeCount() + 1);
    m_exits.reserve(m_network.linkCount());
    m_onlyUplinks.reserve(m_network.nodeCount() - m_network.switchCount());
    m_firstExit.push_back(0);
    for (NodeIndex node = 0; node < m_network.nodeCount(); ++node) {
        std::size_t working = 0;
        for (const LinkIndex link : m_network.linksFrom(node)) {
            working += carries(link) ? 1 : 0;
            if (const NodeIndex next = m_network.head(link); carries(link) && m_network.isSwitch(next))
                m_exits.push_back({link, next});
        }
        m_firstExit.push_back(m_exits.size());
        if (m_network.isSwitch(node))
            m_exitsAscend.push_back(std::ranges::is_sorted(exitsOf(node), {}, &Exit::next));
        else
            m_onlyUplinks.push_back(working == 1 && !exitsOf(node).empty() ? m_exits.back() : Exit{0, node});
    }
}

void Forwarding::findNeighbours() {
    std::vector<NodeIndex> lastSeenFrom(m_network.switchCount(), m_network.switchCount());
    m_firstNeighbour.push_back(0);
    for (NodeIndex node = 0; node < m_network.switchCount(); ++node) {
        for (const Exit& exit : exitsOf(node))
            if (std::exchange(lastSeenFrom[exit.next], node) != node)
                m_neighbours.push_back(exit.next);
        m_firstNeighbour.push_back(m_neighbours.size());
    }
}

void Forwarding::findTargets() {
    std::map<std::vector<NodeIndex>, TargetIndex> known;
    std::vector<TargetIndex> latestAt(m_network.switchCount()); // spares most NICs the search
    std::vector<NodeIndex> switches;
    m_targetOfNic.reserve(m_network.nodeCount() - m_network.switchCount());
    for (NodeIndex nic = m_network.switchCount(); nic < m_network.nodeCount(); ++nic) {
        switches.clear();
        for (const Exit& exit : exitsOf(nic))
            switches.push_back(exit.next);
        keepEachOnce(switches);
        TargetIndex target = switches.empty() ? 0 : latestAt[switches.front()];
        if (m_targets.empty() || m_targets[target] != switches)
            target = known.try_emplace(switches, targetCount()).first->second;
        if (target == targetCount())
            m_targets.push_back(switches);
        if (!switches.empty())
            latestAt[switches.front()] = target;
        m_targetOfNic.push_back(target);
    }
}

std::vector<NodeIndex> Forwarding::switchesAround(TargetIndex target) const {
    std::vector<NodeIndex> around;
    for (const NodeIndex node : m_targets[target])
        for (const NodeIndex next : neighbours(node))
            if (!std::ranges::binary_search(m_targets[target], next))
                around.push_back(next);
    keepEachOnce(around);
    return around;
}

void Forwarding::findFamilies() {
    std::map<std::vector<NodeIndex>, TargetIndex> known;
    for (TargetIndex target = 0; target < targetCount(); ++target)
        m_families.push_back(known.try_emplace(switchesAround(target), target).first->second);
}

/// Every path to a target ends at one of the switches around it, which a family has in common. So only the first of
/// each family is searched for, and the others differ from it only at their own switches and at the first's.
void Forwarding::findDistances() {
    const std::size_t switches = m_network.switchCount();
    m_distances.assign(targetCount() * switches, unreachable);
    std::vector<TargetIndex> firsts;
    for (TargetIndex target = 0; target < targetCount(); ++target)
        if (m_families[target] == target)
            firsts.push_back(target);
    inParallel((firsts.size() + familiesAtOnce - 1) / familiesAtOnce, {}, [&](std::size_t batch) {
        const auto rest = std::span(firsts).subspan(batch * familiesAtOnce);
        measureAround(rest.first(std::min(familiesAtOnce, rest.size())));
    });
    for (TargetIndex target = targetCount(); target-- > 0;) {
        Hops* const distances = m_distances.data() + target * switches;
        if (m_families[target] != target)
            std::ranges::copy(distancesTo(m_families[target]), distances);
        for (const NodeIndex node : m_targets[target])
            distances[node] = 0;
    }
}

/// A breadth-first search from the switches around each of up to 64 targets, with one bit for each.
void Forwarding::measureAround(std::span<const TargetIndex> targets) {
    const NodeIndex switches = m_network.switchCount();
    std::vector<std::uint64_t> seen(switches);
    std::vector<std::uint64_t> arriving(switches);
    std::vector<NodeIndex> touched;
    const auto arrive = [&](NodeIndex node, std::uint64_t bits) {
        if (bits != 0 && std::exchange(arriving[node], arriving[node] | bits) == 0)
            touched.push_back(node);
    };
    for (std::size_t at = 0; at < targets.size(); ++at)
        for (const NodeIndex node : switchesAround(targets[at]))
            arrive(node, std::uint64_t{1} << at);

    std::vector<std::pair<NodeIndex, std::uint64_t>> frontier;
    for (Hops hops = 1; !touched.empty(); ++hops) {
        frontier.clear();
        for (const NodeIndex node : touched) {
            seen[node] |= arriving[node];
            frontier.emplace_back(node, std::exchange(arriving[node], 0));
        }
        touched.clear();
        for (const auto& [node, bits] : frontier) {
            for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1)
                m_distances[std::size_t{targets[std::countr_zero(rest)]} * switches + node] = hops;
            for (const NodeIndex next : neighbours(node))
                arrive(next, bits & ~seen[next]);
        }
    }
}

} // namespace fabricast
