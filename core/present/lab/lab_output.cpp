#include "core/present/lab/lab_output.h"

#include "core/present/columns.h"
#include "core/present/figures/encoding.h"

namespace fabricast {
namespace {

using figures::encoded;
using figures::listOf;
using LabJson = figures::Output;

LabJson setupJson(const lab::Setup& setup) {
    const lab::Experiment& it = setup.experiment;
    return {{"experiment", encoded(keyOf(it.scenario))},
            {"at", encoded(it.at.value_or(DeviceRef()).text())},
            {"senders", it.senders.value_or(0)},
            {"bytes", encoded(it.size)},
            {"duration_s", it.duration.value_or(Milliseconds()).base()},
            {"onset_s", encoded(setup.onset)},
            {"drain_share", encoded(it.drain)},
            {"description", encoded(lab::describe(setup))}};
}

LabJson runJson(const lab::Run& run) {
    const lab::Figures& it = run.figures;
    return {{"control", encoded(keyOf(run.control))},
            {"static_limit_share", encoded(run.staticLimit)},
            {"throughput_gbps", encoded(it.throughput)},
            {"victim_gbps", encoded(it.victim)},
            {"victim_before_gbps", encoded(it.victimBefore)},
            {"finish_s", encoded(it.finish)},
            {"ideal_s", encoded(it.ideal)},
            {"busbw_gbs", encoded(it.busBandwidth)},
            {"paused_s", encoded(it.paused)},
            {"first_pause_s", encoded(it.firstPause)},
            {"paused_ports", it.pausedPorts},
            {"paused_nics", it.pausedNics},
            {"peak_queue_bytes", encoded(it.peakQueue)},
            {"marked_share", it.markedShare},
            {"dropped_bytes", encoded(it.dropped)},
            {"watchdog_s", encoded(it.watchdogFired)},
            {"deadlock_s", encoded(it.deadlock)},
            {"cut_short", it.cutShort},
            {"account", encoded(lab::accountOf(run).join(' '))}};
}

LabJson tracesJson(const lab::Traces& it) {
    const auto port = [](const lab::PortPauses& pauses) -> LabJson {
        return {{"port", encoded(lab::portName(pauses.port))},
                {"paused_s", encoded(pauses.total)},
                {"paused_share", listOf(pauses.shares)}};
    };
    return {{"time_s", listOf(it.times)},           {"queue_bytes", listOf(it.queue)},
            {"sender_gbps", listOf(it.senderRate)}, {"received_gbps", listOf(it.receivedRate)},
            {"victim_gbps", listOf(it.victimRate)}, {"marked_share", listOf(it.marked)},
            {"ports", listOf(it.ports, port)}};
}

LabJson bufferPlanJson(const lab::BufferPlan& plan) {
    const auto port = [](const lab::PortHeadroom& it) -> LabJson {
        return {{"gbps", encoded(it.rate)},
                {"length_m", encoded(it.length)},
                {"mtu_bytes", it.mtu},
                {"ports", it.ports},
                {"headroom_kb", encoded(it.headroom)}};
    };
    return {{"model", encoded(plan.model)},
            {"groups", listOf(plan.groups)},
            {"tightest", encoded(plan.tightest.text())},
            {"buffer_mb", encoded(plan.buffer)},
            {"fits", plan.fits()},
            {"needed_kb", encoded(plan.needed())},
            {"headroom", listOf(plan.ports, port)},
            {"xoff_kb", encoded(plan.xoff)},
            {"kmin_kb", encoded(plan.kmin)},
            {"kmax_kb", encoded(plan.kmax)},
            {"pmax", lab::markedAtKmax}};
}

QString printed(const lab::TextTable& table) {
    return table.rows.isEmpty() ? QString() : '\n' + aligned(QList<QStringList>{table.heading} + table.rows);
}

} // namespace

QByteArray toJson(const QList<lab::Run>& runs, bool withTraces) {
    LabJson out = setupJson(runs.first().setup);
    out["runs"] = listOf(runs, runJson);
    if (withTraces)
        out["traces"] = tracesJson(runs.first().traces);
    return figures::dumped(out);
}

QByteArray toJson(const lab::InferenceGrid& grid) {
    LabJson out = setupJson(grid.setup);
    out["alone_s"] = encoded(grid.alone);
    for (qsizetype row = 0; row < grid.scales.size(); ++row)
        for (qsizetype column = 0; column < grid.shares.size(); ++column)
            out["cells"].push_back({{"buffer_ratio", grid.scales[row]},
                                    {"xoff_kb", encoded(grid.depths[row])},
                                    {"ets_share", grid.shares[column] > 0 ? LabJson(grid.shares[column]) : LabJson()},
                                    {"median_s", encoded(grid.at(row, column).median)},
                                    {"p99_s", encoded(grid.at(row, column).tail)},
                                    {"burst_s", encoded(grid.at(row, column).burst)},
                                    {"drops", grid.at(row, column).drops}});
    return figures::dumped(out);
}

QByteArray toJson(const lab::Tuning& tuning) {
    const auto trial = [](const lab::Trial& it) {
        LabJson out = setupJson(it.before.setup);
        out["before"] = runJson(it.before);
        out["after"] = runJson(it.after);
        return out;
    };
    return figures::dumped({{"fits", tuning.fits()},
                            {"changes", tuning.changes.size()},
                            {"account", encoded(lab::accountOf(tuning).join(' '))},
                            {"switches", listOf(tuning.plans, bufferPlanJson)},
                            {"watchdog_ms", encoded(tuning.watchdog.time)},
                            {"arithmetic", listOf(lab::arithmeticOf(tuning))},
                            {"trials", listOf(tuning.trials, trial)}});
}

QString toTable(const QList<lab::Run>& runs) {
    return lab::describe(runs.first().setup) + "\n\n" + lab::accountOf(runs.first()).join('\n') + '\n' +
           printed(lab::figuresTable(runs));
}

QString toTable(const lab::InferenceGrid& grid) {
    lab::TextTable table{{say("99th percentile, by buffer and ETS share")}, {}};
    for (const double share : grid.shares)
        table.heading.append(lab::shareName(share));
    for (qsizetype row = 0; row < grid.scales.size(); ++row) {
        QStringList& cells = table.rows.emplace_back(QStringList{lab::depthName(grid, row)});
        for (qsizetype column = 0; column < grid.shares.size(); ++column) {
            const auto& tail = grid.at(row, column).tail;
            cells.append(tail ? toText(*tail) : say("unfinished"));
        }
    }
    return lab::describe(grid.setup) + "\n\n" + lab::accountOf(grid).join('\n') + '\n' + printed(table);
}

QString toTable(const lab::Tuning& tuning) {
    const QString verdict = lab::accountOf(tuning).join('\n') + '\n';
    if (tuning.plans.isEmpty())
        return verdict;
    return verdict + printed(lab::settingsTable(tuning)) + printed(lab::headroomTable(tuning)) +
           printed(lab::trialsTable(tuning)) + '\n' + lab::arithmeticOf(tuning).join('\n') + "\n\n" +
           lab::tunerSources() + '\n';
}

} // namespace fabricast
