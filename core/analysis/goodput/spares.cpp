#include "core/analysis/goodput/spares.h"

#include "core/analysis/cost/gpu_hour.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/goodput/stand_ins.h"
#include "core/analysis/resilience/serving.h"
#include "core/base/limits.h"
#include "core/base/sum.h"

#include <numeric>

namespace fabricast {
namespace {

constexpr double negligibleWeight = 1e-18;

double repairLoadOf(const Reliability& rates, const ServerModel& server) {
    return rates.serverRepair / rates.mtbfOfServer(server.gpus) +
           (rates.corruptionMtbf ? rates.serverRepair / *rates.corruptionMtbf : 0);
}

/// The sum over the pool's jobs of `weightOf(job)` times the share of its time that it waits for a spare.
template <class Weight>
double waitingIn(const SparePool& pool, int spares, double load, Weight weightOf) {
    SpareQueue queue(pool);
    queue.spares = spares;
    QMap<int, double> weightBySize;
    for (const auto& [job, own] : pool.servers.asKeyValueRange())
        weightBySize[own] += weightOf(job);
    double waiting = 0;
    for (const auto& [own, weight] : weightBySize.asKeyValueRange()) {
        const double odds = queue.waitOf(own, load);
        waiting += weight * odds / (1 + odds);
    }
    return waiting;
}

/// What each job's work is worth over the term. All of it stops while the job waits for a server of any one model.
QMap<JobId, Money> worthOfJobs(const std::vector<PlacedJob>& jobs, const Network& network, const Economics& terms) {
    QMap<JobId, Money> worth;
    for (const PlacedJob& job : jobs) {
        for (const Seat& seat : job.seats) {
            const ServerModel& server = network.groupOf(seat.server).server;
            worth[job.job.name] +=
                gpuHourOf(server, terms) * (server.gpus * hoursInYear * terms.busyShare * terms.termMonths / 12);
        }
    }
    return worth;
}

/// Buys spares for as long as the next one ends more waiting and unserved inference than it costs, unless the study
/// has given their number. `inferenceLoss` takes the number bought.
void stock(SparePool& pool, const ServerModel& server, const Study& study, const QMap<JobId, Money>& worth,
           const std::function<Money(int)>& inferenceLoss) {
    const Economics& terms = study.economics;
    const double load = repairLoadOf(study.reliability, server);
    const auto lostWith = [&](int spares) {
        return waitingIn(pool, spares, load, [&](const JobId& job) { return worth[job].value; });
    };
    const auto savedByNext = [&](int bought) {
        const int spares = pool.idle + bought;
        return Money(std::max(0.0, lostWith(spares) - lostWith(spares + 1))) +
               (inferenceLoss(bought) - inferenceLoss(bought + 1));
    };
    pool.each = costToOwn(server, terms);
    // Each spare saves less than the one before, so the search doubles and then halves.
    int enough = pool.bought;
    for (; !pool.typed && enough < limits::hosts && savedByNext(enough) > pool.each; enough = 2 * enough + 1)
        pool.bought = enough + 1;
    while (pool.bought < enough) {
        const int middle = std::midpoint(pool.bought, enough);
        if (savedByNext(middle) > pool.each)
            pool.bought = middle + 1;
        else
            enough = middle;
    }
    const auto shareOf = [&, held = sumOf(pool.servers)](const JobId& job) {
        return 1.0 * pool.servers.value(job) / held;
    };
    pool.bareWait = waitingIn(pool, 0, load, shareOf);
    pool.wait = waitingIn(pool, pool.spares(), load, shareOf);
    pool.nextSaves = savedByNext(pool.bought);
}

/// Each goes to the model that has the most servers for every spare, or else to the dearer one.
void shareOut(QList<SparePool>& pools, int spares, const Network& network, const ServingServers& serving) {
    const auto claimOf = [&](const SparePool& pool) {
        const GroupInfo& group = network.group(pool.group);
        return std::tuple((sumOf(pool.servers) + serving.countOf(pool.model)) / (pool.spares() + 1.0), group.spec.count,
                          group.server.price.value);
    };
    for (int spare = 0; spare < spares && !pools.isEmpty(); ++spare)
        ++std::ranges::max_element(pools, {}, claimOf)->bought;
}

/// One for each model that some jobs hold, beside the group in which they hold most.
QList<SparePool> poolsOf(const SpareUsers& users, const QMap<ModelId, SparePool>& blanks, const Network& network) {
    QMap<ModelId, SparePool> pools;
    QMap<GroupId, int> heldOf;
    for (const PlacedJob* job : users.jobs) {
        for (const Seat& seat : job->seats) {
            const GroupInfo& group = network.groupOf(seat.server);
            if (!pools.contains(group.spec.model))
                pools.insert(group.spec.model, blanks[group.spec.model]);
            SparePool& pool = pools[group.spec.model];
            ++pool.servers[job->job.name];
            if (const int held = ++heldOf[group.name]; held > heldOf.value(pool.group))
                pool.group = group.name;
        }
    }
    return pools.values();
}

} // namespace

SpareQueue::SpareQueue(const SparePool& pool)
    : servers(pool.servers.begin(), pool.servers.end()), spares(pool.spares()) {
    std::ranges::sort(servers);
}

// With s spares, and jobs that keep a₁, a₂... servers in repair while they run, a state in which k ≤ s servers are in
// repair has the weight (Σa)ᵏ ÷ k!. One in which a set of w jobs waits has that of s, times Πa × w! s! ÷ (s + w)!.
// For a single job, this is Erlang's loss system with s + 1 places.
double SpareQueue::waitOf(int own, double load) const {
    if (load <= 0)
        return 0;
    const double all = load * sumOf(servers);
    double inStock = 0; // the weight of the states with a spare left, where that of s is 1
    double weight = 1;
    for (int inRepair = spares; inRepair > 0 && inStock * negligibleWeight < 1; --inRepair)
        inStock += weight *= inRepair / all;

    std::vector<double> othersWait{1}; // by their number
    const auto oneMore = [&](std::size_t waiting) {
        return static_cast<double>(waiting + 1) / static_cast<double>(spares + waiting + 1);
    };
    const auto self = std::ranges::find(servers, own);
    for (auto job = servers.begin(); job != servers.end(); ++job) {
        if (job == self)
            continue;
        if (othersWait.back() > negligibleWeight)
            othersWait.push_back(0);
        for (std::size_t waiting = othersWait.size() - 1; waiting-- > 0;)
            othersWait[waiting + 1] += othersWait[waiting] * *job * load * oneMore(waiting);
        const double greatest = std::ranges::max(othersWait); // only ratios count, and this keeps them finite
        for (double& each : othersWait)
            each /= greatest;
        inStock /= greatest;
    }
    double runs = inStock;
    double waits = 0;
    for (std::size_t waiting = 0; waiting < othersWait.size(); ++waiting) {
        runs += othersWait[waiting];
        waits += othersWait[waiting] * own * load * oneMore(waiting);
    }
    return waits / runs;
}

QList<SparePool> sparePoolsOf(const Cluster& cluster) {
    const Network& network = cluster.network;
    const std::optional<int> typed = cluster.study.reliability.spares;
    QMap<ModelId, SparePool> byModel;
    for (const GroupInfo& group : network.groups()) {
        if (group.spec.role != Role::Server || group.server.gpus == 0)
            continue;
        SparePool& pool = byModel[group.spec.model];
        if (pool.group.empty() || group.spec.count > network.group(pool.group).spec.count)
            pool.group = group.name;
        pool.model = group.spec.model;
        pool.idle += group.spec.count;
        pool.typed = typed.has_value();
    }
    const std::vector<PlacedJob> jobs = placeJobs(network, cluster.study);
    const auto serverOf = [&](const SparePool& pool) -> const ServerModel& { return network.group(pool.group).server; };
    int unneededGpus = -cluster.study.resilience.peakGpus;
    for (const SparePool& pool : std::as_const(byModel))
        unneededGpus += pool.idle * serverOf(pool).gpus;
    for (const PlacedJob& job : jobs)
        for (const Seat& seat : job.seats)
            unneededGpus -= network.gpusOf(seat.server);
    QList<SparePool> pools;
    for (const SpareUsers& users : spareUsersAmong(jobs, cluster.healthy)) {
        for (SparePool pool : poolsOf(users, byModel, network)) {
            // The inference service takes first those that no job could use. A part of a spare is none.
            const auto standIns = static_cast<int>(users.standIns.value(pool.model) + 1e-9);
            pool.idle = std::clamp(unneededGpus / serverOf(pool).gpus, 0, standIns);
            unneededGpus -= pool.idle * serverOf(pool).gpus;
            pools.append(pool);
        }
    }
    for (SparePool pool : std::as_const(byModel)) {
        pool.idle = 0;
        if (std::ranges::count(pools, pool.model, &SparePool::model) == 0)
            pools.append(pool);
    }
    const ServingServers serving(network, cluster.study, jobs);
    shareOut(pools, typed.value_or(0), network, serving);
    for (SparePool& pool : pools)
        pool.inRepair = sumOf(pool.servers) * repairLoadOf(cluster.study.reliability, serverOf(pool));
    const QMap<JobId, Money> worth = worthOfJobs(jobs, network, cluster.study.economics);
    for (qsizetype at = 0; at < pools.size(); ++at) {
        QList<SparePool> tried(pools.begin(), pools.end());
        stock(pools[at], serverOf(pools[at]), cluster.study, worth, [&](int bought) {
            tried[at].bought = bought;
            return serving.lossWith(tried);
        });
    }
    pools.removeIf([](const SparePool& pool) { return pool.servers.isEmpty() && pool.bought == 0; });
    return pools;
}

} // namespace fabricast
