#include "ui/plots/lab_charts.h"

#include "core/present/lab/words.h"

namespace fabricast {
namespace {

// An option's ink has dashes and markers, which would hide a trace that turns at every sample.
constexpr Ink blueInk{Ink::Kind::Part, 8};
constexpr Ink victimInk{Ink::Kind::Part, 4};
constexpr Ink markInk{Ink::Kind::Part, 1};
constexpr Ink pauseInk{Ink::Kind::Part, 2};

Chart overTime(const lab::Run& run, const QString& title, const Axis& y) {
    return {.title = title,
            .x = {.title = say("Time"),
                  .unit = Unit::Seconds,
                  .reaches = run.traces.times.value(run.traces.times.size() - 1)},
            .y = y};
}

/// Each value holds from the start of its interval to the end.
Series traced(const lab::Run& run, const QString& name, Ink ink, const QList<double>& values,
              Series::Shape shape = Series::Shape::Steps) {
    Series series{name, ink, shape, {}};
    for (qsizetype at = 0; at < values.size(); ++at)
        series.points.append({run.traces.times.value(at - 1), values[at]});
    if (!values.isEmpty())
        series.points.append({run.traces.times.last(), values.last()});
    return series;
}

Chart queueChart(const lab::Run& run) {
    Chart chart = overTime(run, say("Queue depth"), {.unit = Unit::Bytes, .reaches = 1e4});
    const QString port =
        run.figures.peakQueue.value > 0 ? lab::portName(run.figures.deepestPort) : say("No queue forms");
    Series& queue = chart.series.emplace_back(Series{port, blueInk, Series::Shape::Line, {{0, 0}}});
    for (qsizetype at = 0; at < run.traces.queue.size(); ++at)
        queue.points.append({run.traces.times[at], run.traces.queue[at]});
    return chart;
}

Chart rateChart(const lab::Run& run) {
    Chart chart = overTime(run, say("Rate"), {.unit = Unit::Gbps, .reaches = run.setup.nicRate.value});
    chart.series.append(traced(run, say("A sender, on average"), blueInk, run.traces.senderRate));
    if (!run.traces.slowestRate.isEmpty())
        chart.series.append(traced(run, say("The last to finish"), victimInk, run.traces.slowestRate));
    else
        chart.series.append(traced(run, say("Received from all"), {Ink::Kind::Neutral}, run.traces.receivedRate));
    if (!run.traces.victimRate.isEmpty())
        chart.series.append(traced(run, say("Victim"), victimInk, run.traces.victimRate));
    return chart;
}

Chart signalChart(const lab::Run& run) {
    Chart chart = overTime(run, say("Marks and pauses"), {.unit = Unit::Share, .reaches = 1});
    chart.series = {traced(run, say("Time paused, worst port"), pauseInk, run.traces.paused, Series::Shape::Area),
                    traced(run, say("Packets marked, worst port"), markInk, run.traces.marked)};
    return chart;
}

/// The last interval may be shorter than the others, so the samples are laid on equal columns.
QList<HeatCell> cellsOverTime(const QList<double>& times, const QList<double>& shares) {
    QList<HeatCell> cells;
    for (qsizetype column = 0; column < shares.size(); ++column) {
        const double middle = times.last() * (column + 0.5) / shares.size();
        cells.append(HeatCell{shares.value(std::ranges::lower_bound(times, middle) - times.begin())});
    }
    return cells;
}

Chart pauseMap(const lab::Run& run, qsizetype mostPorts) {
    Chart chart = overTime(run, say("Pauses by port"), {say("Port")});
    const QList<lab::PortPauses>& ports = run.traces.ports;
    chart.heat = {.value = {.title = say("Time paused"), .unit = Unit::Share, .reaches = 1}, .ink = pauseInk};
    for (const lab::PortPauses& port : ports.first(std::min(mostPorts, ports.size())))
        chart.bars.append({.label = lab::portName(port.port),
                           .note = toText(port.total),
                           .cells = cellsOverTime(run.traces.times, port.shares)});
    if (ports.isEmpty())
        chart.bars.append({.label = say("Every port"), .note = say("none"), .cells = {{0}}});
    if (ports.size() > mostPorts)
        chart.note = say("These are the first %1 of %2 ports to be paused.", mostPorts, ports.size());
    return chart;
}

Chart gridChart(const lab::InferenceGrid& grid, const QString& title, const QString& figure,
                std::optional<Seconds> lab::InferenceCell::*time, Ink ink) {
    Chart chart{.title = title, .x = {say("Inference's ETS share")}, .y = {say("Buffer depth")}};
    HeatScale heat{.value = {.title = figure, .unit = Unit::Seconds, .spacing = Axis::Spacing::Logarithmic},
                   .ink = ink};
    for (const double share : grid.shares)
        heat.columns.append(lab::shareName(share));
    chart.heat = heat;
    for (qsizetype row = 0; row < grid.scales.size(); ++row) {
        Bar& bar = chart.bars.emplace_back(Bar{.label = lab::depthName(grid, row)});
        for (qsizetype column = 0; column < grid.shares.size(); ++column) {
            const std::optional<Seconds>& taken = grid.at(row, column).*time;
            bar.cells.append(taken ? HeatCell{taken->value} : HeatCell{{}, say("unfinished")});
        }
    }
    chart.bars[grid.rowAsDrawn()].cells.first().marked = true;

    return chart;
}

} // namespace

QList<Chart> timelineCharts(const lab::Run& run, qsizetype mostPorts) {
    return {queueChart(run), rateChart(run), signalChart(run), pauseMap(run, mostPorts)};
}

Chart tailLatencyChart(const lab::InferenceGrid& grid) {
    Chart chart =
        gridChart(grid, say("Inference's tail latency"), say("99th percentile"), &lab::InferenceCell::tail, pauseInk);
    chart.note =
        say("Each row scales the buffers and their thresholds, and gives XOFF. The design as drawn is framed.");
    return chart;
}

Chart burstTimeChart(const lab::InferenceGrid& grid) {
    return gridChart(grid, say("What it costs training"), say("Slowest burst"), &lab::InferenceCell::burst, blueInk);
}

} // namespace fabricast
