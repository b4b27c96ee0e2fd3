#include "core/analysis/review/review.h"
#include "core/traffic/loss.h"

namespace fabricast {
namespace {

void checkHash(Review& review) {
    const Place place =
        review.switchesWhere([](const Fabric& it) { return it.balancing == Balancing::Ecmp && it.hash == Hash::L3; });
    if (!place)
        return;
    const Place spreading = review.serversWhere([](const Fabric& it) { return it.queuePairs > 1; });
    const auto queuePairsOf = [&](DeviceIndex it) { return review.network.settingsOf(it).queuePairs; };
    review.findings.append(
        {Rule::WeakHash, Severity::Warning, place.addresses,
         say("ECMP on %1 hashes addresses only, so all queue pairs between two NICs collide on one path.", place.words),
         say("Hash on the UDP ports too."), review.everywhere("hash", keyOf(Hash::L3L4)),
         inTurn({spreading ? say("The %1 queue pairs of a connection spread no better than 1.",
                                 queuePairsOf(spreading.withMost(queuePairsOf)))
                           : say("A connection has 1 queue pair now, and more would gain nothing."),
                 review.timeLostTo({Cause::Collisions}, place.addresses)})});
}

/// The switches with some setting that forward a job's traffic to other switches.
Place balancersWhere(Review& review, const std::function<bool(const Fabric&)>& holds) {
    return review.devicesWhere([&](DeviceIndex device) {
        return review.isSwitch(device) && holds(review.network.settingsOf(device)) &&
               std::ranges::count_if(review.linksOf(device), [&](LinkIndex link) {
                   return review.network.joinsSwitches(link) && review.isUsed(link);
               }) > 1;
    });
}

/// Every hashed fabric has some collisions, so only those that cost a job dearly are reported.
void checkEvenness(Review& review) {
    constexpr double dearShare = 0.05; // of a step: an assumption
    constexpr double graveShare = 0.2; // likewise
    const double lost = review.worstLossTo({Cause::Collisions}).share;
    if (lost < dearShare)
        return;
    const QString consequence = review.timeLostTo({Cause::Collisions});
    const auto switchesWith = [&](Balancing balancing, Transport transport = Transport::Roce) {
        return balancersWhere(review,
                              [&](const Fabric& it) { return it.transport == transport && it.balancing == balancing; });
    };
    if (const Place tables = switchesWith(Balancing::Ecmp, Transport::InfiniBand))
        review.findings.append(
            {Rule::RoutesCollide, lost < graveShare ? Severity::Note : Severity::Warning, tables.addresses,
             say("The tables of %1 give each destination one path, so some flows share a cable while others have one "
                 "to spare.",
                 tables.words),
             say("Route adaptively if the switches and NICs can, or keep each job on neighbouring servers."),
             review.everywhere("infiniband.routing", keyOf(InfiniBandRouting::Adaptive)), consequence});
    else if (const Place hashing = switchesWith(Balancing::Ecmp))
        review.findings.append(
            {Rule::EcmpCollisions,
             Severity::Note,
             hashing.addresses,
             say("ECMP on %1 hashes a few large flows, so some share a cable while others have one to spare.",
                 hashing.words),
             say("Use more queue pairs for each connection, or switches and NICs that route adaptively."),
             {},
             consequence});
    else if (const Place bursts = switchesWith(Balancing::Flowlet))
        review.findings.append(
            {Rule::EcmpCollisions,
             Severity::Note,
             bursts.addresses,
             say("RDMA leaves few gaps at which %1 can move a flow, so flowlets still collide.", bursts.words),
             say("Use more queue pairs for each connection, or switches and NICs that route adaptively."),
             {},
             consequence});
    else if (const Place spraying = switchesWith(Balancing::Spray))
        review.findings.append({Rule::SprayUneven, Severity::Warning, spraying.addresses,
                                say("Packets are sprayed equally by %1 over paths that are not equal, so the thinnest "
                                    "holds them all back.",
                                    spraying.words),
                                say("Route adaptively, or make the paths alike."),
                                review.everywhere("balancing", keyOf(Balancing::Adaptive)), consequence});
}

void checkLosses(Review& review) {
    const Place strict = review.serversWhere(
        [](const Fabric& it) { return it.transport == Transport::Roce && it.recovery == Recovery::GoBackN; });
    const auto loses = [&](LinkIndex link) { return review.network.bundleOf(link).spec.loss > 0; };
    QStringList names;
    Finding finding{Rule::GoBackN, Severity::Note, strict.addresses};
    for (const BundleInfo& bundle : review.network.bundles()) {
        if (review.firstLinkOf(bundle, [&](LinkIndex link) { return loses(link) && review.isUsed(link); })) {
            names.append(bundle.name.text);
            finding.where.append(addressOf(bundle));
        }
    }
    if (!strict || names.isEmpty())
        return;
    finding.message = say("Jobs cross cables that lose packets (%1), and with go-back-N, the NICs of %2 repeat all "
                          "that followed a lost one.",
                          listedBriefly(names), strict.words);
    finding.fix = say("Turn selective repeat on, if the NICs have it.");
    finding.changes = review.everywhere("recovery", keyOf(Recovery::Selective));
    finding.consequence =
        inTurn({say("Each time, a NIC stops for as long as %1 packets take.", std::lround(restartPackets)),
                review.timeLostTo({Cause::Loss}, finding.where.mid(strict.addresses.size()))});
    review.findings.append(finding);
}

void checkOrder(Review& review) {
    const Network& network = review.network;
    const auto needsOrder = [&](DeviceIndex it) {
        return !review.isSwitch(it) && !takesAnyOrder(network, network.devices()[it].firstNode);
    };
    if (!review.devicesWhere(needsOrder))
        return;
    std::vector<bool> hit(network.deviceCount());
    for (const std::size_t job : review.ground.workload().running())
        for (const RoutedPhase& routed : review.ground.workload().phasesOf(job))
            for (const Sending& it : sendingsOf(review.ground.healthy, routed))
                hit[network.deviceOf(it.to)] = hit[network.deviceOf(it.to)] || it.misordered > 0;
    const Place strict = review.devicesWhere([&](DeviceIndex it) { return hit[it] && needsOrder(it); });
    if (!strict)
        return;
    const bool infiniBand = network.settingsOf(strict.any()).transport == Transport::InfiniBand;
    review.findings.append(
        {Rule::Reordering, Severity::Error, strict.addresses,
         say("The packets of one flow take different paths, and the NICs of %1 take each that is late for a loss.",
             strict.words),
         say("Keep each flow on one path, or use NICs that place packets out of order."),
         infiniBand ? review.everywhere("infiniband.routing", keyOf(InfiniBandRouting::Auto))
                    : review.everywhere("balancing", keyOf(Balancing::Ecmp)),
         inTurn({say("Such a connection keeps %1 of its rate.", percent(misorderedShare)),
                 review.timeLostTo({Cause::Loss}, strict.addresses)})});
}

} // namespace

void checkBalancing(Review& review) {
    checkHash(review);
    checkEvenness(review);
    checkLosses(review);
    checkOrder(review);
}

} // namespace fabricast
