#include "core/analysis/burst/capacity.h"
#include "core/analysis/review/alone.h"
#include "core/analysis/review/review.h"
#include "core/analysis/review/waiving.h"
#include "core/analysis/words/burst_words.h"
#include "core/model/design/circuit.h"
#include "core/model/study/waivers.h"

namespace fabricast {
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
    const auto raise = [&](const QString& message, const QString& fix, const char* key, double value,
                           const QString& consequence, Severity severity = Severity::Warning) {
        review.findings.append({Rule::CircuitUnoffered,
                                severity,
                                {circuitAddress(name)},
                                message,
                                fix,
                                {{circuitAddress(name), key, value}},
                                consequence});
    };
    const auto ports = cloud::portsOf(circuit);
    if (!ports.empty() && !isOnSale(circuit)) {
        const auto above = std::ranges::find_if(ports, [&](const cloud::Port& it) { return it.rate >= circuit.rate; });
        const Gbps rate = (above == ports.end() ? ports.back() : *above).rate;
        raise(say("AWS sells no %1 of %2, which %3 is.", labelOf(circuit.kind), circuit.rate, name),
              say("Choose %1, or draw several circuits.", rate), "gbps", rate.value,
              say("The figures are for a circuit of %1 that cannot be ordered.", circuit.rate), Severity::Error);
    }
    const int largest = ports.empty() ? 1500 : defaultCloud().largestDirectMtu;
    if (circuit.mtu > largest && circuit.encryption != Encryption::Ipsec)
        raise(say("%1 has an MTU of %2 bytes, and its path carries at most %3.", name, circuit.mtu, largest),
              say("Set its MTU to %1.", largest), "mtu_bytes", largest,
              say("Packets above %1 bytes would be split or dropped, so the usable rate is too high.", largest));
    const Milliseconds least = Circuit().bfdInterval;
    if (!ports.empty() && usesBfd(circuit, review.option.fabric.detection) && circuit.bfdInterval < least)
        raise(say("%1 sends BFD every %2, and AWS accepts no less than %3.", name, circuit.bfdInterval, least),
              say("Set the interval to %1.", least), "bfd_ms", least.value,
              say("A failover will take %1.", least * defaultCloud().bfdMisses));
}

void checkFailover(Review& review, const CircuitId& name, const Circuit& circuit) {
    const Seconds time = failoverTime(circuit, review.option.fabric.detection);
    const Milliseconds interval =
        cloud::portsOf(circuit).empty() ? circuit.bfdInterval : std::max(circuit.bfdInterval, Circuit().bfdInterval);
    const Seconds withBfd = interval * defaultCloud().bfdMisses;
    // The shortest hold time, 3 s, is about as good as BFD.
    if (circuit.role != CircuitRole::Active || review.option.circuits.size() < 2 || time <= withBfd * 10)
        return;
    review.findings.append(
        {Rule::SlowFailover,
         Severity::Warning,
         {circuitAddress(name)},
         say("If %1 fails beyond your own link, traffic stays on it until BGP's hold time runs out.", name),
         say(circuit.kind == CircuitKind::Internet ? "Run BFD with the carrier."
                                                   : "Turn BFD on at your router. AWS has it on already."),
         {{circuitAddress(name), "failover", keyOf(Failover::Bfd)}, {circuitAddress(name), "bfd_ms", interval.value}},
         say("Each failure loses its traffic for %1, against %2 with BFD.", time, withBfd)});
}

void checkTunnels(Review& review, const CircuitId& name, const Circuit& circuit) {
    constexpr int mostTunnels = 64;
    constexpr double nearlyAll = 0.95;
    const Burst& burst = review.ground.study.burst;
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
        review.findings.append(
            {Rule::TunnelLimit,
             Severity::Note,
             {circuitAddress(name)},
             say("%1 is held below its line rate by IPsec: %2.", name,
                 wordsFor(capacityOf(name, circuit, burst, burst.flows).limit)),
             say("Spread the traffic over %1 tunnels with a transit gateway and ECMP, or encrypt with TLS.", tunnels),
             {{circuitAddress(name), "tunnels", static_cast<double>(tunnels)}},
             say("It carries %1, and would carry %2.", usableWith(circuit.tunnels), usableWith(tunnels))});
}

