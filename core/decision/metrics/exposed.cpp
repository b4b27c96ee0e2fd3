#include "core/decision/metrics/exposed.h"

#include "core/analysis/jobs/result.h"

namespace fabricast {

std::optional<Exchanged> largestExposedIn(const JobResult& job) {
    if (!job.timing || !job.timing->training)
        return std::nullopt;
    const TrainingFigures& training = *job.timing->training;
    // Nothing hides the exchanges between layers, and the pipeline's bubble stretches them. The gradients have the
    // rest.
    const double stretch = job.timing->compute / (job.timing->compute - training.bubble);
    QList<Exchanged> waits = training.exchanges;
    waits.erase(std::remove_if(waits.begin() + 1, waits.end(), std::mem_fn(&Exchanged::ofGradients)), waits.end());
    waits.first().time = job.timing->exposed;
    for (qsizetype at = 1; at < waits.size(); ++at) {
        waits[at].time = waits[at].time * stretch;
        waits.first().time = std::max(Seconds(0), waits.first().time - waits[at].time);
    }
    return *std::ranges::max_element(waits, {}, &Exchanged::time);
}

} // namespace fabricast
