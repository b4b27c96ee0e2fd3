#pragma once

#include "core/analysis/review/blockages.h"
#include "core/analysis/sections.h"

#include <map>

namespace fabricast {

/// Some devices, as a finding names them.
struct Place {
    QList<Address> addresses;         ///< a group where all of its devices are meant
    QString words;                    ///< "leaf-a, spine-a[2] and 3 more"
    std::vector<DeviceIndex> devices; ///< in order

    explicit operator bool() const { return !devices.empty(); }
    /// For a figure that is the same for all of them: see Review::alike().
    [[nodiscard]] DeviceIndex any() const { return devices.front(); }
    template <class Key>
    [[nodiscard]] DeviceIndex withMost(Key key) const {
        return *std::ranges::max_element(devices, {}, key);
    }
};

/// What the design checks look at, and where they put what they find.
class Review {
public:
    /// `jobs` saves working them out again, and must outlive the review.
    explicit Review(Groundwork& groundwork, const JobsResult* jobs = nullptr)
        : ground(groundwork), network(groundwork.network), option(groundwork.option), m_jobs(jobs) {}

    Groundwork& ground;
    const Network& network;
    const Option& option;
    QList<Finding> findings;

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
    /// The same by a key of their settings.
    template <class Key>
    [[nodiscard]] QList<Place> setAlike(const Place& place, Key key) const {
        return alike(place, [&](DeviceIndex device) { return std::invoke(key, network.settingsOf(device)); });
    }
    /// Of the Ethernet switches, by their settings.
    [[nodiscard]] Place switchesWhere(const std::function<bool(const Fabric&)>& holds) const;
    /// Of the GPU servers, by their settings.
    [[nodiscard]] Place serversWhere(const std::function<bool(const Fabric&)>& holds) const;
    [[nodiscard]] std::optional<LinkIndex> firstLinkOf(const BundleInfo& bundle,
                                                       const std::function<bool(LinkIndex)>& holds) const;
    [[nodiscard]] bool isSwitch(DeviceIndex device) const { return !isHost(network.groupOf(device).spec.role); }
    [[nodiscard]] bool isEthernet(const BundleInfo& bundle) const {
        return firstLinkOf(bundle, [&](LinkIndex it) { return isEthernetLink(network, it); }).has_value();
    }
    [[nodiscard]] QString nameAt(NodeIndex node) const { return network.refOf(network.deviceOf(node)).text(); }

    /// Of a switch, or of a host's first NIC.
    [[nodiscard]] std::span<const LinkIndex> linksOf(DeviceIndex device) const {
        return network.linksFrom(network.devices()[device].firstNode);
    }
    /// Whether a job that runs may send over the link.
    [[nodiscard]] bool isUsed(LinkIndex link);

    /// Sets a value for the whole fabric, and drops the overrides of it.
    [[nodiscard]] QList<Change> everywhere(const char* key, const Value& value) const;

    // Consequences. Each sentence is empty where it has nothing to tell.

    struct TimeLost {
        JobId job;
        Seconds time;
        double share = 0;   ///< of its step
        QStringList causes; ///< those that cost it anything
    };

    const JobsResult& jobs();
    /// Of the job that suffers most from some causes, among those that run on or through `where`, if that is given.
    TimeLost worstLossTo(const QList<Cause>& causes, const QList<Address>& where = {});
    /// "Traffic takes 1 of the 8 cables.", with the time that is lost to thin links.
    QString cablesInUse(const QList<BundleId>& bundles);
    /// "In all, job train loses 520 ms of each step (28%) to thin links."
    QString timeLostTo(const QList<Cause>& causes, const QList<Address>& where = {});
    /// What stops a job's traffic, by job. Empty for a job that runs.
    const std::vector<std::vector<Blockage>>& blockages();
    /// "Job train cannot run, so 512 GPUs stand idle."
    QString jobsStoppedBy(Rule rule);
    /// By switch: the GPUs with a NIC that is joined to it by cables for which `passes` holds.
    [[nodiscard]] std::vector<int> gpusJoinedBy(const std::function<bool(LinkIndex)>& passes) const;
    /// "Pauses from there can reach 256 of the 512 GPUs."
    [[nodiscard]] QString stormReachFrom(const std::function<bool(DeviceIndex)>& starts) const;
    [[nodiscard]] int gpus() const;
    /// How long the GPU server that gives up first retries. Infinite where there is none.
    [[nodiscard]] Seconds leastPatience() const;

private:
    [[nodiscard]] Place placeOf(std::vector<DeviceIndex> devices) const;
    [[nodiscard]] bool touches(std::size_t job, const QList<Address>& where) const;

    const JobsResult* m_jobs;
    std::optional<JobsResult> m_ownJobs;
    std::vector<bool> m_used;
    std::optional<std::vector<std::vector<Blockage>>> m_blockages;
};

/// Joins those that are not empty.
QString inTurn(QStringList sentences);

/// "a, b, c, d and 3 more"
QString listedBriefly(const QStringList& names);

/// What a lone job gains because its NICs ignore marks, and what an incast into one of its servers loses.
QString withoutDcqcn(Review& review, DeviceIndex server);

inline Address addressOf(const BundleInfo& bundle) {
    return {Element::Bundle, bundle.name.text};
}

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

} // namespace fabricast
