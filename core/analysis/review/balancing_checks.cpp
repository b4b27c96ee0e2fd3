#include "core/analysis/review/review.h"
#include "core/traffic/loss.h"

namespace fabricast::checks {
namespace {

void checkHash(Review& review) {
    const Place place =
        review.switchesWhere([](const Fabric& it) { return it.balancing == Balancing::Ecmp && it.hash == Hash::L3; });
    if (!place)
        return;
    const Place spreading = review.serversWhere([](const Fabric& it) { return it.queuePairs > 1; });
    const auto queuePairsOf = [&](DeviceIndex it) { return review.network.settingsOf(it).queuePairs; };
    review.raise(Rule::WeakHash, Warning, place,
                 WeakHash{place, spreading ? queuePairsOf(spreading.withMost(queuePairsOf)) : 1,
                          review.timeLostTo({Cause::Collisions}, place)},
                 review.everywhere("hash", keyOf(Hash::L3L4)));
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
    const TimeLost lost = review.timeLostTo({Cause::Collisions});
    if (lost.share < dearShare)
        return;
    const auto switchesWith = [&](Balancing balancing, Transport transport = Transport::Roce) {
        return balancersWhere(review,
                              [&](const Fabric& it) { return it.transport == transport && it.balancing == balancing; });
    };
    if (const Place tables = switchesWith(Balancing::Ecmp, Transport::InfiniBand))
        review.raise(Rule::RoutesCollide, lost.share < graveShare ? Note : Warning, tables, RoutesCollide{tables, lost},
                     review.everywhere("infiniband.routing", keyOf(InfiniBandRouting::Adaptive)));
    else if (const Place hashing = switchesWith(Balancing::Ecmp))
        review.raise(Rule::EcmpCollisions, Note, hashing, HashesCollide{hashing, false, lost});
    else if (const Place bursts = switchesWith(Balancing::Flowlet))
        review.raise(Rule::EcmpCollisions, Note, bursts, HashesCollide{bursts, true, lost});
    else if (const Place spraying = switchesWith(Balancing::Spray))
        review.raise(Rule::SprayUneven, Warning, spraying, SprayUneven{spraying, lost},
                     review.everywhere("balancing", keyOf(Balancing::Adaptive)));
}

void checkLosses(Review& review) {
    const Place strict = review.serversWhere(
        [](const Fabric& it) { return it.transport == Transport::Roce && it.recovery == Recovery::GoBackN; });
    const Bundles lossy = review.bundlesWhere(
        [&](LinkIndex link) { return review.network.bundleOf(link).spec.loss > 0 && review.isUsed(link); });
    if (strict && lossy)
        review.raise(Rule::GoBackN, Note, strict.addresses + lossy.addresses,
                     GoBackN{lossy.names, strict, std::lround(restartPackets),
                             review.timeLostTo({Cause::Loss}, lossy.addresses)},
                     review.everywhere("recovery", keyOf(Recovery::Selective)));
}

void checkOrder(Review& review) {
    const Network& network = review.network;
    const auto needsOrder = [&](DeviceIndex it) {
        return !review.isSwitch(it) && !takesAnyOrder(network, network.devices()[it].firstNode);
    };
    if (!review.devicesWhere(needsOrder))
        return;
    std::vector<bool> hit(network.deviceCount());
    for (const std::size_t job : review.cluster.workload().running())
        for (const RoutedPhase& routed : review.cluster.workload().phasesOf(job))
            for (const Sending& it : sendingsOf(review.cluster.healthy, routed))
                hit[network.deviceOf(it.to)] = hit[network.deviceOf(it.to)] || it.misordered > 0;
    const Place strict = review.devicesWhere([&](DeviceIndex it) { return hit[it] && needsOrder(it); });
    if (!strict)
        return;
    const bool infiniBand = network.settingsOf(strict.any()).transport == Transport::InfiniBand;
    review.raise(Rule::Reordering, Error, strict,
                 Reordering{strict, Share(misorderedShare), review.timeLostTo({Cause::Loss}, strict)},
                 infiniBand ? review.everywhere("infiniband.routing", keyOf(InfiniBandRouting::Auto))
                            : review.everywhere("balancing", keyOf(Balancing::Ecmp)));
}

} // namespace

void checkBalancing(Review& review) {
    review.run({checkHash, checkEvenness, checkLosses, checkOrder});
}

} // namespace fabricast::checks
