#include "ui/plots/explore_charts.h"

#include "core/analysis/cost/result.h"
#include "core/present/decision/search_output.h"
#include "core/present/decision/sweep_output.h"

namespace fabricast {
namespace {

constexpr Ink chosenInk{Ink::Kind::Part, 0};

void drawAsHeat(Chart& chart, const Project& project, const Sweep& swept, std::optional<int> chosen) {
    const SweepAxis& across = swept.axes.first();
    const SweepAxis& down = swept.axes.last();
    HeatScale heat{{swept.metric.label(), swept.metric.unit()}};
    for (const Value& value : across.values)
        heat.columns.append(sweptText(project, across, value));
    chart.heat = heat;
    chart.x = {across.setting.label()};
    chart.y = {down.setting.label()};
    chart.note = say("Down: %1.", down.setting.label());
    for (int at = 0; at < swept.points.size(); ++at) {
        const SweepPoint& point = swept.points[at];
        if (at % across.values.size() == 0)
            chart.bars.append({sweptText(project, down, point.at.last())});
        const bool faulty = point.figure && !point.newErrors.isEmpty();
        chart.bars.last().cells.append(
            {point.figure, faulty ? swept.metric.format(point.figure) + " *" : QString(), at == chosen});
    }
    if (std::ranges::any_of(swept.points, [](const SweepPoint& it) { return it.figure && !it.newErrors.isEmpty(); }))
        chart.note += ' ' + say("A * marks a design with a new error.");
}

void drawAsBars(Chart& chart, const Project& project, const Sweep& swept, std::optional<int> chosen) {
    chart.x = {swept.metric.label(), swept.metric.unit()};
    chart.y = {swept.axes.first().setting.label()};
    chart.series = {{swept.metric.label(), {Ink::Kind::Neutral}}};
    for (const SweepPoint& point : swept.points) {
        const QString figure = swept.metric.format(point.figure);
        chart.bars.append(
            {sweptText(project, swept.axes.first(), point.at.first()),
             point.figure ? QList{*point.figure} : QList<double>(),
             point.newErrors.isEmpty() ? figure : say("%1, with a new error", figure),
             chart.bars.size() == chosen ? std::optional(Ink{Ink::Kind::Option, swept.option}) : std::nullopt});
    }
}

void drawAsCurve(Chart& chart, const Project& project, const Sweep& swept, std::optional<int> chosen) {
    const SweepAxis& axis = swept.axes.first();
    const double from = std::get<double>(axis.values.first());
    const bool byRatio = from > 0 && std::get<double>(axis.values.last()) >= 10 * from;
    chart.x = {axis.setting.label(), axis.setting.row->in(project.study.economics).unit,
               byRatio ? Axis::Spacing::Logarithmic : Axis::Spacing::Linear};
    chart.y = {swept.metric.label(), swept.metric.unit()};
    Series curve{project.options[swept.option].name.text, {Ink::Kind::Option, swept.option}};
    Series faulty{say("With a new error"), {Ink::Kind::Bad}, Series::Shape::Points};
    Series ring{say("Chosen"), chosenInk, Series::Shape::Points};
    for (int at = 0; at < swept.points.size(); ++at) {
        const SweepPoint& point = swept.points[at];
        for (Series* series : {&curve, point.newErrors.isEmpty() ? nullptr : &faulty, at == chosen ? &ring : nullptr}) {
            if (series == nullptr || !point.figure)
                continue;
            series->points.append({std::get<double>(point.at.first()), *point.figure});
            series->labels.append(caveatOf(point));
            chart.y.fitted = chart.y.fitted || *point.figure < 0;
        }
    }
    chart.series = {curve, faulty, ring};
    chart.series.removeIf([](const Series& it) { return it.points.isEmpty(); });
    if (const qsizetype missing = swept.points.size() - curve.points.size(); missing > 0)
        chart.note =
            counted("%n value has no figure, and is left out.", "%n values have no figure, and are left out.", missing);
}

double heightOf(const Merits& merits, Merit merit) {
    switch (merit) {
    case Merit::Step: return merits.step.value;
    case Merit::PauseReach: return merits.pauseGpus;
    case Merit::Stranded: return merits.strandedGpus;
    case Merit::DegradedStep: break;
    }
    return merits.degradedStep.value;
}

} // namespace

Chart winsChart(const Project& project, const Uncertainty& uncertainty, int question) {
    const Firmness& firmness = uncertainty.questions[question];
    const QList<OptionId>& asked = project.study.questions[question].options;
    Chart chart{.title = say("How often each option is the answer"),
                .x = {.title = say("Share of the samples"), .unit = Unit::Share, .reaches = 1},
                .y = {say("Option")},
                .series = {{say("Share of the samples"), {Ink::Kind::Neutral}}}};
    const auto addBar = [&](const QString& label, int wins, Ink ink) {
        const double share = static_cast<double>(wins) / uncertainty.samples;
        chart.bars.append({label, {share}, percent(share), ink});
    };
    for (int option = 0; option < project.options.size(); ++option)
        if (asked.isEmpty() || asked.contains(project.options[option].name))
            addBar(project.options[option].name.text, firmness.wins[option], {Ink::Kind::Option, option});
    addBar(say("None qualifies"), firmness.noneQualifies, {Ink::Kind::Bad});
    return chart;
}

Chart sweepChart(const Project& project, const Sweep& swept, std::optional<int> chosen) {
    Chart chart{.title = say("%1: %2", project.options[swept.option].name, swept.metric.label())};
    if (swept.axes.size() == 2)
        drawAsHeat(chart, project, swept, chosen);
    else if (swept.axes.first().setting.isNumeric())
        drawAsCurve(chart, project, swept, chosen);
    else
        drawAsBars(chart, project, swept, chosen);
    if (std::ranges::none_of(swept.points, [](const SweepPoint& it) { return it.figure.has_value(); }))
        chart.whyEmpty = say("None of these values gives this figure.");
    return chart;
}

QString meritLabel(Merit merit) {
    switch (merit) {
    case Merit::Step: return say("Step time");
    case Merit::PauseReach: return say("GPUs a storm can reach");
    case Merit::Stranded: return say("GPUs the worst failure strands");
    case Merit::DegradedStep: break;
    }
    return say("Step time after a failure");
}

Chart paretoChart(const Exploration& found, Merit merit, const OptionId& drawn, const FoundDesign* chosen) {
    const bool timed = merit == Merit::Step || merit == Merit::DegradedStep;
    Chart chart{
        .title = say("Designs by cost"),
        .x = {.title = say("Network and circuits, over the term"), .unit = found.denomination.unit(), .fitted = true},
        .y = {.title = meritLabel(merit), .unit = timed ? Unit::Seconds : Unit::Count, .fitted = timed}};
    const auto addPoint = [&](const Merits& merits, const QString& label) {
        chart.series.last().points.append({found.denomination.of(merits.cost), heightOf(merits, merit)});
        chart.series.last().labels.append(label);
    };
    const auto addSeries = [&](const QString& name, Ink ink, const QList<FoundDesign>& designs) {
        chart.series.append({name, ink, Series::Shape::Points});
        for (const FoundDesign& design : designs)
            addPoint(design.merits, textOf(design.blueprint));
    };
    addSeries(say("Beaten"), {Ink::Kind::Faint}, found.beaten);
    addSeries(say("Pareto front"), {Ink::Kind::Option, 0}, found.front);
    if (found.drawn) {
        addSeries(say("%1, as drawn", drawn), {Ink::Kind::Option, 1}, {});
        addPoint(*found.drawn, chart.series.last().name);
    }
    if (chosen != nullptr)
        addSeries(say("Chosen"), chosenInk, {*chosen});
    // A few modular switches would otherwise squeeze the front into a corner.
    const QList<QPointF> all = chart.series[beatenSeries].points + chart.series[frontSeries].points;
    if (!all.isEmpty() && (!found.drawn || found.drawn->cost.value > 0))
        if (const auto [least, most] = std::ranges::minmax(all, {}, &QPointF::x);
            least.x() > 0 && most.x() > 5 * least.x())
            chart.x.spacing = Axis::Spacing::Logarithmic;
    if (found.front.isEmpty())
        chart.whyEmpty = say("No design qualifies. Raise the budget, allow more choices, or ease a requirement.");
    return chart;
}

} // namespace fabricast
