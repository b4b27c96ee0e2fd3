#include "core/model/design/circuit.h"

namespace fabricast {
namespace {

/// An assumption: $3,000 a month for 10G, and about three times as much for each tenfold rate.
Money carrierPrice(Gbps rate) {
    return Money(3000 * std::sqrt(rate / Gbps(10)));
}

/// A tunnel that is faster than any which the cloud sells ends on the customer's own gateway.
bool usesCloudTunnels(const Circuit& circuit) {
    return circuit.encryption == Encryption::Ipsec && circuit.tunnelRate <= defaultCloud().largeTunnel.rate;
}

Money tunnelFees(const Circuit& circuit) {
    if (!usesCloudTunnels(circuit))
        return {};
    const int connections = (circuit.tunnels + 1) / 2;                               // each has two tunnels
    const int attachments = gatewayPriceOf(circuit).value > 0 ? connections + 1 : 0; // and the cloud's own network
    const cloud::Tunnel sold = circuit.tunnelRate > defaultCloud().standardTunnel.rate ? defaultCloud().largeTunnel
                                                                                       : defaultCloud().standardTunnel;
    return Money(cloud::hoursInMonth * (connections * sold.hourly + attachments * defaultCloud().attachmentHourly));
}

std::optional<int> packetLimit(Gbps tunnelRate) {
    for (const cloud::Tunnel tunnel : {defaultCloud().standardTunnel, defaultCloud().largeTunnel})
        if (tunnelRate <= tunnel.rate)
            return tunnel.packets;
    return std::nullopt;
}

} // namespace

std::span<const cloud::Port> cloud::portsOf(const Circuit& circuit) {
    if (circuit.kind == CircuitKind::Internet)
        return {};
    const auto& ports =
        circuit.kind == CircuitKind::DirectHosted ? defaultCloud().hostedPorts : defaultCloud().dedicatedPorts;
    return {ports.constData(), static_cast<std::size_t>(ports.size())};
}

Money portPriceOf(const Circuit& circuit) {
    // A rate between those on sale takes the next port up, or a group of dedicated ports if they cost less.
    const auto ports = cloud::portsOf(circuit);
    std::optional<double> hourly;
    for (const cloud::Port& port : ports) {
        const double count = std::ceil(circuit.rate / port.rate);
        if (count <= port.mostAggregated || &port == &ports.back())
            hourly = std::min(hourly.value_or(count * port.hourly), count * port.hourly);
    }
    return Money(cloud::hoursInMonth * hourly.value_or(0));
}

MoneyPerGb gatewayPriceOf(const Circuit& circuit) {
    return usesCloudTunnels(circuit) && (circuit.tunnels > 1 || circuit.tunnelRate > defaultCloud().standardTunnel.rate)
               ? defaultCloud().transitGateway
               : MoneyPerGb(0);
}

CircuitTerms termsOf(const Circuit& circuit) {
    // Delay, loss and availability are assumptions about a regional path.
    const bool internet = circuit.kind == CircuitKind::Internet;
    return {.roundTrip = circuit.roundTrip.value_or(Milliseconds(internet ? 25 : 15)),
            .jitter = circuit.jitter.value_or(Milliseconds(internet ? 8 : 0.5)),
            .loss = circuit.loss.value_or(internet ? 1e-3 : 1e-6),
            .availability = circuit.availability.value_or(internet ? 0.995 : 0.999),
            .monthly = circuit.monthly.value_or(portPriceOf(circuit) + carrierPrice(circuit.rate)),
            .egressPrice = circuit.egressPrice.value_or(
                (internet ? defaultCloud().internetEgress.first().price : defaultCloud().directEgress) +
                gatewayPriceOf(circuit)),
            .tunnelPackets = circuit.tunnelPackets ? circuit.tunnelPackets : packetLimit(circuit.tunnelRate),
            .ingressPrice = circuit.ingressPrice.value_or(gatewayPriceOf(circuit)),
            .tunnelsMonthly = tunnelFees(circuit)};
}

Circuit withTerms(Circuit circuit) {
    const CircuitTerms terms = termsOf(circuit);
    circuit.roundTrip = terms.roundTrip;
    circuit.jitter = terms.jitter;
    circuit.loss = terms.loss;
    circuit.availability = terms.availability;
    circuit.monthly = terms.monthly;
    circuit.tunnelPackets = terms.tunnelPackets;
    circuit.ingressPrice = terms.ingressPrice;
    // No one price stands for the Internet's tiers.
    if (circuit.kind != CircuitKind::Internet)
        circuit.egressPrice = terms.egressPrice;
    return circuit;
}

bool usesBfd(const Circuit& circuit, Detection ofFabric) {
    return circuit.failover == Failover::Bfd || (circuit.failover == Failover::AsFabric && ofFabric == Detection::Bfd);
}

Seconds failoverTime(const Circuit& circuit, Detection ofFabric) {
    return usesBfd(circuit, ofFabric) ? Seconds(circuit.bfdInterval * defaultCloud().bfdMisses) : circuit.holdTime;
}

} // namespace fabricast
