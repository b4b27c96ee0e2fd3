#include "core/present/results/reliability_words.h"
#include "ui/plots/chart_parts.h"
#include "ui/plots/failure_charts.h"

namespace fabricast {
namespace {

struct LossGroup {
    Text label;
    QList<Loss> causes;
    Ink ink;
};

/// More stacked parts than these could not be told apart.
const QList<LossGroup>& lossGroups() {
    static const QList<LossGroup> groups{
        {_("Checkpoints"), {Loss::Checkpoints}, {Ink::Kind::Faint}},
        {_("Server faults"), {Loss::Servers}, {Ink::Kind::Part, 0}},
        {_("Switches and cables"), {Loss::Switches, Loss::Cables, Loss::Flaps, Loss::Wear}, {Ink::Kind::Part, 1}},
        {_("Halls and shared risks"), {Loss::SharedRisks}, {Ink::Kind::Part, 2}},
        {_("Silent corruption"), {Loss::Corruption}, {Ink::Kind::Part, 3}},
        {_("Early life and burn-in"), {Loss::EarlyLife, Loss::BurnIn}, {Ink::Kind::Part, 4}},
        {_("Waiting for a spare"), {Loss::Spares}, {Ink::Kind::Part, 5}}};
    return groups;
}

double lostTo(const GoodputResult& goodput, Loss cause) {
    return goodput.lostTo.at(static_cast<std::size_t>(cause)).value;
}

QString lostNote(const GoodputResult& goodput, double hours) {
    return say("%1 (%2)", formatNumber(hours, Unit::None), percent(hours > 0 ? hours / goodput.held.value : 0));
}

void listCauses(Chart& chart, const GoodputResult& goodput, Ink ink) {
    chart.y.title = say("Cause");
    chart.series = {{chart.x.title, ink}};
    for (const Loss cause : allLosses)
        if (const double hours = lostTo(goodput, cause); hours > 0)
            chart.bars.append({lossLabel(cause), {hours}, formatNumber(hours, Unit::None)});
    std::ranges::stable_sort(chart.bars, std::greater(), [](const Bar& it) { return it.values.first(); });
}

Bar stackedLosses(const ShownOption& option) {
    const auto& goodput = option.result.goodput;
    if (!goodput)
        return {option.name(), {}, say("No job runs"), option.ink};
    Bar bar{option.name(), {}, lostNote(*goodput, goodput->lost.value), option.ink};
    for (const LossGroup& group : lossGroups()) {
        bar.values.append(0);
        for (const Loss cause : group.causes)
            bar.values.last() += lostTo(*goodput, cause);
    }
    return bar;
}

/// A chart of the time that one option's largest job loses, which `draw` fills in if there is such a job.
template <class Draw>
Chart timeLostChart(const QList<Result>& results, int option, const QString& title, const Axis& x, Draw draw) {
    Chart chart{title, x, {say("Time lost"), Unit::Share}};
    for (const ShownOption& shown : shownOptions(chart, results, {option}, Section::Goodput)) {
        if (const auto& goodput = shown.result.goodput)
            draw(chart, *goodput, shown.ink);
        else
            chart.whyEmpty = say("No job runs.");
    }
    return chart;
}

} // namespace

Chart lostWorkChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("Lost to failures a year"), {say("GPU-hours")}, {say("Option")}};
    const std::vector<ShownOption> options = shownOptions(chart, results, shown, Section::Goodput);
    if (options.empty())
        return chart;
    if (std::ranges::none_of(options, [](const ShownOption& it) { return it.result.goodput.has_value(); })) {
        chart.whyEmpty = say("No job runs.");
    } else if (showsOneOption(results, shown)) {
        listCauses(chart, options.front().result.goodput.value_or(GoodputResult()), options.front().ink);
    } else {
        for (const LossGroup& group : lossGroups())
            chart.series.append({say(group.label), group.ink});
        for (const ShownOption& option : options)
            chart.bars.append(stackedLosses(option));
        dropUnusedSeries(chart);
    }
    return chart;
}

Chart intervalChart(const QList<Result>& results, int option) {
    const Axis x{say("Training between two checkpoints, in minutes"), Unit::None, Axis::Spacing::Logarithmic};
    return timeLostChart(
        results, option, say("How often to checkpoint"), x, [](Chart& chart, const GoodputResult& goodput, Ink ink) {
            const auto pointAt = [](Seconds interval, double share) { return QPointF(interval.value / 60, 1 - share); };
            Series curve{say("Job %1", goodput.job), ink};
            for (const GoodputPoint& point : goodput.byInterval)
                curve.points.append(pointAt(point.at, point.share));
            chart.series = {curve,
                            {say("Best: %1", goodput.checkpointInterval),
                             {Ink::Kind::Neutral},
                             Series::Shape::Dots,
                             {pointAt(goodput.checkpointInterval, goodput.bestShare)}}};
            if (goodput.interval != goodput.checkpointInterval)
                chart.series.append({say("In use: %1", goodput.interval),
                                     {Ink::Kind::Warning},
                                     Series::Shape::Dots,
                                     {pointAt(goodput.interval, goodput.goodputShare)}});
        });
}

Chart ageingChart(const QList<Result>& results, int option) {
    return timeLostChart(results, option, say("Through the year"), {say("Day")},
                         [](Chart& chart, const GoodputResult& goodput, Ink ink) {
                             Series line{say("Job %1", goodput.job), ink, Series::Shape::Steps};
                             for (const GoodputPoint& point : goodput.throughYear)
                                 if (point.share > 0 || &point != &goodput.throughYear.first() ||
                                     goodput.throughYear.size() == 1)
                                     line.points.append({Hours(point.at).value / 24, 1 - point.share});
                             if (line.points.first().x() > 0)
                                 chart.note = say("Nothing trains during the burn-in, in the first %1 days.",
                                                  formatNumber(line.points.first().x(), Unit::None));
                             else if (line.points.size() == 1)
                                 chart.note = say("With no early-life failures and no wear, all days are alike.");
                             line.points.append({365, line.points.last().y()});
                             chart.series = {line};
                         });
}

Chart simulatedYearsChart(const QList<Result>& results, int option) {
    const Axis x{say("Simulated years, from the best to the worst"), Unit::Share, Axis::Spacing::Linear, 1};
    return timeLostChart(
        results, option, say("How far one year can stray"), x, [](Chart& chart, const GoodputResult& goodput, Ink ink) {
            if (!goodput.simulated) {
                chart.whyEmpty = say("No year was simulated.");
                return;
            }
            const QList<double>& shares = goodput.simulated->shares;
            Series years{counted("%n simulated year", "%n simulated years", shares.size()), ink, Series::Shape::Steps};
            for (qsizetype rank = 0; rank <= shares.size(); ++rank)
                years.points.append({static_cast<double>(rank) / shares.size(),
                                     1 - shares[std::max<qsizetype>(0, shares.size() - 1 - rank)]});
            const double expected = 1 - goodput.goodputShare;
            chart.series = {
                years,
                {say("Closed form"), {Ink::Kind::Neutral}, Series::Shape::Steps, {{0, expected}, {1, expected}}}};
        });
}

} // namespace fabricast
