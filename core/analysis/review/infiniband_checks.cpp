#include "core/analysis/review/review.h"
#include "core/model/design/wiring.h"
#include "core/network/wire.h"

namespace fabricast {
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
        review.findings.append(
            {Rule::SwitchTransport, Severity::Error, place.addresses,
             say(speaks == Transport::InfiniBand
                     ? "The fabric runs RoCE on %1, whose model, %2, is an InfiniBand switch."
                     : "The fabric runs InfiniBand on %1, whose model, %2, is an Ethernet switch.",
                 place.words, model),
             say(!unanimous ? "Choose another model, or change the transport to %1."
                 : speaks == Transport::InfiniBand
                     ? "To keep RoCE, choose an Ethernet model. Fix keeps the model and changes the whole fabric to %1."
                     : "To keep InfiniBand, choose an InfiniBand model. Fix keeps the model and changes the whole "
                       "fabric to %1.",
                 labelOf(speaks)),
             unanimous ? review.everywhere("transport", keyOf(speaks)) : QList<Change>(),
             say("The figures and prices are for a switch that cannot be bought.")});
    }
}

void checkPartitions(Review& review) {
    const Network& network = review.network;
    const auto keyAt = [&](NodeIndex nic) {
        return QString("0x%1").arg(partitionOf(network.settingsAt(nic)), 4, 16, QChar('0'));
    };
    for (std::size_t job = 0; job < review.blockages().size(); ++job) {
        const auto& blockages = review.blockages()[job];
        const auto found = std::ranges::find(blockages, Rule::PartitionMismatch, &Blockage::rule);
        if (found == blockages.end())
            continue;
        const PlacedJob& placed = review.ground.workload().jobs()[job].placed;
        const QString from = review.nameAt(found->from);
        const QString to = review.nameAt(found->to);
        Finding finding{
            Rule::PartitionMismatch,
            Severity::Error,
            {{Element::Override, from}, {Element::Override, to}, {Element::Job, placed.job.name.text}},
            keyAt(found->from) == keyAt(found->to)
                ? say("%1 and %2 are both limited members of partition %3, so each drops the other's packets.", from,
                      to, keyAt(found->from))
                : say("%1 is in partition %2 and %3 in %4, so each drops the other's packets.", from,
                      keyAt(found->from), to, keyAt(found->to)),
            say("Make all the servers of job %1 full members of one partition.", placed.job.name),
            {},
            say("Job %1 cannot run, so %2 GPUs stand idle.", placed.job.name, placed.gpus)};
        // Only this job's servers change, as other partitions may be meant.
        const int chosen = partitionOf(network.settingsOf(placed.seats.front().server));
        for (const Seat& seat : placed.seats) {
            const Address server{Element::Override, network.refOf(seat.server).text()};
            if (partitionOf(network.settingsOf(seat.server)) != chosen)
                finding.changes.append({server, "infiniband.partition_key", static_cast<double>(chosen)});
            if (!network.settingsOf(seat.server).fullMember)
                finding.changes.append({server, "infiniband.full_member", true});
        }
        review.findings.append(finding);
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
    const QString fix = say("Map training and storage to data lanes of their own, on every port.");
    if (const Place place = mapping([](const Fabric& it) { return it.lane == droppingLane; }))
        review.findings.append(
            {Rule::LaneMap, Severity::Error, place.addresses,
             say("On %1, training's service level is mapped to lane 15, which drops it.", place.words), fix, apart,
             review.jobsStoppedBy(Rule::LaneMap)});
    if (const Place place = mapping([](const Fabric& it) { return it.storageLane == droppingLane; }))
        review.findings.append({Rule::LaneMap, Severity::Error, place.addresses,
                                say("On %1, storage's service level is mapped to lane 15, which drops it. The figures "
                                    "still count storage traffic.",
                                    place.words),
                                fix, apart, say("No data set is read and no checkpoint is written through there.")});
    const auto shares = [](const Fabric& it) { return it.storageLane == it.lane && it.lane != droppingLane; };
    if (const Place place = mapping(shares))
        review.findings.append(
            {Rule::LaneMap, Severity::Warning, place.addresses,
             say("On %1, storage shares training's lane and so its credits. A slow disk can hold up training.",
                 place.words),
             fix, apart, review.stormReachFrom([&](DeviceIndex it) { return shares(review.network.settingsOf(it)); })});
}

void checkLifetime(Review& review) {
    const auto keepsForEver = [&](DeviceIndex device) {
        const Fabric& it = review.network.settingsOf(device);
        return review.isSwitch(device) && it.transport == Transport::InfiniBand && it.headOfQueue.value == 0;
    };
    if (const Place place = review.devicesWhere(keepsForEver))
        review.findings.append({Rule::LifetimeOff, Severity::Error, place.addresses,
                                say("Packets wait for credits for ever on %1, so a stuck port there holds up its "
                                    "senders until someone acts.",
                                    place.words),
                                say("Have the subnet manager set a head-of-queue lifetime."),
                                review.everywhere("infiniband.head_of_queue_ms", Fabric().headOfQueue.value),
                                review.stormReachFrom(keepsForEver)});
}

/// "200 Gbit/s (HDR)", by the rate of a port of four lanes.
QString withGeneration(Gbps rate) {
    const QMap<double, const char*> generations{{100, "EDR"}, {200, "HDR"}, {400, "NDR"}, {800, "XDR"}};
    return generations.contains(rate.value) ? say("%1 (%2)", rate, QString(generations[rate.value])) : toText(rate);
}

void checkRate(Review& review, const BundleInfo& bundle) {
    const Catalog& catalog = review.ground.project.catalog;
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
    review.findings.append(
        {Rule::InfiniBandRate,
         Severity::Warning,
         {addressOf(bundle)},
         say(access ? "The cables of %1 run at %2, and the NICs could run at %3."
                    : "The cables of %1 run at %2, and both ends could run at %3.",
             bundle.name, withGeneration(bundle.rate), withGeneration(wanted)),
         say(mechanical ? "Use cables of %1, and check with ibstat that each link comes up at that rate."
                        : "Choose switches with enough ports of %1.",
             wanted),
         mechanical ? QList<Change>{{addressOf(bundle), "gbps", wanted.value}} : QList<Change>(),
         inTurn({say("Each cable carries %1 of what it could.", percent(bundle.rate / wanted)),
                 review.timeLostTo({Cause::ThinCut}, {addressOf(bundle)})})});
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
    if (!starved && !doubtful)
        return;
    Finding finding{
        Rule::CreditsShort,
        starved ? Severity::Error : Severity::Note,
        {addressOf(bundle)},
        say("To fill %1 of cable at %2, a lane needs %3 of credits. None are entered for the ends of %4, so they may "
            "have too few. The figures assume enough.",
            bundle.spec.length, bundle.rate, needed, bundle.name),
        say("Check what the switches offer and enter it as their credits, or put long-haul equipment at both ends.")};
    if (starved) {
        finding.message =
            say("To fill %1 of cable at %2, a lane needs %3 of credits, and %4 offers %5.", bundle.spec.length,
                bundle.rate, needed, review.nameAt(network.head(*starved)), network.roomOn(*starved));
        finding.fix = say(
            "Put long-haul equipment at both ends and enter its credits, or give the lane more of the port's buffer.");
        finding.consequence = inTurn({say("Each cable carries at most %1.", network.bundleOf(*starved).rate),
                                      review.timeLostTo({Cause::ThinCut}, {addressOf(bundle)})});
    } else if (doubtful) {
        const Kilobytes xoff = receiverOf(*doubtful).xoff;
        finding.consequence =
            say("With only %1, each cable would carry %2.", xoff, bundle.rate * (Bytes(xoff) / needed));
    }
    review.findings.append(finding);
}

} // namespace

void checkInfiniBand(Review& review) {
    checkSwitchModels(review);
    if (!review.devicesWhere(
            [&](DeviceIndex it) { return review.network.settingsOf(it).transport == Transport::InfiniBand; }))
        return;
    checkSubnetManagers(review);
    checkPartitions(review);
    checkLanes(review);
    checkLifetime(review);
    for (const BundleInfo& bundle : review.network.bundles()) {
        if (review.firstLinkOf(bundle, [&](LinkIndex it) { return isInfiniBandLink(review.network, it); })) {
            checkRate(review, bundle);
            checkCredits(review, bundle);
        }
    }
}

} // namespace fabricast
