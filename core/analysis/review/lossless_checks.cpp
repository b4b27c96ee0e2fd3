#include "core/analysis/pause/result.h"
#include "core/analysis/review/review.h"
#include "core/network/wire.h"

namespace fabricast::checks {
namespace {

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
        review.raise(Rule::PfcPriorityMismatch, Error, bundle,
                     PfcMismatch{network.endsOf(*link), near.pfcPriority,
                                 far.pfcEnabled ? std::optional(far.pfcPriority) : std::nullopt,
                                 review.option.fabric.pfcPriority, review.lossyCablesOf(bundle), bundle.cables,
                                 review.timeLostTo({Cause::Drops}, bundle)},
                     review.everywhere("pfc.priority", static_cast<double>(review.option.fabric.pfcPriority)) +
                         review.everywhere("pfc.enabled", true));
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
        review.raise(Rule::HeadroomShort, Error, bundle,
                     HeadroomShort{network.roomNeededOn(*link), bundle.spec.length, bundle.rate,
                                   review.deviceAt(network.head(*link)), network.roomOn(*link), typed,
                                   review.timeLostTo({Cause::Drops}, bundle)},
                     given ? review.everywhere("pfc.headroom_kb", {}) : QList<Change>());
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
    review.raise(Rule::BufferShort, Warning, place,
                 BufferShort{network.refOf(worst), reservedOn(worst), network.groupOf(worst).model.buffer});
}

void checkWatchdog(Review& review) {
    const Network& network = review.network;
    const auto unguarded = [&](DeviceIndex device) {
        const Fabric& it = network.settingsOf(device);
        return review.isSwitch(device) && it.transport == Transport::Roce && it.watchdog.value == 0 &&
               std::ranges::any_of(review.linksOf(device), [&](LinkIndex link) { return network.isLossless(link); });
    };
    if (const Place place = review.devicesWhere(unguarded))
        review.raise(Rule::WatchdogOff, Error, place, WatchdogOff{place, review.stormReachFrom(place)},
                     review.everywhere("pfc.watchdog_ms", Fabric().watchdog.value));
}

/// With no pauses, only marks that the NICs obey keep a buffer from overflowing.
void checkProtection(Review& review) {
    const Network& network = review.network;
    const auto deafAmong = review.serversWhere([](const Fabric& it) {
        return it.transport == Transport::Roce && it.congestionControl != CongestionControl::Dcqcn;
    });
    const bool deaf =
        std::ranges::any_of(deafAmong.devices, [&](DeviceIndex it) { return review.cluster.jobOn(it).has_value(); });
    const Bundles exposed = review.bundlesWhere([&](LinkIndex link) {
        const Fabric& sender = network.settingsAt(network.tail(link));
        return network.isSwitch(network.tail(link)) && (deaf || !sender.ecnEnabled || sender.pmax == 0) &&
               isEthernetLink(network, link) && !network.isLossless(link) && review.isUsed(link);
    });
    if (!exposed)
        return;
    QList<Change> dcqcn = review.everywhere("ecn.enabled", true) +
                          review.everywhere("congestion_control", keyOf(CongestionControl::Dcqcn));
    if (review.switchesWhere([](const Fabric& it) { return it.pmax == 0; }))
        dcqcn += review.everywhere("ecn.pmax", Fabric().pmax);
    review.raise(Rule::Unprotected, Error, exposed.addresses,
                 Unprotected{exposed.names, review.timeLostTo({Cause::Drops}, exposed.addresses)}, dcqcn);
}

void checkDeadlock(Review& review) {
    if (const auto& loop = review.cluster.bufferLoop())
        review.raise(Rule::Deadlock, loop->after ? Warning : Error, Element::Fabric,
                     Deadlock{loop->switches, loop->after, loop->throughFlooding, review.option.fabric.transport,
                              review.stormReachFrom(review.devicesWhere([](DeviceIndex) { return true; }))});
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
        review.raise(Rule::StorageInLosslessClass, Warning, storage,
                     StorageLossless{storage, review.stormReachFrom(storage),
                                     review.timeLostTo({Cause::OtherJobs, Cause::Pauses})},
                     review.everywhere("qos.storage_priority", review.option.fabric.pfcPriority == 1 ? 2.0 : 1.0));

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
        review.raise(Rule::QosUntrusted, Error, place,
                     NothingTrusted{place, cablesWhere(ignoresMarks), review.timeLostTo({Cause::Drops}, place)},
                     trustDscp);
    const auto losesTag = [&](LinkIndex link) {
        return trusts(network.deviceOf(network.tail(link)), Trust::Cos) && network.joinsSwitches(link) &&
               network.bundleOf(link).spec.overlay != Overlay::Vlan;
    };
    if (const Place untagged =
            review.devicesWhere([&](DeviceIndex it) { return std::ranges::any_of(review.linksOf(it), losesTag); }))
        review.raise(Rule::QosUntrusted, Error, untagged, CosOnRoutedCables{untagged, cablesWhere(losesTag)},
                     trustDscp);
}

} // namespace

void checkLossless(Review& review) {
    review.run(
        {checkPriorities, checkHeadroom, checkBuffers, checkWatchdog, checkProtection, checkDeadlock, checkClasses});
}

} // namespace fabricast::checks
