#include "core/present/results/burst_words.h"

#include "core/base/text.h"
#include "core/model/design/circuit.h"

namespace fabricast {
namespace {

constexpr Choice burstVerdictNames[] = {
    {"fits", _("Fits")}, {"marginal", _("Marginal")}, {"does-not-fit", _("Does not fit")}};

QString dependencyWords(const CircuitDependency& it) {
    using Kind = CircuitDependency::Kind;
    switch (it.kind) {
    case Kind::UnnamedLocation: return say("a cloud location, since they name none");
    case Kind::Hall: return say("hall %1", it.name);
    case Kind::Location: return say("the cloud location \"%1\"", it.name);
    case Kind::Risk: return say("the risk \"%1\"", it.name);
    case Kind::Route: return say("the route \"%1\"", it.name);
    case Kind::SiteEntrance: break;
    }
    return say("the site's entrance");
}

} // namespace

QString verdictKey(Verdict verdict) {
    return namesFor(verdict, burstVerdictNames).key;
}

QString verdictLabel(Verdict verdict) {
    return say(namesFor(verdict, burstVerdictNames).label);
}

QString wordsFor(const CircuitLimit& it) {
    using Kind = CircuitLimit::Kind;
    QString tunnels = counted("%n IPsec tunnel", "%n IPsec tunnels", it.tunnels);
    if (it.tunnelsInUse)
        tunnels = say("flows for only %1 of %2", formatNumber(*it.tunnelsInUse, Unit::None), tunnels);
    switch (it.kind) {
    case Kind::Filled: return say("other traffic fills it");
    case Kind::FlowRate: return say("the cloud holds each flow to %1", it.rate);
    case Kind::Loss: return say("%1 loss holds each TCP flow to %2", percent(it.share), it.rate);
    case Kind::TunnelRate: return say("%1 of %2, less headers", tunnels, it.rate);
    case Kind::TunnelPackets: return say("%1 of %2 packets a second", tunnels, it.packets);
    case Kind::Headers: break;
    }
    return it.rate.value > 0
               ? say("other traffic takes %1, and headers leave %2 of the rest", it.rate, percent(it.share))
               : say("headers leave %1 of the line rate", percent(it.share));
}

QString slaWords(const CircuitResult& circuit) {
    const QString uptime = percent(circuit.promised.value_or(0));
    switch (circuit.sla) {
    case SlaBasis::Contract: return say("its contract promises %1", uptime);
    case SlaBasis::Hosted: return say("AWS's SLA excludes hosted connections");
    case SlaBasis::Vpn:
        return say("AWS promises %1 for its end of the VPN, and nothing for the Internet between",
                   percent(defaultCloud().vpnSla));
    case SlaBasis::OneLocation: return say("AWS promises only %1 until there are connections at two locations", uptime);
    case SlaBasis::TwoLocations:
        return say("AWS promises %1 for connections at two locations, given Enterprise Support", uptime);
    case SlaBasis::TwoAtTwoLocations:
        return say("AWS promises %1 for two connections at each of two locations, given Enterprise Support and a "
                   "review of the design",
                   uptime);
    case SlaBasis::None: break;
    }
    return say("no SLA from the cloud");
}

QString causesOf(const SharedFate& fate) {
    QStringList words;
    std::ranges::transform(fate.causes, std::back_inserter(words), dependencyWords);
    return listed(words);
}

QString derivationOf(const BurstResult& burst) {
    if (!burst.peakRequests)
        return {};
    const auto [most, local, requestSize, responseSize] = *burst.peakRequests;
    if (local == most)
        return say("At the peak, %1 requests arrive each second. Local GPUs answer them all, so nothing goes to the "
                   "cloud.",
                   formatNumber(most, Unit::None));
    return say("At the peak, %1 requests arrive each second and local GPUs answer %2. The other %3 send %4 each, or "
               "%5, and get %6 back, or %7.",
               formatNumber(most, Unit::None), formatNumber(local, Unit::None), formatNumber(most - local, Unit::None),
               requestSize, burst.peak, responseSize, burst.back.peak);
}

} // namespace fabricast
