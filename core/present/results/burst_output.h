#pragma once

#include "core/formats/telemetry/traffic_export.h"

/// A traffic profile, for the command line.
namespace fabricast {

/// Its "burst" can be pasted into a project's study.
QByteArray toJson(const TrafficProfile& profile);
QString toTable(const TrafficProfile& profile);

} // namespace fabricast
