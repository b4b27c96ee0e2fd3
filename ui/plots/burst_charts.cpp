#include "ui/plots/burst_charts.h"

#include "core/analysis/burst/result.h"
#include "core/present/decision/break_even_words.h"
#include "ui/plots/chart_parts.h"

namespace fabricast {
namespace {

std::vector<ShownOption> withBursts(Chart& chart, const QList<Result>& results, const QList<int>& shown) {
    std::vector<ShownOption> options;
    for (const ShownOption& option : shownOptions(chart, results, shown, Section::Burst))
        if (option.result.burst)
            options.push_back(option);
    if (options.empty() && chart.whyEmpty.isEmpty())
        chart.whyEmpty = say("The study has no burst demand.");
    return options;
}

void drawSpread(Chart& chart, const BurstResult& burst, Ink ink) {
    if (!burst.roundTrips) {
        chart.whyEmpty = say("No traffic goes to the cloud and back.");
        return;
    }
    const RoundTrips& trips = *burst.roundTrips;
    chart.y = {say("Share done"), Unit::Share, Axis::Spacing::Linear, 1};
    if (trips.tail.last().time / trips.tail.first().time > 20)
        chart.x.spacing = Axis::Spacing::Logarithmic;
    Series line{say("Requests"), ink};
    for (const DelayPoint& point : trips.tail)
        line.points.append({point.time.value, 1 - point.laterShare});
    chart.series = {line};
    chart.note = say("Half take under %1, 95% under %2 and 99% under %3.", trips.median, trips.p95, trips.p99);
    if (burst.target && trips.onTimeShare) {
        chart.series.append(
            {say("Target"), {Ink::Kind::Neutral}, Series::Shape::Dots, {{burst.target->value, *trips.onTimeShare}}});
        chart.note += ' ' + say("%1 are within the target of %2.", percent(*trips.onTimeShare), *burst.target);
    }
}

void drawPercentiles(Chart& chart, const std::vector<ShownOption>& options) {
    chart.series = {{say("Median"), {Ink::Kind::Neutral}},
                    {say("To 95%"), {Ink::Kind::Part, 0}},
                    {say("To 99%"), {Ink::Kind::Part, 1}}};
    // A backlog of minutes would shrink every other bar to nothing.
    double longestDrawn = std::numeric_limits<double>::infinity();
    for (const ShownOption& option : options)
        if (const auto& burst = option.result.burst; burst && burst->roundTrips)
            longestDrawn = std::min(longestDrawn, 20 * burst->roundTrips->p99.value);
    std::optional<Milliseconds> target;
    for (const ShownOption& option : options) {
        const BurstResult burst = option.result.burst.value_or(BurstResult());
        target = burst.target;
        Bar bar{option.name(), {}, say("no round trips"), option.ink};
        if (const auto& trips = burst.roundTrips) {
            bar.note = trips->onTimeShare ? say("%1, %2 in time", trips->p99, percent(*trips->onTimeShare))
                                          : toText(trips->p99);
            bar.offScale = trips->p99.value > longestDrawn;
            if (!bar.offScale)
                bar.values = {trips->median.value, (trips->p95 - trips->median).value, (trips->p99 - trips->p95).value};
        }
        chart.bars.append(bar);
    }
    if (target) {
        chart.x.reaches = std::min(target->value, longestDrawn);
        chart.note = say("Each bar ends at the 99th percentile. The target is %1.", *target);
    }
}

double figureAt(const SizedOption& option, Gbps size) {
    return std::ranges::min_element(option.figures, {},
                                    [&](const SizedFigure& it) { return std::abs((it.size - size).value); })
        ->value;
}

} // namespace

Chart roundTripChart(const QList<Result>& results, const QList<int>& shown) {
    Chart chart{say("Round trips in a burst"), {say("Round trip, queues included"), Unit::Milliseconds}};
    const std::vector<ShownOption> options = withBursts(chart, results, shown);
    if (options.empty())
        return chart;
    if (showsOneOption(results, shown))
        drawSpread(chart, options.front().result.burst.value_or(BurstResult()), options.front().ink);
    else
        drawPercentiles(chart, options);
    return chart;
}

Chart downtimeChart(const QList<Result>& results, const QList<int>& shown) {
    constexpr Hours year{8760};
    Chart chart{say("Cloud out of reach"), {say("Time in a year"), Unit::Hours}};
    chart.series = {{say("Circuits down"), {Ink::Kind::Part, 0}}, {say("Failing over"), {Ink::Kind::Part, 1}}};
    for (const ShownOption& option : withBursts(chart, results, shown)) {
        const BurstResult burst = option.result.burst.value_or(BurstResult());
        const Hours down = year * (1 - burst.availability);
        chart.bars.append(burst.availability > 0
                              ? Bar{option.name(),
                                    {down.value, std::max(0.0, (burst.downtime - down).value)},
                                    say("%1, %2 up", burst.downtime, percent(burst.availability)),
                                    option.ink}
                              : Bar{option.name(), {}, say("no way to the cloud"), option.ink, true});
    }
    return chart;
}

Chart emptyBreakEvenChart(const QString& why) {
    return {.title = say("Break-even"), .x = {say("Peak of the burst"), Unit::Gbps}, .whyEmpty = why};
}

Chart breakEvenChart(const BreakEven& breakEven) {
    Chart chart = emptyBreakEvenChart({});
    chart.y = {breakEven.figure.label(), breakEven.figure.unit()};
    chart.y.fitted = true;
    const Gbps end =
        std::max(breakEven.size, breakEven.ranges.size() > 1 ? breakEven.ranges.last().from : breakEven.capacity()) *
        1.15;
    chart.x.reaches = end.value;
    QStringList never;
    Series changes{say("The answer changes"), {Ink::Kind::Neutral}, Series::Shape::Dots};
    for (const SizedOption& option : breakEven.options) {
        Series line{option.name.text, {Ink::Kind::Option, option.option}};
        for (const SizedFigure& point : option.figures)
            if (line.points.isEmpty() || line.points.last().x() < end.value)
                line.points.append({point.size.value, point.value});
        if (!option.everQualifies)
            never.append(option.name.text);
        if (line.points.isEmpty())
            continue;
        chart.series.append(line);
        for (const SizeRange& range : breakEven.ranges)
            if (range.to && range.recommended == option.option)
                changes.points.append({range.to->value, figureAt(option, *range.to)});
    }
    if (chart.series.isEmpty()) {
        chart.whyEmpty = summaryOf(breakEven);
        return chart;
    }
    std::ranges::sort(changes.points, {}, &QPointF::x);
    if (!changes.points.isEmpty())
        chart.series.append(changes);
    chart.note = summaryOf(breakEven) + ' ' + say("A line ends where its option misses a requirement.");
    if (!never.isEmpty())
        chart.note += ' ' + counted("%1 qualifies at no size.", "%1 qualify at no size.", never.size(), listed(never));
    return chart;
}

} // namespace fabricast
