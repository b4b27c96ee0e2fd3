#include "core/analysis/failure/examiner.h"

#include "core/analysis/failure/detection.h"
#include "core/analysis/failure/retransmission.h"
#include "core/analysis/review/blockages.h"
#include "core/analysis/sections.h"

#include <set>

namespace fabricast {
namespace {

bool isOnePart(const Part& part) {
    const auto* device = std::get_if<DeviceRef>(&part);
    return (device != nullptr && device->index) || std::holds_alternative<CableRef>(part) ||
           std::holds_alternative<CircuitId>(part);
}

FailureCase namedCase(const Network& network, const QList<Part>& parts) {
    FailureCase failure{.parts = parts, .single = parts.size() == 1 && isOnePart(parts.first())};
    for (const Part& part : parts)
        failure.failed.append(failedPart(network, part));
    return failure;
}

auto gravityOf(const FailureCase& failure) {
    return std::tuple(!failure.jobSurvives, failure.splitsFabric, failure.strandedGpus,
                      std::round(failure.slowdown.value_or(0) * 1e6), 1 - failure.burstServedShare.value_or(1),
                      failure.uplinkLostShare);
}

} // namespace

Examiner::Examiner(Cluster& cluster, QList<Part> drained)
    : m_cluster(cluster), m_network(cluster.network), m_healthyWorkload(cluster.workload()),
      m_healthyTrials(cluster.trials()), m_risks(cluster.project.catalog, cluster.option),
      m_drained(std::move(drained)), m_out(outageOf(m_network, m_risks.expanded(m_drained))),
      m_ownForwarding(m_drained.isEmpty() ? std::nullopt : std::make_optional<Forwarding>(m_network, m_out.cables)),
      m_surveyor(cluster.healthy, before()) {
    if (m_ownForwarding)
        m_ownTrials = Trials::beside(m_healthyTrials,
                                     m_ownWorkload.emplace(*m_ownForwarding, m_healthyWorkload.jobs(), cluster.work),
                                     cluster.study, cluster.work);
    for (const std::size_t job : m_healthyWorkload.running())
        if (workload().runs(job) && hasItsServers(job, m_out))
            m_running.push_back(job);
}

FailureCase Examiner::examine(const QList<Part>& parts, Depth depth) const {
    FailureCase failure = namedCase(m_network, parts);
    const Outage outage = outageOf(m_network, m_risks.expanded(m_drained + parts));
    const Forwarding after(m_network, outage.cables);
    m_surveyor.survey(failure, outage, after);
    if (depth == Depth::Shape)
        return failure;
    if (depth == Depth::Sudden)
        converge(failure, outage, after);
    runJobs(failure, outage, after, depth);
    if (outage.circuits != m_out.circuits && !m_cluster.study.burst.isEmpty())
        failure.burstServedShare = servedWithout(m_cluster.study.burst, besideReplication(m_cluster), outage.circuits);
    return failure;
}

bool Examiner::hasItsServers(std::size_t job, const Outage& outage) const {
    return std::ranges::none_of(workload().jobs()[job].placed.seats,
                                [&](const Seat& seat) { return outage.devices[seat.server]; });
}

/// Traffic is lost until the slowest neighbour of the failure has routed round it, and any reserve has been elected.
void Examiner::converge(FailureCase& failure, const Outage& outage, const Forwarding& after) const {
    Convergence& slowest = failure.convergence;
    Seconds election;
    QList<LinkRef> takeOver;
    std::set<std::pair<DeviceIndex, DeviceIndex>> joined; // parallel cables are named once
    for (LinkIndex link = 0; link < m_network.linkCount(); ++link) {
        if (after.carries(link) == before().carries(link))
            continue;
        const DeviceIndex sender = m_network.deviceOf(m_network.tail(link));
        const Fabric& settings = m_network.settingsOf(sender);
        if (after.carries(link)) {
            election = std::max(election, settings.election);
            if (link < reverseOf(link) && joined.emplace(sender, m_network.deviceOf(m_network.head(link))).second)
                takeOver.append(m_network.endsOf(link));
        } else if (after.isDown(link) && !outage.devices[sender]) {
            if (const Convergence own = convergenceOf(settings); own.blackHole() >= slowest.blackHole())
                slowest = own;
        }
    }
    slowest.takeOver = takeOver;
    slowest.election = election;
    failure.outage = slowest.blackHole();
    for (const CircuitId& name : outage.circuits)
        if (const Circuit circuit = m_cluster.option.circuits[name];
            circuit.role == CircuitRole::Active && !m_out.circuits.contains(name))
            failure.outage = std::max(failure.outage, failoverTime(circuit, m_cluster.option.fabric.detection));
}

/// NCCL does not move to another NIC, and gives up once a black hole outlasts its retries.
void Examiner::runJobs(FailureCase& failure, const Outage& outage, const Forwarding& after, Depth depth) const {
    for (const std::size_t job : m_running) {
        const PlacedJob& placed = workload().jobs()[job].placed;
        failure.jobs.append({.job = placed.job.name,
                             .gpus = placed.gpus,
                             .canRun = hasItsServers(job, outage),
                             .hit = retransmissionOf(workload(), job, outage.cables)});
    }
    std::optional<Workload> rerouted;
    // A scattered job may be hit in other placements than its first.
    const bool mayBeHit = m_cluster.option.placement == Placement::Scattered
                              ? outage.cables != m_out.cables
                              : std::ranges::any_of(failure.jobs, [](const JobFate& it) { return it.hit.has_value(); });
    std::vector<std::vector<Blockage>> blockages;
    if (mayBeHit && std::ranges::any_of(failure.jobs, &JobFate::canRun))
        blockages = blockagesOf(rerouted.emplace(after, workload().jobs(), m_cluster.work));
    std::optional<Trials> trials;
    double slowdown = 0;
    for (std::size_t at = 0; at < m_running.size(); ++at) {
        JobFate& fate = failure.jobs[static_cast<qsizetype>(at)];
        if (depth == Depth::Planned)
            fate.hit.reset();
        fate.canRun = fate.canRun && (!rerouted || (rerouted->runs(m_running[at]) && blockages[m_running[at]].empty()));
        fate.survives = fate.canRun && (!fate.hit || failure.convergence.blackHole() <= fate.hit->patience);
        if (!fate.survives)
            failure.stoppedJobs.append(fate.job);
        if (!fate.canRun)
            continue;
        if (rerouted && !trials)
            trials = Trials::beside(m_healthyTrials, *rerouted, m_cluster.study, m_cluster.work);
        timeJob(fate, m_running[at], trials ? *trials : m_ownTrials ? *m_ownTrials : m_healthyTrials);
        slowdown = std::max(slowdown, fate.slowdown);
    }
    failure.jobSurvives = failure.stoppedJobs.isEmpty();
    if (!m_running.empty() && std::ranges::all_of(failure.jobs, &JobFate::canRun))
        failure.slowdown = slowdown;
}

/// A job may gain from a failure, by chance or because it slows a rival. Nobody can plan on that, so it is not counted.
void Examiner::timeJob(JobFate& fate, std::size_t job, const Trials& trials) const {
    const PlannedJob& planned = workload().jobs()[job];
    const auto ratioOf = [&](const Trials::Figure& figure) {
        return std::max(1.0, trials.ratioTo(m_healthyTrials, job, figure));
    };
    fate.slowdown = ratioOf([&](const Trial& it) { return planned.communicationAt(it.paces); });
    fate.stepRatio = ratioOf([&](const Trial& it) { return planned.stepAt(it.paces, it.gpuSpeed); });
}

std::vector<PartClass> Examiner::everyPart() const {
    const Symmetry healthy(m_cluster.healthy, workload().jobs());
    const Symmetry present = m_ownForwarding ? Symmetry(healthy, *m_ownForwarding, m_out) : healthy;
    std::vector<PartClass> classes = present.classes(loadOf(workload()));
    for (const CircuitId& circuit : m_cluster.option.circuits.keys())
        if (!m_out.circuits.contains(circuit))
            classes.push_back({circuit});
    std::ranges::copy(present.riskClasses(m_risks), std::back_inserter(classes));
    if (m_cluster.option.halls.size() > 1)
        for (const HallId& hall : m_cluster.option.halls.keys())
            classes.push_back({hall});
    std::erase_if(classes, [&](const PartClass& it) { return it.size == 1 && m_drained.contains(it.example); });
    return classes;
}

bool isGraver(const FailureCase& a, const FailureCase& b) {
    return gravityOf(a) > gravityOf(b);
}

} // namespace fabricast
