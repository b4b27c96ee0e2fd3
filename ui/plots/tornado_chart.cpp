#include "ui/plots/tornado_chart.h"

#include "core/present/decision/advice.h"

namespace fabricast {
namespace {

QString swingNote(const Uncertain& range, const Swing& swing) {
    if (swing.below && swing.above)
        return say("Flips at %1 and %2", range.format(swing.below->at), range.format(swing.above->at));
    if (const auto& flip = swing.below ? swing.below : swing.above)
        return say("Flips at %1", range.format(flip->at));
    return say("%1 to %2", range.format(range.low), range.format(range.high));
}

} // namespace

Chart tornadoChart(const Project& project, const Uncertainty& uncertainty, int question, int figure) {
    const Firmness& firmness = uncertainty.questions[question];
    if (figure >= firmness.figures.size())
        return {.title = say("What moves the answer"), .whyEmpty = say("This question reads no figure.")};
    const Metric& metric = firmness.figures[figure];
    const OptionId& option = project.options[firmness.shown].name;
    Chart chart{
        .title = say("%1: %2", option, metric.label()),
        .y = {say("Assumption")},
        .series = {{say("At its lowest"), {Ink::Kind::Part, 0}}, {say("At its highest"), {Ink::Kind::Option, 0}}}};
    const auto assumed = firmness.asAssumed[figure];
    if (!assumed) {
        chart.whyEmpty = say("With the assumed values, %1 has no such figure.", option);
        return chart;
    }
    chart.pivot = assumed;
    chart.x = {say("As assumed: %1", metric.format(assumed)), metric.unit()};

    QStringList withoutFigure;
    for (const Swing& swing : firmness.swings) {
        const Uncertain& range = uncertainty.ranges[swing.range];
        const auto low = swing.atLow[figure];
        const auto high = swing.atHigh[figure];
        const bool flips = swing.below || swing.above;
        if (!low || !high)
            withoutFigure.append(labelOf(range));
        if (flips || low != assumed || high != assumed)
            chart.bars.append({labelOf(range),
                               {low.value_or(*assumed), high.value_or(*assumed)},
                               swingNote(range, swing),
                               flips ? std::optional(Ink{Ink::Kind::Bad}) : std::nullopt});
    }
    std::ranges::stable_sort(chart.bars, std::greater(), [&](const Bar& bar) {
        const auto [least, most] = std::minmax({bar.values[0], bar.values[1], *assumed});
        return most - least;
    });
    if (chart.bars.isEmpty())
        chart.whyEmpty = say("No range moves this figure or changes the answer.");
    if (!withoutFigure.isEmpty())
        chart.note = say("The figure cannot be computed at an end of these ranges: %1.", listed(withoutFigure));
    return chart;
}

} // namespace fabricast
