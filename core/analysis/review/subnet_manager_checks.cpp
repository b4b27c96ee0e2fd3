#include "core/analysis/review/review.h"

namespace fabricast {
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

/// Subnets that have one fault, as one finding.
struct FaultySubnets {
    std::vector<bool> named; ///< by device
    QList<Change> changes;
    int count = 0;

    void add(const Network& network, const std::vector<DeviceIndex>& devices, const QList<Change>& fix) {
        named.resize(network.deviceCount());
        for (const DeviceIndex device : devices)
            named[device] = true;
        changes += fix;
        ++count;
    }

    [[nodiscard]] Place place(const Review& review) const {
        return count == 0 ? Place() : review.devicesWhere([&](DeviceIndex it) { return named[it]; });
    }
};

} // namespace

void checkSubnetManagers(Review& review) {
    const Network& network = review.network;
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
        review.findings.append(
            {Rule::SubnetManagerMissing, Severity::Error, place.addresses,
             say("Nothing runs a subnet manager for %1, so no port there gets an address or a route.", place.words),
             say("Run one on two devices of each subnet, with different priorities."), missing.changes,
             review.jobsStoppedBy(Rule::SubnetManagerMissing)});
    for (const Place& place : review.alike(alone.place(review), [&](DeviceIndex it) { return review.isSwitch(it); }))
        review.findings.append({Rule::SubnetManagerAlone, Severity::Warning, place.addresses,
                                say("The subnet manager on %1 has no standby. While it is down, routes stay as they "
                                    "are, and a port that comes up gets none.",
                                    place.words),
                                say("Run a second one on another device, with a lower priority."), alone.changes,
                                say("Its device fails about every %1.",
                                    review.isSwitch(place.any()) ? review.ground.study.reliability.switchMtbf
                                                                 : review.ground.study.reliability.mtbfOfServer(
                                                                       review.network.gpusOf(place.any())))});
    if (const Place place = tied.place(review))
        review.findings.append({Rule::SubnetManagerDuplicate, Severity::Warning, place.addresses,
                                say("The subnet managers on %1 share the highest priority, so the lowest GUID becomes "
                                    "the master, and its partitions and routing replace those of the others.",
                                    place.words),
                                say("Give the master the highest priority and its standby the next, and turn off those "
                                    "that nobody meant to run."),
                                tied.changes,
                                say("Any of %1 managers may be the one that configures a subnet.", mostTied)});
}

} // namespace fabricast
