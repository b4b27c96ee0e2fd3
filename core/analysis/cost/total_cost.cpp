#include "core/analysis/cost/cost.h"
#include "core/analysis/cost/gpu_hour.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/goodput/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/resilience/result.h"

namespace fabricast {
namespace {

double goodputOf(const Result& result, const JobId& job) {
    if (!result.goodput)
        return 1;
    const auto own = std::ranges::find(result.goodput->jobs, job, &JobGoodput::job);
    return own != result.goodput->jobs.end() ? own->goodputShare : 1;
}

/// The share of a year that the site is away, with what a standby does meanwhile taken off.
double siteLossShare(const SharedOptional<DisasterResult>& disaster) {
    if (!disaster || disaster->siteGpus == 0)
        return 0;
    return std::min(1.0,
                    disaster->meanLost.value / disaster->siteGpus / hoursInYear / disaster->needs.yearsBetweenLosses);
}

/// The mean over the GPUs that a job holds.
Money gpuHourOfJob(const Cluster& cluster, const QList<SparePool>& pools, const JobId& job) {
    Money sum;
    double gpus = 0;
    for (const SparePool& pool : pools) {
        const ServerModel& server = cluster.network.group(pool.group).server;
        sum += gpuHourOf(server, cluster.study.economics) * pool.servers.value(job) * server.gpus;
        gpus += pool.servers.value(job) * server.gpus;
    }
    return gpus > 0 ? sum / gpus : gpuHourOf({}, cluster.study.economics);
}

/// Adds up the hours that are lost in a year, and their value.
class LossLedger {
public:
    LossLedger(const Cluster& cluster, const Result& result, TotalResult& total)
        : m_cluster(cluster), m_terms(cluster.study.economics), m_result(result), m_total(total),
          m_lost(total.lost.emplace()) {}

    void addJob(const JobResult& job, const JobTiming& timing) {
        want(job.gpus, gpuHourOfJob(m_cluster, m_result.cost->spares, job.name));
        const GpuHours wanted = m_left;
        const GpuHours siteLossBefore = m_lost.siteLoss;
        take(Outlay::Failures, m_lost.failures, m_left * (1 - goodputOf(m_result, job.name)));
        take(Outlay::SiteLoss, m_lost.siteLoss, m_left * siteLossShare(m_result.disaster));
        const Hours stormDelay = m_result.pause ? m_result.pause->meanDelay.value(job.name) : Seconds(0);
        take(Outlay::Storms, m_lost.storms, m_left * (m_terms.stormsPerYear * stormDelay.value / hoursInYear));
        if (timing.isBenchmark()) {
            m_lost.benchmarks.append(job.name);
        } else {
            take(Outlay::Stragglers, m_lost.stragglers, m_left * timing.stragglerShare);
            // The ideal step has the option's own NICs and algorithm, so slower ones would otherwise cost nothing.
            take(Outlay::Communication, m_lost.communication, m_left * (1 - timing.compute / timing.idealStep));
        }
        m_lost.delivered[job.name] = wanted.value > 0 ? (m_left + (m_lost.siteLoss - siteLossBefore)) / wanted : 0;
    }

    void addService(const InferenceResult& service) {
        want(service.peakGpus, service.gpuHour);
        take(Outlay::Inference, m_lost.inference, service.unserved.all());
        yearly(Outlay::Inference) +=
            m_cluster.study.resilience.outageHourly * (m_lost.inference.value / service.peakGpus);
        if (const auto& disaster = m_result.disaster)
            take(Outlay::SiteLoss, m_lost.siteLoss,
                 disaster->meanUnserved * m_terms.busyShare / disaster->needs.yearsBetweenLosses);
    }

    void addDisaster(const DisasterResult& disaster) {
        yearly(Outlay::SiteLoss) += disaster.meanBills / disaster.needs.yearsBetweenLosses;
    }

    [[nodiscard]] Money meanGpuHour() const { return m_gpus > 0 ? m_hourOfAll / m_gpus : gpuHourOf({}, m_terms); }

private:
    Money& yearly(Outlay outlay) { return m_total.yearly.at(static_cast<std::size_t>(outlay)); }

    void want(int gpus, Money gpuHour) {
        m_left = GpuHours(gpus * hoursInYear * m_terms.busyShare);
        m_lost.wanted += m_left;
        m_gpuHour = gpuHour;
        m_gpus += gpus;
        m_hourOfAll += gpuHour * gpus;
    }

    void take(Outlay outlay, GpuHours& cause, GpuHours hours) {
        const GpuHours taken = std::max(GpuHours(0), std::min(hours, m_left));
        cause += taken;
        m_left = m_left - taken;
        yearly(outlay) += m_gpuHour * taken.value;
    }

    const Cluster& m_cluster;
    const Economics& m_terms;
    const Result& m_result;
    TotalResult& m_total;
    LostHours& m_lost;
    GpuHours m_left; ///< this and the next are of the job or service that is being added
    Money m_gpuHour;
    double m_gpus = 0;
    Money m_hourOfAll;
};

} // namespace

TotalResult totalCostOf(const Cluster& cluster, const Result& result) {
    const CostResult& cost = result.cost;
    const Economics& terms = cluster.study.economics;
    TotalResult total{.terms = terms, .valuesByCost = !terms.gpuHour, .capital = cost.capital, .rated = cost.watts};
    total.terms.electricity = terms.electricity.value_or(Economics::usualElectricity);
    total.terms.gpuHour = gpuHourOf({}, terms);
    for (const CostLine& line : cost.lines)
        total.hardware += line.goods == Goods::Work ? Money(0) : line.capital;

    const auto yearly = [&](Outlay outlay) -> Money& { return total.yearly.at(static_cast<std::size_t>(outlay)); };
    yearly(Outlay::Monthly) = cost.monthly * 12;
    yearly(Outlay::Electricity) = electricityFor(cost.watts, terms);
    yearly(Outlay::Support) = total.hardware * terms.supportShare;
    // With no device, the study is about circuits alone.
    if (cluster.network.deviceCount() > 0 &&
        !std::ranges::all_of(result.jobs->jobs, [](const JobResult& job) { return job.timing.has_value(); }))
        return total;

    LossLedger ledger(cluster, result, total);
    for (const JobResult& job : result.jobs->jobs)
        if (job.timing)
            ledger.addJob(job, *job.timing);
    if (result.inference)
        ledger.addService(*result.inference);
    if (result.disaster)
        ledger.addDisaster(*result.disaster);
    total.terms.gpuHour = ledger.meanGpuHour();
    return total;
}

} // namespace fabricast
