#pragma once

#include "core/analysis/goodput/result.h"
#include "core/analysis/goodput/spares.h"
#include "core/base/sum.h"

#include <cmath>
#include <vector>

/// One job's year, as rates of faults. The closed form and the simulation both start from it.
namespace fabricast {

template <class T>
struct ByLoss : std::array<T, allLosses.size()> {
    ByLoss() : std::array<T, allLosses.size()>{} {}
    T& of(Loss loss) { return (*this)[static_cast<std::size_t>(loss)]; }
};

/// A kind of fault that stops the job. Faults come only while it runs or restarts.
struct Stop {
    Loss cause = Loss::Servers;
    double perHour = 0;
    Hours wait; ///< before the restart can begin; for corruption, the training that is void
    bool takesServer = false;
};

/// A stretch of the year over which the rates are steady.
struct Period {
    Hours length;
    std::vector<Stop> stops;
    ByLoss<double> drag;   ///< hours lost in each hour to faults that the job survives
    double serverRate = 0; ///< the faults in an hour that take one server away
    double spareWait = 0;  ///< hours spent waiting for a spare, for each hour of running

    [[nodiscard]] double stopsPerHour() const { return sumOf(stops, &Stop::perHour); }
    /// The share of its healthy pace that the job keeps. Such faults overlap at random.
    [[nodiscard]] double pace() const { return std::exp(-sumOf(drag)); }
};

/// A job's servers of one model, and the spares for them.
struct SpareClaim {
    int servers = 0;
    SpareQueue queue;
};

struct Year {
    Hours burnIn;                ///< at its start
    std::vector<Period> periods; ///< the rest of it
    Seconds checkpoint;
    Seconds restart;
    std::vector<SpareClaim> spares;
    Hours serverRepair;

    /// The mean over the periods.
    [[nodiscard]] Hours mtbf() const;
    /// Between checkpoints.
    [[nodiscard]] Seconds bestInterval() const;
};

/// What the mean year comes to.
struct Expectation {
    double goodput = 0;
    ByLoss<double> lost;  ///< shares of the year
    ByLoss<double> stops; ///< in the year
    Hours waited;         ///< for spares and repairs
    QList<GoodputPoint> byPeriod;
};

Expectation expectationOf(const Year& year, Seconds interval);

/// Every study draws the same random numbers, so that its seed decides nothing here.
SimulatedYears simulateYears(const Year& year, Seconds interval, int years);

} // namespace fabricast
