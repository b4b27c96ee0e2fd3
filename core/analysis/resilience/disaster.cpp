#include "core/analysis/cost/gpu_hour.h"
#include "core/analysis/resilience/resilience.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/sections.h"
#include "core/base/sum.h"
#include "core/workload/training.h"

#include <QRegularExpression>

namespace fabricast {
namespace {

constexpr Hours day{24};

Gbps writeRateOf(const Resilience& needs) {
    return GBps(needs.dailyChange.value / day.base());
}

void measureCircuits(const Option& option, const CloudPath& path, DisasterResult& result) {
    // A copy needs its acknowledgements, and is of no use if it can never come back.
    result.usable = path.fromCloud.value > 0 ? path.toCloud : Gbps(0);
    result.returnRate = path.fromCloud;
    result.hasActiveCircuit = std::ranges::count(option.circuits, CircuitRole::Active, &Circuit::role) > 0;
    for (const CircuitResult& circuit : path.circuits)
        result.oneWay = std::max(result.oneWay, Seconds(termsOf(option.circuits[circuit.name]).roundTrip / 2));
}

/// Each copy carries what changed since the last one. The worst moment to lose the site is just before one arrives.
void replicate(DisasterResult& result) {
    const Resilience& needs = result.needs;
    const Seconds interval = result.standby.interval;
    result.replicationRate = result.usable * result.standby.circuitShare;
    result.copy = std::min(needs.data, Gigabytes(sentIn(interval, result.writeRate)));
    if (result.replicationRate.value <= 0)
        return;
    const Seconds sending = timeToSend(result.copy, result.replicationRate);
    if (interval.value > 0 ? sending > interval : result.writeRate > result.replicationRate)
        return;
    result.lag = sending + result.oneWay;
    result.rpo = interval + *result.lag;
    // The first copy has what is left once the changes that are made meanwhile have been sent.
    const Gbps changes = interval.value > 0 ? result.replicationRate * (sending / interval) : result.writeRate;
    if (changes < result.replicationRate)
        result.firstCopy = timeToSend(needs.data, result.replicationRate - changes);
}

/// The GPUs that a job can run on.
struct RunSizes {
    int least = 1;
    int replica = 1;
    int most = 0;
};

/// Whole replicas of its model, and enough of them to hold its state on GPUs like its own. A job that names no model is
/// taken to run on any number.
RunSizes runSizesOf(const Network& network, const PlacedJob& placed) {
    const Job& job = placed.job;
    if (job.model == TrainedModel::None || placed.seats.empty() || parallelismFault(job, placed.gpus))
        return {.most = placed.gpus};
    const int replica = job.tensorParallel * job.pipelineParallel * job.expertParallel;
    const auto memory = network.groupOf(placed.seats.front().server).server.gpuMemory;
    int least = replica;
    while (memory && least < placed.gpus && modelStateOf(job, least) > Bytes(*memory))
        least += replica;
    return {least, replica, placed.gpus};
}

/// How many of so many GPUs the jobs can use. Those that need most are fitted first.
int gpusUsedBy(std::vector<RunSizes> jobs, int gpus) {
    std::ranges::sort(jobs, std::greater(),
                      [](const RunSizes& it) { return std::tuple(it.least, it.replica, it.most); });
    int left = gpus;
    for (const RunSizes& job : jobs)
        left -= left < job.least ? 0 : std::min(job.most, left - left % job.replica);
    return gpus - left;
}

void takeOver(DisasterResult& result, const std::vector<RunSizes>& jobs, Money egress) {
    const Standby& standby = result.standby;
    const Resilience& needs = result.needs;
    const bool cloud = standby.kind == StandbyKind::Cloud;
    result.restore = cloud ? timeToSend(needs.data, standby.restoreRate) : Seconds(0);
    result.failback = timeToSend(needs.data, result.returnRate);
    result.failbackFee = cloud ? egress : Money(0);
    // The new site is of no use until the data is back in it.
    const Seconds siteBack = Seconds(needs.rebuild) + *result.failback;
    const Seconds standbyUp = Seconds(standby.start) + result.restore;
    // Inference has the standby's GPUs first. The jobs keep the share of theirs that it leaves.
    const int serving = std::min(needs.peakGpus, result.standbyGpus - result.standbyGpus % needs.replicaGpus);
    const int jobGpus = sumOf(jobs, &RunSizes::most);
    const int left = result.standbyGpus - serving;
    const int working = jobGpus > 0 ? gpusUsedBy(jobs, left) : left;
    const bool runsWork = serving > 0 || (working > 0 && (jobGpus > 0 || !needs.servesInference()));
    result.rto = runsWork ? std::min(standbyUp, siteBack) : siteBack;

    const double onStandby = Hours(siteBack - result.rto).value;
    const int notServing = std::max(1, result.siteGpus - needs.peakGpus);
    const int wanted = jobGpus > 0 ? std::min(jobGpus, notServing) : notServing;
    const double forJobs = std::min(1.0, 1.0 * working / wanted);
    const double unserved = 1 - (needs.servesInference() ? result.standbyServes() : forJobs);
    result.cloudBill = cloud ? standby.gpuHourPrice * result.standbyGpus * onStandby : Money(0);
    result.outageCost = needs.outageHourly * (Hours(result.rto).value + unserved * onStandby);
    result.unserved = GpuHours(needs.peakGpus * (Hours(result.rto).value + unserved * onStandby));
    result.lost = GpuHours(result.siteGpus * (Hours(*result.rpo + result.rto).value + (1 - forJobs) * onStandby));
    // A token standby lessens those losses, but the service is not back until most of its peak is served.
    if (2 * serving < needs.peakGpus)
        result.rto = siteBack;
}

bool isAllowed(const QString& region, const QString& allowed) {
    const QStringList names = allowed.split(QRegularExpression("[,;]"));
    return std::ranges::any_of(names, [&](const QString& typed) {
        const QString name = typed.trimmed();
        return name.endsWith('*') ? region.startsWith(name.chopped(1), Qt::CaseInsensitive)
                                  : !name.isEmpty() && region.compare(name, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

CloudPath replicationPathOf(const Option& option) {
    // An assumption: copying tools open many connections, so that loss holds them back little. They are all its own,
    // so its share is of a path with as many more.
    constexpr double connections = 256;
    return cloudPathOf(option, {.flows = static_cast<int>(connections / std::max(option.standby.circuitShare, 0.01))});
}

Option besideReplication(const Cluster& cluster) {
    Option option = cluster.option;
    const Resilience& needs = cluster.study.resilience;
    if (!needs.protectsData() || option.standby.kind == StandbyKind::None)
        return option;
    const CloudPath path = replicationPathOf(option);
    if (path.toCloud.value <= 0)
        return option;
    // No copy is larger than the data.
    const Seconds interval = option.standby.interval;
    const Gbps changes = interval.value > 0
                             ? std::min<Gbps>(writeRateOf(needs), GBps(needs.data.value / interval.value))
                             : writeRateOf(needs);
    const double share = std::min(option.standby.circuitShare, changes / path.toCloud);
    for (const CircuitResult& it : path.circuits) {
        Circuit& circuit = option.circuits[it.name];
        circuit.otherTraffic += std::max(Gbps(0), circuit.rate - circuit.otherTraffic) * share;
    }
    return option;
}

std::optional<DisasterResult> analyzeDisaster(const Cluster& cluster) {
    const Resilience& needs = cluster.study.resilience;
    if (!needs.protectsData())
        return std::nullopt;
    const Standby& standby = cluster.option.standby;
    const int siteGpus = cluster.network.gpuCount();
    // With no standby to take over, all waits for the site to be rebuilt.
    const DisasterResult bare{.needs = needs,
                              .standby = standby,
                              .siteGpus = siteGpus,
                              .writeRate = writeRateOf(needs),
                              .rto = needs.rebuild,
                              .outageCost = needs.outageHourly * needs.rebuild.value,
                              .lost = GpuHours(siteGpus * needs.rebuild.value),
                              .unserved = GpuHours(needs.peakGpus * needs.rebuild.value)};
    DisasterResult result = bare;
    if (standby.kind != StandbyKind::None) {
        result.standbyGpus = standby.gpus.value_or(result.siteGpus);
        result.resident = needs.regions.trimmed().isEmpty() || isAllowed(standby.region.trimmed(), needs.regions);
        const CloudPath path = replicationPathOf(cluster.option);
        measureCircuits(cluster.option, path, result);
        replicate(result);
        if (result.takesOver()) {
            std::vector<RunSizes> jobs;
            for (const PlacedJob& placed : placeJobs(cluster.network, cluster.study))
                jobs.push_back(runSizesOf(cluster.network, placed));
            takeOver(result, jobs, egressCharge(cluster.option, path, needs.data));
            const Hours term(hoursInYear * cluster.study.economics.termMonths / 12);
            result.unseededShare = result.firstCopy ? std::min(1.0, Hours(*result.firstCopy) / term) : 1;
        }
    }
    const auto overTerm = [&](auto protectedLoss, auto bareLoss) {
        return protectedLoss * (1 - result.unseededShare) + bareLoss * result.unseededShare;
    };
    result.meanLost = overTerm(result.lost, bare.lost);
    result.meanUnserved = overTerm(result.unserved, bare.unserved);
    result.meanBills = overTerm(result.outageCost + result.cloudBill + result.failbackFee, bare.outageCost);
    return result;
}

} // namespace fabricast
