#include "core/formats/export/nccl_plan.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/export/qos_plan.h"
#include "core/traffic/window.h"
#include "core/workload/schedule.h"

namespace fabricast::exporting {
namespace {

NcclVariable summingVariable() {
    return {"NCCL_COLLNET_ENABLE", "1", "The switches sum. This needs the SHARP plugin, and its manager running."};
}

QList<NcclVariable> ncclVariablesOf(const Fabric& nic, int nics) {
    constexpr double timeoutUnit = 4.096e-6;
    constexpr int ecnCapable = 2;
    constexpr int mostChannels = 64;                 // MAXCHANNELS
    static constexpr double mostBytes = 0x7fff'0000; // NCCL keeps a buffer's size in an int
    QList<NcclVariable> variables;
    const auto add = [&](const char* name, int value, const char* why) {
        variables.append({name, QString::number(value), why});
    };
    if (nic.transport == Transport::InfiniBand) {
        add("NCCL_IB_SL", nic.lane, "Taking each service level to be mapped to the lane of its number.");
    } else {
        add("NCCL_IB_TC", 4 * QosClasses(nic).roce.dscp + ecnCapable, "4 x DSCP, and 2 for ECN.");
        if (nic.trust == Trust::Cos)
            add("NCCL_IB_SL", nic.pfcPriority, "The priority in the VLAN tag.");
    }
    add("NCCL_IB_QPS_PER_CONNECTION", nic.queuePairs, "Each queue pair is hashed on its own.");
    const auto exponent = static_cast<int>(std::lround(std::log2(nic.retryTimeout.value / nic.retries / timeoutUnit)));
    add("NCCL_IB_TIMEOUT", std::clamp(exponent, 1, 31), "A retry comes after 4.096 us x 2 to this power.");
    add("NCCL_IB_RETRY_CNT", nic.retries, "Retries before the job gets an error.");
    if (nic.balancing == Balancing::Adaptive || nic.balancing == Balancing::Spray)
        add("NCCL_IB_ADAPTIVE_ROUTING", 1, "Packets may arrive out of order.");
    if (nic.ncclBuffer != Fabric().ncclBuffer) {
        const auto whole = [](Bytes size) { return static_cast<int>(std::min(std::round(size.value), mostBytes)); };
        add("NCCL_BUFFSIZE", whole(nic.ncclBuffer), "Each channel's buffer, in bytes.");
        add("NCCL_P2P_NET_CHUNKSIZE", whole(messageSize(nic, true)), "Sends keep their share of that buffer.");
    }
    if (nic.sumsInSwitches)
        variables.append(summingVariable());
    if (nic.channelsPerNic) {
        const int channels = std::min(*nic.channelsPerNic * nics, mostChannels);
        add("NCCL_MIN_NCHANNELS", channels, "Channels for each NIC x the server's NICs.");
        add("NCCL_MAX_NCHANNELS", channels, "The same, so that NCCL takes no more.");
        add("NCCL_NCHANNELS_PER_NET_PEER", *nic.channelsPerNic, "Channels for the sends to one peer.");
    }
    return variables;
}

/// A model's gradients are summed, whatever collective its job names.
Collective collectiveOf(const Job& job) {
    return job.model == TrainedModel::None ? job.collective : Collective::AllReduce;
}

Algorithm algorithmInForce(const Job& job) {
    return hasAlgorithm(collectiveOf(job), job.algorithm) ? job.algorithm : Algorithm::Ring;
}

QList<NcclVariable> ncclVariablesOf(const Job& job) {
    switch (algorithmInForce(job)) {
    case Algorithm::Ring: return {{"NCCL_ALGO", "Ring", "The design forces the algorithm."}};
    case Algorithm::Tree:
        return {{"NCCL_ALGO", "allreduce:Tree", "The design forces the algorithm. Before NCCL 2.24, write only Tree."}};
    case Algorithm::InNetwork: return {summingVariable()};
    default: return {};
    }
}

QList<NcclSection> sectionsOfJobs(const QList<Job>& jobs) {
    QList<NcclSection> sections;
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const QString plain = hostLabel(jobs[index].name.text);
        if (collectiveOf(jobs[index]) != Collective::AllToAll) // NCCL_ALGO does not affect it
            sections.append(
                {plain.isEmpty() ? "job-" + QString::number(index + 1) : plain, ncclVariablesOf(jobs[index])});
    }
    return sections;
}

} // namespace

NcclPlan::NcclPlan(const Site& site) : jobs(sectionsOfJobs(site.project.study.jobs)) {
    const QList<NcclVariable> first = jobs.value(0).variables;
    const bool shared = std::ranges::all_of(jobs, [&](const NcclSection& it) { return it.variables == first; });
    jobs.removeIf([&](const NcclSection& it) { return shared || it.variables.isEmpty(); });

    std::vector<std::vector<DeviceIndex>> members;
    QHash<QString, qsizetype> known;
    for (DeviceIndex device = 0; device < site.network.deviceCount(); ++device) {
        if (site.network.gpusOf(device) == 0)
            continue;
        const QList<NcclVariable> variables =
            ncclVariablesOf(site.network.settingsOf(device), site.network.groupOf(device).server.nics);
        QString key;
        for (const NcclVariable& variable : variables)
            key += variable.name + variable.value;
        if (!known.contains(key)) {
            known.insert(key, servers.size());
            servers.append({{}, shared ? variables + first : variables});
            members.emplace_back();
        }
        members[known[key]].push_back(device);
    }
    for (qsizetype index = 0; index < servers.size(); ++index)
        servers[index].owner = site.hosts.listOf(members[index]);
}

QString NcclPlan::text(const QString& comment, const QString& lead) const {
    QString lines;
    const auto add = [&](const QString& place, const NcclSection& section) {
        // The last of two settings would win on every server, so only the first section is live.
        const QString before = lines.isEmpty() ? lead : comment + ' ';
        lines += '\n' + comment + ' ' + place + section.owner + '\n';
        for (const NcclVariable& variable : section.variables)
            lines += comment + ' ' + variable.why + '\n' + before + variable.name + '=' + variable.value + '\n';
    };
    for (const NcclSection& section : servers)
        add("/etc/nccl.conf on ", section);
    for (const NcclSection& section : jobs)
        add("Only in the environment of job ", section);
    return lines;
}

Exported ncclSettings(const Site& site) {
    const NcclPlan plan(site);
    if (plan.servers.isEmpty())
        throw InputError(site.option.name.text, say("it has no GPUs."));
    Exported made{("# " + reviewNotice(site).join("\n# ") + '\n' + plan.text("#", {})).toUtf8()};
    if (plan.servers.size() > 1 || !plan.jobs.isEmpty())
        made.notes.append(say("Not all servers and jobs need the same variables. The first set is in force, and the "
                              "others are comments."));
    for (const Job& job : site.project.study.jobs)
        if (algorithmInForce(job) == Algorithm::Hierarchical)
            made.notes.append(say("No variable makes NCCL reduce inside each hall first. The program of job %1 must "
                                  "do that itself.",
                                  job.name));
    return made;
}

} // namespace fabricast::exporting
