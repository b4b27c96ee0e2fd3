// The figures that findings quote. They come from results that are there already, or from one pass over the cables.
#include "core/analysis/cost/sections.h"
#include "core/analysis/review/review.h"
#include "core/analysis/words/job_words.h"
#include "core/network/islands.h"

namespace fabricast {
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
        m_jobs = &m_ownJobs.emplace(analyzeJobs(ground, false));
    return *m_jobs;
}

bool Review::touches(std::size_t job, const QList<Address>& where) const {
    const PlacedJob& placed = ground.workload().jobs()[job].placed;
    const auto crosses = [&](LinkIndex first, LinkIndex end) {
        return std::ranges::any_of(ground.workload().phasesOf(job), [&](const RoutedPhase& phase) {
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
                    : ground.jobOn(device) == job)
                return true;
        return false;
    });
}

Review::TimeLost Review::worstLossTo(const QList<Cause>& causes, const QList<Address>& where) {
    TimeLost worst;
    for (qsizetype index = 0; index < jobs().jobs.size(); ++index) {
        const JobResult& job = jobs().jobs[index];
        if (!job.timing)
            continue;
        TimeLost lost{job.name};
        for (const Cause cause : causes) {
            if (const Seconds time = lostBy(*job.timing, cause); time.value > 0) {
                lost.time += time;
                lost.causes.append(causeInSentence(cause));
            }
        }
        lost.share = lost.time / job.timing->step;
        if (lost.share > worst.share && (where.isEmpty() || touches(index, where)))
            worst = lost;
    }
    return worst;
}

QString Review::timeLostTo(const QList<Cause>& causes, const QList<Address>& where) {
    const TimeLost lost = worstLossTo(causes, where);
    return lost.causes.isEmpty() ? QString()
                                 : say("In all, job %1 loses %2 of each step (%3) to %4.", lost.job, lost.time,
                                       percent(lost.share), listed(lost.causes));
}

QString Review::cablesInUse(const QList<BundleId>& bundles) {
    int cables = 0;
    int forwarding = 0;
    QList<Address> where;
    for (const BundleId& name : bundles) {
        const BundleInfo& bundle = network.bundle(name);
        where.append(addressOf(bundle));
        for (CableIndex cable = bundle.firstCable; cable < bundle.firstCable + bundle.cables; ++cable, ++cables)
            forwarding += ground.healthy.carries(2 * cable) ? 1 : 0;
    }
    return forwarding == cables ? QString()
                                : inTurn({say("Traffic takes %1 of the %2 cables.", forwarding, cables),
                                          timeLostTo({Cause::ThinCut}, where)});
}

const std::vector<std::vector<Blockage>>& Review::blockages() {
    if (!m_blockages) {
        // The shared workload has no routes for the jobs that were stopped, so they are planned again.
        const bool allRun = ground.workload().running().size() == ground.workload().jobs().size();
        m_blockages = allRun ? std::vector<std::vector<Blockage>>(ground.study.jobs.size())
                             : blockagesOf(Workload(ground.healthy, planJobs(network, ground.study), ground.work));
    }
    return *m_blockages;
}

QString Review::jobsStoppedBy(Rule rule) {
    QStringList names;
    int idle = 0;
    for (std::size_t job = 0; job < blockages().size(); ++job) {
        if (std::ranges::count(blockages()[job], rule, &Blockage::rule) > 0) {
            names.append(ground.workload().jobs()[job].placed.job.name.text);
            idle += ground.workload().jobs()[job].placed.gpus;
        }
    }
    return names.isEmpty() ? QString()
                           : say(names.size() == 1 ? "Job %1 cannot run, so %2 GPUs stand idle."
                                                   : "Jobs %1 cannot run, so %2 GPUs stand idle.",
                                 listedBriefly(names), idle);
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

QString Review::stormReachFrom(const std::function<bool(DeviceIndex)>& starts) const {
    const auto passes = [&](LinkIndex link) { return ground.healthy.carries(link) && network.isLossless(link); };
    const std::vector<int> joined = gpusJoinedBy(passes);
    int reach = 0;
    for (DeviceIndex device = 0; device < network.deviceCount(); ++device)
        if (starts(device))
            for (const LinkIndex link : linksOf(device))
                if (const NodeIndex node = isSwitch(device) ? network.tail(link) : network.head(link);
                    network.isSwitch(node) && passes(link))
                    reach = std::max(reach, joined[node]);
    return reach == 0 ? QString() : say("Pauses from there can reach %1 of the %2 GPUs.", reach, gpus());
}

Seconds Review::leastPatience() const {
    Seconds patience(std::numeric_limits<double>::infinity());
    for (DeviceIndex server = 0; server < network.deviceCount(); ++server)
        if (network.gpusOf(server) > 0)
            patience = std::min(patience, network.settingsOf(server).retryTimeout);
    return patience;
}

int Review::gpus() const {
    return network.gpuCount();
}

} // namespace fabricast
