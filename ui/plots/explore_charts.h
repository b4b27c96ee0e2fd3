#pragma once

#include "core/decision/search/search.h"
#include "core/decision/uncertainty/sweep.h"
#include "core/decision/uncertainty/uncertainty.h"
#include "ui/plots/chart.h"

/// The charts of samples, sweeps and searches.
namespace fabricast {

/// The share of the samples in which each of a question's options is recommended.
Chart winsChart(const Project& project, const Uncertainty& uncertainty, int question);

/// A curve over one number, bars over one choice, and a heat map over two settings, the first of them across.
/// `chosen` counts in Sweep::points.
Chart sweepChart(const Project& project, const Sweep& swept, std::optional<int> chosen = {});

/// What a search's designs are plotted by, against their cost.
enum class Merit : std::uint8_t { Step, PauseReach, Stranded, DegradedStep };
inline constexpr std::array allMerits{Merit::Step, Merit::PauseReach, Merit::Stranded, Merit::DegradedStep};
QString meritLabel(Merit merit);

/// The first two series of paretoChart(), whose points are in the order of the exploration's lists.
constexpr int beatenSeries = 0;
constexpr int frontSeries = 1;

/// `drawn` names the option that the search started from. `chosen`, which may be null, is ringed.
Chart paretoChart(const Exploration& found, Merit merit, const OptionId& drawn, const FoundDesign* chosen);

} // namespace fabricast
