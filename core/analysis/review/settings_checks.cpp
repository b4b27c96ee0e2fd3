#include "core/analysis/failure/detection.h"
#include "core/analysis/review/review.h"
#include "core/network/wire.h"

namespace fabricast::checks {
namespace {

/// The largest packet that a device must pass, and the largest payload of RDMA that it does.
struct MtuNeed {
    int needed = 0;
    int payload = 0;
};

MtuNeed mtuNeedOf(const Review& review, DeviceIndex device, const Fabric& sender) {
    MtuNeed need{0, payloadThrough(sender, Overlay::None)};
    for (const LinkIndex link : review.linksOf(device)) {
        const Overlay overlay = review.network.bundleOf(link).spec.overlay;
        need = {std::max(need.needed, sender.mtu + (review.isSwitch(device) ? tunnelBytes(overlay) : 0)),
                std::min(need.payload, payloadThrough(review.network.settingsOf(device), overlay))};
    }
    return need;
}

void noteShortMtu(Review& review, const Place& place, const Fabric& sender) {
    const Network& network = review.network;
    int mostNeeded = 0;
    const int fullPayload = payloadThrough(sender, Overlay::None);
    int payload = fullPayload;
    for (const DeviceIndex device : place.devices) {
        const MtuNeed need = mtuNeedOf(review, device, sender);
        mostNeeded = std::max(mostNeeded, need.needed);
        payload = std::min(payload, need.payload);
    }
    QList<Change> changes;
    for (const Address& address : place.addresses) {
        const DeviceRef target = DeviceRef::parse(address.name);
        const double mtu = isHost(review.option.groups[target.group].role) ? sender.mtu : mostNeeded;
        changes.append({{Element::Override, address.name}, "mtu_bytes", mtu});
        for (const DeviceRef& device : review.option.overrides.keys())
            if (!target.index && device.index && device.group == target.group)
                changes.append({{Element::Override, device.text()}, "mtu_bytes", {}});
    }
    const ShortMtu mtu{place, network.settingsOf(place.any()).mtu, mostNeeded};
    const auto raise = [&](Severity severity, const auto& evidence) {
        review.raise(Rule::MtuMismatch, severity, place, evidence, changes);
    };
    const auto headersOf = [](int bytes) { return Share(1 - 1 / wireFactor(Transport::Roce, Overlay::None, bytes)); };
    if (payload == fullPayload)
        raise(Warning, MtuDropsOthers{mtu});
    else if (std::ranges::any_of(place.devices, [&](DeviceIndex it) { return review.isSwitch(it); }))
        raise(Error, MtuDropsRoce{mtu, review.jobsStoppedBy(Rule::MtuMismatch)});
    else
        raise(Warning, MtuShrinksPayload{mtu, payload, headersOf(payload), headersOf(fullPayload),
                                         review.timeLostTo({Cause::Headers}, place)});
}

void checkMtu(Review& review) {
    const Network& network = review.network;
    const Place senders = review.serversWhere([](const Fabric& it) { return it.transport == Transport::Roce; });
    if (!senders)
        return;
    const Fabric& sender =
        network.settingsOf(senders.withMost([&](DeviceIndex it) { return network.settingsOf(it).mtu; }));
    const Place tight = review.devicesWhere([&](DeviceIndex device) {
        const Fabric& it = network.settingsOf(device);
        return it.transport == Transport::Roce && network.groupOf(device).spec.role != Role::Storage &&
               it.mtu < mtuNeedOf(review, device, sender).needed;
    });
    for (const Place& place : review.setAlike(tight, &Fabric::mtu))
        noteShortMtu(review, place, sender);
}

void checkTransport(Review& review) {
    const Network& network = review.network;
    for (const BundleInfo& bundle : network.bundles()) {
        const auto link = review.firstLinkOf(bundle, [&](LinkIndex it) {
            return network.settingsAt(network.tail(it)).transport == Transport::InfiniBand &&
                   network.settingsAt(network.head(it)).transport == Transport::Roce;
        });
        if (link)
            review.raise(Rule::TransportMismatch, Error, bundle,
                         TransportMismatch{network.endsOf(*link), review.jobsStoppedBy(Rule::TransportMismatch)},
                         review.everywhere("transport", keyOf(review.option.fabric.transport)));
    }
}

void checkVlans(Review& review) {
    const Network& network = review.network;
    for (const BundleInfo& bundle : network.bundles()) {
        const auto link = review.firstLinkOf(bundle, [&](LinkIndex it) { return vlansDiffer(network, it); });
        if (!link)
            continue;
        const int near = network.settingsAt(network.tail(*link)).vlan.value_or(0);
        const int far = network.settingsAt(network.head(*link)).vlan.value_or(0);
        const int chosen = review.option.fabric.vlan.value_or(far);
        review.raise(Rule::VlanMismatch, Error, bundle,
                     VlanMismatch{network.endsOf(*link), near, far, chosen, review.jobsStoppedBy(Rule::VlanMismatch)},
                     review.everywhere("vlan", static_cast<double>(chosen)));
    }
}

void checkOverlayHeaders(Review& review) {
    for (const BundleInfo& bundle : review.network.bundles()) {
        const Overlay overlay = bundle.spec.overlay;
        const auto link = tunnelBytes(overlay) == 0 ? std::nullopt : review.firstLinkOf(bundle, [&](LinkIndex it) {
            return review.isUsed(it) && isEthernetLink(review.network, it);
        });
        if (!link)
            continue;
        int payload = largestPayload; // the least that a job sends over it
        const Workload& workload = review.cluster.workload();
        for (const std::size_t job : workload.running())
            for (const RoutedPhase& phase : workload.phasesOf(job))
                if (std::ranges::binary_search(phase.links, *link))
                    payload = std::min(payload, phase.payload);
        const double left =
            wireFactor(Transport::Roce, Overlay::None, payload) / wireFactor(Transport::Roce, overlay, payload);
        review.raise(Rule::OverlayHeaders, Note, bundle,
                     OverlayHeaders{bundle.name, overlay, overlayBytes(overlay), Share(1 - left)},
                     {{addressOf(bundle), "overlay", keyOf(Overlay::None)}});
    }
}

/// What all switches of a tier should share. Headroom follows each one's cables, and the MTU has a rule of its own.
bool isSharedByPeers(const PropertyInfo& property) {
    const QString key(property.key);
    if (key == "infiniband.routing" || key == "infiniband.head_of_queue_ms")
        return true;
    return key != "pfc.headroom_kb" && key != "pfc.slow_receiver_share" &&
           QStringList{"pfc", "ecn", "qos", "balancing", "hash"}.contains(key.section('.', 0, 0));
}

/// The devices that differ from their group in one setting. None if more than half of them do.
QList<DeviceIndex> oddDevices(const Review& review, const GroupInfo& group, const Property<Fabric>& property,
                              const Fabric& usual) {
    QList<DeviceIndex> odd;
    for (DeviceIndex device = group.firstDevice; device < group.firstDevice + group.spec.count; ++device)
        if (const Fabric& own = review.network.settingsOf(device);
            property.appliesTo(own) && property.get(own) != property.get(usual))
            odd.append(device);
    return 2 * odd.size() > group.spec.count ? QList<DeviceIndex>() : odd;
}

void checkPeers(Review& review) {
    const QList<DeviceRef> overridden = review.option.overrides.keys();
    for (const GroupInfo& group : review.network.groups()) {
        if (isHost(group.spec.role) ||
            std::ranges::none_of(overridden, [&](const DeviceRef& it) { return it.index && it.group == group.name; }))
            continue;
        const Fabric usual = review.option.settingsOf({group.name, std::nullopt});
        OddSwitch evidence{};
        QList<Address> where;
        QList<Change> changes;
        for (const auto& property : properties<Fabric>()) {
            for (const DeviceIndex device :
                 isSharedByPeers(property) ? oddDevices(review, group, property, usual) : QList<DeviceIndex>()) {
                if (changes.isEmpty())
                    evidence = {review.network.refOf(device), &property,
                                property.get(review.network.settingsOf(device)), property.get(usual)};
                const Address address{Element::Override, review.network.refOf(device).text()};
                if (!where.contains(address))
                    where.append(address);
                changes.append({address, property.key, {}});
            }
        }
        evidence.differences = changes.size();
        evidence.odd = where.size();
        evidence.switches = group.spec.count;
        if (!where.isEmpty())
            review.raise(Rule::OddSwitch, Warning, where, evidence, changes);
    }
}

void checkDetection(Review& review) {
    const Network& network = review.network;
    const Seconds patience = review.shortestRetryTimeout();
    Seconds longest;
    bool bfdHelps = true;
    const Place slow = review.devicesWhere([&](DeviceIndex device) {
        if (!review.isSwitch(device))
            return false;
        const Fabric& own = network.settingsOf(device);
        Fabric withBfd = own;
        withBfd.detection = Detection::Bfd;
        bfdHelps = bfdHelps && own.transport == Transport::Roce && blackHoleOf(withBfd) <= patience;
        longest = std::max(longest, blackHoleOf(own));
        return blackHoleOf(own) > patience && !bfdMissesAVersion(own); // that has a rule of its own
    });
    const double enough = std::min(std::max(Fabric().retryTimeout.value, std::ceil(longest.value)),
                                   findProperty<Fabric>("retry_timeout_s")->most);
    for (const Place& place : review.setAlike(slow, [](const Fabric& it) { return blackHoleOf(it); }))
        review.raise(Rule::SlowDetection, Error, place,
                     SlowDetection{place, blackHoleOf(network.settingsOf(place.any())), patience, bfdHelps,
                                   review.cluster.study.reliability.restart},
                     bfdHelps ? review.everywhere("detection", keyOf(Detection::Bfd))
                              : review.everywhere("retry_timeout_s", enough));
}

} // namespace

void checkSettings(Review& review) {
    review.run({checkMtu, checkTransport, checkVlans, checkOverlayHeaders, checkPeers, checkDetection});
}

} // namespace fabricast::checks
