#include "core/analysis/review/review.h"
#include "core/model/design/wiring.h"
#include "core/network/wire.h"

namespace fabricast::checks {
namespace {

void checkSwitchModels(Review& review) {
    for (const GroupInfo& group : review.network.groups()) {
        if (isHost(group.spec.role) || !group.model.transport)
            continue;
        const Transport speaks = *group.model.transport;
        const Place place = review.devicesWhere([&](DeviceIndex it) {
            return &review.network.groupOf(it) == &group && review.network.settingsOf(it).transport != speaks;
        });
        if (!place)
            continue;
        // Changing the transport mends it only where no other switch needs the present one.
        const bool unanimous = std::ranges::all_of(review.network.groups(), [&](const GroupInfo& it) {
            return isHost(it.spec.role) || it.model.transport.value_or(speaks) == speaks;
        });
        const QString model = group.model.label.isEmpty() ? group.spec.model.text : group.model.label;
        review.raise(Rule::SwitchTransport, Error, place, SwitchTransport{place, model, speaks, unanimous},
                     unanimous ? review.everywhere("transport", keyOf(speaks)) : QList<Change>());
    }
}

void checkPartitions(Review& review) {
    const Network& network = review.network;
    for (std::size_t job = 0; job < review.blockages().size(); ++job) {
        const auto& blockages = review.blockages()[job];
        const auto found = std::ranges::find(blockages, Rule::PartitionMismatch, &Blockage::rule);
        if (found == blockages.end())
            continue;
        const PlacedJob& placed = review.cluster.workload().jobs()[job].placed;
        const LinkRef ends{review.deviceAt(found->from), review.deviceAt(found->to)};
        QList<Change> changes;
        // Only this job's servers change, as other partitions may be meant.
        const int chosen = partitionOf(network.settingsOf(placed.seats.front().server));
        for (const Seat& seat : placed.seats) {
            const Address server{Element::Override, network.refOf(seat.server).text()};
            if (partitionOf(network.settingsOf(seat.server)) != chosen)
                changes.append({server, "infiniband.partition_key", static_cast<double>(chosen)});
            if (!network.settingsOf(seat.server).fullMember)
                changes.append({server, "infiniband.full_member", true});
        }
        review.raise(Rule::PartitionMismatch, Error,
                     {{Element::Override, ends.from.text()},
                      {Element::Override, ends.to.text()},
                      {Element::Job, placed.job.name.text}},
                     PartitionMismatch{ends, partitionOf(network.settingsAt(found->from)),
                                       partitionOf(network.settingsAt(found->to)), placed.job.name, placed.gpus},
                     changes);
    }
}

void checkLanes(Review& review) {
    const auto mapping = [&](const auto& holds) {
        return review.devicesWhere([&](DeviceIndex device) {
            const Fabric& it = review.network.settingsOf(device);
            return it.transport == Transport::InfiniBand && holds(it);
        });
    };
    const Fabric& usual = review.option.fabric;
    const int training = usual.lane == droppingLane ? Fabric().lane : usual.lane;
    const bool namesStorage = bool(mapping([](const Fabric& it) { return it.storageLane.has_value(); }));
    const QList<Change> apart =
        review.everywhere("infiniband.lane", static_cast<double>(training)) +
        review.everywhere("infiniband.storage_lane", namesStorage ? Value(training == 1 ? 2.0 : 1.0) : Value());
    if (const Place place = mapping([](const Fabric& it) { return it.lane == droppingLane; }))
        review.raise(Rule::LaneMap, Error, place, TrainingLaneDrops{place, review.jobsStoppedBy(Rule::LaneMap)}, apart);
    if (const Place place = mapping([](const Fabric& it) { return it.storageLane == droppingLane; }))
        review.raise(Rule::LaneMap, Error, place, StorageLaneDrops{place}, apart);
    const auto shares = [](const Fabric& it) { return it.storageLane == it.lane && it.lane != droppingLane; };
    if (const Place place = mapping(shares))
        review.raise(Rule::LaneMap, Warning, place,
                     LaneShared{place, review.stormReachFrom(review.devicesWhere(
                                           [&](DeviceIndex it) { return shares(review.network.settingsOf(it)); }))},
                     apart);
}

void checkLifetime(Review& review) {
    const auto keepsForEver = [&](DeviceIndex device) {
        const Fabric& it = review.network.settingsOf(device);
        return review.isSwitch(device) && it.transport == Transport::InfiniBand && it.headOfQueue.value == 0;
    };
    if (const Place place = review.devicesWhere(keepsForEver))
        review.raise(Rule::LifetimeOff, Error, place, LifetimeOff{place, review.stormReachFrom(place)},
                     review.everywhere("infiniband.head_of_queue_ms", Fabric().headOfQueue.value));
}

void checkRate(Review& review, const BundleInfo& bundle) {
    const Catalog& catalog = review.cluster.project.catalog;
    const Group from = review.option.groups[bundle.spec.from];
    const Group to = review.option.groups[bundle.spec.to];
    const bool access = isHost(from.role) != isHost(to.role);
    const Gbps slower = std::min(portRateOf(catalog, from), portRateOf(catalog, to));
    // A switch port may be split among slower NICs, and a NIC among two leaves.
    const bool splitsNic = access && (bundle.spec.pattern == Pattern::Rail || bundle.spec.pattern == Pattern::Tor);
    const Gbps wanted =
        access ? portRateOf(catalog, isHost(from.role) ? from : to) / (splitsNic ? bundle.spec.homing : 1) : slower;
    if (bundle.rate >= wanted)
        return;
    Option faster = review.option;
    faster.bundles[bundle.name].rate = wanted;
    const auto fits = [&](const GroupId& group) {
        const PortUse use = portUse(catalog, faster, group);
        return use.used <= use.available;
    };
    const bool mechanical = wanted <= slower && fits(bundle.spec.from) && fits(bundle.spec.to);
    review.raise(Rule::InfiniBandRate, Warning, bundle,
                 BelowPortRate{bundle.name, bundle.rate, wanted, access, mechanical,
                               review.timeLostTo({Cause::ThinCut}, bundle)},
                 mechanical ? QList<Change>{{addressOf(bundle), "gbps", wanted.value}} : QList<Change>());
}

/// A credit comes back one round trip after it is spent, so a lane sends at most its credits in that time.
void checkCredits(Review& review, const BundleInfo& bundle) {
    const Network& network = review.network;
    const Bytes needed = headroomNeeded(bundle.rate, bundle.delay, largestPayload);
    const auto receiverOf = [&](LinkIndex link) -> const Fabric& { return network.settingsAt(network.head(link)); };
    const auto starved = review.firstLinkOf(bundle, [&](LinkIndex it) {
        return network.bundleOf(it).starved && network.roomOn(it) <= network.roomOn(reverseOf(it));
    });
    const auto doubtful = review.firstLinkOf(bundle, [&](LinkIndex it) {
        return isInfiniBandLink(network, it) && !receiverOf(it).credits && Bytes(receiverOf(it).xoff) < needed;
    });
    if (starved)
        review.raise(Rule::CreditsShort, Error, bundle,
                     CreditsShort{bundle.spec.length, bundle.rate, needed, review.deviceAt(network.head(*starved)),
                                  network.roomOn(*starved), network.bundleOf(*starved).rate,
                                  review.timeLostTo({Cause::ThinCut}, bundle)});
    else if (doubtful)
        review.raise(Rule::CreditsShort, Note, bundle,
                     CreditsUnknown{bundle.spec.length, bundle.rate, needed, bundle.name, receiverOf(*doubtful).xoff});
}

} // namespace

void checkInfiniBand(Review& review) {
    checkSwitchModels(review);
    if (!review.devicesWhere(
            [&](DeviceIndex it) { return review.network.settingsOf(it).transport == Transport::InfiniBand; }))
        return;
    review.run({checkSubnetManagers, checkPartitions, checkLanes, checkLifetime});
    for (const BundleInfo& bundle : review.network.bundles()) {
        if (review.firstLinkOf(bundle, [&](LinkIndex it) { return isInfiniBandLink(review.network, it); })) {
            checkRate(review, bundle);
            checkCredits(review, bundle);
        }
    }
}

} // namespace fabricast::checks
