#pragma once

#include "core/decision/evidence.h"
#include "ui/report/typeset/blocks.h"

#include <QDate>

namespace fabricast::report {

/// The whole report. `comparison` holds one whole result for each of the project's options.
Content contentOf(const Project& project, const Comparison& comparison, const Evidence& evidence, QDate date,
                  const Work& work = {});

/// The same, gathering the evidence first.
Content contentOf(const Project& project, const Comparison& comparison, QDate date);

} // namespace fabricast::report
