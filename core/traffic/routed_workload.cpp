#include "core/traffic/routed_workload.h"

namespace fabricast {
namespace {

/// A job whose phases would not match those of its first placement is left out, as is one that did not start there.
std::vector<PlannedJob> plannedLike(const Workload& first, const Study& study, std::uint64_t shuffle) {
    std::vector<PlannedJob> jobs = planJobs(first.forwarding().network(), study, shuffle);
    const auto areAlike = [](const Schedule& a, const Schedule& b) {
        return a.method == b.method && a.phases.size() == b.phases.size();
    };
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        const PlannedJob& model = first.jobs()[job];
        if (first.runs(job) && std::ranges::equal(jobs[job].schedules, model.schedules, areAlike))
            jobs[job].pick = model.pick;
        else
            jobs[job].schedules.clear();
    }
    return jobs;
}

} // namespace

Workload::Workload(const Forwarding& forwarding, std::span<const PlannedJob> jobs, const Work& work, std::size_t shift)
    : m_forwarding(forwarding), m_jobs(jobs), m_routed(jobs.size()), m_noPath(jobs.size()),
      m_reachesStorage(jobs.size()), m_supply(jobs.size(), 1), m_shift(shift) {
    for (std::size_t job = 0; job < jobs.size(); ++job)
        if (!jobs[job].schedules.empty())
            route(job, work);
    if (!m_storage.empty())
        findSupply(work);
}

/// Storage opens many connections and reads ahead, so neither hashes nor a collective's bursts hold it back for long.
void Workload::findSupply(const Work& work) {
    std::vector<const RoutedPhase*> phases;
    for (const RoutedPhase& storage : m_storage)
        phases.push_back(&storage);
    const std::vector<double> times = Contention(m_forwarding, phases, work, true).timesPerByte(0);
    for (std::size_t at = 0; at < times.size(); ++at)
        if (const double share = phases[at]->phase->insideTime / times[at]; share < 1 - 1e-9)
            m_supply[m_storageOf[at]] = std::min(m_supply[m_storageOf[at]], share);
}

void Workload::route(std::size_t job, const Work& work) {
    const PlannedJob& planned = m_jobs[job];
    std::vector<const Phase*> phases;
    if (m_shift == 0)
        phases = planned.phases();
    else
        for (const Phase& phase :
             planned.schedules[(planned.pick.schedule + m_shift) % planned.schedules.size()].phases)
            phases.push_back(&phase);
    for (const Phase* phase : phases) {
        auto routed = routePhase(m_forwarding, *phase, work, &m_trees);
        if (const auto* noPath = std::get_if<NoPath>(&routed)) {
            m_noPath[job] = *noPath;
            m_routed[job].clear();
            return;
        }
        m_routed[job].push_back(std::get<RoutedPhase>(std::move(routed)));
    }
    const double rest = planned.restShare();
    for (RoutedPhase& routed : m_routed[job])
        routed.restTime = rest * idealPace(*routed.phase).timePerByte;
    m_running.push_back(job);
    m_rounds = std::max(m_rounds, phases.size());

    int missing =
        (planned.placed.job.storageRead.value > 0 ? 1 : 0) + (planned.placed.job.checkpointWrite.value > 0 ? 1 : 0);
    for (const Phase& phase : planned.storage) {
        if (auto routed = routePhase(m_forwarding, phase, work); std::holds_alternative<RoutedPhase>(routed)) {
            m_storage.push_back(std::get<RoutedPhase>(std::move(routed)));
            m_storageOf.push_back(job);
            --missing;
        }
    }
    m_reachesStorage[job] = missing == 0;
}

std::vector<const RoutedPhase*> Workload::round(std::size_t number) const {
    std::vector<const RoutedPhase*> phases;
    phases.reserve(m_running.size() + m_storage.size());
    for (const std::size_t job : m_running)
        phases.push_back(&m_routed[job][std::min(number, m_routed[job].size() - 1)]);
    for (const RoutedPhase& storage : m_storage)
        phases.push_back(&storage);
    return phases;
}

bool Workload::startsLike(const Workload& other) const {
    if (round(0).size() != 1 || other.round(0).size() != 1 || m_running != other.m_running)
        return false;
    const RoutedPhase& own = *round(0).front();
    const Phase& others = *other.round(0).front()->phase;
    return !own.adaptive && own.phase->exchanges.empty() && others.exchanges.empty() &&
           own.phase->reducedInSwitches == others.reducedInSwitches && own.phase->connections == others.connections;
}

Reshuffled::Reshuffled(const Workload& first, const Study& study, std::uint64_t shuffle, const Work& work)
    : m_jobs(plannedLike(first, study, shuffle)), m_workload(first.forwarding(), m_jobs, work, first.shift()) {}

} // namespace fabricast
