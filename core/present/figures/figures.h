#pragma once

#include "core/decision/metrics/metrics.h"
#include "core/present/figures/encoding.h"
#include "core/present/phrases.h"

/// Each section's explanations and JSON.
namespace fabricast::figures {

struct SectionFigures {
    Section section;
    Text label;
    QStringList (*explain)(const Metric& metric, const Result& result);
    Output (*output)(const Result& result); ///< null where the JSON has only the section's rows of the metric table
};

extern const SectionFigures inventoryFigures, jobsFigures, pauseFigures, failureFigures, goodputFigures, burstFigures,
    checksFigures, costFigures, disasterFigures, inferenceFigures, totalFigures;

const SectionFigures& figuresFor(Section section);

/// A section's rows of the metric table.
Output figuresOf(Section section, const Result& result, const JobResult* job = nullptr);

} // namespace fabricast::figures
