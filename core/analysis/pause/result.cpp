#include "core/analysis/pause/result.h"

namespace fabricast {

GpuHours StormToll::lost() const {
    GpuHours sum;
    for (const StalledJob& job : jobs)
        sum += GpuHours(job.gpus * Hours(job.delay()).value);
    return sum;
}

int StormToll::restartedGpus() const {
    int sum = 0;
    for (const StalledJob& job : jobs)
        sum += job.restarts() ? job.gpus : 0;
    return sum;
}

Seconds StormToll::longestDelay() const {
    return jobs.isEmpty() ? Seconds(0) : std::ranges::max(jobs, {}, &StalledJob::delay).delay();
}

double frozenShare(const PauseResult& storm) {
    if (!storm.duration)
        return 1;
    return storm.returnsAfter ? *storm.duration / (*storm.duration + *storm.returnsAfter) : 0;
}

} // namespace fabricast
