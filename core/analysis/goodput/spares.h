#pragma once

#include "core/analysis/cluster.h"

/// Spare servers: how long jobs wait for one, and how many to buy.
namespace fabricast {

/// Jobs that draw on the same spares. Each holds some servers, and stands still while it is one short.
struct SpareQueue {
    std::vector<int> servers; ///< by job, in rising order
    int spares = 0;

    explicit SpareQueue(const SparePool& pool);

    /// The hours that a job of `own` servers waits for each hour that it runs. `load` is a server's rate of faults
    /// times its repair time.
    [[nodiscard]] double waitOf(int own, double load) const;
};

/// One pool for each site and model of GPU server that has spares or needs them. It takes no failure sweep.
QList<SparePool> sparePoolsOf(const Cluster& cluster);

} // namespace fabricast
