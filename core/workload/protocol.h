#pragma once

#include "core/workload/schedule.h"

/// NCCL's protocols trade bandwidth for latency. The figures are those of its source, but for fitted.h.
namespace fabricast {

/// How fast a phase runs on some fabric.
struct Pace {
    double timePerByte = 0;
    Seconds flight;    ///< through fibre and switches, along the critical path
    Seconds roundTrip; ///< of the longest connection
};

/// With healthy servers on one switch, with cables of no length and the largest packets.
Pace idealPace(const Phase& phase);
std::vector<Pace> idealPaces(const Schedule& schedule);

/// The time in which a collective's data moves at its full rate. `paces` starts with one for each phase.
Seconds transferTimeOf(const Schedule& schedule, std::span<const Pace> paces, Protocol protocol, Bytes size);

/// A job's calibration.
struct TimeRatios {
    double latency = 1;
    double transfer = 1;
};

/// The whole time: the transfer, the latency that it does not hide, and the filling of the pipeline.
Seconds collectiveTimeOf(const Schedule& schedule, std::span<const Pace> paces, Protocol protocol, Bytes size,
                         TimeRatios ratios = {});

struct Pick {
    std::size_t schedule = 0;
    Protocol protocol = Protocol::Simple;
};

/// NCCL does not see the fabric, so it picks what would be quickest on an ideal one.
Pick pickFor(std::span<const Schedule> schedules, Bytes size);

/// Sets each schedule's `lastWith`.
void noteChangesOfProtocol(std::span<Schedule> schedules);

} // namespace fabricast
