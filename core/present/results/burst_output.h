#pragma once

#include "core/decision/questions/break_even.h"
#include "core/formats/telemetry/traffic_export.h"

#include <nlohmann/json_fwd.hpp>

/// The break-even and a traffic profile, for the command line.
namespace fabricast {

nlohmann::ordered_json breakEvenOutput(const BreakEven& breakEven);
QString toTable(const BreakEven& breakEven);

/// Its "burst" can be pasted into a project's study.
QByteArray toJson(const TrafficProfile& profile);
QString toTable(const TrafficProfile& profile);

} // namespace fabricast
