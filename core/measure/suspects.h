#pragma once

#include "core/measure/diagnosis.h"

namespace fabricast {

/// A benchmark with one cause put in.
struct Suspect {
    Hypothesis cause; ///< with no times yet
    Project benchmark;
};

/// Each fault that could slow a run on this many servers, in the degrees in which it is met, but for TCP fallback.
/// A fault that the run's own messages rule out is left out.
QList<Suspect> suspectsOf(const Project& benchmark, const NcclRun& run, int servers);

/// The algorithms that NCCL may have taken for the largest messages, in place of the quickest.
QList<Suspect> otherAlgorithmsOf(const Project& benchmark, const NcclRun& run);

/// Where else the run's servers may be, and what less they may keep in flight over a long link. `addedLatency` is
/// that of the run's small messages, if it speaks of a longer way than is drawn.
QList<Suspect> otherLayoutsOf(const Project& benchmark, const NcclRun& run, int servers,
                              std::optional<Seconds> addedLatency);

/// Settings that the log may not show, and that make a run quicker.
QList<Suspect> quickerSetupsOf(const Project& benchmark, const NcclRun& run);

/// The benchmark on one interface of each server, at the rate that the kernel's sockets reach.
Project overSockets(const Project& benchmark, Gbps rate);

} // namespace fabricast
