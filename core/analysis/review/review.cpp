#include "core/analysis/review/review.h"

#include "core/analysis/review/waiving.h"

namespace fabricast::checks {

void Review::run(std::initializer_list<void (*)(Review&)> checks) {
    for (const auto check : checks) {
        cluster.work.checkStop();
        check(*this);
    }
}

Place Review::devicesWhere(const std::function<bool(DeviceIndex)>& holds) const {
    std::vector<DeviceIndex> devices;
    for (DeviceIndex device = 0; device < network.deviceCount(); ++device)
        if (holds(device))
            devices.push_back(device);
    return placeOf(std::move(devices));
}

Place Review::placeOf(std::vector<DeviceIndex> devices) const {
    constexpr qsizetype mostAddresses = 64;
    Place place{.devices = std::move(devices)};
    for (auto device = place.devices.begin(); device != place.devices.end();) {
        const GroupInfo& group = network.groupOf(*device);
        QList<DeviceRef> members;
        for (; device != place.devices.end() && &network.groupOf(*device) == &group; ++device)
            members.append(network.refOf(*device));
        const bool whole = members.size() == group.spec.count;
        place.refs += whole ? QList<DeviceRef>{{group.name, std::nullopt}} : members;
        if (whole || members.size() > mostAddresses)
            place.addresses.append({Element::Group, group.name.text});
        else
            for (const DeviceRef& member : members)
                place.addresses.append({Element::Override, member.text()});
    }
    return place;
}

Place Review::switchesWhere(const std::function<bool(const Fabric&)>& holds) const {
    return devicesWhere([&](DeviceIndex device) {
        return isSwitch(device) && network.settingsOf(device).transport == Transport::Roce &&
               holds(network.settingsOf(device));
    });
}

Place Review::serversWhere(const std::function<bool(const Fabric&)>& holds) const {
    return devicesWhere(
        [&](DeviceIndex device) { return network.gpusOf(device) > 0 && holds(network.settingsOf(device)); });
}

Bundles Review::bundlesWhere(const std::function<bool(LinkIndex)>& holds) const {
    Bundles found;
    for (const BundleInfo& bundle : network.bundles()) {
        if (firstLinkOf(bundle, holds)) {
            found.addresses.append(addressOf(bundle));
            found.names.append(bundle.name);
        }
    }
    return found;
}

bool Review::isUsed(LinkIndex link) {
    if (m_used.empty()) {
        m_used.resize(network.linkCount());
        for (const std::size_t job : cluster.workload().running())
            for (const RoutedPhase& phase : cluster.workload().phasesOf(job))
                for (const LinkIndex used : phase.links)
                    m_used[used] = true;
    }
    return m_used[link];
}

std::optional<LinkIndex> Review::firstLinkOf(const BundleInfo& bundle,
                                             const std::function<bool(LinkIndex)>& holds) const {
    for (LinkIndex link = 2 * bundle.firstCable; link < 2 * (bundle.firstCable + bundle.cables); ++link)
        if (holds(link))
            return link;
    return std::nullopt;
}

QList<Change> Review::everywhere(const char* key, const Value& value) const {
    QList<Change> changes{{{Element::Fabric}, key, value}};
    for (auto device = option.overrides.keyBegin(); device != option.overrides.keyEnd(); ++device)
        if (isOverridden(option, *device, key))
            changes.append({{Element::Override, device->text()}, key, {}});
    return changes;
}

} // namespace fabricast::checks

namespace fabricast {

QList<Finding> reviewDesign(Cluster& cluster, const JobsResult* jobs) {
    using namespace checks;
    Review review(cluster, jobs);
    review.run({checkWiring, checkOffers, checkShape, checkServers, checkNicUse, checkBalancing, checkLossless,
                checkCongestion, checkInfiniBand, checkOperations, checkSettings, checkStudy, checkFailures,
                checkRecovery, checkMoney, checkCloudPath, dropUnofferedFixes});
    for (Finding& finding : review.findings)
        finding.waiver = waiverFor(finding, cluster.study, cluster.option.name);
    std::ranges::stable_sort(review.findings, {},
                             [](const Finding& it) { return std::tuple(it.waiver.has_value(), it.severity, it.rule); });
    return review.findings;
}

} // namespace fabricast
