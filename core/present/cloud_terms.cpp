#include "core/present/cloud_terms.h"

#include "core/base/number_style.h"
#include "core/base/text.h"

namespace fabricast::cloud {
namespace {

/// List prices are in US dollars, whatever the study's currency.
QString dollars(double amount) {
    const int decimals = std::abs(std::remainder(amount, 0.01)) > 1e-6 ? 3 : 2;
    return say("%1%2", QString('$'), withLocalMarks(QString::number(amount, 'f', decimals)));
}

QString portPrices(const QList<Port>& ports) {
    return textsOf(ports, [](const Port& it) { return say("%1 %2", it.rate, dollars(it.hourly)); }).join(", ");
}

QString tierPrices(const QList<Tier>& tiers) {
    QStringList prices;
    for (const Tier& tier : tiers)
        prices.append(tier.from.value == 0 ? dollars(tier.price.value)
                                           : say("%1 from %2", dollars(tier.price.value), tier.from));
    return prices.join(", ");
}

QString limitsOf(Tunnel tunnel) {
    return say("%1, %2 packets a second", tunnel.rate, tunnel.packets);
}

} // namespace

QList<Term> cloudTerms(const Cloud& provider) {
    QList<Term> terms;
    const auto add = [&](const char* cited, const char* setting, const QString& what, const QString& value) {
        const Citation citation = provider.sources[cited];
        terms.append({what, value, setting, say(catalogText(qUtf8Printable(citation.source))),
                      say(catalogText(qUtf8Printable(citation.date))), citation.secondHand});
    };
    add("hosted_ports", "monthly", say("Hosted port, an hour"), portPrices(provider.hostedPorts));
    add("dedicated_ports", "monthly", say("Dedicated port, an hour"), portPrices(provider.dedicatedPorts));
    add("direct_egress", "egress_per_gb", say("A GB out by Direct Connect"), dollars(provider.directEgress.value));
    add("internet_egress", "egress_per_gb", say("A GB out to the Internet"), tierPrices(provider.internetEgress));
    add("ingress", "ingress_per_gb", say("A GB in"),
        say("Free, or %1 through a transit gateway", dollars(provider.transitGateway.value)));
    add("vpn_prices", "tunnels", say("VPN connection, an hour"),
        say("%1, or %2 with large tunnels; %3 for each attachment to a transit gateway",
            dollars(provider.standardTunnel.hourly), dollars(provider.largeTunnel.hourly),
            dollars(provider.attachmentHourly)));
    add("standard_tunnel", "tunnel_gbps", say("Standard IPsec tunnel"), limitsOf(provider.standardTunnel));
    add("large_tunnel", "tunnel_pps", say("Large IPsec tunnel"), limitsOf(provider.largeTunnel));
    add("tunnel_mtu", "tunnel_mtu_bytes", say("Tunnel MTU"), say("%1 bytes", provider.tunnelMtu));
    add("flow", "flow_gbps", say("One flow"), toText(provider.flowRate));
    add("direct_mtu", "mtu_bytes", say("Direct Connect MTU"), say("Up to %1 bytes", provider.largestDirectMtu));
    add("macsec", "encryption", say("MACsec"), say("Dedicated ports from %1", provider.leastMacsecRate));
    add("hold", "hold_s", say("BGP hold time"), toText(provider.holdTime));
    add("bfd", "bfd_ms", say("BFD"), say("%1 × %2", provider.bfdInterval, provider.bfdMisses));
    add("hosted_sla", "sla_share", say("SLA, hosted"), say("None"));
    add("dedicated_sla", "sla_share", say("SLA, dedicated"),
        say("%1; %2 at two locations; %3 with two at each", percent(provider.singleSla),
            percent(provider.twoLocationSla), percent(provider.redundantSla)));
    add("vpn_sla", "sla_share", say("SLA, VPN"), say("%1, for AWS's end alone", percent(provider.vpnSla)));
    return terms;
}

} // namespace fabricast::cloud
