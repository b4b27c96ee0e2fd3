#include "core/analysis/failure/detection.h"
#include "core/analysis/review/review.h"
#include "core/network/wire.h"

namespace fabricast {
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
    int payload = payloadThrough(sender, Overlay::None);
    for (const DeviceIndex device : place.devices) {
        const MtuNeed need = mtuNeedOf(review, device, sender);
        mostNeeded = std::max(mostNeeded, need.needed);
        payload = std::min(payload, need.payload);
    }
    const bool hitsRdma = payload < payloadThrough(sender, Overlay::None);
    const bool drops =
        hitsRdma && std::ranges::any_of(place.devices, [&](DeviceIndex it) { return review.isSwitch(it); });
    Finding finding{Rule::MtuMismatch, drops ? Severity::Error : Severity::Warning, place.addresses,
                    say("The MTU on %1 is %2 bytes, and the servers' packets are up to %3 there. %4", place.words,
                        network.settingsOf(place.any()).mtu, mostNeeded,
                        drops      ? say("RoCE does not discover the MTU of a path, so its packets are dropped.")
                        : hitsRdma ? say("Connections to them fall back to payloads of %1 bytes.", payload)
                                   : say("RDMA's own packets fit, but other full-size ones are dropped.")),
                    say("Raise that MTU to %1 or more, or lower the servers'.", mostNeeded)};
    if (drops)
        finding.consequence = review.jobsStoppedBy(Rule::MtuMismatch);
    else if (hitsRdma)
        finding.consequence = inTurn(
            {say("Headers then take %1 of the wire, and not %2.",
                 percent(1 - 1 / wireFactor(Transport::Roce, Overlay::None, payload)),
                 percent(1 - 1 / wireFactor(Transport::Roce, Overlay::None, payloadThrough(sender, Overlay::None)))),
             review.timeLostTo({Cause::Headers}, place.addresses)});
    else
        finding.consequence = say("Other traffic must keep its packets %1 bytes below the servers' MTU.",
                                  mostNeeded - network.settingsOf(place.any()).mtu);
    for (const Address& address : place.addresses) {
        const DeviceRef target = DeviceRef::parse(address.name);
        const double mtu = isHost(review.option.groups[target.group].role) ? sender.mtu : mostNeeded;
        finding.changes.append({{Element::Override, address.name}, "mtu_bytes", mtu});
        for (const DeviceRef& device : review.option.overrides.keys())
            if (!target.index && device.index && device.group == target.group)
                finding.changes.append({{Element::Override, device.text()}, "mtu_bytes", {}});
    }
    review.findings.append(finding);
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
            review.findings.append({Rule::TransportMismatch,
                                    Severity::Error,
                                    {addressOf(bundle)},
                                    say("%1 runs InfiniBand and %2 runs Ethernet, so the cable does not come up.",
                                        review.nameAt(network.tail(*link)), review.nameAt(network.head(*link))),
                                    say("Use one transport on both ends."),
                                    review.everywhere("transport", keyOf(review.option.fabric.transport)),
                                    review.jobsStoppedBy(Rule::TransportMismatch)});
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
        review.findings.append(
            {Rule::VlanMismatch,
             Severity::Error,
             {addressOf(bundle)},
             say("%1 has RoCE in VLAN %2, and %3 in VLAN %4. The cable comes up, and its frames are dropped.",
                 review.nameAt(network.tail(*link)), QString::number(near), review.nameAt(network.head(*link)),
                 QString::number(far)),
             say("Use VLAN %1 everywhere.", QString::number(chosen)),
             review.everywhere("vlan", static_cast<double>(chosen)),
             review.jobsStoppedBy(Rule::VlanMismatch)});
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
        const Workload& workload = review.ground.workload();
        for (const std::size_t job : workload.running())
            for (const RoutedPhase& phase : workload.phasesOf(job))
                if (std::ranges::binary_search(phase.links, *link))
                    payload = std::min(payload, phase.payload);
        const double left =
            wireFactor(Transport::Roce, Overlay::None, payload) / wireFactor(Transport::Roce, overlay, payload);
        review.findings.append(
            {Rule::OverlayHeaders,
             Severity::Note,
             {addressOf(bundle)},
             say("Jobs cross bundle %1, where %2 adds %3 bytes to each packet. The figures assume that the "
                 "tunnel copies DSCP and ECN marks in and out.",
                 bundle.name, labelOf(overlay), overlayBytes(overlay)),
             say("Route these cables if nothing needs layer 2 across them."),
             {{addressOf(bundle), "overlay", keyOf(Overlay::None)}},
             say("Each cable carries %1 less data than it would if routed.", percent(1 - left))});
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

/// How a device differs from its group in one setting that few of the others change too.
void noteOddSetting(const Review& review, const GroupInfo& group, const Property<Fabric>& property, Finding& finding) {
    const Fabric usual = review.option.settingsOf({group.name, std::nullopt});
    QList<DeviceIndex> odd;
    for (DeviceIndex device = group.firstDevice; device < group.firstDevice + group.spec.count; ++device)
        if (const Fabric& own = review.network.settingsOf(device);
            property.appliesTo(own) && property.get(own) != property.get(usual))
            odd.append(device);
    if (odd.isEmpty() || 2 * odd.size() > group.spec.count)
        return;
    if (finding.message.isEmpty())
        finding.message =
            say("On %1, \"%2\" is %3, while its group has %4.", review.network.refOf(odd.first()).text(),
                say(property.label), property.format(property.get(review.network.settingsOf(odd.first()))),
                property.format(property.get(usual)));
    for (const DeviceIndex device : odd) {
        const Address address{Element::Override, review.network.refOf(device).text()};
        if (!finding.where.contains(address))
            finding.where.append(address);
        finding.changes.append({address, property.key, {}});
    }
}

void checkPeers(Review& review) {
    const QList<DeviceRef> overridden = review.option.overrides.keys();
    for (const GroupInfo& group : review.network.groups()) {
        if (isHost(group.spec.role) ||
            std::ranges::none_of(overridden, [&](const DeviceRef& it) { return it.index && it.group == group.name; }))
            continue;
        Finding finding{Rule::OddSwitch, Severity::Warning};
        for (const auto& property : properties<Fabric>())
            if (isSharedByPeers(property))
                noteOddSetting(review, group, property, finding);
        if (finding.where.isEmpty())
            continue;
        if (finding.changes.size() > 1)
            finding.message += ' ' + say("That is one of %1 such differences.", finding.changes.size());
        finding.fix = say("Give every switch of %1 the same settings.", group.name);
        finding.consequence = say("Traffic through %1 of these %2 switches is treated differently, and a job goes at "
                                  "the pace of its slowest flow.",
                                  finding.where.size(), group.spec.count);
        review.findings.append(finding);
    }
}

void checkDetection(Review& review) {
    const Network& network = review.network;
    const Seconds patience = review.leastPatience();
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
        review.findings.append({Rule::SlowDetection, Severity::Error, place.addresses,
                                say("A failure next to %1 goes unnoticed for %2, and NICs give up after %3. A job dies "
                                    "though other paths are there.",
                                    place.words, blackHoleOf(network.settingsOf(place.any())), patience),
                                say(bfdHelps ? "Run BFD on every routed cable." : "Let the NICs retry for longer."),
                                bfdHelps ? review.everywhere("detection", keyOf(Detection::Bfd))
                                         : review.everywhere("retry_timeout_s", enough),
                                say("Each such failure costs a restart of %1, and the work since the last checkpoint.",
                                    review.ground.study.reliability.restart)});
}

} // namespace

void checkSettings(Review& review) {
    checkMtu(review);
    checkTransport(review);
    checkVlans(review);
    checkOverlayHeaders(review);
    checkPeers(review);
    checkDetection(review);
}

} // namespace fabricast
