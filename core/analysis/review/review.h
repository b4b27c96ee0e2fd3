#pragma once

#include "core/analysis/review/blockages.h"
#include "core/analysis/review/evidence.h"
#include "core/analysis/review/result.h"
#include "core/analysis/sections.h"

#include <map>

namespace fabricast::checks {

using enum Severity;

/// Some devices. It can stand both as the places of a finding and as the Devices of its evidence.
struct Place : Devices {
    QList<Address> addresses;         ///< the group where all of its devices are meant, or too many to list
    std::vector<DeviceIndex> devices; ///< in order

    explicit operator bool() const { return !devices.empty(); }
    /// For a figure that is the same for all of them: see Review::alike().
    [[nodiscard]] DeviceIndex any() const { return devices.front(); }
    template <class Key>
    [[nodiscard]] DeviceIndex withMost(Key key) const {
        return *std::ranges::max_element(devices, {}, key);
    }
};

/// Some bundles, as a finding names them.
struct Bundles {
    QList<Address> addresses;
    QList<BundleId> names;

    explicit operator bool() const { return !names.isEmpty(); }
};

inline Address addressOf(const BundleInfo& bundle) {
    return {Element::Bundle, bundle.name.text};
}

/// The places that a finding is about.
struct Where {
    QList<Address> addresses;

    Where(std::initializer_list<Address> some) : addresses(some) {}
    Where(QList<Address> some) : addresses(std::move(some)) {}
    Where(Element only) : addresses{{only}} {}
    Where(const Place& place) : addresses(place.addresses) {}
    Where(const BundleInfo& bundle) : addresses{addressOf(bundle)} {}
};

/// What the design checks look at, and where they put what they find.
class Review {
public:
    /// `jobs` saves working them out again, and must outlive the review.
    explicit Review(Cluster& cluster, const JobsResult* jobs = nullptr)
        : cluster(cluster), network(cluster.network), option(cluster.option), m_jobs(jobs) {}

    Cluster& cluster;
    const Network& network;
    const Option& option;
    QList<Finding> findings;

    void run(std::initializer_list<void (*)(Review&)> checks);
    /// Adds a finding. `changes` are its one-click fix, if it has one.
    template <class Kind>
    void raise(Rule rule, Severity severity, const Where& where, const Kind& evidence,
               const QList<Change>& changes = {}) {
        static_assert(AllKinds::has<Kind>, "List the evidence in its family in evidence.h.");
        findings.append({rule, severity, where.addresses, evidence, changes});
    }

    [[nodiscard]] Place devicesWhere(const std::function<bool(DeviceIndex)>& holds) const;
    /// Divides a place into those whose devices have the same key, so that a finding's figure holds for all it names.
    template <class Key>
    [[nodiscard]] QList<Place> alike(const Place& place, Key key) const {
        std::map<std::invoke_result_t<Key, DeviceIndex>, std::vector<DeviceIndex>> byKey;
        for (const DeviceIndex device : place.devices)
            byKey[key(device)].push_back(device);
        QList<Place> places;
        for (auto& [value, devices] : byKey)
            places.append(devices.size() == place.devices.size() ? place : placeOf(std::move(devices)));
        return places;
    }
    /// alike(), by a key of the devices' settings.
    template <class Key>
    [[nodiscard]] QList<Place> setAlike(const Place& place, Key key) const {
        return alike(place, [&](DeviceIndex device) { return std::invoke(key, network.settingsOf(device)); });
    }
    /// The Ethernet switches for whose settings it holds.
    [[nodiscard]] Place switchesWhere(const std::function<bool(const Fabric&)>& holds) const;
    /// The GPU servers for whose settings it holds.
    [[nodiscard]] Place serversWhere(const std::function<bool(const Fabric&)>& holds) const;
    /// Those with any link for which it holds.
    [[nodiscard]] Bundles bundlesWhere(const std::function<bool(LinkIndex)>& holds) const;
    [[nodiscard]] std::optional<LinkIndex> firstLinkOf(const BundleInfo& bundle,
                                                       const std::function<bool(LinkIndex)>& holds) const;
    [[nodiscard]] bool isSwitch(DeviceIndex device) const { return !isHost(network.groupOf(device).spec.role); }
    [[nodiscard]] bool isEthernet(const BundleInfo& bundle) const {
        return firstLinkOf(bundle, [&](LinkIndex it) { return isEthernetLink(network, it); }).has_value();
    }
    [[nodiscard]] DeviceRef deviceAt(NodeIndex node) const { return network.refOf(network.deviceOf(node)); }
    [[nodiscard]] Amount shown(Money dollars) const {
        return {.dollars = dollars, .shownIn = cluster.study.economics.shown()};
    }

    /// Of a switch, or of a host's first NIC.
    [[nodiscard]] std::span<const LinkIndex> linksOf(DeviceIndex device) const {
        return network.linksFrom(network.devices()[device].firstNode);
    }
    /// Whether a job that runs may send over the link.
    [[nodiscard]] bool isUsed(LinkIndex link);

    /// Sets a value for the whole fabric, and drops the overrides of it.
    [[nodiscard]] QList<Change> everywhere(const char* key, const Value& value) const;

    const JobsResult& jobs();
    /// Of the job that suffers most from some causes, among those that run on or through `where`, if that is given.
    TimeLost timeLostTo(const QList<Cause>& causes, const Where& where = {});
    CablesInUse cablesInUse(const QList<BundleId>& bundles);
    /// What stops a job's traffic, by job. Empty for a job that runs.
    const std::vector<std::vector<Blockage>>& blockages();
    JobsStopped jobsStoppedBy(Rule rule);
    /// By switch: the GPUs with a NIC that is joined to it by cables for which `passes` holds.
    [[nodiscard]] std::vector<int> gpusJoinedBy(const std::function<bool(LinkIndex)>& passes) const;
    [[nodiscard]] StormReach stormReachFrom(const Place& origins) const;
    [[nodiscard]] int lossyCablesOf(const BundleInfo& bundle) const;
    /// Among the GPU servers. Infinite where there are none.
    [[nodiscard]] Seconds shortestRetryTimeout() const;

private:
    [[nodiscard]] Place placeOf(std::vector<DeviceIndex> devices) const;
    [[nodiscard]] bool touches(std::size_t job, const QList<Address>& where) const;

    const JobsResult* m_jobs;
    std::optional<JobsResult> m_ownJobs;
    std::vector<bool> m_used;
    std::optional<std::vector<std::vector<Blockage>>> m_blockages;
};

WithoutDcqcn withoutDcqcn(Review& review, DeviceIndex server);

void checkWiring(Review& review);
void checkOffers(Review& review);
void checkShape(Review& review);
void checkServers(Review& review);
void checkNicUse(Review& review);
void checkBalancing(Review& review);
void checkLossless(Review& review);
void checkCongestion(Review& review);
void checkInfiniBand(Review& review);
void checkSubnetManagers(Review& review);
void checkOperations(Review& review);
void checkSettings(Review& review);
void checkStudy(Review& review);
void checkFailures(Review& review);
void checkRecovery(Review& review);
void checkMoney(Review& review);
void checkCloudPath(Review& review);

/// A fix that needs what the hardware lacks stays as advice, and is no longer one click.
void dropUnofferedFixes(Review& review);

} // namespace fabricast::checks
