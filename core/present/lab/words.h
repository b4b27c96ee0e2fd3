#pragma once

#include "core/lab/tuner.h"

/// The lab's results in sentences and tables, which the window, the command line and the report share.
namespace fabricast::lab {

/// The first column names the row.
struct TextTable {
    QStringList heading;
    QList<QStringList> rows;
};

/// One sentence on what a scenario does.
QString purposeOf(Scenario scenario);
QString labelOfKnob(Scenario scenario, Knob knob);
/// Empty where it is left out.
QString textOfKnob(const Experiment& experiment, Knob knob);

/// "leaf[0] → gpu[3] NIC 1"
QString portName(const PortRef& port);
/// What was run.
QString describe(const Setup& setup);
/// What happened.
QStringList accountOf(const Run& run);
QString nameOf(const Run& run);
/// One row of figures for each run of one experiment.
TextTable figuresTable(const QList<Run>& runs, const QStringList& names = {});

QStringList accountOf(const InferenceGrid& grid);
QString depthName(const InferenceGrid& grid, qsizetype row);
QString shareName(double share);

/// Whether there is a proposal, and what the engine finds that it changes.
QStringList accountOf(const Tuning& tuning);
TextTable settingsTable(const Tuning& tuning);
TextTable headroomTable(const Tuning& tuning);
TextTable trialsTable(const Tuning& tuning);
QStringList arithmeticOf(const Tuning& tuning);
QString tunerSources();

} // namespace fabricast::lab
