#include "core/model/design/cloud_terms.h"

#include "core/base/number_style.h"
#include "core/base/text.h"

namespace fabricast::cloud {
namespace {

/// List prices are in US dollars, whatever the study's currency.
QString dollars(double amount) {
    const int decimals = std::abs(std::remainder(amount, 0.01)) > 1e-6 ? 3 : 2;
    return say("%1%2", QString('$'), withLocalMarks(QString::number(amount, 'f', decimals)));
}

QString portPrices(CircuitKind kind) {
    QStringList prices;
    for (const Port& port : portsOf(kind))
        prices.append(say("%1 %2", port.rate, dollars(port.hourly)));
    return prices.join(", ");
}

QString tierPrices() {
    QStringList prices;
    for (const Tier& tier : internetEgress)
        prices.append(tier.from.value == 0 ? dollars(tier.price.value)
                                           : say("%1 from %2", dollars(tier.price.value), tier.from));
    return prices.join(", ");
}

QString limitsOf(Tunnel tunnel) {
    return say("%1, %2 packets a second", tunnel.rate, tunnel.packets);
}

} // namespace

double timesInMonth(Hours length) {
    return QString::number(hoursInMonth / length.value, 'g', 3).toDouble();
}

std::span<const Port> portsOf(CircuitKind kind) {
    static constexpr Port hosted[] = {{Gbps(0.05), 0.03}, {Gbps(0.1), 0.06}, {Gbps(0.2), 0.08}, {Gbps(0.3), 0.12},
                                      {Gbps(0.4), 0.16},  {Gbps(0.5), 0.20}, {Gbps(1), 0.33},   {Gbps(2), 0.66},
                                      {Gbps(5), 1.65},    {Gbps(10), 2.48},  {Gbps(25), 6.20}};
    static constexpr Port dedicated[] = {{Gbps(1), 0.30}, {Gbps(10), 2.25}, {Gbps(100), 22.50}, {Gbps(400), 85}};
    if (kind == CircuitKind::Internet)
        return {};
    return kind == CircuitKind::DirectHosted ? std::span<const Port>(hosted) : dedicated;
}

Money internetEgressCharge(Gigabytes volume) {
    Money charge;
    MoneyPerGb before;
    for (const Tier& tier : internetEgress) {
        charge += Money(std::max(0.0, (volume - tier.from).value) * (tier.price - before).value);
        before = tier.price;
    }
    return charge;
}

QList<Term> cloudTerms() {
    const Circuit usual;
    const QString prices = say("AWS's price page, as quoted in github.com/0-draft/cross-connect");
    const QString guide = say("Direct Connect User Guide");
    const QString september = say("September 2026");
    const QString read = say("read in December 2026");
    return {
        {say("Hosted port, an hour"), portPrices(CircuitKind::DirectHosted), "monthly", prices, september, true},
        {say("Dedicated port, an hour"), portPrices(CircuitKind::DirectDedicated), "monthly", prices, september, true},
        {say("A GB out by Direct Connect"), dollars(directEgress.value), "egress_per_gb", prices, september, true},
        {say("A GB out to the Internet"), tierPrices(), "egress_per_gb",
         say("AWS's price list, as quoted in public repositories"), read, true},
        {say("A GB in"), say("Free, or %1 through a transit gateway", dollars(transitGateway.value)), "ingress_per_gb",
         prices, september, true},
        {say("VPN connection, an hour"),
         say("%1, or %2 with large tunnels; %3 for each attachment to a transit gateway",
             dollars(standardTunnel.hourly), dollars(largeTunnel.hourly), dollars(attachmentHourly)),
         "tunnels", say("AWS's price list, as quoted in public repositories"), say("November 2026"), true},
        {say("Standard IPsec tunnel"), limitsOf(standardTunnel), "tunnel_gbps", say("AWS's networking blog"), read},
        {say("Large IPsec tunnel"), limitsOf(largeTunnel), "tunnel_pps",
         say("AWS's agent toolkit for the rate; summaries of the VPN quotas for the packets"), read, true},
        {say("Tunnel MTU"), say("%1 bytes", usual.tunnelMtu), "tunnel_mtu_bytes", say("Site-to-Site VPN User Guide"),
         "2023"},
        {say("One flow"), toText(usual.flowRate), "flow_gbps", say("EC2 User Guide"), read},
        {say("Direct Connect MTU"), say("Up to %1 bytes", largestDirectMtu), "mtu_bytes", guide, say("June 2023")},
        {say("MACsec"), say("Dedicated ports from %1", leastMacsecRate), "encryption", guide, say("June 2023")},
        {say("BGP hold time"), toText(usual.holdTime), "hold_s", guide, say("June 2023")},
        {say("BFD"), say("%1 × %2", usual.bfdInterval, bfdMisses), "bfd_ms", guide, say("June 2023")},
        {say("SLA, hosted"), say("None"), "sla_share", say("Direct Connect SLA (a later summary shows no change)"),
         say("January 2019")},
        {say("SLA, dedicated"),
         say("%1; %2 at two locations; %3 with two at each", percent(singleSla), percent(twoLocationSla),
             percent(redundantSla)),
         "sla_share", say("Direct Connect SLA, as summarised in github.com/0-draft/cross-connect"), say("July 2026"),
         true},
        {say("SLA, VPN"), say("%1, for AWS's end alone", percent(vpnSla)), "sla_share", say("Site-to-Site VPN SLA"),
         say("May 2022")}};
}

} // namespace fabricast::cloud
