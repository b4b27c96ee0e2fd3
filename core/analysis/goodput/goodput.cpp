#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/goodput/exposure.h"
#include "core/analysis/sections.h"
#include "core/base/sum.h"

namespace fabricast {
namespace {

constexpr double mostSimulatedFaults = 2e6;

/// One job's year, and what it comes to.
struct Forecast {
    std::optional<CheckpointPath> path;
    Year year;
    Seconds best;
    Seconds interval;
    Expectation mean;

    Forecast(Cluster& cluster, const PlannedJob& job, const QList<SparePool>& pools, const FailureResult& sweep)
        : path(checkpointPathOf(cluster, job)), year(yearOf(cluster, job.placed, pools, path, &sweep)),
          best(year.bestInterval()), interval(cluster.study.reliability.interval.value_or(best)),
          mean(expectationOf(year, interval)) {}

    [[nodiscard]] double interruptions() const { return sumOf(mean.stops); }
    [[nodiscard]] Seconds wait() const { return mean.waited / interruptions(); }
};

/// From an eighth of the best interval to eight times it, or as far as the one in use.
QList<GoodputPoint> curveOf(const Forecast& forecast) {
    constexpr int steps = 24;
    const Seconds shortest = std::min(forecast.best / 8, forecast.interval);
    const double span = std::max(forecast.best * 8, forecast.interval) / shortest;
    QList<GoodputPoint> curve;
    for (int step = 0; step <= steps; ++step) {
        const Seconds interval = shortest * std::pow(span, static_cast<double>(step) / steps);
        curve.append({interval, expectationOf(forecast.year, interval).goodput});
    }
    return curve;
}

void describeLargest(GoodputResult& result, const Study& study, const PlacedJob& job, const Forecast& forecast) {
    result.job = job.job.name;
    result.gpus = job.gpus;
    result.servers = static_cast<int>(job.seats.size());
    result.mtbf = forecast.year.mtbf();
    result.checkpointInterval = forecast.best;
    result.interval = forecast.interval;
    result.rpo = GpuHours(job.gpus * Hours(forecast.interval).value);
    result.wait = forecast.wait();
    result.rto = forecast.year.restart + result.wait;
    result.goodputShare = forecast.mean.goodput;
    result.bestShare = expectationOf(forecast.year, forecast.best).goodput;
    result.checkpoint = forecast.year.checkpoint;
    if (forecast.path) {
        result.checkpointSize = forecast.path->size;
        result.reload = forecast.path->read;
    }
    result.interruptions = forecast.interruptions();
    result.stopsBy = forecast.mean.stops;
    result.byInterval = curveOf(forecast);
    result.throughYear = forecast.mean.byPeriod;
    double faults = result.interruptions; // with those of the jobs that share its spares
    for (const SpareClaim& claim : forecast.year.spares)
        faults +=
            (sumOf(claim.queue.servers) - claim.servers) * forecast.year.periods.front().serverRate * wholeYear.value;
    const double years = std::min<double>(study.reliability.simulatedYears, mostSimulatedFaults / faults);
    if (years >= 1)
        result.simulated = simulateYears(forecast.year, forecast.interval, static_cast<int>(years));
}

void addJob(GoodputResult& result, const PlacedJob& job, const Forecast& forecast, double busyShare) {
    result.jobs.append({job.job.name, job.gpus, forecast.year.mtbf(), forecast.interval,
                        forecast.year.restart + forecast.wait(), forecast.mean.goodput});
    const GpuHours held(job.gpus * wholeYear.value * busyShare);
    result.held += held;
    for (std::size_t cause = 0; cause < allLosses.size(); ++cause) {
        result.lostTo[cause] += held * forecast.mean.lost[cause];
        result.lost += held * forecast.mean.lost[cause];
    }
}

} // namespace

std::optional<GoodputResult> analyzeGoodput(Cluster& cluster, const FailureResult& sweep) {
    const Workload& workload = cluster.workload();
    const QList<SparePool> pools = sparePoolsOf(cluster);
    GoodputResult result;
    std::optional<std::pair<const PlacedJob*, Forecast>> largest; // of several, the one that fares worst
    for (const std::size_t job : workload.running()) {
        cluster.work.checkStop();
        const PlacedJob& placed = workload.jobs()[job].placed;
        Forecast forecast(cluster, workload.jobs()[job], pools, sweep);
        addJob(result, placed, forecast, cluster.study.economics.busyShare);
        if (!largest || std::pair(placed.gpus, -forecast.mean.goodput) >
                            std::pair(largest->first->gpus, -largest->second.mean.goodput))
            largest.emplace(&placed, std::move(forecast));
    }
    if (!largest)
        return std::nullopt;
    describeLargest(result, cluster.study, *largest->first, largest->second);
    for (const FailureCase& failure : sweep.cases)
        if (failure.single && failure.stoppedJobs.contains(result.job))
            (std::holds_alternative<CableRef>(failure.parts.first()) ? result.fatalCables : result.fatalSwitches) +=
                failure.likeIt;
    return result;
}

} // namespace fabricast
