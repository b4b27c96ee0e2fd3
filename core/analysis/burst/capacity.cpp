#include "core/analysis/burst/capacity.h"

#include "core/base/sum.h"
#include "core/model/design/circuit.h"
#include "core/network/wire.h"

namespace fabricast {
namespace {

constexpr int tcpHeaders = 52;  // IP 20, TCP 20, timestamps 12
constexpr int macsecBytes = 32; // IEEE 802.1AE: tag 16, check value 16
constexpr int internetMtu = 1500;

struct Ceiling {
    Gbps rate;
    CircuitLimit cause;
};

Ceiling lowerOf(const Ceiling& a, const Ceiling& b) {
    return b.rate < a.rate ? b : a;
}

class CircuitLimits {
public:
    CircuitLimits(const Circuit& circuit, const Burst& burst)
        : m_circuit(circuit), m_terms(termsOf(circuit)), m_ipsec(circuit.encryption == Encryption::Ipsec) {
        const int wrapping = m_ipsec ? internetMtu - circuit.tunnelMtu : 0;
        const int largest = (m_ipsec ? std::min(circuit.mtu, internetMtu) : circuit.mtu) - wrapping;
        const int packet = std::min(burst.packet.value_or(largest), largest);
        m_payload = packet - tcpHeaders;
        m_efficiency =
            (1 - m_terms.loss) * m_payload /
            (packet + wrapping + ethernetFraming + (circuit.encryption == Encryption::Macsec ? macsecBytes : 0));
    }

    [[nodiscard]] Ceiling ofLine(Gbps other) const {
        if (other >= m_circuit.rate)
            return {Gbps(0), {Kind::Filled}};
        return {(m_circuit.rate - other) * m_efficiency, {Kind::Headers, other, m_efficiency}};
    }

    [[nodiscard]] Ceiling ofOneFlow() const {
        Ceiling least{m_circuit.flowRate * m_efficiency, {Kind::FlowRate, m_circuit.flowRate}};
        if (m_terms.loss > 0) {
            // Mathis, Semke, Mahdavi and Ott (1997): a TCP flow sends √(3 ÷ 2p) packets in each round trip.
            const Gbps rate = payloadOf(std::sqrt(1.5 / m_terms.loss) / m_terms.roundTrip.base());
            least = lowerOf(least, {rate, {Kind::Loss, rate, m_terms.loss}});
        }
        return least;
    }

    /// What limits the flows in either direction, however empty the line.
    [[nodiscard]] Ceiling ofFlows(double flows) const {
        Ceiling each = ofOneFlow();
        each.rate = each.rate * flows;
        return m_ipsec ? lowerOf(ofTunnels(flows), each) : each;
    }

private:
    using Kind = CircuitLimit::Kind;

    [[nodiscard]] Gbps payloadOf(double packetsPerSecond) const { return GBps(m_payload * packetsPerSecond / 1e9); }

    [[nodiscard]] Ceiling ofTunnels(double flows) const {
        // Each flow is hashed to one tunnel, so a few flows leave some idle.
        const int count = m_circuit.tunnels;
        const double used = std::min(flows, count * (1 - std::pow(1 - 1.0 / count, flows)));
        const auto inUse = used < 0.99 * count && flows >= 1 ? std::optional(used) : std::nullopt;
        const Ceiling byRate{m_circuit.tunnelRate * used * m_efficiency,
                             {Kind::TunnelRate, m_circuit.tunnelRate, 0, 0, count, inUse}};
        if (!m_terms.tunnelPackets)
            return byRate;
        return lowerOf(byRate, {payloadOf(used * *m_terms.tunnelPackets * (1 - m_terms.loss)),
                                {Kind::TunnelPackets, {}, 0, *m_terms.tunnelPackets, count, inUse}});
    }

    const Circuit& m_circuit;
    CircuitTerms m_terms;
    bool m_ipsec;
    double m_payload = 0;
    double m_efficiency = 0;
};

} // namespace

CircuitResult capacityOf(const CircuitId& name, const Circuit& circuit, const Burst& burst, double flows) {
    const CircuitLimits limits(circuit, burst);
    const Ceiling ofFlows = limits.ofFlows(flows);
    const Ceiling out = lowerOf(limits.ofLine(circuit.otherTraffic), ofFlows);
    const Ceiling back = lowerOf(limits.ofLine(circuit.otherReturn), ofFlows);
    return {.name = name,
            .active = circuit.role == CircuitRole::Active,
            .line = circuit.rate,
            .usable = out.rate,
            .limit = out.cause,
            .returnUsable = back.rate,
            .returnLimit = back.cause,
            .perFlow = std::min(out.rate, limits.ofFlows(1).rate),
            .terms = termsOf(circuit)};
}

CloudPath cloudPathOf(const Option& option, const Burst& burst, const QList<CircuitId>& down) {
    const auto isActive = [&](const CircuitId& name) { return option.circuits[name].role == CircuitRole::Active; };
    const bool failedOver = std::ranges::any_of(down, isActive);
    QList<CircuitId> names = option.circuits.keys();
    names.removeIf([&](const CircuitId& name) { return down.contains(name) || !(failedOver || isActive(name)); });
    const Gbps line = sumOf(names, [&](const CircuitId& name) { return option.circuits[name].rate; });
    CloudPath path;
    for (const CircuitId& name : std::as_const(names)) {
        const Circuit circuit = option.circuits[name];
        path.circuits.append(capacityOf(name, circuit, burst, burst.flows * (circuit.rate / line)));
        path.toCloud += path.circuits.last().usable;
        path.fromCloud += path.circuits.last().returnUsable;
    }
    return path;
}

Money egressCharge(const Option& option, const CloudPath& path, Gigabytes volume) {
    if (path.fromCloud.value <= 0)
        return {};
    Money charge;
    Gigabytes atListPrice; // the tiers count all that an account sends to the Internet
    for (const CircuitResult& it : path.circuits) {
        const Circuit circuit = option.circuits[it.name];
        const Gigabytes own = volume * (it.returnUsable / path.fromCloud);
        const bool tiered = circuit.kind == CircuitKind::Internet && !circuit.egressPrice;
        atListPrice += tiered ? own : Gigabytes(0);
        charge += Money(own.value * (tiered ? gatewayPriceOf(circuit) : it.terms.egressPrice).value);
    }
    return charge + defaultCloud().internetEgressCharge(atListPrice);
}

Money ingressCharge(const CloudPath& path, Gigabytes volume) {
    Money charge;
    for (const CircuitResult& it : path.circuits)
        if (it.usable.value > 0)
            charge += Money(volume.value * (it.usable / path.toCloud) * it.terms.ingressPrice.value);
    return charge;
}

} // namespace fabricast
