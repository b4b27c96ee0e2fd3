#include "core/analysis/cost/cost.h"
#include "core/analysis/burst/capacity.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/goodput/spares.h"
#include "core/analysis/resilience/resilience.h"
#include "core/analysis/sections.h"
#include "core/base/sum.h"

namespace fabricast {
namespace {

QList<CostLine> circuitLines(const Cluster& cluster) {
    QList<CostLine> lines;
    for (const auto& [name, circuit] : cluster.option.circuits.asKeyValueRange()) {
        const CircuitTerms terms = termsOf(circuit);
        lines.append({.address = {Element::Circuit, name.text},
                      .item = {.kind = CostItem::Kind::Circuit, .circuit = circuit.kind, .rate = circuit.rate},
                      .count = 1,
                      .monthly = terms.monthly,
                      .goods = Goods::Services,
                      .estimated = !circuit.monthly || circuit.assumed.contains("monthly")});
        if (terms.tunnelsMonthly.value > 0)
            lines.append({.address = {Element::Circuit, name.text},
                          .item = {CostItem::Kind::TunnelFees},
                          .count = circuit.tunnels,
                          .monthly = terms.tunnelsMonthly,
                          .goods = Goods::Services,
                          .estimated = true});
    }
    return lines;
}

QList<CostLine> transferLines(const Cluster& cluster) {
    const auto burst = carryBurst(cluster.study.burst, besideReplication(cluster));
    if (!burst || burst->transferMonthly.value <= 0)
        return {};
    const auto kind = burst->back.monthly == burst->transferMonthly ? CostItem::Kind::Egress : CostItem::Kind::Transfer;
    return {CostLine{.address = {Element::Burst},
                     .item = {.kind = kind, .sent = burst->sentPerMonth, .returned = burst->returnedPerMonth},
                     .count = 1,
                     .monthly = burst->transferMonthly,
                     .goods = Goods::Services,
                     .estimated = true}};
}

QList<CostLine> standbyLines(const Cluster& cluster, Money siteHardware) {
    const Standby& standby = cluster.option.standby;
    const int siteGpus = cluster.network.gpuCount();
    const int gpus = standby.gpus.value_or(siteGpus);
    const QStringList& assumed = cluster.option.assumed;
    CostLine line{.address = {Element::Option},
                  .count = 1,
                  .monthly = standby.monthly,
                  .isNetwork = false,
                  .goods = Goods::Standby,
                  .estimated = assumed.contains("standby.monthly")};
    QList<CostLine> lines;
    if (standby.kind == StandbyKind::Owned) {
        line.item = {.kind = CostItem::Kind::StandbySite, .gpus = gpus};
        // Where no storage is drawn, the site's hardware has no disks for the copy. Their price is an assumption.
        constexpr Money disksPerGb(0.1);
        const bool hasStorage = std::ranges::count(cluster.option.groups, Role::Storage, &Group::role) > 0;
        const Money disks = disksPerGb * (hasStorage ? 0 : cluster.study.resilience.data.value);
        line.capital = standby.capital.value_or(siteHardware * gpus / std::max(1, siteGpus) + disks);
        line.estimated = line.estimated || !standby.capital || assumed.contains("standby.capital");
        lines.append(line);
    } else if (standby.kind == StandbyKind::Cloud) {
        line.item = {CostItem::Kind::StandbyCapacity};
        if (line.monthly.value > 0)
            lines.append(line);
        const Gigabytes data = cluster.study.resilience.data;
        line.item = {.kind = CostItem::Kind::CloudCopy, .sent = data};
        constexpr double daysInMonth = 365.0 / 12;
        const Gigabytes sent = cluster.study.resilience.dailyChange * daysInMonth;
        line.monthly =
            Money(data.value * standby.storagePrice.value) + ingressCharge(replicationPathOf(cluster.option), sent);
        line.estimated = true;
        if (data.value > 0 && line.monthly.value > 0)
            lines.append(line);
    }
    return lines;
}

QList<CostLine> billWith(const Cluster& cluster, const QList<CostLine>& spares, const QList<CostLine>& transfer) {
    QList<CostLine> lines = hardwareOf(cluster);
    const Money hardware = sumOf(lines, &CostLine::capital);
    lines += spares + circuitLines(cluster) + transfer + standbyLines(cluster, hardware);
    if (cluster.option.oneOffCost.value > 0)
        lines.append({.address = {Element::Option},
                      .item = {CostItem::Kind::OneOffWork},
                      .count = 1,
                      .capital = cluster.option.oneOffCost,
                      .estimated = cluster.option.assumed.contains("one_off_cost")});
    return lines;
}

} // namespace

QList<CostLine> standingCostOf(const Cluster& cluster) {
    return billWith(cluster, {}, {});
}

CostResult costOf(const Cluster& cluster) {
    CostResult cost;
    cost.spares = sparePoolsOf(cluster);
    cost.lines = billWith(cluster, spareLines(cluster.network, cost.spares), transferLines(cluster));
    for (const CostLine& line : std::as_const(cost.lines)) {
        cost.capital += line.capital;
        cost.network += line.isNetwork ? line.capital : Money(0);
        cost.monthly += line.monthly;
        cost.watts += line.watts;
        cost.estimatedCapital += line.estimated ? line.capital : Money(0);
        cost.estimatedMonthly += line.estimated ? line.monthly : Money(0);
    }
    countPortsAndRacks(cluster, cost);
    return cost;
}

} // namespace fabricast
