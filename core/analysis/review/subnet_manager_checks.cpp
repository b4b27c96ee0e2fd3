#include "core/analysis/review/review.h"

namespace fabricast::checks {
namespace {

/// The first of the devices becomes the master, and the second its standby.
QList<Change> managersOn(const Network& network, const std::vector<DeviceIndex>& devices) {
    QList<Change> changes;
    for (std::size_t rank = 0; rank < std::min<std::size_t>(2, devices.size()); ++rank) {
        const Address device{Element::Override, network.refOf(devices[rank]).text()};
        changes.append({{device, "infiniband.subnet_manager", keyOf(SubnetManager::On)},
                        {device, "infiniband.manager_priority", rank == 0 ? 15.0 : 14.0}});
    }
    return changes;
}

/// Gathers the subnets that have the same fault into one finding.
struct FaultySubnets {
    std::vector<bool> named; ///< by device
    QList<Change> changes;

    void add(const Network& network, const std::vector<DeviceIndex>& devices, const QList<Change>& fix) {
        named.resize(network.deviceCount());
        for (const DeviceIndex device : devices)
            named[device] = true;
        changes += fix;
    }

    [[nodiscard]] Place place(const Review& review) const {
        return named.empty() ? Place() : review.devicesWhere([&](DeviceIndex it) { return named[it]; });
    }
};

} // namespace

void checkSubnetManagers(Review& review) {
    const Network& network = review.network;
    const Reliability& rates = review.cluster.study.reliability;
    const auto priorityOf = [&](DeviceIndex device) { return network.settingsOf(device).managerPriority; };
    FaultySubnets missing;
    FaultySubnets alone;
    FaultySubnets tied;
    std::size_t mostTied = 0;
    for (const Subnet& subnet : subnetsOf(network).all) {
        std::vector<DeviceIndex> order = subnet.devices;
        std::ranges::stable_sort(order, {}, [&](DeviceIndex it) {
            return network.settingsOf(it).subnetManager == SubnetManager::On ? -1 - priorityOf(it) : 0;
        });
        std::vector<DeviceIndex> masters = subnet.managers;
        std::erase_if(masters, [&](DeviceIndex it) { return priorityOf(it) < priorityOf(order.front()); });
        if (subnet.unmanaged) {
            std::vector<DeviceIndex> switches = subnet.devices;
            std::erase_if(switches, [&](DeviceIndex it) { return !review.isSwitch(it); });
            missing.add(network, switches.empty() ? subnet.devices : switches, managersOn(network, order));
        } else if (subnet.managers.size() == 1) {
            alone.add(network, subnet.managers, managersOn(network, order));
        } else if (masters.size() > 1) {
            QList<Change> ranking = managersOn(network, order);
            for (std::size_t rank = 2; rank < masters.size() && priorityOf(masters[rank]) == 15; ++rank)
                ranking.append(
                    {{Element::Override, network.refOf(masters[rank]).text()}, "infiniband.manager_priority", 0.0});
            tied.add(network, masters, ranking);
            mostTied = std::max(mostTied, masters.size());
        }
    }
    if (const Place place = missing.place(review))
        review.raise(Rule::SubnetManagerMissing, Error, place,
                     NoSubnetManager{place, review.jobsStoppedBy(Rule::SubnetManagerMissing)}, missing.changes);
    for (const Place& place : review.alike(alone.place(review), [&](DeviceIndex it) { return review.isSwitch(it); }))
        review.raise(Rule::SubnetManagerAlone, Warning, place,
                     LoneSubnetManager{place, review.isSwitch(place.any())
                                                  ? rates.switchMtbf
                                                  : rates.mtbfOfServer(network.gpusOf(place.any()))},
                     alone.changes);
    if (const Place place = tied.place(review))
        review.raise(Rule::SubnetManagerDuplicate, Warning, place, TiedSubnetManagers{place, mostTied}, tied.changes);
}

} // namespace fabricast::checks
