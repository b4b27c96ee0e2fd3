#pragma once

#include "core/fluid/flow_case.h"

#include <QString>

namespace fabricast {

/// What flowFileFromJson() reads, with one link, port or flow to a line. No two cables may join the same nodes.
QByteArray flowCaseToJson(const fluid::FlowCase& flowCase, const QString& note);

} // namespace fabricast
