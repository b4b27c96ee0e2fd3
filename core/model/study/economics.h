#pragma once

#include "core/base/currency.h"

#include <QStringList>

namespace fabricast {

/// How costs are added up over the life of a design. Every default is an assumption.
struct Economics {
    static constexpr Money usualElectricity{0.12};
    static constexpr Money usualGpuHour{2.5};     ///< the rent of an H100
    static constexpr Money usualGpuPrice{37'500}; ///< an eighth of the catalog's DGX H100
    static constexpr Money usualFibre{1};

    Currency currency = Currency::Usd;
    std::optional<double> perDollar;
    bool ownPricesInDollars = false;
    int termMonths = 60;
    double supportShare = 0.08;
    std::optional<Money> electricity;
    double drawShare = 0.7;
    double pue = 1.3;
    std::optional<Money> gpuHour;
    double busyShare = 0.8;
    double stormsPerYear = 4;
    Seconds stormResponse{1800};
    bool choosesOptics = true;
    std::optional<Money> fibre;
    int rackUnits = 42;
    Watts rackPower{45'000};
    QString note;
    QStringList assumed;

    /// What figures are shown in. Until it has a rate, a study stays in dollars.
    [[nodiscard]] Denomination shown() const {
        return currency != Currency::Usd && perDollar ? Denomination{currency, *perDollar} : Denomination();
    }
    /// What the rows marked ownPrice() are typed in.
    [[nodiscard]] Denomination typed() const { return ownPricesInDollars ? Denomination() : shown(); }
    /// An amount in typed(), as one in shown().
    [[nodiscard]] double asShown(double amount) const { return shown().of(Money(amount / typed().perDollar)); }
    bool operator==(const Economics&) const = default;
};

} // namespace fabricast
