#include "core/analysis/pause/deadlock.h"

#include "core/analysis/pause/result.h"
#include "core/network/flooding.h"
#include "core/network/shape.h"

namespace fabricast {
namespace {

bool holdsUp(const Forwarding& forwarding, LinkIndex link) {
    return forwarding.network().joinsSwitches(link) && forwarding.carries(link) &&
           forwarding.network().isLossless(link);
}

BufferLoop loopThrough(const Cluster& cluster, const Forwarding& forwarding, const std::vector<NodeIndex>& switches) {
    const Network& network = cluster.network;
    BufferLoop loop;
    for (std::size_t at = 0; at < switches.size(); ++at) {
        loop.switches.append(network.refOf(network.deviceOf(switches[at])));
        loop.cables.append(cluster.refOf(*std::ranges::find_if(network.linksFrom(switches[at]), [&](LinkIndex link) {
            return network.head(link) == switches[(at + 1) % switches.size()] && holdsUp(forwarding, link);
        })));
    }
    return loop;
}

/// The way up from one switch of a search tree to where it meets that from another, and down again.
std::vector<NodeIndex> joinedInTree(const std::vector<NodeIndex>& parents, NodeIndex first, NodeIndex second) {
    std::vector<NodeIndex> up{first};
    while (parents[up.back()] != up.back())
        up.push_back(parents[up.back()]);
    std::vector<NodeIndex> down;
    for (; std::ranges::count(up, second) == 0; second = parents[second])
        down.push_back(second);
    up.erase(std::ranges::find(up, second) + 1, up.end());
    up.insert(up.end(), down.rbegin(), down.rend());
    return up;
}

/// A flooded packet is queued on every port of its VLAN, uplinks included, so it can make any turn. Any loop of
/// forwarding cables is then a loop of buffers (Guo and others, SIGCOMM 2016). A spanning tree has none.
std::vector<NodeIndex> floodingLoop(const Forwarding& forwarding) {
    const Network& network = forwarding.network();
    const auto floods = [&](NodeIndex node) {
        return network.settingsAt(node).floodsLossless && network.settingsAt(node).transport == Transport::Roce;
    };
    Islands domains = floodingSwitches(network, Flood::UnknownUnicast);
    const NodeIndex none = network.switchCount();
    std::vector<NodeIndex> parents(network.switchCount(), none);
    for (NodeIndex root = 0; root < network.switchCount(); ++root) {
        if (parents[root] != none || !floods(root))
            continue;
        parents[root] = root;
        std::vector<NodeIndex> order{root};
        for (std::size_t at = 0; at < order.size(); ++at) {
            const NodeIndex node = order[at];
            for (const LinkIndex link : network.linksFrom(node)) {
                const NodeIndex next = network.head(link);
                if (!holdsUp(forwarding, link) || !floods(next) || domains.of(next) != domains.of(node))
                    continue;
                if (parents[next] == none) {
                    parents[next] = node;
                    order.push_back(next);
                } else if (parents[next] != node && parents[node] != next) {
                    return joinedInTree(parents, node, next);
                }
            }
        }
    }
    return {};
}

} // namespace

std::optional<BufferLoop> findBufferLoop(const Cluster& cluster, std::span<const PartClass> classes) {
    if (const auto switches = switchesInBufferCycle(cluster.healthy); !switches.empty())
        return loopThrough(cluster, cluster.healthy, switches);
    if (const auto switches = floodingLoop(cluster.healthy); !switches.empty()) {
        BufferLoop loop = loopThrough(cluster, cluster.healthy, switches);
        loop.throughFlooding = true;
        return loop;
    }
    const auto without = [&](const Part& part) {
        return Forwarding(cluster.network, outageOf(cluster.network, {part}).cables);
    };
    std::vector<std::vector<NodeIndex>> cycles(classes.size());
    inParallel(classes.size(), cluster.work,
               [&](std::size_t at) { cycles[at] = switchesInBufferCycle(without(classes[at].example)); });
    for (std::size_t at = 0; at < classes.size(); ++at) {
        if (!cycles[at].empty()) {
            BufferLoop loop = loopThrough(cluster, without(classes[at].example), cycles[at]);
            loop.after = classes[at].example;
            return loop;
        }
    }
    return std::nullopt;
}

} // namespace fabricast
