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
        field<&Circuit::kind>("kind", "Kind", "AWS's SLA and MACsec cover dedicated connections, and not hosted ones.")
            .starts("Circuit"),
        field<&Circuit::hall>("hall", "Hall", "Where the circuit enters the site. It fails with that hall.")
            .names(Refers::Hall),
        field<&Circuit::rate>("gbps", "Rate", "The line rate, before headers.").range(0.001, 1e5),
        field<&Circuit::role>("role", "Role", "A backup carries traffic only after an active circuit has failed.")
            .rolledOutAt(RolloutStage::Redirect),
        field<&Circuit::encryption>("encryption", "Encryption",
                                    "IPsec adds headers and a limit for each tunnel. MACsec adds headers only."),
        field<&Circuit::tunnels>("tunnels", "Tunnels", "IPsec tunnels that share the traffic.")
            .range(1, 1024)
            .when(usesIpsec),
        field<&Circuit::tunnelRate>("tunnel_gbps", "Rate per tunnel",
                                    "AWS allows 1.25 Gbit/s on a standard tunnel, and 5 Gbit/s on a large one.")
            .range(0.001, 1e5)
            .when(usesIpsec),
        field<&Circuit::tunnelPackets>(
            "tunnel_pps", "Packets a second",
            "The most that one tunnel passes in each direction. Small packets meet this limit first.")
            .range(1, 1e9)
            .leftOut("140,000; large 400,000; no limit above 5 Gbit/s")
            .when(usesIpsec),
        field<&Circuit::tunnelMtu>("tunnel_mtu_bytes", "Tunnel MTU",
                                   "What IPsec's headers leave of a packet of 1,500 bytes.")
            .range(1200, 1500)
            .when(usesIpsec),
        field<&Circuit::mtu>("mtu_bytes", "MTU", "The largest packet, in bytes. Larger ones waste less on headers.")
            .range(576, 9216),
        field<&Circuit::flowRate>("flow_gbps", "Rate per flow",
                                  "The most that the cloud allows one connection. EC2 allows 5 Gbit/s.")
            .range(0.001, 1e5),
        field<&Circuit::otherTraffic>("other_gbps", "Going out",
                                      "What else leaves the site on this circuit during a burst, headers included.")
            .range(0, 1e5)
            .starts("Other traffic"),
        field<&Circuit::otherReturn>("other_return_gbps", "Coming in",
                                     "What else enters the site on this circuit during a burst, headers included.")
            .range(0, 1e5),
        field<&Circuit::roundTrip>("round_trip_ms", "Round trip", "The mean delay to the cloud and back.")
            .range(0.01, 1e4)
            .leftOut("25 ms; direct 15 ms")
            .starts("Quality"),
        field<&Circuit::jitter>("jitter_ms", "Jitter", "The standard deviation of the round trip.")
            .range(0, 1e4)
            .leftOut("8 ms; direct 0.5 ms"),
        field<&Circuit::loss>("loss_share", "Packet loss", "Loss limits the rate of each TCP flow.")
            .share()
            .range(0, 0.5)
            .leftOut("0.1%; direct 0.0001%"),
        field<&Circuit::availability>("availability_share", "Availability",
                                      "The share of time that the circuit is up, whatever its SLA says.")
            .share()
            .leftOut("99.5%; direct 99.9%")
            .starts("Outages"),
        field<&Circuit::repair>("repair_h", "Length of an outage",
                                "The mean time to repair. With the availability, it gives the number of failures.")
            .range(0.01, 1e4),
        field<&Circuit::failover>("failover", "Failover by",
                                  "How BGP learns that the circuit is dead. A fault inside a carrier's network leaves "
                                  "your own link up, so without BFD it takes the hold time."),
        field<&Circuit::holdTime>("hold_s", "BGP hold time",
                                  "The lower of the two routers' values. AWS offers 90 s, and accepts down to 3 s.")
            .range(3, 65535)
            .when(mayUseHoldTimer),
        field<&Circuit::bfdInterval>("bfd_ms", "BFD interval",
                                     "Three missed in a row end the session. AWS accepts 300 ms or more.")
            .range(1, 1e5)
            .when(mayUseBfd),
        field<&Circuit::sla>("sla_share", "Promised uptime",
                             "What your contract for this circuit promises, from end to end.")
            .share()
            .leftOut("the cloud's own SLA, if any"),
        field<&Circuit::location>("location", "Cloud location",
                                  "Where the circuit meets the cloud. Circuits at one location can fail together, and "
                                  "AWS's better SLAs need two.")
            .leftOut("not known")
            .when(isDirect),
        field<&Circuit::monthly>("monthly", "Monthly price", "Port hours and the carrier's fee, without transfer.")
            .ownPrice()
            .leftOut("an estimate by rate")
            .starts("Cost and risk"),
        field<&Circuit::egressPrice>("egress_per_gb", "Price per GB out",
                                     "What the cloud charges for data that leaves it.")
            .range(0, 100)
            .leftOut("$0.09, falling to $0.05 with volume; direct $0.02"),
        field<&Circuit::ingressPrice>(
            "ingress_per_gb", "Price per GB in",
            "What the cloud charges for data that enters it. AWS charges nothing, unless it passes a transit gateway.")
            .range(0, 100)
            .leftOut("free; $0.02 with several tunnels"),
        riskField<Circuit>(),
        field<&Circuit::routes>(
            "fibre_route", "Fibre route",
            "The ducts that it runs through, parted by commas. All that runs through one is cut with it.")
            .leftOut("none"),
        noteField<Circuit>(),
        assumedField<Circuit>(),
        layoutField<&Circuit::x>("x", "Left"),
        layoutField<&Circuit::y>("y", "Top"),
    });
}

} // namespace fabricast
