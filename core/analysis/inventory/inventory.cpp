#include "core/analysis/inventory/result.h"
#include "core/analysis/sections.h"
#include "core/network/shape.h"

namespace fabricast {

Inventory takeInventory(const Cluster& cluster) {
    const Network& network = cluster.network;
    Inventory inventory;
    inventory.switches = static_cast<int>(network.switchCount());
    inventory.links = static_cast<int>(network.cableCount());
    inventory.gpus = network.gpuCount();
    for (const GroupInfo& group : network.groups())
        inventory.servers += group.spec.role == Role::Server ? group.spec.count : 0;
    for (const BundleInfo& bundle : network.bundles()) {
        BundleFacts facts{static_cast<int>(bundle.cables), std::vector<bool>(bundle.cables), bundle.rate};
        for (CableIndex cable = 0; cable < bundle.cables; ++cable)
            facts.forwarding[cable] = cluster.healthy.carries(2 * (bundle.firstCable + cable));
        inventory.bundles.insert(bundle.name, facts);
    }
    std::vector<LeafCapacity> tiers = leafCapacities(cluster.healthy);
    std::ranges::copy(podCapacities(cluster.healthy), std::back_inserter(tiers));
    for (const LeafCapacity& leaf : tiers) {
        if (leaf.up.value == 0)
            continue;
        double& ofGroup = inventory.oversubscriptionOf[network.groupOf(network.deviceOf(leaf.node)).name];
        ofGroup = std::max(ofGroup, leaf.down / leaf.up);
        inventory.oversubscription = std::max(inventory.oversubscription.value_or(0), ofGroup);
    }
    for (const FloodDomain& domain : floodDomains(network))
        inventory.layer2Hosts = std::max(inventory.layer2Hosts, domain.servers);
    return inventory;
}

} // namespace fabricast
