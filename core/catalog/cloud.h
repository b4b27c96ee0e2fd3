#pragma once

#include "core/base/ids.h"
#include "core/base/units.h"

#include <QMap>

namespace fabricast {
namespace cloud {

constexpr double hoursInMonth = 730;

/// How often something of this length fits in a month, to three digits.
inline double timesInMonth(Hours length) {
    return QString::number(hoursInMonth / length.value, 'g', 3).toDouble();
}

struct Port {
    Gbps rate;
    double hourly = 0;
    int mostAggregated = 1; ///< how many can be joined into one circuit
};

struct Tunnel {
    Gbps rate;
    int packets = 0;   ///< a second
    double hourly = 0; ///< for a connection of two tunnels
};

struct Tier {
    Gigabytes from; ///< in a month
    MoneyPerGb price;
};

struct Citation {
    QString source;
    QString date;
    bool secondHand = false;
};

} // namespace cloud

/// What one cloud allows and charges, in US dollars.
struct Cloud {
    QString label;
    QString note;
    QList<cloud::Port> hostedPorts; ///< from the slowest, like the next
    QList<cloud::Port> dedicatedPorts;
    QList<cloud::Tier> internetEgress; ///< from 0 GB up
    MoneyPerGb directEgress;
    MoneyPerGb transitGateway;
    double attachmentHourly = 0; ///< for each network on a transit gateway
    cloud::Tunnel standardTunnel;
    cloud::Tunnel largeTunnel;
    int tunnelMtu = 0; ///< on a path of 1,500 bytes
    Gbps flowRate;     ///< the limit for one flow
    int largestDirectMtu = 0;
    Gbps leastMacsecRate;
    Seconds holdTime;         ///< what its routers offer
    Milliseconds bfdInterval; ///< the least that they accept
    int bfdMisses = 0;
    double singleSla = 0; ///< of a dedicated connection, like the next two
    double twoLocationSla = 0;
    double redundantSla = 0; ///< with two connections at each of two locations
    double vpnSla = 0;
    QMap<QString, cloud::Citation> sources; ///< by the term that they back

    /// For a month's data out to the Internet.
    [[nodiscard]] Money internetEgressCharge(Gigabytes volume) const {
        Money charge;
        MoneyPerGb before;
        for (const cloud::Tier& tier : internetEgress) {
            charge += Money(std::max(0.0, (volume - tier.from).value) * (tier.price - before).value);
            before = tier.price;
        }
        return charge;
    }
};

/// From resources/catalog.
const QMap<CloudId, Cloud>& builtInClouds();

/// AWS, where every circuit leads.
const Cloud& defaultCloud();

} // namespace fabricast
