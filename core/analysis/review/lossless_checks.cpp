#include "core/analysis/review/review.h"
#include "core/analysis/words/reliability_words.h"
#include "core/network/wire.h"

namespace fabricast {
namespace {

int lossyCablesOf(const Network& network, const BundleInfo& bundle) {
    int lossy = 0;
    for (CableIndex cable = bundle.firstCable; cable < bundle.firstCable + bundle.cables; ++cable)
        lossy += network.isLossless(2 * cable) ? 0 : 1;
    return lossy;
}

void checkPriorities(Review& review) {
    const Network& network = review.network;
    for (const BundleInfo& bundle : network.bundles()) {
        const auto link = review.firstLinkOf(bundle, [&](LinkIndex it) {
            const Fabric& near = network.settingsAt(network.tail(it));
            const Fabric& far = network.settingsAt(network.head(it));
            return bundle.spec.lossless && isEthernetLink(network, it) && near.pfcEnabled &&
                   (!far.pfcEnabled || near.pfcPriority != far.pfcPriority);
        });
        if (!link)
            continue;
        const Fabric& near = network.settingsAt(network.tail(*link));
        const Fabric& far = network.settingsAt(network.head(*link));
        const QString pausing = review.nameAt(network.tail(*link));
        const QString other = review.nameAt(network.head(*link));
        review.findings.append(
            {Rule::PfcPriorityMismatch,
             Severity::Error,
             {addressOf(bundle)},
             inTurn({far.pfcEnabled
                         ? say("%1 pauses priority %2, and %3 priority %4.", pausing, near.pfcPriority, other,
                               far.pfcPriority)
                         : say("%1 pauses priority %2, and %3 has PFC off.", pausing, near.pfcPriority, other),
                     say("The cable is lossy, so congestion drops packets there.")}),
             say("Turn PFC on for priority %1 on every NIC and switch.", review.option.fabric.pfcPriority),
             review.everywhere("pfc.priority", static_cast<double>(review.option.fabric.pfcPriority)) +
                 review.everywhere("pfc.enabled", true),
             inTurn({say("That holds for %1 of the bundle's %2 cables.", lossyCablesOf(network, bundle), bundle.cables),
                     review.timeLostTo({Cause::Drops}, {addressOf(bundle)})})});
    }
}

void checkHeadroom(Review& review) {
    const Network& network = review.network;
    for (const BundleInfo& bundle : network.bundles()) {
        std::optional<LinkIndex> link; // that lacks most
        Bytes lacking;
        for (LinkIndex it = 2 * bundle.firstCable; it < 2 * (bundle.firstCable + bundle.cables); ++it) {
            if (network.mayOverflow(it) && network.isLossless(it) &&
                network.roomNeededOn(it) - network.roomOn(it) > lacking) {
                link = it;
                lacking = network.roomNeededOn(it) - network.roomOn(it);
            }
        }
        if (!link)
            continue;
        const std::optional<Kilobytes>& given = network.settingsAt(network.head(*link)).headroom;
        const bool typed = given && Bytes(*given) <= network.roomOn(*link);
        review.findings.append(
            {Rule::HeadroomShort,
             Severity::Error,
             {addressOf(bundle)},
             say("After a pause, %1 still arrives over %2 at %3, and %4 has room for %5. The rest is dropped.",
                 network.roomNeededOn(*link), bundle.spec.length, bundle.rate, review.nameAt(network.head(*link)),
                 network.roomOn(*link)),
             typed ? say("Size the headroom for each cable.")
                   : say("The buffer cannot hold the headroom of all its ports. Choose a switch with a deeper one, or "
                         "make the long cables lossy."),
             given ? review.everywhere("pfc.headroom_kb", {}) : QList<Change>(),
             inTurn({say("Each pause drops up to %1 on a cable.", lacking),
                     review.timeLostTo({Cause::Drops}, {addressOf(bundle)})})});
    }
}

void checkBuffers(Review& review) {
    const Network& network = review.network;
    const auto reservedOn = [&](DeviceIndex device) {
        const Fabric& settings = network.settingsOf(device);
        Bytes reserved;
        for (const LinkIndex back : review.linksOf(device))
            if (const LinkIndex link = reverseOf(back); isEthernetLink(network, link) && network.isLossless(link))
                reserved +=
                    Bytes(settings.xoff) + (settings.headroom ? Bytes(*settings.headroom) : network.roomNeededOn(link));
        return reserved;
    };
    const Place place = review.devicesWhere([&](DeviceIndex it) {
        return review.isSwitch(it) && reservedOn(it) > Bytes(network.groupOf(it).model.buffer);
    });
    if (!place)
        return;
    const DeviceIndex worst =
        place.withMost([&](DeviceIndex it) { return reservedOn(it) / network.groupOf(it).model.buffer; });
    review.findings.append({Rule::BufferShort,
                            Severity::Warning,
                            place.addresses,
                            say("If all its ports pause at once, %1 must hold %2, and its buffer is %3.",
                                network.refOf(worst).text(), reservedOn(worst), network.groupOf(worst).model.buffer),
                            say("Pause earlier (a lower XOFF), make the long cables lossy, or choose a switch with "
                                "a deeper buffer."),
                            {},
                            say("The buffer covers %1 of what its ports may ask for. Beyond that, packets are dropped.",
                                percent(Bytes(network.groupOf(worst).model.buffer) / reservedOn(worst)))});
}

void checkWatchdog(Review& review) {
    const Network& network = review.network;
    const auto unguarded = [&](DeviceIndex device) {
        const Fabric& it = network.settingsOf(device);
        return review.isSwitch(device) && it.transport == Transport::Roce && it.watchdog.value == 0 &&
               std::ranges::any_of(review.linksOf(device), [&](LinkIndex link) { return network.isLossless(link); });
    };
    if (const Place place = review.devicesWhere(unguarded))
        review.findings.append(
            {Rule::WatchdogOff, Severity::Error, place.addresses,
             say("There is no watchdog on %1. A stuck port there holds its pause until someone acts.", place.words),
             say("Turn the PFC watchdog on. It catches a port that is stuck, but not one that is merely slow."),
             review.everywhere("pfc.watchdog_ms", Fabric().watchdog.value), review.stormReachFrom(unguarded)});
}

/// With no pauses, only marks that the NICs obey keep a buffer from overflowing.
void checkProtection(Review& review) {
    const Network& network = review.network;
    const auto deafAmong = review.serversWhere([](const Fabric& it) {
        return it.transport == Transport::Roce && it.congestionControl != CongestionControl::Dcqcn;
    });
    const bool deaf =
        std::ranges::any_of(deafAmong.devices, [&](DeviceIndex it) { return review.ground.jobOn(it).has_value(); });
    Finding finding{Rule::Unprotected, Severity::Error};
    QStringList names;
    for (const BundleInfo& bundle : network.bundles()) {
        if (review.firstLinkOf(bundle, [&](LinkIndex link) {
                const Fabric& sender = network.settingsAt(network.tail(link));
                return network.isSwitch(network.tail(link)) && (deaf || !sender.ecnEnabled || sender.pmax == 0) &&
                       isEthernetLink(network, link) && !network.isLossless(link) && review.isUsed(link);
            })) {
            finding.where.append(addressOf(bundle));
            names.append(bundle.name.text);
        }
    }
    if (names.isEmpty())
        return;
    finding.message = say("RoCE crosses %1 with neither PFC nor DCQCN, so only lost packets hold its senders back.",
                          listedBriefly(names));
    finding.fix = say("Mark with ECN and run DCQCN on the NICs, or turn PFC on.");
    finding.changes = review.everywhere("ecn.enabled", true) +
                      review.everywhere("congestion_control", keyOf(CongestionControl::Dcqcn));
    if (review.switchesWhere([](const Fabric& it) { return it.pmax == 0; }))
        finding.changes += review.everywhere("ecn.pmax", Fabric().pmax);
    finding.consequence = inTurn({say("Any two senders that meet at one port overflow its buffer."),
                                  review.timeLostTo({Cause::Drops}, finding.where)});
    review.findings.append(finding);
}

void checkDeadlock(Review& review) {
    const auto& loop = review.ground.bufferLoop();
    if (loop)
        review.findings.append(
            {Rule::Deadlock,
             !loop->after ? Severity::Error : Severity::Warning,
             {{Element::Fabric}},
             say("%1 Once they are full, none of them drains.", causeOf(*loop)),
             say(review.option.fabric.transport == Transport::InfiniBand
                     ? "Wire the switches so that no path goes down and then up again, or have the subnet manager "
                       "route up and down only."
                     : "Wire the switches so that no path goes down and then up again, or make one cable "
                       "of the loop lossy."),
             {},
             review.stormReachFrom([](DeviceIndex) { return true; })});
}

void checkClasses(Review& review) {
    const Network& network = review.network;
    const auto mixesStorage = [&](NodeIndex node) {
        const Fabric& it = network.settingsAt(node);
        return it.transport == Transport::Roce && it.pfcEnabled && it.storagePriority == it.pfcPriority;
    };
    const auto mixes = [&](DeviceIndex device) {
        const NodeIndex nic = network.devices()[device].firstNode;
        return network.groupOf(device).spec.role == Role::Storage &&
               std::ranges::any_of(network.linksFrom(nic), [&](LinkIndex link) {
                   return mixesStorage(nic) || mixesStorage(network.head(link));
               });
    };
    if (const Place storage = review.devicesWhere(mixes))
        review.findings.append(
            {Rule::StorageInLosslessClass, Severity::Warning, storage.addresses,
             say("The traffic of %1 shares the lossless priority, so a slow disk can pause training.", storage.words),
             say("Give storage a priority of its own."),
             review.everywhere("qos.storage_priority", review.option.fabric.pfcPriority == 1 ? 2.0 : 1.0),
             inTurn({review.stormReachFrom(mixes), review.timeLostTo({Cause::OtherJobs, Cause::Pauses})})});

    const QList<Change> trustDscp = review.everywhere("qos.trust", keyOf(Trust::Dscp));
    const auto trusts = [&](DeviceIndex device, Trust trust) {
        const Fabric& it = network.settingsOf(device);
        return it.transport == Transport::Roce && it.pfcEnabled && it.trust == trust;
    };
    const auto cablesWhere = [&](const auto& holds) {
        int cables = 0;
        for (LinkIndex link = 0; link < network.linkCount(); link += 2)
            cables += holds(link) || holds(reverseOf(link)) ? 1 : 0;
        return cables;
    };
    const auto ignoresMarks = [&](LinkIndex link) { return trusts(network.deviceOf(network.tail(link)), Trust::None); };
    if (const Place place = review.devicesWhere([&](DeviceIndex device) { return trusts(device, Trust::None); }))
        review.findings.append(
            {Rule::QosUntrusted, Severity::Error, place.addresses,
             say("No marking is trusted on %1, so RoCE falls into a lossy class there.", place.words),
             say("Trust DSCP on every hop."), trustDscp,
             inTurn({counted(cablesWhere(ignoresMarks), "Congestion drops packets on %1 cable.",
                             "Congestion drops packets on %1 cables."),
                     review.timeLostTo({Cause::Drops}, place.addresses)})});
    const auto losesTag = [&](LinkIndex link) {
        return trusts(network.deviceOf(network.tail(link)), Trust::Cos) && network.joinsSwitches(link) &&
               network.bundleOf(link).spec.overlay != Overlay::Vlan;
    };
    if (const Place untagged =
            review.devicesWhere([&](DeviceIndex it) { return std::ranges::any_of(review.linksOf(it), losesTag); }))
        review.findings.append(
            {Rule::QosUntrusted, Severity::Error, untagged.addresses,
             say("CoS is trusted on %1, but it lives in the VLAN tag, which routed cables do not carry.",
                 untagged.words),
             say("Trust DSCP on every hop."), trustDscp,
             counted(cablesWhere(losesTag), "RoCE loses its class on %1 cable. The figures assume that it keeps it.",
                     "RoCE loses its class on %1 cables. The figures assume that it keeps it.")});
}

} // namespace

void checkLossless(Review& review) {
    checkPriorities(review);
    checkHeadroom(review);
    checkBuffers(review);
    checkWatchdog(review);
    checkProtection(review);
    checkDeadlock(review);
    checkClasses(review);
}

} // namespace fabricast
