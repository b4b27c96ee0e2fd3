#include "ui/plots/money_charts.h"

#include "core/analysis/resilience/result.h"
#include "core/decision/questions/payback.h"
#include "core/present/results/cost_words.h"
#include "ui/plots/chart_parts.h"

namespace fabricast {
namespace {

Bar outlayBar(const ShownOption& option) {
    const TotalResult& total = option.result.total;
    const Denomination& money = option.result.denomination;
    const auto sum = total.total();
    if (!sum)
        return {option.name(), {}, say("A job cannot run"), option.ink};
    Bar bar{
        option.name(), {money.of(total.capital), money.of(total.paid() - total.capital)}, money.text(*sum), option.ink};
    for (const Outlay outlay : allOutlays)
        if (outlay >= Outlay::Stragglers)
            bar.values.append(money.of(total.overTerm(outlay)));
    return bar;
}

void listOutlays(Chart& chart, const ShownOption& option) {
    const Denomination& money = option.result.denomination;
    chart.y.title = say("Part");
    chart.series = {{say("Paid"), option.ink}, {say("Lost"), {Ink::Kind::Part, 0}}};
    for (const Outlay outlay : allOutlays) {
        const Money amount = option.result.total->overTerm(outlay);
        const double shown = money.of(amount);
        if (amount.value >= 0.5)
            chart.bars.append({outlayLabel(outlay), outlay < Outlay::Stragglers ? QList{shown, 0.0} : QList{0.0, shown},
                               money.text(amount)});
    }
    std::ranges::stable_sort(chart.bars, std::greater(), [](const Bar& bar) { return std::ranges::max(bar.values); });
}

QString mishapLabel(Mishap mishap) {
    constexpr std::array labels{_("All is well"), _("A server down"), _("A leaf down"), _("A hall down")};
    return say(labels.at(static_cast<std::size_t>(mishap)));
}

Bar recoveryBar(const ShownOption& option, const DisasterResult& disaster) {
    if (!disaster.rpo)
        return {option.name(), {}, say("All data lost, down %1", disaster.rto), option.ink, true};
    const Seconds restore = std::min(disaster.restore, disaster.rto);
    return {option.name(),
            {disaster.rpo->value, (disaster.rto - restore).value, restore.value},
            say("RPO %1, RTO %2", *disaster.rpo, disaster.rto),
            option.ink};
}

} // namespace

Chart totalCostChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("Total cost, estimated"), {}, {say("Option")}};
    const std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Total);
    if (options.empty())
        return chart;
    const Result& any = options.front().result;
    chart.x = {counted("Over %n month", "Over %n months", any.total->terms.termMonths), any.denomination.unit()};
    if (showsOneOption(results, shown)) {
        listOutlays(chart, options.front());
    } else {
        chart.series = {{outlayLabel(Outlay::Capital), {Ink::Kind::Faint}}, {say("Running"), {Ink::Kind::Neutral}}};
        for (const Outlay outlay : allOutlays)
            if (outlay >= Outlay::Stragglers)
                chart.series.append(
                    {outlayLabel(outlay), {Ink::Kind::Part, static_cast<int>(chart.series.size()) - 2}});
        std::ranges::transform(options, std::back_inserter(chart.bars), outlayBar);
        dropUnusedSeries(chart);
    }
    const auto costs = [](const Bar& bar) { return !bar.values.isEmpty() && std::ranges::max(bar.values) > 0; };
    if (std::ranges::none_of(chart.bars, costs))
        chart.whyEmpty = say("There is nothing to add up yet.");
    return chart;
}

Chart paybackChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("Payback, estimated"), {say("Months")}};
    const std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Total);
    if (options.empty())
        return chart;
    const auto yearly = [](const TotalResult& it) { return it.paidYearly() + it.lostYearly().value_or(Money()); };
    Money leastCapital(std::numeric_limits<double>::max());
    Money leastYearly = leastCapital;
    std::vector<ShownOption> alike;
    QStringList without;
    for (const ShownOption& option : options) {
        const TotalResult& total = option.result.total;
        if (!total.lost || (!alike.empty() && !doSameWork(alike.front().result, option.result))) {
            without.append(option.name());
            continue;
        }
        alike.push_back(option);
        leastCapital = std::min(leastCapital, total.capital);
        leastYearly = std::min(leastYearly, yearly(total));
    }
    if (alike.size() < 2) {
        chart.whyEmpty = say("A payback needs two options that do the same work.");
        return chart;
    }
    const Denomination& money = alike.front().result.denomination;
    chart.y = {say("Extra cost so far"), money.unit()};
    // Over the whole term, lines that cross in the first weeks would seem never to have been apart.
    const TotalResult& first = alike.front().result.total;
    double lastCrossing = 0;
    for (const ShownOption& option : alike) {
        const TotalResult& total = option.result.total;
        const double months = 12 * ((total.capital - first.capital) / (yearly(first) - yearly(total)));
        if (months <= first.terms.termMonths)
            lastCrossing = std::max(lastCrossing, months);
    }
    const double span = lastCrossing > 0 ? std::min<double>(std::ceil(3 * lastCrossing), first.terms.termMonths)
                                         : first.terms.termMonths;
    constexpr int steps = 6;
    for (const ShownOption& option : alike) {
        const TotalResult& total = option.result.total;
        Series& line = chart.series.emplace_back(Series{option.name(), option.ink});
        for (int step = 0; step <= steps; ++step) {
            const double months = span * step / steps;
            line.points.append(
                {months, money.of(total.capital - leastCapital + (yearly(total) - leastYearly) * months / 12)});
        }
    }
    noteLines(chart, without);
    return chart;
}

Chart recoveryChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("Losing the site"),
                {say("Time that is lost"), Unit::Seconds, Axis::Spacing::Clock, 3600},
                {say("Option")},
                {{say("Data not yet copied"), {Ink::Kind::Part, 0}},
                 {say("Taking over"), {Ink::Kind::Neutral}},
                 {say("Restoring"), {Ink::Kind::Faint}}}};
    for (const ShownOption& option : shownOptions(chart, results, shown, Section::Disaster))
        if (option.result.disaster)
            chart.bars.append(recoveryBar(option, *option.result.disaster));
    if (chart.bars.isEmpty() && chart.whyEmpty.isEmpty())
        chart.whyEmpty = say("Enter the data to protect, on the study's Resilience page.");
    return chart;
}

Chart spareChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("Inference peak that still fits"), {}, {say("Option")}};
    chart.heat = HeatScale{{say("Of the peak"), Unit::Share, Axis::Spacing::Linear, 1}};
    for (const Mishap mishap : {Mishap::Nothing, Mishap::Server, Mishap::Leaf, Mishap::Hall})
        chart.heat->columns.append(mishapLabel(mishap));
    for (const ShownOption& option : shownOptions(chart, results, shown, Section::Inference)) {
        const auto& inference = option.result.inference;
        if (!inference)
            continue;
        Bar& row = chart.bars.emplace_back(Bar{.label = option.name()});
        for (const ServingCase& left : inference->cases)
            row.cells.append(HeatCell{inference->served(left.mishap)});
    }
    if (chart.bars.isEmpty() && chart.whyEmpty.isEmpty())
        chart.whyEmpty = say("Enter the GPUs that inference needs at its peak, on the study's Resilience page.");
    return chart;
}

} // namespace fabricast
