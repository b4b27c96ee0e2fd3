#pragma once

#include "core/model/design/circuit.h"

/// What AWS allows and charges in its US regions. cloudTerms() gives the source and date of each figure.
namespace fabricast::cloud {

constexpr double hoursInMonth = 730;

/// How often something of this length fits in a month, to three digits.
double timesInMonth(Hours length);

struct Port {
    Gbps rate;
    double hourly; ///< dollars
};

/// The rates on sale, from the slowest. Empty for the Internet, which a carrier sells.
std::span<const Port> portsOf(CircuitKind kind);

/// Ports that can be joined into one circuit. From the API's CreateLag.
constexpr int mostAggregated(CircuitKind kind, const Port& port) {
    return kind != CircuitKind::DirectDedicated ? 1 : port.rate < Gbps(100) ? 4 : 2;
}

struct Tunnel {
    Gbps rate;
    int packets;   ///< a second
    double hourly; ///< dollars, for a connection of two
};

constexpr Tunnel standardTunnel{Gbps(1.25), 140'000, 0.05};
constexpr Tunnel largeTunnel{Gbps(5), 400'000, 0.60};

struct Tier {
    Gigabytes from; ///< in a month
    MoneyPerGb price;
};

constexpr Tier internetEgress[] = {{Gigabytes(0), MoneyPerGb(0.09)},
                                   {Gigabytes(10'240), MoneyPerGb(0.085)},
                                   {Gigabytes(51'200), MoneyPerGb(0.07)},
                                   {Gigabytes(153'600), MoneyPerGb(0.05)}};
constexpr MoneyPerGb directEgress{0.02};
constexpr MoneyPerGb transitGateway{0.02};
constexpr double attachmentHourly = 0.05; ///< dollars, for each network on a transit gateway

/// For a month's data out to the Internet.
Money internetEgressCharge(Gigabytes volume);

constexpr Gbps leastMacsecRate{10};
constexpr int largestDirectMtu = 9001;
constexpr int bfdMisses = 3;

constexpr double singleSla = 0.95;
constexpr double twoLocationSla = 0.999;
constexpr double redundantSla = 0.9999;
constexpr double vpnSla = 0.9995;

/// One line of the table of limits and prices.
struct Term {
    QString what;
    QString value;
    const char* setting; ///< the key of the circuit's field that takes its place
    QString source;
    QString date;
    bool secondHand = false;
};

QList<Term> cloudTerms();

} // namespace fabricast::cloud
