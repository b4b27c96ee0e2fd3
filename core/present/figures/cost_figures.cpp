#include "core/analysis/burst/result.h"
#include "core/present/figures/figures.h"
#include "core/present/results/cost_words.h"

namespace fabricast::figures {
namespace {

QStringList explainLines(Topic topic, const Result& result) {
    QStringList lines;
    QList<CostLine> largestFirst = result.cost->lines;
    const auto amountOf = [&](const CostLine& it) {
        return topic == Topic::Power ? it.watts.value : topic == Topic::Monthly ? it.monthly.value : it.capital.value;
    };
    std::ranges::stable_sort(largestFirst, std::greater(), amountOf);
    for (const CostLine& line : std::as_const(largestFirst)) {
        const Money price(amountOf(line));
        if (amountOf(line) <= 0 || (topic == Topic::NetworkCapital && !line.isNetwork) ||
            (topic == Topic::Estimates && !line.estimated))
            continue;
        const QString amount = topic == Topic::Power ? toText(line.watts)
                               : line.estimated      ? say("%1 (estimate)", result.denomination.text(price))
                                                     : result.denomination.text(price);
        lines.append(line.address.name.isEmpty()
                         ? say("%1: %2.", wordsFor(line.item), amount)
                         : say("%1, %2 × %3: %4.", line.address.name, line.count, wordsFor(line.item), amount));
    }
    if (const QStringList unpriced = unpricedIn(result.cost->lines); topic != Topic::Power && !unpriced.isEmpty())
        lines.append(say("The cost leaves out %1, for want of a price.", listed(unpriced)));
    if (topic == Topic::Monthly && result.burst && result.burst->perMonth == 0)
        lines.append(
            say("Transfer out of the cloud is left out until the study says how many bursts a month there are."));
    return lines;
}

QStringList explainSpares(const Result& result) {
    QStringList lines;
    for (const SparePool& pool : result.cost->spares) {
        lines.append(say("Of the jobs' %1 servers, %2 are in repair on average. With no spare, the jobs would wait for "
                         "%3 of the time.",
                         pool.model, formatNumber(pool.inRepair, Unit::None), percent(pool.bareWait)));
        lines.append(say(pool.typed ? _("Drawn, idle and within the jobs' reach: %1. Bought, as the study says: %2. "
                                        "The jobs then wait for %3.")
                                    : _("Drawn, idle and within the jobs' reach: %1. Bought, because each saves more "
                                        "than it costs: %2. The jobs then wait for %3."),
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
                         counted("%n rack unit", "%n rack units", it.rackUnits), it.watts,
                         counted("%n rack", "%n racks", it.racks)));
    if (!cost.withoutHeight.isEmpty())
        lines.append(say("The height of %1 is left out: the catalog gives none.", listedNames(cost.withoutHeight)));
    return lines;
}

QStringList explainCost(const Metric& metric, const Result& result) {
    const Topic topic = metric.info->topic;
    QStringList lines;
    if (topic == Topic::Space)
        lines = explainSpace(result.cost);
    else if (topic == Topic::Spares)
        lines = explainSpares(result);
    else if (topic == Topic::Ports)
        for (const PortCount& it : result.cost->ports)
            lines.append(say("%1: %2 used and %3 free.", it.group, it.used, it.free));
    else
        lines = explainLines(topic, result);
    return lines.isEmpty() ? QStringList{say("Nothing that is drawn has a figure for this.")} : lines;
}

Output costOutput(const Result& result) {
    const Denomination& money = result.denomination;
    Output out = figuresOf(Section::Cost, result);
    out["currency"] = encoded(codeOf(money.currency));
    out["per_dollar"] = money.perDollar;
    out["lines"] = listOf(result.cost->lines, [&](const CostLine& it) {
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
    out["spares"] = listOf(result.cost->spares, [](const SparePool& it) {
        return Output{{"model", encoded(it.model)}, {"idle", it.idle}, {"bought", it.bought}, {"wait_share", it.wait}};
    });
    out["ports"] = listOf(result.cost->ports, [](const PortCount& it) {
        return Output{{"group", encoded(it.group)}, {"used", it.used}, {"free", it.free}};
    });
    out["halls"] = listOf(result.cost->halls, [](const HallSpace& it) {
        return Output{{"hall", encoded(it.hall)},
                      {"rack_units", it.rackUnits},
                      {"watts", encoded(it.watts)},
                      {"racks", it.racks}};
    });
    return out;
}

} // namespace

const SectionFigures costFigures{Section::Cost, _("Cost"), explainCost, costOutput};

} // namespace fabricast::figures
