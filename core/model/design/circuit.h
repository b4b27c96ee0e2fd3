#pragma once

#include "core/base/ids.h"
#include "core/base/units.h"
#include "core/model/design/fabric.h"

#include <QStringList>

namespace fabricast {

enum class CircuitKind : std::uint8_t { Internet, DirectHosted, DirectDedicated };
enum class CircuitRole : std::uint8_t { Active, Backup };
enum class Encryption : std::uint8_t { None, Ipsec, Macsec };
enum class Failover : std::uint8_t { AsFabric, Bfd, HoldTimer };

/// A way from a hall to the cloud. What is left out takes the value that is typical of its kind.
struct Circuit {
    CircuitKind kind = CircuitKind::Internet;
    HallId hall;
    Gbps rate{10};
    CircuitRole role = CircuitRole::Active;
    Encryption encryption = Encryption::None;
    int tunnels = 1;
    Gbps tunnelRate{1.25}; // AWS Site-to-Site VPN quota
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
    int tunnelMtu = 1446; // AWS Site-to-Site VPN quota, on a path of 1,500
    Gbps flowRate{5};     // EC2's limit for one flow
    Failover failover = Failover::AsFabric;
    Seconds holdTime{90};          // Direct Connect's default
    Milliseconds bfdInterval{300}; // Direct Connect's least
    Hours repair{4};               // an assumption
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

// clang-format off
template <> std::span<const Choice> choicesOf<CircuitKind>();
template <> std::span<const Choice> choicesOf<CircuitRole>();
template <> std::span<const Choice> choicesOf<Encryption>();
template <> std::span<const Choice> choicesOf<Failover>();
// clang-format on

} // namespace fabricast
