#include "core/analysis/burst/capacity.h"
#include "core/analysis/review/alone.h"
#include "core/analysis/review/review.h"
#include "core/analysis/review/waiving.h"
#include "core/model/design/circuit.h"

namespace fabricast::checks {
namespace {

Address circuitAddress(const CircuitId& name) {
    return {Element::Circuit, name.text};
}

bool isOnSale(const Circuit& circuit) {
    return std::ranges::any_of(cloud::portsOf(circuit), [&](const cloud::Port& port) {
        const double ports = circuit.rate / port.rate;
        return std::abs(ports - std::round(ports)) < 1e-9 && ports > 0.5 && ports < port.mostAggregated + 0.5;
    });
}

void checkOffer(Review& review, const CircuitId& name, const Circuit& circuit) {
    const auto raise = [&](Severity severity, const auto& evidence, const char* key, double value) {
        review.raise(Rule::CircuitUnoffered, severity, {circuitAddress(name)}, evidence,
                     {{circuitAddress(name), key, value}});
    };
    const auto ports = cloud::portsOf(circuit);
    if (!ports.empty() && !isOnSale(circuit)) {
        const auto above = std::ranges::find_if(ports, [&](const cloud::Port& it) { return it.rate >= circuit.rate; });
        const Gbps rate = (above == ports.end() ? ports.back() : *above).rate;
        raise(Error, RateNotSold{name, circuit.kind, circuit.rate, rate}, "gbps", rate.value);
    }
    const int largest = ports.empty() ? 1500 : defaultCloud().largestDirectMtu;
    if (circuit.mtu > largest && circuit.encryption != Encryption::Ipsec)
        raise(Warning, CircuitMtuTooLarge{name, circuit.mtu, largest}, "mtu_bytes", largest);
    const Milliseconds least = Circuit().bfdInterval;
    if (!ports.empty() && usesBfd(circuit, review.option.fabric.detection) && circuit.bfdInterval < least)
        raise(Warning, BfdTooFrequent{name, circuit.bfdInterval, least, least * defaultCloud().bfdMisses}, "bfd_ms",
              least.value);
}

void checkFailover(Review& review, const CircuitId& name, const Circuit& circuit) {
    const Seconds time = failoverTime(circuit, review.option.fabric.detection);
    const Milliseconds interval =
        cloud::portsOf(circuit).empty() ? circuit.bfdInterval : std::max(circuit.bfdInterval, Circuit().bfdInterval);
    const Seconds withBfd = interval * defaultCloud().bfdMisses;
    // The shortest hold time, 3 s, is about as good as BFD.
    if (circuit.role != CircuitRole::Active || review.option.circuits.size() < 2 || time <= withBfd * 10)
        return;
    review.raise(
        Rule::SlowFailover, Warning, {circuitAddress(name)},
        SlowFailover{name, circuit.kind == CircuitKind::Internet, time, withBfd},
        {{circuitAddress(name), "failover", keyOf(Failover::Bfd)}, {circuitAddress(name), "bfd_ms", interval.value}});
}

void checkTunnels(Review& review, const CircuitId& name, const Circuit& circuit) {
    constexpr int mostTunnels = 64;
    constexpr double nearlyAll = 0.95;
    const Burst& burst = review.cluster.study.burst;
    const auto usableWith = [&](int tunnels) {
        Circuit wider = circuit;
        wider.tunnels = tunnels;
        return capacityOf(name, wider, burst, burst.flows).usable;
    };
    const Gbps enough = usableWith(mostTunnels) * nearlyAll;
    int tunnels = circuit.tunnels;
    while (tunnels < mostTunnels && usableWith(tunnels) < enough)
        ++tunnels;
    if (tunnels > circuit.tunnels)
        review.raise(Rule::TunnelLimit, Note, {circuitAddress(name)},
                     TunnelLimit{name, capacityOf(name, circuit, burst, burst.flows).limit, tunnels,
                                 usableWith(circuit.tunnels), usableWith(tunnels)},
                     {{circuitAddress(name), "tunnels", static_cast<double>(tunnels)}});
}

void checkGateway(Review& review, const CircuitId& name, const Circuit& circuit) {
    const Study& study = review.cluster.study;
    if (gatewayPriceOf(circuit).value == 0 || circuit.ingressPrice != MoneyPerGb(0) ||
        circuit.role != CircuitRole::Active || burstsPerMonth(study.burst) == 0)
        return;
    review.raise(Rule::GatewayUnpriced, Note, {circuitAddress(name)},
                 GatewayUnpriced{name, review.shown(Money(1000 * defaultCloud().transitGateway.value))},
                 {{circuitAddress(name), "ingress_per_gb", {}}});
}

void checkRepeats(Review& review) {
    constexpr Hours longestMonth{31 * 24};
    const Burst& burst = review.cluster.study.burst;
    const Hours length = burst.sample * static_cast<double>(demandOf(burst).toCloud.size());
    const double times = burstsPerMonth(burst);
    if (length * times <= longestMonth * 1.01)
        return;
    const double most = cloud::timesInMonth(length);
    review.raise(Rule::BurstsOverlap, Warning, Element::Burst, BurstsOverlap{Number(times), length, Number(most)},
                 {{{Element::Burst}, "bursts_per_month", most}});
}

std::optional<Finding> overloadOf(const BurstResult& carried) {
    if (carried.verdict != Verdict::DoesNotFit)
        return std::nullopt;
    const bool back = carried.backIsFuller;
    return Finding{Rule::BurstUnserved,
                   Error,
                   {{Element::Burst}},
                   BurstOverload{back, back ? carried.back.peak : carried.peak,
                                 back ? carried.back.usable : carried.usable, Share(carried.servedShare)}};
}

/// Queues and jitter make some requests late, which is a figure. Distance alone can make most of them late.
std::optional<Finding> latenessOf(const CloudPath& path, Milliseconds target) {
    Gbps late;
    QList<CircuitId> names;
    for (const CircuitResult& circuit : path.circuits) {
        if (circuit.terms.roundTrip > target) {
            late += circuit.usable;
            names.append(circuit.name);
        }
    }
    if (late * 2 <= path.toCloud)
        return std::nullopt;
    return Finding{
        Rule::BurstUnserved, Error, {{Element::Burst}}, BurstTooFar{names, target, Share(late / path.toCloud)}};
}

} // namespace

std::optional<Finding> unservedBurstIn(const Cluster& cluster) {
    const Burst& burst = cluster.study.burst;
    // With no active circuit, `single-circuit` is the error.
    if (burst.isEmpty() || std::ranges::count(cluster.option.circuits, CircuitRole::Active, &Circuit::role) == 0)
        return std::nullopt;
    const Option option = besideReplication(cluster);
    const auto carried = carryBurst(burst, option);
    if (!carried)
        return std::nullopt;
    auto finding = overloadOf(*carried);
    if (!finding && burst.latencyTarget && carried->peakShare > 0)
        finding = latenessOf(cloudPathOf(option, burst), *burst.latencyTarget);
    if (finding)
        finding->waiver = waiverFor(*finding, cluster.study, cluster.option.name);
    return finding;
}

void checkCloudPath(Review& review) {
    for (const auto& [name, circuit] : review.option.circuits.asKeyValueRange())
        checkOffer(review, name, circuit);
    if (review.cluster.study.burst.isEmpty())
        return;
    checkRepeats(review);
    if (const auto unserved = unservedBurstIn(review.cluster))
        review.findings.push_back(*unserved);
    for (const auto& [name, circuit] : review.option.circuits.asKeyValueRange()) {
        checkFailover(review, name, circuit);
        if (circuit.encryption == Encryption::Ipsec) {
            checkTunnels(review, name, circuit);
            checkGateway(review, name, circuit);
        }
    }
}

} // namespace fabricast::checks
