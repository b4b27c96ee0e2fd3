#pragma once

#include "core/base/ids.h"
#include "core/base/units.h"
#include "core/catalog/cloud.h"
#include "core/model/design/fabric.h"

#include <QStringList>

namespace fabricast {

enum class CircuitKind : std::uint8_t { Internet, DirectHosted, DirectDedicated };
template <>
inline constexpr Choice choiceList<CircuitKind>[] = {{"internet", _("Internet")},
                                                     {"direct-hosted", _("Hosted Direct Connect")},
                                                     {"direct-dedicated", _("Dedicated Direct Connect")}};

enum class CircuitRole : std::uint8_t { Active, Backup };
template <>
inline constexpr Choice choiceList<CircuitRole>[] = {{"active", _("Active")}, {"backup", _("Backup")}};

enum class Encryption : std::uint8_t { None, Ipsec, Macsec };
template <>
inline constexpr Choice choiceList<Encryption>[] = {
    {"none", _("None")}, {"ipsec", _("IPsec")}, {"macsec", _("MACsec")}};

enum class Failover : std::uint8_t { AsFabric, Bfd, HoldTimer };
template <>
inline constexpr Choice choiceList<Failover>[] = {
    {"as-fabric", _("BFD if the fabric has it")}, {"bfd", _("BFD")}, {"hold-timer", _("BGP hold timer")}};

/// A way from a hall to the cloud. What is left out takes the value that is typical of its kind.
struct Circuit {
    CircuitKind kind = CircuitKind::Internet;
    HallId hall;
    Gbps rate{10};
    CircuitRole role = CircuitRole::Active;
    Encryption encryption = Encryption::None;
    int tunnels = 1;
    Gbps tunnelRate = defaultCloud().standardTunnel.rate;
    int mtu = 1500;
    std::optional<Milliseconds> roundTrip;
    std::optional<Milliseconds> jitter;
    std::optional<double> loss;
    std::optional<double> availability;
    std::optional<Money> monthly;
    std::optional<MoneyPerGb> egressPrice;
    RiskId sharedRisk;
    QString routes;
    QString location;
    Gbps otherTraffic{0};
    Gbps otherReturn{0};
    std::optional<int> tunnelPackets;
    int tunnelMtu = defaultCloud().tunnelMtu;
    Gbps flowRate = defaultCloud().flowRate;
    Failover failover = Failover::AsFabric;
    Seconds holdTime = defaultCloud().holdTime;
    Milliseconds bfdInterval = defaultCloud().bfdInterval;
    Hours repair{4}; // an assumption
    std::optional<double> sla;
    std::optional<MoneyPerGb> ingressPrice;
    QString note;
    QStringList assumed;
    Coordinate x, y;

    bool operator==(const Circuit&) const = default;
};

/// The value of each of a circuit's figures that may be left out.
struct CircuitTerms {
    Milliseconds roundTrip;
    Milliseconds jitter;
    double loss = 0;
    double availability = 0;
    Money monthly;
    MoneyPerGb egressPrice;           ///< of the first GB, where the price falls with volume
    std::optional<int> tunnelPackets; ///< a second; no limit is known for tunnels faster than the cloud's own
    MoneyPerGb ingressPrice;
    Money tunnelsMonthly; ///< the cloud's hourly fees for VPN connections and their gateway
};

namespace cloud {
/// The rates that are on sale for a circuit of this kind, from the slowest. None for the Internet, which a carrier
/// sells.
std::span<const Port> portsOf(const Circuit& circuit);
} // namespace cloud

/// The cloud's part of a circuit's monthly price.
Money portPriceOf(const Circuit& circuit);

/// What a transit gateway adds to each GB. Several of the cloud's tunnels, or a large one, end on one.
MoneyPerGb gatewayPriceOf(const Circuit& circuit);

CircuitTerms termsOf(const Circuit& circuit);

/// The circuit with its terms filled in, to show what is in force.
Circuit withTerms(Circuit circuit);

bool usesBfd(const Circuit& circuit, Detection ofFabric);

/// How long traffic is black-holed when the circuit fails, until BGP withdraws its routes.
Seconds failoverTime(const Circuit& circuit, Detection ofFabric);

} // namespace fabricast
