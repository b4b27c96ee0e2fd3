// The figures that findings quote. They come from results that are there already, or from one pass over the cables.
#include "core/analysis/review/review.h"
#include "core/network/islands.h"

namespace fabricast::checks {
namespace {

Seconds lostBy(const JobTiming& timing, Cause cause) {
    // Less would be shown as nothing.
    constexpr double leastShare = 5e-4;
    const Seconds lost = timing.lostTo.at(static_cast<std::size_t>(cause));
    return lost < timing.step * leastShare ? Seconds(0) : lost;
}

} // namespace

const JobsResult& Review::jobs() {
    if (m_jobs == nullptr)
        m_jobs = &m_ownJobs.emplace(analyzeJobs(cluster, false));
    return *m_jobs;
}

bool Review::touches(std::size_t job, const QList<Address>& where) const {
    const PlacedJob& placed = cluster.workload().jobs()[job].placed;
    const auto crosses = [&](LinkIndex first, LinkIndex end) {
        return std::ranges::any_of(cluster.workload().phasesOf(job), [&](const RoutedPhase& phase) {
            const auto found = std::ranges::lower_bound(phase.links, first);
            return found != phase.links.end() && *found < end;
        });
    };
    return std::ranges::any_of(where, [&](const Address& address) {
        if (address.kind == Element::Bundle) {
            const BundleInfo& bundle = network.bundle(BundleId(address.name));
            return crosses(2 * bundle.firstCable, 2 * (bundle.firstCable + bundle.cables));
        }
        if (address.kind != Element::Group && address.kind != Element::Override)
            return address.kind != Element::Job || address.name == placed.job.name.text;
        const DeviceRef ref =
            address.kind == Element::Group ? DeviceRef{GroupId(address.name), {}} : DeviceRef::parse(address.name);
        const GroupInfo& group = network.group(ref.group);
        const DeviceIndex first = group.firstDevice + ref.index.value_or(0);
        for (DeviceIndex device = first; device < first + (ref.index ? 1 : group.spec.count); ++device)
            if (isSwitch(device)
                    ? std::ranges::any_of(linksOf(device), [&](LinkIndex it) { return crosses(it, it + 1); })
                    : cluster.jobOn(device) == job)
                return true;
        return false;
    });
}

TimeLost Review::timeLostTo(const QList<Cause>& causes, const Where& where) {
    TimeLost worst;
    for (qsizetype index = 0; index < jobs().jobs.size(); ++index) {
        const JobResult& job = jobs().jobs[index];
        if (!job.timing)
            continue;
        TimeLost lost{.job = job.name};
        for (const Cause cause : causes) {
            if (const Seconds time = lostBy(*job.timing, cause); time.value > 0) {
                lost.time += time;
                lost.causes.append(cause);
            }
        }
        lost.share = lost.time / job.timing->step;
        if (lost.share > worst.share && (where.addresses.isEmpty() || touches(index, where.addresses)))
            worst = lost;
    }
    return worst;
}

CablesInUse Review::cablesInUse(const QList<BundleId>& bundles) {
    int cables = 0;
    int forwarding = 0;
    QList<Address> where;
    for (const BundleId& name : bundles) {
        const BundleInfo& bundle = network.bundle(name);
        where.append(addressOf(bundle));
        for (CableIndex cable = bundle.firstCable; cable < bundle.firstCable + bundle.cables; ++cable, ++cables)
            forwarding += cluster.healthy.carries(2 * cable) ? 1 : 0;
    }
    return {.forwarding = forwarding,
            .cables = cables,
            .lost = forwarding == cables ? TimeLost() : timeLostTo({Cause::ThinCut}, where)};
}

const std::vector<std::vector<Blockage>>& Review::blockages() {
    if (!m_blockages) {
        // The shared workload has no routes for the jobs that were stopped, so they are planned again.
        const bool allRun = cluster.workload().running().size() == cluster.workload().jobs().size();
        m_blockages = allRun ? std::vector<std::vector<Blockage>>(cluster.study.jobs.size())
                             : blockagesOf(Workload(cluster.healthy, planJobs(network, cluster.study), cluster.work));
    }
    return *m_blockages;
}

JobsStopped Review::jobsStoppedBy(Rule rule) {
    JobsStopped stopped;
    for (std::size_t job = 0; job < blockages().size(); ++job) {
        if (std::ranges::count(blockages()[job], rule, &Blockage::rule) > 0) {
            stopped.jobs.append(cluster.workload().jobs()[job].placed.job.name);
            stopped.gpus += cluster.workload().jobs()[job].placed.gpus;
        }
    }
    return stopped;
}

std::vector<int> Review::gpusJoinedBy(const std::function<bool(LinkIndex)>& passes) const {
    Islands islands(network.switchCount());
    for (LinkIndex link = 0; link < network.linkCount(); link += 2)
        if (network.joinsSwitches(link) && passes(link))
            islands.join(network.tail(link), network.head(link));

    std::vector<int> joined(network.switchCount());
    std::vector<int> lastCounted(network.switchCount());
    int number = 0;
    for (DeviceIndex server = 0; server < network.deviceCount(); ++server) {
        for (int gpu = 0; gpu < network.gpusOf(server); ++gpu) {
            ++number;
            for (auto [nic, end] = network.nicsOfGpu(server, gpu); nic < end; ++nic)
                for (const LinkIndex link : network.linksFrom(nic))
                    if (network.isSwitch(network.head(link)) && passes(link))
                        if (const NodeIndex root = islands.of(network.head(link));
                            std::exchange(lastCounted[root], number) != number)
                            ++joined[root];
        }
    }
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        joined[node] = joined[islands.of(node)];
    return joined;
}

StormReach Review::stormReachFrom(const Place& origins) const {
    const auto passes = [&](LinkIndex link) { return cluster.healthy.carries(link) && network.isLossless(link); };
    const std::vector<int> joined = gpusJoinedBy(passes);
    int reach = 0;
    for (const DeviceIndex device : origins.devices)
        for (const LinkIndex link : linksOf(device))
            if (const NodeIndex node = isSwitch(device) ? network.tail(link) : network.head(link);
                network.isSwitch(node) && passes(link))
                reach = std::max(reach, joined[node]);
    return {.reached = reach, .gpus = network.gpuCount()};
}

Seconds Review::shortestRetryTimeout() const {
    Seconds patience(std::numeric_limits<double>::infinity());
    for (DeviceIndex server = 0; server < network.deviceCount(); ++server)
        if (network.gpusOf(server) > 0)
            patience = std::min(patience, network.settingsOf(server).retryTimeout);
    return patience;
}

int Review::lossyCablesOf(const BundleInfo& bundle) const {
    int lossy = 0;
    for (CableIndex cable = bundle.firstCable; cable < bundle.firstCable + bundle.cables; ++cable)
        lossy += network.isLossless(2 * cable) ? 0 : 1;
    return lossy;
}

} // namespace fabricast::checks