void checkGateway(Review& review, const CircuitId& name, const Circuit& circuit) {
    const Study& study = review.ground.study;
    if (gatewayPriceOf(circuit).value == 0 || circuit.ingressPrice != MoneyPerGb(0) ||
        circuit.role != CircuitRole::Active || burstsPerMonth(study.burst) == 0)
        return;
    review.findings.append(
        {Rule::GatewayUnpriced,
         Severity::Note,
         {circuitAddress(name)},
         say("On AWS, several tunnels or a large one need a transit gateway, and %1 has no price for it.", name),
         say("Clear its price for data in, unless the tunnels end on your own gateway."),
         {{circuitAddress(name), "ingress_per_gb", {}}},
         say("The cost leaves out %1 for each TB that goes to the cloud.",
             study.economics.shown().text(Money(1000 * defaultCloud().transitGateway.value)))});
}

void checkRepeats(Review& review) {
    constexpr Hours longestMonth{31 * 24};
    const Burst& burst = review.ground.study.burst;
    const Hours length = burst.sample * static_cast<double>(demandOf(burst).toCloud.size());
    const double times = burstsPerMonth(burst);
    if (length * times <= longestMonth * 1.01)
        return;
    const double most = cloud::timesInMonth(length);
    review.findings.append({Rule::BurstsOverlap,
                            Severity::Warning,
                            {{Element::Burst}},
                            say("%1 bursts of %2 each do not fit in a month.", formatNumber(times, Unit::None), length),
                            say("Set the bursts a month to %1 or fewer.", formatNumber(most, Unit::None)),
                            {{{Element::Burst}, "bursts_per_month", most}},
                            say("The transfer is counted at least %1 over.", formatNumber(times / most, Unit::Ratio))});
}

std::optional<Finding> overloadOf(const BurstResult& carried) {
    if (carried.verdict != Verdict::DoesNotFit)
        return std::nullopt;
    return Finding{Rule::BurstUnserved,
                   Severity::Error,
                   {{Element::Burst}},
                   carried.backIsFuller
                       ? say("The burst's answers peak at %1, and the active circuits bring back %2.",
                             carried.back.peak, carried.back.usable)
                       : say("The burst peaks at %1, and the active circuits carry %2.", carried.peak, carried.usable),
                   say("Order faster circuits or more of them, or waive this if the rest can wait."),
                   {},
                   say("%1 of the demand is served as it comes.", percent(carried.servedShare))};
}

/// Queues and jitter make some requests late, which is a figure. Distance alone can make most of them late.
std::optional<Finding> latenessOf(const CloudPath& path, Milliseconds target) {
    Gbps late;
    QStringList names;
    for (const CircuitResult& circuit : path.circuits) {
        if (circuit.terms.roundTrip > target) {
            late += circuit.usable;
            names.append(circuit.name.text);
        }
    }
    if (late * 2 <= path.toCloud)
        return std::nullopt;
    return Finding{Rule::BurstUnserved,
                   Severity::Error,
                   {{Element::Burst}},
                   say("With no queue at all, a round trip over %1 takes longer than the target of %2.",
                       listedBriefly(names), target),
                   say("Choose a nearer region or a more direct circuit, or allow more time."),
                   {},
                   say("%1 of the requests go that way.", percent(late / path.toCloud))};
}

} // namespace

std::optional<Finding> unservedBurstIn(const Groundwork& ground) {
    const Burst& burst = ground.study.burst;
    // With no active circuit, `single-circuit` is the error.
    if (burst.isEmpty() || std::ranges::count(ground.option.circuits, CircuitRole::Active, &Circuit::role) == 0)
        return std::nullopt;
    const Option option = besideReplication(ground);
    const auto carried = carryBurst(burst, option);
    if (!carried)
        return std::nullopt;
    auto finding = overloadOf(*carried);
    if (!finding && burst.latencyTarget && carried->peakShare > 0)
        finding = latenessOf(cloudPathOf(option, burst), *burst.latencyTarget);
    for (const Waiver& waiver : waiversIn(ground.study, ground.option.name))
        if (finding && !finding->waiver && accepts(waiver, *finding))
            finding->waiver = waiver;
    return finding;
}

void checkCloudPath(Review& review) {
    for (const auto& [name, circuit] : review.option.circuits.asKeyValueRange())
        checkOffer(review, name, circuit);
    if (review.ground.study.burst.isEmpty())
        return;
    checkRepeats(review);
    if (const auto unserved = unservedBurstIn(review.ground))
        review.findings.append(*unserved);
    for (const auto& [name, circuit] : review.option.circuits.asKeyValueRange()) {
        checkFailover(review, name, circuit);
        if (circuit.encryption == Encryption::Ipsec) {
            checkTunnels(review, name, circuit);
            checkGateway(review, name, circuit);
        }
    }
}

} // namespace fabricast
