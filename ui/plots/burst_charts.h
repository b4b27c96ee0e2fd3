#pragma once

#include "core/decision/questions/break_even.h"
#include "core/formats/telemetry/traffic_export.h"
#include "ui/plots/chart.h"

/// The charts of the cloud burst, beside demandChart(). Results and options are given as in charts.h.
namespace fabricast {

/// The traffic from the cloud against what the circuits can carry that way.
Chart returnChart(const QList<Result>& results, const QList<int>& shown = {});

/// For one option the share of round trips within each time, and for several their percentiles.
Chart roundTripChart(const QList<Result>& results, const QList<int>& shown = {});

/// The time in a year that the cloud is out of reach.
Chart downtimeChart(const QList<Result>& results, const QList<int>& shown = {});

/// The figure that ranks the options against the burst's size, with each line ending where its option is ruled out.
Chart breakEvenChart(const BreakEven& breakEven);
/// The same chart with nothing to draw yet.
Chart emptyBreakEvenChart(const QString& why);

/// What a monitoring export holds.
Chart profileChart(const TrafficProfile& profile);

} // namespace fabricast
