#include "core/analysis/words/cost_words.h"
#include "core/decision/metrics/encoding.h"

namespace fabricast::figures {
namespace {

template <auto List, auto Member>
Figure sumOfCost(const Subject& subject) {
    double sum = 0;
    for (const auto& item : subject.result.cost.*List)
        sum += item.*Member;
    return sum;
}

Figure estimatedShare(const Subject& subject) {
    const CostResult& cost = subject.result.cost;
    return cost.capital.value > 0 ? Figure(std::min(1.0, cost.estimatedCapital / cost.capital)) : std::nullopt;
}

// clang-format off
constexpr MetricInfo costRows[] = {
    {Section::Cost, "capital", "Capital cost",
     "The price of the servers and their spares, switches, cables and optics, one-off work, and an owned standby.",
     Unit::Money, Lower, detail, read<&Result::cost, &CostResult::capital>},
    {Section::Cost, "network_capital", "Network capital cost", "The price of switches, cables and optics, and one-off work.",
     Unit::Money, Lower, headline, read<&Result::cost, &CostResult::network>},
    {Section::Cost, "monthly", "Monthly cost", "Circuits, leased fibre, a standby, and the cloud's charge for data.",
     Unit::Money, Lower, headline, read<&Result::cost, &CostResult::monthly>},
    {Section::Cost, "estimated_share", "Capital that is an estimate",
     "The share of the capital cost whose prices are estimates, and not quotes.",
     Unit::Share, Neither, headline, estimatedShare},
    {Section::Cost, "spare_servers", "Spare servers bought", "The servers that are bought, beside those drawn, to stand in for ones that fail.",
     Unit::Count, Neither, detail, sumOfCost<&CostResult::spares, &SparePool::bought>},
    {Section::Cost, "watts", "Power", "What servers, switches and the optics in the bill draw, without cooling.",
     Unit::Watts, Lower, detail, read<&Result::cost, &CostResult::watts>},
    {Section::Cost, "rack_units", "Rack units", "The height of the servers and switches whose models give one.",
     Unit::Count, Lower, detail, sumOfCost<&CostResult::halls, &HallSpace::rackUnits>},
    {Section::Cost, "racks", "Racks", "The fewest racks that have the height and the power, hall by hall.",
     Unit::Count, Lower, detail, sumOfCost<&CostResult::halls, &HallSpace::racks>},
    {Section::Cost, "ports_used", "Switch ports used", "The switch ports that hold a cable.",
     Unit::Count, Neither, detail, sumOfCost<&CostResult::ports, &PortCount::used>},
    {Section::Cost, "ports_free", "Switch ports free", "The switch ports that are left for growth.",
     Unit::Count, Neither, detail, sumOfCost<&CostResult::ports, &PortCount::free>},
};
// clang-format on

QStringList explainLines(const QString& key, const Result& result) {
    QStringList lines;
    QList<CostLine> largestFirst = result.cost.lines;
    std::ranges::stable_sort(largestFirst, std::greater(), [&](const CostLine& it) {
        return key == "watts" ? it.watts.value : key == "monthly" ? it.monthly.value : it.capital.value;
    });
    for (const CostLine& line : std::as_const(largestFirst)) {
        const Money price = key == "monthly" ? line.monthly : line.capital;
        if ((key == "watts" ? line.watts.value : price.value) <= 0 || (key == "network_capital" && !line.isNetwork) ||
            (key == "estimated_share" && !line.estimated))
            continue;
        const QString amount = key == "watts"   ? toText(line.watts)
                               : line.estimated ? say("%1 (estimate)", result.denomination.text(price))
                                                : result.denomination.text(price);
        lines.append(line.address.name.isEmpty()
                         ? say("%1: %2.", wordsFor(line.item), amount)
                         : say("%1, %2 × %3: %4.", line.address.name, line.count, wordsFor(line.item), amount));
    }
    if (const QStringList unpriced = unpricedIn(result.cost.lines); key != "watts" && !unpriced.isEmpty())
        lines.append(say("The cost leaves out %1, for want of a price.", listed(unpriced)));
    if (key == "monthly" && result.burst && result.burst->perMonth == 0)
        lines.append(
            say("Transfer out of the cloud is left out until the study says how many bursts a month there are."));
    return lines;
}

QStringList explainSpares(const Result& result) {
    QStringList lines;
    for (const SparePool& pool : result.cost.spares) {
        lines.append(say("Of the jobs' %1 servers, %2 are in repair on average. With no spare, the jobs would wait for "
                         "%3 of the time.",
                         pool.model, formatNumber(pool.inRepair, Unit::None), percent(pool.bareWait)));
        lines.append(say(pool.typed ? "Drawn, idle and within the jobs' reach: %1. Bought, as the study says: %2. The "
                                      "jobs then wait for %3."
                                    : "Drawn, idle and within the jobs' reach: %1. Bought, because each saves more "
                                      "than it costs: %2. The jobs "
                                      "then wait for %3.",
                         pool.idle, pool.bought, percent(pool.wait)));
        lines.append(say("One more would cost %1 over the term, and save %2.", result.denomination.text(pool.each),
                         result.denomination.text(pool.nextSaves)));
    }
    if (result.inference && !lines.isEmpty())
        lines.append(say("A spare that no job needs stands in for a failed inference server of its model, and what it "
                         "saves includes that."));
    return lines;
}

QStringList explainSpace(const CostResult& cost) {
    QStringList lines;
    for (const HallSpace& it : cost.halls)
        lines.append(say("Hall %1 holds %2 and draws %3, so it needs at least %4.", it.hall,
                         counted(it.rackUnits, "%1 rack unit", "%1 rack units"), it.watts,
                         counted(it.racks, "%1 rack", "%1 racks")));
    if (!cost.withoutHeight.isEmpty())
        lines.append(say("The height of %1 is left out: the catalog gives none.", listedNames(cost.withoutHeight)));
    return lines;
}

QStringList explainCost(const Metric& metric, const Result& result) {
    const QString key(metric.info->key);
    QStringList lines;
    if (key.startsWith("rack"))
        lines = explainSpace(result.cost);
    else if (key == "spare_servers")
        lines = explainSpares(result);
    else if (key.startsWith("ports"))
        for (const PortCount& it : result.cost.ports)
            lines.append(say("%1: %2 used and %3 free.", it.group, it.used, it.free));
    else
        lines = explainLines(key, result);
    return lines.isEmpty() ? QStringList{say("Nothing that is drawn has a figure for this.")} : lines;
}

Output costOutput(const Result& result) {
    const Denomination& money = result.denomination;
    Output out = figuresOf(Section::Cost, {result, nullptr});
    out["currency"] = encoded(codeOf(money.currency));
    out["per_dollar"] = money.perDollar;
    out["lines"] = listOf(result.cost.lines, [&](const CostLine& it) {
        return Output{{"kind", encoded(goodsKey(it.goods))},
                      {"for", encoded(it.address.name)},
                      {"item", encoded(wordsFor(it.item))},
                      {"count", it.count},
                      {"capital", money.of(it.capital)},
                      {"monthly", money.of(it.monthly)},
                      {"watts", encoded(it.watts)},
                      {"rack_units", it.rackUnits},
                      {"estimate", it.estimated},
                      {"chosen", it.chosen}};
    });
    out["spares"] = listOf(result.cost.spares, [](const SparePool& it) {
        return Output{{"model", encoded(it.model)}, {"idle", it.idle}, {"bought", it.bought}, {"wait_share", it.wait}};
    });
    out["ports"] = listOf(result.cost.ports, [](const PortCount& it) {
        return Output{{"group", encoded(it.group)}, {"used", it.used}, {"free", it.free}};
    });
    out["halls"] = listOf(result.cost.halls, [](const HallSpace& it) {
        return Output{{"hall", encoded(it.hall)},
                      {"rack_units", it.rackUnits},
                      {"watts", encoded(it.watts)},
                      {"racks", it.racks}};
    });
    return out;
}

} // namespace

SectionFigures costFigures() {
    return {Section::Cost, "Cost", costRows, explainCost, costOutput};
}

} // namespace fabricast::figures
