#pragma once

#include "core/decision/uncertainty/sweep.h"

/// A sweep in words, and for the command line.
namespace fabricast {

/// One of an axis's values: "1.8 km", "Adaptive routing".
QString sweptText(const Project& project, const SweepAxis& axis, const Value& value);

/// Why a point has no figure, or which errors it adds to the design. Empty for a sound point.
QString caveatOf(const SweepPoint& point);

QByteArray toJson(const Project& project, const Sweep& swept);
QString toTable(const Project& project, const Sweep& swept);

} // namespace fabricast
