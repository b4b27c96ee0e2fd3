#include "core/present/results/cost_words.h"
#include "ui/plots/chart_parts.h"
#include "ui/plots/charts.h"
#include "ui/plots/money_charts.h"

namespace fabricast {
namespace {

Money spentOn(const CostLine& line, Spending spending) {
    return spending == Spending::Capital ? line.capital : line.monthly;
}

void listCostLines(Chart& chart, const ShownOption& option, Spending spending) {
    chart.y.title = say("Item");
    chart.series = {{chart.title, option.ink}};
    const Denomination& money = option.result.denomination;
    for (const CostLine& line : option.result.cost->lines)
        if (const Money spent = spentOn(line, spending); spent.value > 0)
            chart.bars.append({itemOf(line), {money.of(spent)}, priceOf(spent, line.estimated, money)});
    std::ranges::stable_sort(chart.bars, std::greater(), [](const Bar& bar) { return bar.values[0]; });
}

Bar totalOf(const ShownOption& option, Spending spending) {
    const CostResult& cost = option.result.cost;
    const Denomination& money = option.result.denomination;
    if (spending == Spending::Monthly)
        return {option.name(),
                {money.of(cost.monthly)},
                priceOf(cost.monthly, cost.estimatedMonthly.value > 0, money),
                option.ink};
    return {
        option.name(),
        {money.of(cost.network), money.of(cost.capital - cost.network)},
        say("%1 (network %2)", priceOf(cost.capital, cost.estimatedCapital.value > 0, money), money.text(cost.network)),
        option.ink};
}

} // namespace

QString itemOf(const CostLine& line) {
    return line.address.name.isEmpty() ? wordsFor(line.item) : say("%1: %2", line.address.name, wordsFor(line.item));
}

QString priceOf(Money amount, bool estimated, const Denomination& money) {
    return estimated ? say("%1 est.", money.text(amount)) : money.text(amount);
}

Chart costChart(const QList<Result>& results, Spending spending, const QList<int>& shown) {
    const bool capital = spending == Spending::Capital;
    Chart chart{capital ? say("Capital cost") : say("Monthly cost"),
                {capital ? say("Paid once") : say("Paid each month"), Unit::Money},
                {say("Option")}};
    const std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Cost);
    if (options.empty())
        return chart;
    chart.x.unit = options.front().result.denomination.unit();
    if (showsOneOption(results, shown)) {
        listCostLines(chart, options.front(), spending);
    } else {
        chart.series =
            capital ? QList<Series>{{say("Network"), {Ink::Kind::Neutral}}, {say("All else"), {Ink::Kind::Faint}}}
                    : QList<Series>{{chart.title}};
        for (const ShownOption& option : options)
            chart.bars.append(totalOf(option, spending));
    }
    const auto costs = [](const Bar& bar) { return std::ranges::max(bar.values) > 0; };
    if (std::ranges::none_of(chart.bars, costs))
        chart.whyEmpty = capital ? say("Nothing that is drawn has a price.") : say("Nothing is paid for by the month.");
    return chart;
}

} // namespace fabricast
