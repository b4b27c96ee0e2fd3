#include "core/analysis/review/review.h"
#include "core/network/shape.h"

namespace fabricast {
namespace {

/// The devices whose setting has one of some values. Where that is all of them, the place is the fabric.
template <class Enum>
Place devicesWith(const Review& review, Enum Fabric::*setting, const QList<Enum>& values) {
    const auto holds = [&](DeviceIndex it) { return values.contains(review.network.settingsOf(it).*setting); };
    Place place = review.devicesWhere(holds);
    if (place && !review.devicesWhere(std::not_fn(holds)))
        place = {{{Element::Fabric}}, say("the whole fabric"), place.devices};
    return place;
}

void checkManagement(Review& review) {
    if (const Place place = devicesWith(review, &Fabric::management, {Management::InBand}))
        review.findings.append({Rule::InBandManagement,
                                Severity::Warning,
                                place.addresses,
                                say("Management of %1 is in band, so the fault that cuts a device off also shuts out "
                                    "the people who could mend it.",
                                    place.words),
                                say("Wire each management port and console to a small network of its own."),
                                {},
                                review.stormReachFrom([&](DeviceIndex it) {
                                    return review.network.settingsOf(it).management == Management::InBand;
                                })});
}

/// How quickly a pause passes from one switch to the next, at the quickest.
QString pauseHop(const Review& review) {
    std::optional<Seconds> quickest;
    for (const BundleInfo& bundle : review.network.bundles()) {
        if (const auto link = review.firstLinkOf(bundle, [&](LinkIndex it) { return review.network.isLossless(it); })) {
            const Seconds hop =
                timeToSend(review.network.settingsAt(review.network.head(*link)).xoff, bundle.rate) + bundle.delay;
            quickest = std::min(quickest.value_or(hop), hop);
        }
    }
    return quickest ? say("A pause storm can cross a hop in %1, so clocks must agree more closely than that to show "
                          "where it began.",
                          *quickest)
                    : QString();
}

void checkClocks(Review& review) {
    const QList<Change> ptp = review.everywhere("operations.time_sync", keyOf(TimeSync::Ptp));
    if (const Place place = devicesWith(review, &Fabric::timeSync, {TimeSync::None}))
        review.findings.append(
            {Rule::TimeSync, Severity::Warning, place.addresses,
             say("Nothing sets the clocks of %1, so logs and counters cannot be put in order.", place.words),
             say("Run PTP, or at the least NTP."), ptp, pauseHop(review)});
    if (const Place place = devicesWith(review, &Fabric::timeSync, {TimeSync::Ntp});
        place && !pauseHop(review).isEmpty())
        review.findings.append(
            {Rule::TimeSync, Severity::Note, place.addresses,
             say("NTP sets the clocks of %1. That is enough for logs, and seldom for tracing pauses.", place.words),
             say("Run PTP."), ptp, pauseHop(review)});
}

void checkGateways(Review& review) {
    const auto serversWith = [&](Gateway gateway) {
        return review.serversWhere(
            [&](const Fabric& it) { return it.transport == Transport::Roce && it.gateway == gateway; });
    };
    const QString fix = say("Put the gateway on every leaf, and give each NIC a route through its own.");
    const QList<Change> anycast = review.everywhere("operations.gateway", keyOf(Gateway::Anycast));
    const Place none = serversWith(Gateway::None);
    const Place single = serversWith(Gateway::Single);
    const Place pair = serversWith(Gateway::Pair);
    if (const QString stopped = none ? review.jobsStoppedBy(Rule::Gateway) : QString(); !stopped.isEmpty())
        review.findings.append({Rule::Gateway, Severity::Error, none.addresses,
                                say("The NICs of %1 have no gateway, and their job needs other subnets.", none.words),
                                fix, anycast, stopped});
    if (!single && !pair)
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
        review.findings.append({Rule::Gateway, Severity::Warning, place.addresses,
                                say("One router is the gateway of %1, so its loss cuts them off from every other "
                                    "subnet. The failure cases do not include it.",
                                    place.words),
                                fix, anycast,
                                say("A switch fails about every %1.", review.ground.study.reliability.switchMtbf)});
    for (const Place& place :
         review.alike(affected(Gateway::Pair, [&](NodeIndex it) { return stretchOf[it].value > 0; }),
                      [&](DeviceIndex it) { return stretchOf[domainOfServer(it)]; }))
        review.findings.append({Rule::Gateway, Severity::Warning, place.addresses,
                                say("The VLAN of %1 spans halls and has one active gateway, so traffic between subnets "
                                    "of the other hall crosses to it and back.",
                                    place.words),
                                fix, anycast,
                                say("That adds %1 each way, and loads the cables between the halls in both directions.",
                                    stretchOf[domainOfServer(place.any())] * 2)});
}

void checkAcceptance(Review& review) {
    const Place place = devicesWith(review, &Fabric::acceptanceTest, {AcceptanceTest::Ping, AcceptanceTest::None});
    if (!place)
        return;
    Finding finding{Rule::NoAcceptanceTest,
                    Severity::Warning,
                    place.addresses,
                    say("Bandwidth is not tested on %1 before use. A slow link or a misplaced NIC passes a ping, and "
                        "sets the pace of its whole job.",
                        place.words),
                    say("Run nccl-tests across all servers before acceptance, and hold the log against this design."),
                    review.everywhere("operations.acceptance_test", keyOf(AcceptanceTest::Bandwidth))};
    const QList<JobResult>& jobs = review.jobs().jobs;
    const auto largest = std::ranges::max_element(
        jobs, {}, [](const JobResult& it) { return it.timing && it.timing->busBandwidth.value > 0 ? it.gpus : 0; });
    if (largest != jobs.end() && largest->timing && largest->timing->busBandwidth.value > 0)
        finding.consequence =
            say("Nobody will know whether job %1 gets the bus bandwidth of %2 that this design predicts.",
                largest->name, largest->timing->busBandwidth);
    review.findings.append(finding);
}

QString unseenDiscards(const Review& review) {
    int ports = 0;
    for (LinkIndex link = 0; link < review.network.linkCount(); ++link)
        if (review.network.settingsAt(review.network.tail(link)).counters == Counters::Pauses)
            ++ports;
    return counted(ports, "%1 port can drop packets unseen.", "%1 ports can drop packets unseen.");
}

void checkCounters(Review& review, Counters watched) {
    const Place place = devicesWith(review, &Fabric::counters, {watched});
    if (!place)
        return;
    const bool ethernet = review.network.settingsOf(place.any()).transport == Transport::Roce;
    const QString fix =
        say(!ethernet ? "Collect PortXmitWait and PortXmitDiscards for each port, and alert when they rise."
                      : "Collect pause and discard counters for each port and priority, and alert when they rise.");
    const QList<Change> both = review.everywhere("operations.counters", keyOf(Counters::Both));
    review.findings.append(
        {Rule::CountersUnwatched, Severity::Warning, place.addresses,
         say(!ethernet ? "Waits for credits and discards are not both watched on %1, so congestion or a bad cable "
                         "shows only as a slow job."
             : watched == Counters::Pauses
                 ? "Nobody watches the discards of %1, so short headroom or a bad cable shows only as a slow job."
             : watched == Counters::Discards
                 ? "Nobody watches the pauses of %1, so a slow receiver, which no watchdog catches, shows only as a "
                   "slow job."
                 : "Nobody watches the pauses or discards of %1, so congestion shows only as a slow job.",
             place.words),
         fix, both,
         watched == Counters::Pauses
             ? inTurn({unseenDiscards(review), review.timeLostTo({Cause::Loss, Cause::Drops}, place.addresses)})
             : review.stormReachFrom(
                   [&](DeviceIndex it) { return review.network.settingsOf(it).counters == watched; })});
}

} // namespace

void checkOperations(Review& review) {
    checkManagement(review);
    checkClocks(review);
    checkGateways(review);
    checkAcceptance(review);
    for (const Counters watched : {Counters::None, Counters::Pauses, Counters::Discards})
        checkCounters(review, watched);
}

} // namespace fabricast
