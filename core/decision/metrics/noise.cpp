#include "core/decision/metrics/noise.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/jobs/result.h"

namespace fabricast {
namespace {

/// Sampling aims for less noise than this. The cap keeps a wide lead from counting as a tie where it ends with more.
constexpr double mostNoiseOfATie = 0.01;

double exchangeNoiseOf(const JobTiming& timing) {
    return std::min(timing.noise, mostNoiseOfATie);
}

/// The standard error of a step, as a share of it. Compute has none.
double stepNoiseOf(const JobTiming& timing) {
    return timing.step.value > 0 ? exchangeNoiseOf(timing) * (timing.exposed / timing.step) : 0;
}

/// The jobs' noises are added up, not their squares: they share their draws.
double meanNoiseIn(const Result& result, const std::function<double(const JobResult&, const JobTiming&)>& weightOf) {
    double noise = 0;
    double weights = 0;
    for (const JobResult& job : result.jobs->jobs) {
        if (!job.timing)
            continue;
        const double weight = weightOf(job, *job.timing);
        noise += weight * stepNoiseOf(*job.timing);
        weights += weight;
    }
    return weights > 0 ? noise / weights : 0;
}

double standardErrorOf(const Metric& metric, const Result& result) {
    const double value = std::abs(metric.valueIn(result).value_or(0));
    const JobResult* job = metric.jobIn(result);
    const JobTiming* timing = job != nullptr && job->timing ? &*job->timing : nullptr;
    const auto& lost = result.total->lost;
    switch (metric.info->noise) {
    case Noise::None: break;
    case Noise::OfExchange: return timing != nullptr ? value * exchangeNoiseOf(*timing) : 0;
    case Noise::OfStep: return value * (timing != nullptr ? stepNoiseOf(*timing) : meanStepNoiseOf(result));
    case Noise::OfStragglers: return timing != nullptr ? (1 - value) * stepNoiseOf(*timing) : 0;
    case Noise::OfAddedStep: return result.failure->degradedStep.value_or(Seconds(0)).value * meanStepNoiseOf(result);
    case Noise::OfLostHours:
        if (!lost || lost->all().value <= 0)
            break;
        const double hours =
            (lost->wanted - lost->all()).value * meanNoiseIn(result, [&](const JobResult& it, const JobTiming&) {
                return lost->benchmarks.contains(it.name) ? 0 : it.gpus;
            });
        return metric.info->unit == Unit::Money
                   ? metric.denomination.of(result.total->lostValue().value_or(Money(0))) * hours / lost->all().value
                   : hours;
    }
    return 0;
}

/// Options whose fabrics differ in nothing that times a job have the same draws, so no noise lies between them.
bool haveSameTimes(const Result& a, const Result& b) {
    return std::ranges::equal(a.jobs->jobs, b.jobs->jobs, [](const JobResult& one, const JobResult& other) {
        return one.timing && other.timing && one.timing->step == other.timing->step &&
               one.timing->time == other.timing->time;
    });
}

} // namespace

double meanStepNoiseOf(const Result& result) {
    return meanNoiseIn(result,
                       [](const JobResult& job, const JobTiming& timing) { return job.gpus * timing.step.value; });
}

double noiseBetween(const Metric& metric, const Result& a, const Result& b) {
    return metric.info->noise == Noise::None || haveSameTimes(a, b)
               ? 0
               : 2 * std::hypot(standardErrorOf(metric, a), standardErrorOf(metric, b));
}

} // namespace fabricast
