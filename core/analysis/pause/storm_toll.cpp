#include "core/analysis/cost/result.h"
#include "core/analysis/goodput/exposure.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/pause/storm_parts.h"

namespace fabricast {

StormPricer::StormPricer(Cluster& cluster) : m_cluster(cluster) {
    const Workload& workload = cluster.workload();
    for (const std::size_t job : workload.running()) {
        const PlannedJob& planned = workload.jobs()[job];
        const Year year = yearOf(cluster, planned.placed, {}, checkpointPathOf(cluster, planned), nullptr);
        Seconds patience(std::numeric_limits<double>::infinity());
        for (const Seat& seat : planned.placed.seats)
            patience = std::min(patience, cluster.network.settingsOf(seat.server).retryTimeout);
        m_jobs[job] = {patience, year.restart, cluster.study.reliability.interval.value_or(year.bestInterval())};
    }
}

StormToll StormPricer::tollOf(const PauseResult& storm, DeviceIndex origin) const {
    const Seconds response = m_cluster.study.economics.stormResponse;
    const Seconds freeze = storm.duration.value_or(response);
    // A storm that the switches end returns only while the stuck server's own job still sends to it.
    const auto own = m_cluster.jobOn(origin);
    const Seconds fed =
        storm.duration && own && m_jobs.contains(*own) ? std::min(response, m_jobs.at(*own).patience) : response;
    StormToll toll{storm.origin};
    for (const auto& [job, endurance] : m_jobs) {
        const PlacedJob& placed = m_cluster.workload().jobs()[job].placed;
        if (!storm.stalledJobs.contains(placed.job.name))
            continue;
        // A watchdog does not mend the stuck server, so its job waits on until someone acts or the retries run out.
        // The other jobs are frozen again each time that the storm returns.
        const Seconds unserved = m_cluster.jobOn(origin) == job ? std::max(freeze, response) : freeze;
        StalledJob stalled{placed.job.name, placed.gpus,
                           std::max({freeze, fed * frozenShare(storm), std::min(unserved, endurance.patience)})};
        if (unserved > endurance.patience) {
            stalled.restart = endurance.restart;
            stalled.redone = endurance.interval / 2;
        }
        toll.jobs.append(stalled);
    }
    std::ranges::stable_sort(toll.jobs, std::greater(), [](const StalledJob& it) { return it.delay() * it.gpus; });
    return toll;
}

} // namespace fabricast
