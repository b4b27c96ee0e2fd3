#include "core/analysis/review/review.h"
#include "core/network/shape.h"

namespace fabricast::checks {
namespace {

/// The devices whose setting has one of some values. Where that is all of them, the place is the fabric.
template <class Enum>
Place devicesWith(const Review& review, Enum Fabric::*setting, const QList<Enum>& values) {
    const auto holds = [&](DeviceIndex it) { return values.contains(review.network.settingsOf(it).*setting); };
    Place place = review.devicesWhere(holds);
    if (place && !review.devicesWhere(std::not_fn(holds)))
        place = {{.wholeFabric = true}, {{Element::Fabric}}, place.devices};
    return place;
}

void checkManagement(Review& review) {
    if (const Place place = devicesWith(review, &Fabric::management, {Management::InBand}))
        review.raise(Rule::InBandManagement, Warning, place, InBandManagement{place, review.stormReachFrom(place)});
}

/// How quickly a pause passes from one switch to the next, at the quickest.
std::optional<Seconds> pauseHop(const Review& review) {
    std::optional<Seconds> quickest;
    for (const BundleInfo& bundle : review.network.bundles()) {
        if (const auto link = review.firstLinkOf(bundle, [&](LinkIndex it) { return review.network.isLossless(it); })) {
            const Seconds hop =
                timeToSend(review.network.settingsAt(review.network.head(*link)).xoff, bundle.rate) + bundle.delay;
            quickest = std::min(quickest.value_or(hop), hop);
        }
    }
    return quickest;
}

void checkClocks(Review& review) {
    const QList<Change> ptp = review.everywhere("operations.time_sync", keyOf(TimeSync::Ptp));
    if (const Place place = devicesWith(review, &Fabric::timeSync, {TimeSync::None}))
        review.raise(Rule::TimeSync, Warning, place, LooseClocks{place, TimeSync::None, pauseHop(review)}, ptp);
    if (const Place place = devicesWith(review, &Fabric::timeSync, {TimeSync::Ntp}); place && pauseHop(review))
        review.raise(Rule::TimeSync, Note, place, LooseClocks{place, TimeSync::Ntp, pauseHop(review)}, ptp);
}

void checkGateways(Review& review) {
    const auto serversWith = [&](Gateway gateway) {
        return review.serversWhere(
            [&](const Fabric& it) { return it.transport == Transport::Roce && it.gateway == gateway; });
    };
    const QList<Change> anycast = review.everywhere("operations.gateway", keyOf(Gateway::Anycast));
    const Place none = serversWith(Gateway::None);
    if (const JobsStopped stopped = none ? review.jobsStoppedBy(Rule::Gateway) : JobsStopped(); !stopped.jobs.isEmpty())
        review.raise(Rule::Gateway, Error, none, NoGateway{none, stopped}, anycast);
    if (!serversWith(Gateway::Single) && !serversWith(Gateway::Pair))
        return;

    // Where each leaf is a subnet, it is also its own gateway, and adds no risk or detour.
    const Network& network = review.network;
    const std::vector<NodeIndex> domains = floodDomainOfNodes(network);
    std::vector<int> switchesIn(network.nodeCount());
    std::vector<Seconds> stretchOf(network.nodeCount());
    for (NodeIndex node = 0; node < network.switchCount(); ++node) {
        ++switchesIn[domains[node]];
        for (const LinkIndex link : network.linksFrom(node))
            if (const BundleInfo& bundle = network.bundleOf(link);
                bundle.betweenHalls && bundle.spec.overlay != Overlay::None)
                stretchOf[domains[node]] = std::max(stretchOf[domains[node]], bundle.delay);
    }
    const auto domainOfServer = [&](DeviceIndex server) { return domains[network.devices()[server].firstNode]; };
    const auto affected = [&](Gateway gateway, const auto& byDomain) {
        return review.devicesWhere([&](DeviceIndex it) {
            const Fabric& own = network.settingsOf(it);
            return network.gpusOf(it) > 0 && own.transport == Transport::Roce && own.gateway == gateway &&
                   byDomain(domainOfServer(it));
        });
    };
    if (const Place place = affected(Gateway::Single, [&](NodeIndex it) { return switchesIn[it] > 1; }))
        review.raise(Rule::Gateway, Warning, place, SingleGateway{place, review.cluster.study.reliability.switchMtbf},
                     anycast);
    for (const Place& place :
         review.alike(affected(Gateway::Pair, [&](NodeIndex it) { return stretchOf[it].value > 0; }),
                      [&](DeviceIndex it) { return stretchOf[domainOfServer(it)]; }))
        review.raise(Rule::Gateway, Warning, place, GatewayDetour{place, stretchOf[domainOfServer(place.any())] * 2},
                     anycast);
}

void checkAcceptance(Review& review) {
    const Place place = devicesWith(review, &Fabric::acceptanceTest, {AcceptanceTest::Ping, AcceptanceTest::None});
    if (!place)
        return;
    NoAcceptanceTest evidence{place};
    const QList<JobResult>& jobs = review.jobs().jobs;
    const auto largest = std::ranges::max_element(
        jobs, {}, [](const JobResult& it) { return it.timing && it.timing->busBandwidth.value > 0 ? it.gpus : 0; });
    if (largest != jobs.end() && largest->timing && largest->timing->busBandwidth.value > 0)
        evidence = {place, largest->name, largest->timing->busBandwidth};
    review.raise(Rule::NoAcceptanceTest, Warning, place, evidence,
                 review.everywhere("operations.acceptance_test", keyOf(AcceptanceTest::Bandwidth)));
}

void checkCounters(Review& review, Counters watched) {
    const Place place = devicesWith(review, &Fabric::counters, {watched});
    if (!place)
        return;
    const Network& network = review.network;
    CountersUnwatched evidence{place, network.settingsOf(place.any()).transport, watched};
    if (watched == Counters::Pauses) {
        for (LinkIndex link = 0; link < network.linkCount(); ++link)
            evidence.blindPorts.figure += network.settingsAt(network.tail(link)).counters == watched ? 1 : 0;
        evidence.lost = review.timeLostTo({Cause::Loss, Cause::Drops}, place);
    } else {
        evidence.storm = review.stormReachFrom(place);
    }
    review.raise(Rule::CountersUnwatched, Warning, place, evidence,
                 review.everywhere("operations.counters", keyOf(Counters::Both)));
}

} // namespace

void checkOperations(Review& review) {
    review.run({checkManagement, checkClocks, checkGateways, checkAcceptance});
    for (const Counters watched : {Counters::None, Counters::Pauses, Counters::Discards})
        checkCounters(review, watched);
}

} // namespace fabricast::checks
