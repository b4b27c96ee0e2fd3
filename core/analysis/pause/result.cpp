#include "core/analysis/pause/result.h"

#include "core/base/sum.h"

namespace fabricast {

GpuHours StormToll::lost() const {
    return sumOf(jobs, [](const StalledJob& job) { return GpuHours(job.gpus * Hours(job.delay()).value); });
}

int StormToll::restartedGpus() const {
    return sumOf(jobs, [](const StalledJob& job) { return job.restarts() ? job.gpus : 0; });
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
