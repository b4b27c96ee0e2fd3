#include "core/analysis/cluster.h"

#include "core/analysis/failure/symmetry.h"
#include "core/analysis/pause/deadlock.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/blockages.h"

namespace fabricast {

Cluster::Cluster(const Project& given, int index, Work stoppable, Draws draws)
    : project(given), study(given.study), option(given.options[index]), work(std::move(stoppable)),
      network(given.catalog, option, numberingByShape(given.catalog, option)), healthy(network), m_draws(draws) {}

const Workload& Cluster::workload() {
    if (!m_workload) {
        m_jobs = planJobs(network, study);
        m_jobOn.resize(network.deviceCount());
        for (std::size_t job = 0; job < m_jobs.size(); ++job)
            for (const Seat& seat : m_jobs[job].placed.seats)
                m_jobOn[seat.server] = job;
        m_workload.emplace(healthy, m_jobs, work);
        if (stopBlockedJobs(*m_workload, m_jobs))
            m_workload.emplace(healthy, m_jobs, work);
    }
    return *m_workload;
}

const Trials& Cluster::trials() {
    if (!m_trials)
        m_trials.emplace(workload(), study, work, nullptr, m_draws);
    return *m_trials;
}

std::optional<std::size_t> Cluster::jobOn(DeviceIndex device) {
    workload();
    return m_jobOn[device];
}

std::vector<PartClass> Cluster::partClasses() {
    return Symmetry(healthy, workload().jobs()).classes(loadOf(workload()));
}

const std::optional<BufferLoop>& Cluster::bufferLoop() {
    // A cycle is a matter of paths, whichever jobs run.
    if (!m_bufferLoop)
        m_bufferLoop = std::make_shared<const std::optional<BufferLoop>>(
            findBufferLoop(*this, Symmetry(healthy, {}).classes(std::vector<double>(network.linkCount()))));
    return *m_bufferLoop;
}

CableRef Cluster::refOf(LinkIndex link) const {
    return cableAt(network, link);
}

LinkIndex linkOf(const Network& network, const CableRef& cable) {
    return 2 * (network.bundle(cable.bundle).firstCable + cable.index);
}

CableRef cableAt(const Network& network, LinkIndex link) {
    const BundleInfo& bundle = network.bundleOf(link);
    return {bundle.name, static_cast<int>(cableOf(link) - bundle.firstCable)};
}

Outage outageOf(const Network& network, const QList<Part>& parts) {
    if (std::ranges::any_of(parts, [](const Part& it) { return std::holds_alternative<RiskRef>(it); })) {
        const auto cablesOf = [&](const BundleId& name) { return static_cast<int>(network.bundle(name).cables); };
        return outageOf(network, RiskMap(network.option(), cablesOf).expanded(parts));
    }
    Outage outage{std::vector<bool>(network.deviceCount()), std::vector<bool>(network.cableCount()), {}};
    const auto named = [&](const auto& name) { return parts.contains(Part(name)); };
    for (const GroupInfo& group : network.groups())
        if (named(DeviceRef{group.name, std::nullopt}) || named(group.spec.hall) || named(group.spec.sharedRisk))
            std::fill_n(outage.devices.begin() + group.firstDevice, group.spec.count, true);
    for (const BundleInfo& bundle : network.bundles())
        if (named(bundle.name) || named(bundle.spec.sharedRisk))
            std::fill_n(outage.cables.begin() + bundle.firstCable, bundle.cables, true);
    for (const auto& [name, circuit] : network.option().circuits.asKeyValueRange())
        if (named(name) || named(circuit.hall) || named(circuit.sharedRisk))
            outage.circuits.append(name);
    for (const Part& part : parts) {
        if (const auto* device = std::get_if<DeviceRef>(&part); device != nullptr && device->index)
            outage.devices[network.group(device->group).firstDevice + *device->index] = true;
        if (const auto* cable = std::get_if<CableRef>(&part))
            outage.cables[cableOf(linkOf(network, *cable))] = true;
    }
    for (NodeIndex node = 0; node < network.nodeCount(); ++node)
        if (outage.devices[network.deviceOf(node)])
            for (const LinkIndex link : network.linksFrom(node))
                outage.cables[cableOf(link)] = true;
    return outage;
}

} // namespace fabricast
