#include "core/network/shape.h"

#include "core/network/flooding.h"
#include "core/network/islands.h"
#include "core/network/mixing.h"

#include <unordered_set>

namespace fabricast {
namespace {

template <class T>
void appendOnce(QList<T>& list, const T& item) {
    if (!list.contains(item))
        list.append(item);
}

bool isCore(const Network& network, NodeIndex node) {
    return network.groupOf(network.deviceOf(node)).spec.role == Role::Core;
}

} // namespace

std::vector<LeafCapacity> leafCapacities(const Forwarding& forwarding) {
    const Network& network = forwarding.network();
    std::vector<LeafCapacity> leaves;
    for (NodeIndex node = 0; node < network.switchCount(); ++node) {
        LeafCapacity leaf{node, {}, {}};
        bool servesGpus = false;
        for (const LinkIndex link : network.linksFrom(node)) {
            servesGpus = servesGpus || network.gpusOf(network.deviceOf(network.head(link))) > 0;
            if (forwarding.carries(link))
                (network.joinsSwitches(link) ? leaf.up : leaf.down) += network.bundleOf(link).rate;
        }
        if (servesGpus)
            leaves.push_back(leaf);
    }
    return leaves;
}

std::vector<NodeIndex> podsOf(const Network& network) {
    Islands below(network.switchCount());
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        for (const LinkIndex link : network.linksFrom(node))
            if (network.joinsSwitches(link) && !isCore(network, node) && !isCore(network, network.head(link)))
                below.join(node, network.head(link));
    std::vector<NodeIndex> pods(network.switchCount());
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        pods[node] = below.of(node);
    return pods;
}

std::vector<LeafCapacity> podCapacities(const Forwarding& forwarding) {
    const Network& network = forwarding.network();
    const std::vector<NodeIndex> podOf = podsOf(network);
    std::vector<Gbps> up(network.switchCount());
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        for (const LinkIndex link : network.linksFrom(node))
            if (!isCore(network, node) && isCore(network, network.head(link)) && forwarding.carries(link))
                up[node] += network.bundleOf(link).rate;
    std::map<NodeIndex, LeafCapacity> byRoot;
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        if (up[node].value > 0)
            byRoot.try_emplace(podOf[node], LeafCapacity{node}).first->second.up += up[node];
    for (const LeafCapacity& leaf : leafCapacities(forwarding))
        if (const auto pod = byRoot.find(podOf[leaf.node]); pod != byRoot.end())
            pod->second.down += leaf.down;
    std::vector<LeafCapacity> pods;
    for (const auto& [root, pod] : byRoot)
        if (pod.down.value > 0)
            pods.push_back(pod);
    return pods.size() > 1 ? pods : std::vector<LeafCapacity>();
}

std::vector<FloodDomain> floodDomains(const Network& network) {
    Islands flooding = floodingSwitches(network, Flood::Broadcast);
    std::map<NodeIndex, FloodDomain> domains;
    std::vector<DeviceIndex> lastCounted(network.switchCount(), network.deviceCount());
    for (NodeIndex nic = network.switchCount(); nic < network.nodeCount(); ++nic) {
        const DeviceIndex host = network.deviceOf(nic);
        for (const LinkIndex link : network.linksFrom(nic)) {
            if (!network.isSwitch(network.head(link)) || network.groupOf(host).spec.role != Role::Server)
                continue;
            const NodeIndex root = flooding.of(network.head(link));
            if (std::exchange(lastCounted[root], host) != host) {
                ++domains[root].servers;
                appendOnce(domains[root].halls, network.groupOf(host).spec.hall);
            }
        }
    }
    for (LinkIndex link = 0; link < network.linkCount(); link += 2) {
        const BundleInfo& bundle = network.bundleOf(link);
        if (bundle.betweenHalls && bundle.spec.overlay != Overlay::None && network.joinsSwitches(link))
            appendOnce(domains[flooding.of(network.tail(link))].stretchedBy, bundle.name);
    }
    std::vector<FloodDomain> all;
    all.reserve(domains.size());
    for (auto& [root, domain] : domains)
        all.push_back(std::move(domain));
    return all;
}

std::vector<NodeIndex> floodDomainOfNodes(const Network& network) {
    Islands flooding = floodingSwitches(network, Flood::Broadcast);
    std::vector<NodeIndex> domains(network.nodeCount());
    for (NodeIndex node = 0; node < network.nodeCount(); ++node) {
        const auto links = network.linksFrom(node);
        const NodeIndex leaf = network.isSwitch(node) || links.empty() ? node : network.head(links.front());
        domains[node] = network.isSwitch(leaf) ? flooding.of(leaf) : std::min(node, leaf);
    }
    return domains;
}

/// Colour refinement: each round mixes a node's colour with those of its links and neighbours, until no class splits.
std::vector<std::uint64_t> symmetryClasses(const Forwarding& forwarding, std::vector<std::uint64_t> marks) {
    const Network& network = forwarding.network();
    std::vector<std::uint64_t> next(marks.size());
    for (std::size_t classes = 0;;) {
        for (NodeIndex node = 0; node < network.nodeCount(); ++node) {
            std::uint64_t around = 0;
            for (const LinkIndex link : network.linksFrom(node))
                around += mixed(marks[network.head(link)],
                                2 * network.bundleOf(link).kind() + (forwarding.carries(link) ? 1 : 0));
            next[node] = mixed(marks[node], around);
        }
        marks.swap(next);
        const std::size_t found = std::unordered_set(marks.begin(), marks.end()).size();
        if (std::exchange(classes, found) == found)
            return marks;
    }
}

} // namespace fabricast
