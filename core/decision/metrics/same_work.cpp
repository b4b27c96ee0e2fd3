#include "core/decision/metrics/same_work.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/resilience/result.h"
#include "core/decision/metrics/noise.h"

#include <numeric>

namespace fabricast {
namespace {

/// Comparable only with the same job's in another option. A model's work is its tokens. Any other job computes for
/// the time that the study gives it, in which its GPUs do as much as their peak allows. One that computes nothing does
/// nothing but its exchange, again and again.
double paceOf(const JobResult& job) {
    if (!job.timing)
        return 0;
    const JobTiming& timing = *job.timing;
    const double seconds = timing.training ? timing.training->steps * timing.compute.value : 0;
    if (isBenchmark(job))
        return job.gpus / timing.time.value;
    return seconds > 0 ? 1 / seconds : job.gpus * job.gpuTflops;
}

/// The share of the work that failures, storms and the network leave. Jobs weigh as in workSharesOf(). Outages of the
/// site and of inference count in money, with their bills, and so not here.
double deliveredShareOf(const Result& result) {
    const auto& lost = result.total->lost;
    if (!lost || lost->wanted.value <= 0)
        return 0;
    const QList<JobResult>& jobs = result.jobs->jobs;
    const double weakest = jobs.isEmpty() ? 0 : std::ranges::min_element(jobs, {}, &JobResult::gpuTflops)->gpuTflops;
    double whole = result.inference ? result.inference->peakGpus : 0;
    double delivered = whole;
    for (const JobResult& job : jobs) {
        const double weight = job.gpus * (weakest > 0 ? job.gpuTflops / weakest : 1);
        whole += weight;
        delivered += weight * lost->delivered.value(job.name);
    }
    return whole > 0 ? delivered / whole : 0;
}

/// What the hours that are wanted over the term are worth.
Money worthOfHours(const TotalResult& total) {
    const double hours = total.lost ? total.lost->wanted.value * total.terms.termMonths / 12 : 0;
    return total.terms.gpuHour.value_or(Money()) * hours;
}

/// Whether a lost hour is made up for by paying more of the same. It is not where the study gives the hour's value, or
/// the bill lacks the servers' price.
bool paysForItsHours(const Result* result) {
    const TotalResult& total = result->total;
    return total.valuesByCost && total.paid() >= worthOfHours(total) * (1 - 1e-9);
}

bool ranksByDelivered(const Metric& metric, const QList<const Result*>& results) {
    if (metric.info->topic != Topic::TotalCost || results.isEmpty())
        return false;
    QList<double> delivered;
    for (const Result* result : results)
        delivered.append(deliveredShareOf(*result));
    const auto [least, most] = std::ranges::minmax(delivered);
    return least > 0 && most - least >= 1e-9 && std::ranges::all_of(results, paysForItsHours);
}

} // namespace

bool isBenchmark(const JobResult& job) {
    return job.timing && job.timing->isBenchmark() && job.timing->time.value > 0;
}

QList<double> workSharesOf(const QList<const Result*>& results) {
    constexpr double alike = 0.01;
    QList<double> same(results.size(), 1.0);
    const qsizetype jobs = results.isEmpty() ? 0 : results.first()->jobs->jobs.size();
    const auto runsAll = [&](const Result* it) {
        return it->jobs->jobs.size() == jobs && std::ranges::count(it->jobs->jobs, 0.0, paceOf) == 0;
    };
    if (jobs == 0 || !std::ranges::all_of(results, runsAll))
        return same;
    // Every option serves the same inference, and its bill holds those GPUs too.
    const auto servingIn = [](const Result* it) { return it->inference ? it->inference->peakGpus : 0; };
    QList<double> shares(results.size(), static_cast<double>(servingIn(std::ranges::min(results, {}, servingIn))));
    // A job's work counts in GPUs of the weakest kind that any job has, from the option in which it is slowest.
    double weakest = std::numeric_limits<double>::infinity();
    for (const Result* result : results)
        weakest = std::min(weakest, std::ranges::min(result->jobs->jobs, {}, &JobResult::gpuTflops).gpuTflops);
    for (qsizetype job = 0; job < jobs; ++job) {
        const auto paceIn = [&](const Result* it) { return paceOf(it->jobs->jobs[job]); };
        const auto rankIn = [&](const Result* it) { return std::pair(paceIn(it), it->jobs->jobs[job].gpuTflops); };
        const JobResult& slowest = std::ranges::min(results, {}, rankIn)->jobs->jobs[job];
        const double weight = slowest.gpus * (weakest > 0 ? slowest.gpuTflops / weakest : 1);
        for (qsizetype at = 0; at < results.size(); ++at)
            shares[at] += weight * paceIn(results[at]) / paceOf(slowest);
    }
    const double most = std::ranges::max(shares);
    for (double& share : shares)
        share /= most;
    return std::ranges::min(shares) < 1 - alike ? shares : same;
}

double workRatioOf(const Result& a, const Result& b) {
    const QList<double> shares = workSharesOf({&a, &b});
    return shares[0] / shares[1];
}

QList<WorkPrice> workPricesOf(const Metric& metric, const QList<const Result*>& results) {
    const QList<double> shares = metric.info->perWork ? workSharesOf(results) : QList<double>(results.size(), 1.0);
    const bool ofDelivered = ranksByDelivered(metric, results);
    QList<WorkPrice> prices;
    for (qsizetype at = 0; at < results.size(); ++at) {
        const TotalResult& total = results[at]->total;
        WorkPrice& price = prices.emplace_back(WorkPrice{metric.valueIn(*results[at]), shares[at], ofDelivered});
        if (ofDelivered)
            price.share *= deliveredShareOf(*results[at]);
        if (ofDelivered && price.amount)
            price.amount = results[at]->denomination.of(total.paid() + total.overTerm(Outlay::SiteLoss) +
                                                        total.overTerm(Outlay::Inference));
    }
    return prices;
}

QList<std::optional<double>> rankedValuesOf(const Metric& metric, const QList<const Result*>& results) {
    QList<std::optional<double>> values;
    for (const WorkPrice& price : workPricesOf(metric, results))
        values.append(price.value());
    return values;
}

double rankedNoiseBetween(const Metric& metric, const Result& a, const Result& b) {
    const double noise = noiseBetween(metric, a, b);
    if (noise == 0)
        return 0;
    // The noise is in the hours delivered. A price per delivered hour has the same relative noise as they do.
    const auto gainOf = [](const WorkPrice& price, const Result& result) {
        const double worth = result.denomination.of(worthOfHours(result.total)) * deliveredShareOf(result);
        return price.ofDelivered && worth > 0 ? price.value().value_or(0) / worth : 1 / price.share;
    };
    const QList<WorkPrice> prices = workPricesOf(metric, {&a, &b});
    return noise * std::midpoint(gainOf(prices[0], a), gainOf(prices[1], b));
}

bool isScaledBetween(const Metric& metric, const Result& a, const Result& b) {
    return std::ranges::any_of(workPricesOf(metric, {&a, &b}), &WorkPrice::isScaled);
}

std::optional<LessWork> lessWorkOf(const Result& a, const Result& b) {
    const double ratio = workRatioOf(a, b);
    if (ratio == 1)
        return std::nullopt;
    return ratio < 1 ? LessWork{a.option, b.option, ratio} : LessWork{b.option, a.option, 1 / ratio};
}

} // namespace fabricast
