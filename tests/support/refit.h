#pragma once

#include "tests/support/measured_runs.h"

/// Fits the constants of core/workload/fitted.h to published runs, over a grid that starts from NCCL's own figures.
namespace fabricast::test {

struct Refit {
    FittedConstants onAll;
    double excess = 0; ///< how much worse the product's constants fit than those, as a share
    /// Each run as it is predicted with constants fitted to the runs of all other publishers.
    QList<MeasuredRun> leftOut;
};

Refit refit(const QList<MeasuredRun>& runs);

} // namespace fabricast::test
