#include "core/analysis/cost/cost.h"
#include "core/analysis/burst/capacity.h"
#include "core/analysis/goodput/spares.h"
#include "core/analysis/resilience/resilience.h"
#include "core/analysis/sections.h"
#include "core/base/sum.h"

namespace fabricast {
namespace {

QList<CostLine> circuitLines(const Groundwork& ground) {
    QList<CostLine> lines;
    for (const auto& [name, circuit] : ground.option.circuits.asKeyValueRange()) {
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

QList<CostLine> transferLines(const Groundwork& ground) {
    const auto burst = carryBurst(ground.study.burst, besideReplication(ground));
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

QList<CostLine> standbyLines(const Groundwork& ground, Money siteHardware) {
    const Standby& standby = ground.option.standby;
    const int siteGpus = ground.network.gpuCount();
    const int gpus = standby.gpus.value_or(siteGpus);
    const QStringList& assumed = ground.option.assumed;
    CostLine line{.address = {Element::Option},
                  .count = 1,
                  .monthly = standby.monthly,
                  .isNetwork = false,
                  .goods = Goods::Standby,
                  .estimated = assumed.contains("standby.monthly")};
    QList<CostLine> lines;
    if (standby.kind == StandbyKind::Owned) {
        line.item = {.kind = CostItem::Kind::StandbySite, .gpus = gpus};
        line.capital = standby.capital.value_or(siteHardware * gpus / std::max(1, siteGpus));
        line.estimated = line.estimated || !standby.capital || assumed.contains("standby.capital");
        lines.append(line);
    } else if (standby.kind == StandbyKind::Cloud) {
        line.item = {CostItem::Kind::StandbyCapacity};
        if (line.monthly.value > 0)
            lines.append(line);
        const Gigabytes data = ground.study.resilience.data;
        line.item = {.kind = CostItem::Kind::CloudCopy, .sent = data};
        constexpr double daysInMonth = 365.0 / 12;
        const Gigabytes sent = ground.study.resilience.dailyChange * daysInMonth;
        line.monthly =
            Money(data.value * standby.storagePrice.value) + ingressCharge(replicationPathOf(ground.option), sent);
        line.estimated = true;
        if (data.value > 0 && line.monthly.value > 0)
            lines.append(line);
    }
    return lines;
}

QList<CostLine> billWith(const Groundwork& ground, const QList<CostLine>& spares, const QList<CostLine>& transfer) {
    QList<CostLine> lines = hardwareOf(ground);
    const Money hardware = sumOf(lines, &CostLine::capital);
    lines += spares + circuitLines(ground) + transfer + standbyLines(ground, hardware);
    if (ground.option.oneOffCost.value > 0)
        lines.append({.address = {Element::Option},
                      .item = {CostItem::Kind::OneOffWork},
                      .count = 1,
                      .capital = ground.option.oneOffCost,
                      .estimated = ground.option.assumed.contains("one_off_cost")});
    return lines;
}

} // namespace

QList<CostLine> standingCostOf(const Groundwork& ground) {
    return billWith(ground, {}, {});
}

CostResult costOf(const Groundwork& ground) {
    CostResult cost;
    cost.spares = sparePoolsOf(ground);
    cost.lines = billWith(ground, spareLines(ground.network, cost.spares), transferLines(ground));
    for (const CostLine& line : std::as_const(cost.lines)) {
        cost.capital += line.capital;
        cost.network += line.isNetwork ? line.capital : Money(0);
        cost.monthly += line.monthly;
        cost.watts += line.watts;
        cost.estimatedCapital += line.estimated ? line.capital : Money(0);
        cost.estimatedMonthly += line.estimated ? line.monthly : Money(0);
    }
    countPortsAndRacks(ground, cost);
    return cost;
}

} // namespace fabricast
