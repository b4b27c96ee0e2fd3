#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

bool usesIpsec(const Circuit& circuit) {
    return circuit.encryption == Encryption::Ipsec;
}

bool mayUseBfd(const Circuit& circuit) {
    return circuit.failover != Failover::HoldTimer;
}

bool mayUseHoldTimer(const Circuit& circuit) {
    return circuit.failover != Failover::Bfd;
}

bool isDirect(const Circuit& circuit) {
    return circuit.kind != CircuitKind::Internet;
}

} // namespace

template <>
Table<Circuit> makeTable() {
    return rows<Circuit>({
        field<&Circuit::kind>("kind", _("Kind"),
                              _("AWS's SLA and MACsec cover dedicated connections, and not hosted ones."))
            .starts(_("Circuit")),
        field<&Circuit::hall>("hall", _("Hall"), _("Where the circuit enters the site. It fails with that hall."))
            .names(Refers::Hall),
        field<&Circuit::rate>("gbps", _("Rate"), _("The line rate, before headers.")).range(0.001, 1e5),
        field<&Circuit::role>("role", _("Role"), _("A backup carries traffic only after an active circuit has failed."))
            .rolledOutAt(RolloutStage::Redirect),
        field<&Circuit::encryption>("encryption", _("Encryption"),
                                    _("IPsec adds headers and a limit for each tunnel. MACsec adds headers only.")),
        field<&Circuit::tunnels>("tunnels", _("Tunnels"), _("IPsec tunnels that share the traffic."))
            .range(1, 1024)
            .when(usesIpsec),
        field<&Circuit::tunnelRate>("tunnel_gbps", _("Rate per tunnel"),
                                    _("AWS allows 1.25 Gbit/s on a standard tunnel, and 5 Gbit/s on a large one."))
            .range(0.001, 1e5)
            .when(usesIpsec),
        field<&Circuit::tunnelPackets>(
            "tunnel_pps", _("Packets a second"),
            _("The most that one tunnel passes in each direction. Small packets meet this limit first."))
            .range(1, 1e9)
            .leftOut(_("140,000; large 400,000; no limit above 5 Gbit/s"))
            .when(usesIpsec),
        field<&Circuit::tunnelMtu>("tunnel_mtu_bytes", _("Tunnel MTU"),
                                   _("What IPsec's headers leave of a packet of 1,500 bytes."))
            .range(1200, 1500)
            .when(usesIpsec),
        field<&Circuit::mtu>("mtu_bytes", _("MTU"),
                             _("The largest packet, in bytes. Larger ones waste less on headers."))
            .range(576, 9216),
        field<&Circuit::flowRate>("flow_gbps", _("Rate per flow"),
                                  _("The most that the cloud allows one connection. EC2 allows 5 Gbit/s."))
            .range(0.001, 1e5),
        field<&Circuit::otherTraffic>("other_gbps", _("Going out"),
                                      _("What else leaves the site on this circuit during a burst, headers included."))
            .range(0, 1e5)
            .starts(_("Other traffic")),
        field<&Circuit::otherReturn>("other_return_gbps", _("Coming in"),
                                     _("What else enters the site on this circuit during a burst, headers included."))
            .range(0, 1e5),
        field<&Circuit::roundTrip>("round_trip_ms", _("Round trip"), _("The mean delay to the cloud and back."))
            .range(0.01, 1e4)
            .leftOut(_("25 ms; direct 15 ms"))
            .starts(_("Quality")),
        field<&Circuit::jitter>("jitter_ms", _("Jitter"), _("The standard deviation of the round trip."))
            .range(0, 1e4)
            .leftOut(_("8 ms; direct 0.5 ms")),
        field<&Circuit::loss>("loss_share", _("Packet loss"), _("Loss limits the rate of each TCP flow."))
            .share()
            .range(0, 0.5)
            .leftOut(_("0.1%; direct 0.0001%")),
        field<&Circuit::availability>("availability_share", _("Availability"),
                                      _("The share of time that the circuit is up, whatever its SLA says."))
            .share()
            .leftOut(_("99.5%; direct 99.9%"))
            .starts(_("Outages")),
        field<&Circuit::repair>("repair_h", _("Length of an outage"),
                                _("The mean time to repair. With the availability, it gives the number of failures."))
            .range(0.01, 1e4),
        field<&Circuit::failover>("failover", _("Failover by"),
                                  _("How BGP learns that the circuit is dead. A fault inside a carrier's network "
                                    "leaves your own link up, so without BFD it takes the hold time.")),
        field<&Circuit::holdTime>("hold_s", _("BGP hold time"),
                                  _("The lower of the two routers' values. AWS offers 90 s, and accepts down to 3 s."))
            .range(3, 65535)
            .when(mayUseHoldTimer),
        field<&Circuit::bfdInterval>("bfd_ms", _("BFD interval"),
                                     _("Three missed in a row end the session. AWS accepts 300 ms or more."))
            .range(1, 1e5)
            .when(mayUseBfd),
        field<&Circuit::sla>("sla_share", _("Promised uptime"),
                             _("What your contract for this circuit promises, from end to end."))
            .share()
            .leftOut(_("the cloud's own SLA, if any")),
        field<&Circuit::location>("location", _("Cloud location"),
                                  _("Where the circuit meets the cloud. Circuits at one location can fail together, "
                                    "and AWS's better SLAs need two."))
            .leftOut(_("not known"))
            .when(isDirect),
        field<&Circuit::monthly>("monthly", _("Monthly price"),
                                 _("Port hours and the carrier's fee, without transfer."))
            .ownPrice()
            .leftOut(_("an estimate by rate"))
            .starts(_("Cost and risk")),
        field<&Circuit::egressPrice>("egress_per_gb", _("Price per GB out"),
                                     _("What the cloud charges for data that leaves it."))
            .range(0, 100)
            .leftOut(_("$0.09, falling to $0.05 with volume; direct $0.02")),
        field<&Circuit::ingressPrice>("ingress_per_gb", _("Price per GB in"),
                                      _("What the cloud charges for data that enters it. AWS charges nothing, unless "
                                        "it passes a transit gateway."))
            .range(0, 100)
            .leftOut(_("free; $0.02 with several tunnels")),
        riskField<Circuit>(),
        field<&Circuit::routes>(
            "fibre_route", _("Fibre route"),
            _("The ducts that it runs through, parted by commas. All that runs through one is cut with it."))
            .leftOut(_("none")),
        noteField<Circuit>(),
        assumedField<Circuit>(),
        layoutField<&Circuit::x>("x", _("Left")),
        layoutField<&Circuit::y>("y", _("Top")),
    });
}

} // namespace fabricast
