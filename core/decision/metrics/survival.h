#pragma once

#include "core/decision/metrics/metrics.h"

/// Some figures leave out the failures that stop a job, and so flatter an option whose jobs a failure stops.
namespace fabricast {

/// Whether the jobs of `a` survive single failures that stop one in `b`, and are stopped by none that `b` survives.
/// Parts are told by their group or bundle, because a smaller design has fewer of each and is no safer for it.
bool survivesMore(const Result& a, const Result& b);

/// Says so, of two for which it holds.
QString survivalSentence(const Result& a, const Result& b);

} // namespace fabricast
