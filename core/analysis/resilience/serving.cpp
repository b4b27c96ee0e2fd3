#include "core/analysis/resilience/serving.h"

#include "core/analysis/cost/gpu_hour.h"
#include "core/analysis/cost/result.h"

namespace fabricast {
namespace {

/// The chances of 0, 1, 2... of something, from 0 for as long as they matter.
using Chances = std::vector<double>;

constexpr double negligibleChance = 1e-18;

/// Binomial. `odds` is a server's repair time ÷ its time between failures.
Chances chancesInRepair(int servers, double odds) {
    double logChance = -servers * std::log1p(odds);
    Chances chances{std::exp(logChance)};
    for (int down = 1; down <= servers && odds > 0 && (down <= servers * odds || chances.back() > negligibleChance);
         ++down) {
        logChance += std::log(odds * (servers - down + 1) / down);
        chances.push_back(std::exp(logChance));
    }
    return chances;
}

/// Of the spares that stand in for the jobs' servers: Poisson, up to as many as there are.
Chances chancesTakenFrom(const SparePool& pool) {
    Chances chances;
    double logChance = -pool.inRepair;
    double rest = 1;
    for (int taken = 0; taken < pool.spares() && pool.inRepair > 0; ++taken) {
        rest -= chances.emplace_back(std::exp(logChance));
        logChance += std::log(pool.inRepair / (taken + 1));
        if (taken > pool.inRepair && chances.back() < negligibleChance)
            return chances;
    }
    chances.push_back(std::max(0.0, rest));
    return chances;
}

Chances chancesOfSum(const Chances& a, const Chances& b) {
    Chances sum(a.size() + b.size() - 1);
    for (std::size_t one = 0; one < a.size(); ++one)
        for (std::size_t other = 0; other < b.size() && a[one] > 0; ++other)
            sum[one + other] += a[one] * b[other];
    return sum;
}

} // namespace

ServingServers::ServingServers(const Network& network, const Study& study, const std::vector<PlacedJob>& jobs)
    : m_study(study), m_gpuHour(gpuHourOf({}, study.economics)) {
    if (!study.resilience.servesInference())
        return;
    std::vector<bool> taken(network.deviceCount());
    for (const PlacedJob& job : jobs) {
        for (const Seat& seat : job.seats)
            taken[seat.server] = true;
        for (const DeviceIndex server : job.claimed) // a job that is too large frees nothing
            taken[server] = true;
    }
    Money hourOfAll;
    for (DeviceIndex server = 0; server < network.deviceCount(); ++server) {
        const GroupInfo& group = network.groupOf(server);
        if (taken[server] || group.spec.role != Role::Server || network.gpusOf(server) == 0)
            continue;
        const bool wired = !network.linksFromDevice(server).empty();
        ++(wired ? m_wired : m_unwired)[group.spec.model];
        if (wired) {
            m_servers.push_back(server);
            m_gpus += network.gpusOf(server);
            m_all.add(network.gpusOf(server), study.resilience.replicaGpus);
            hourOfAll += gpuHourOf(group.server, study.economics);
        }
    }
    if (!m_servers.empty())
        m_gpuHour = hourOfAll / static_cast<double>(m_servers.size());
}

int ServingServers::standIns(const QList<SparePool>& pools) const {
    int count = 0;
    for (const SparePool& pool : pools)
        if (countOf(pool.model) > 0)
            count += pool.bought + std::min(pool.idle, m_unwired.value(pool.model));
    return count;
}

// Servers fail so often that several are in repair at once. Each is taken to be of the mean size.
GpuHours ServingServers::unservedWith(const QList<SparePool>& pools) const {
    if (m_servers.empty())
        return GpuHours(0);
    const int count = static_cast<int>(m_servers.size());
    const Hours mtbf = m_study.reliability.mtbfOfServer(m_gpus / count);
    Chances away = chancesInRepair(count, m_study.reliability.serverRepair / mtbf);
    for (const SparePool& pool : pools)
        if (countOf(pool.model) > 0)
            away = chancesOfSum(away, chancesTakenFrom(pool));
    const auto shortWithout = [&](int down) {
        const double share = std::max(0.0, 1 - 1.0 * down / count);
        const auto kept = [&](int gpus) { return static_cast<int>(std::lround(gpus * share)); };
        const int left = Serving{kept(m_all.inWholeServers), kept(m_all.pooled)}.gpus(m_study.resilience.replicaGpus);
        return std::max(0, m_study.resilience.peakGpus - left);
    };
    const int spares = standIns(pools);
    double gpus = 0;
    for (int down = spares + 1; down < std::ssize(away); ++down)
        gpus += away[down] * (shortWithout(down - spares) - shortWithout(0));
    return GpuHours(gpus * hoursInYear * m_study.economics.busyShare);
}

Money ServingServers::lossWith(const QList<SparePool>& pools) const {
    if (m_servers.empty())
        return Money(0);
    const Money hour = m_gpuHour + m_study.resilience.outageHourly / m_study.resilience.peakGpus;
    return hour * (unservedWith(pools).value * m_study.economics.termMonths / 12);
}

} // namespace fabricast
