#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/export/slurm_tree.h"
#include "core/workload/server_paths.h"

#include <QFileInfo>

#include <map>
#include <set>

namespace fabricast::exporting {
namespace {

/// The NVLink domains that span servers. Slurm keeps a job in as few of its blocks as it can.
struct SlurmBlocks {
    struct Block {
        QString name;
        std::vector<DeviceIndex> servers;
    };

    std::vector<Block> blocks;
    QList<std::size_t> sizes; ///< in servers: a domain, and then the runs of domains that share switches
    std::int64_t outside = 0; ///< servers that are in no block
    std::int64_t partial = 0; ///< blocks that are smaller than the first size
};

/// Slurm pairs neighbouring blocks, and then the pairs. A run is worth keeping together where it is all that some
/// switch reaches.
bool runsMatchSwitches(const SlurmBlocks& found, std::size_t run, const std::set<std::vector<DeviceIndex>>& reaches) {
    for (std::size_t first = 0; first < found.blocks.size(); first += run) {
        std::vector<DeviceIndex> servers;
        for (std::size_t at = first; at < std::min(first + run, found.blocks.size()); ++at)
            servers.insert(servers.end(), found.blocks[at].servers.begin(), found.blocks[at].servers.end());
        if (!reaches.contains(servers))
            return false;
    }
    return true;
}

SlurmBlocks slurmBlocksOf(const Site& site, const std::vector<SlurmSwitch>& tree) {
    const Network& network = site.network;
    SlurmBlocks found;
    std::size_t base = std::numeric_limits<std::size_t>::max();
    for (DeviceIndex device = 0; device < network.deviceCount(); ++device) {
        const GroupInfo& group = network.groupOf(device);
        if (group.spec.role != Role::Server)
            continue;
        if (!group.server.spansRack()) {
            ++found.outside;
            continue;
        }
        if (domainOf(network, device) == device)
            found.blocks.push_back({site.hosts.stemOf(network.devices()[device].group) + "-nvl" +
                                        QString::number((device - group.firstDevice) / group.server.nvlinkDomain),
                                    {}});
        found.blocks.back().servers.push_back(device);
        base = std::min<std::size_t>(base, group.server.nvlinkDomain);
    }
    if (found.blocks.empty())
        return found;
    const auto sizeOf = [](const SlurmBlocks::Block& it) { return it.servers.size(); };
    base = std::min(base, sizeOf(*std::ranges::max_element(found.blocks, {}, sizeOf)));
    found.partial = std::ranges::count_if(found.blocks, [&](const auto& it) { return sizeOf(it) < base; });
    found.sizes = {base};
    std::set<std::vector<DeviceIndex>> reaches;
    for (const SlurmSwitch& line : tree)
        reaches.insert(line.reach);
    for (std::size_t run = 2; run < found.blocks.size(); run *= 2)
        if (runsMatchSwitches(found, run, reaches))
            found.sizes.append(base * run);
    return found;
}

QString slurmComment(const Site& site, const SlurmSwitch& line) {
    return line.switches.empty() ? "# Not a switch: it stands for the cables between these.\n"
                                 : "# " + site.hosts.listOf(line.switches) + '\n';
}

QString treeConf(const Site& site, const std::vector<SlurmSwitch>& tree) {
    QString text = "# For TopologyPlugin=topology/tree. Switches that reach the same servers are listed as one.\n";
    for (const SlurmSwitch& line : tree)
        text += slurmComment(site, line) + "SwitchName=" + line.name +
                (line.children.isEmpty() ? " Nodes=" + site.hosts.listOf(line.reach) +
                                               " LinkSpeed=" + QString::number(std::lround(line.rate.value))
                                         : " Switches=" + line.children.join(',')) +
                '\n';
    return text;
}

QString blocksConf(const Site& site, const SlurmBlocks& found) {
    QString text = "# For TopologyPlugin=topology/block. Each block is an NVLink domain.\n";
    for (const SlurmBlocks::Block& block : found.blocks)
        text += "BlockName=" + block.name + " Nodes=" + site.hosts.listOf(block.servers) + '\n';
    const QStringList sizes = textsOf(found.sizes, [](std::size_t size) { return QString::number(size); });
    return text + "BlockSizes=" + sizes.join(',') + '\n';
}

QString yamlTopology(const QString& name, bool isDefault) {
    return "- topology: " + name + "\n  cluster_default: " + (isDefault ? "true" : "false") + '\n';
}

QString treeYaml(const Site& site, const std::vector<SlurmSwitch>& tree, bool isDefault) {
    QString text = "# Switches that reach the same servers are listed as one.\n" + yamlTopology("fabric", isDefault) +
                   "  tree:\n    switches:\n";
    for (const SlurmSwitch& line : tree)
        text += "      " + slurmComment(site, line) + "      - switch: \"" + line.name + "\"\n        " +
                (line.children.isEmpty() ? "nodes: \"" + site.hosts.listOf(line.reach)
                                         : "children: \"" + line.children.join(',')) +
                "\"\n";
    return text;
}

QString blocksYaml(const Site& site, const SlurmBlocks& found, bool isDefault) {
    QString text =
        "# Each block is an NVLink domain.\n" + yamlTopology("nvlink", isDefault) + "  block:\n    block_sizes:\n";
    for (const std::size_t size : found.sizes)
        text += "      - " + QString::number(size) + '\n';
    text += "    blocks:\n";
    for (const SlurmBlocks::Block& block : found.blocks)
        text += "      - block: \"" + block.name + "\"\n        nodes: \"" + site.hosts.listOf(block.servers) + "\"\n";
    return text;
}

Exported topologyYaml(const Site& site, const std::vector<SlurmSwitch>& tree, const SlurmBlocks& found) {
    const bool blocksLead = !found.blocks.empty() && (found.outside == 0 || tree.empty());
    Exported made{("# For Slurm 25.05 and later.\n" +
                   (found.blocks.empty() ? QString() : blocksYaml(site, found, blocksLead)) +
                   (tree.empty() ? QString() : treeYaml(site, tree, !blocksLead)))
                      .toUtf8()};
    if (!found.blocks.empty() && !blocksLead)
        made.notes.append(say("Not all servers are in NVLink racks, so the tree is the default. Give the racks a "
                              "partition with Topology=nvlink."));
    return made;
}

/// This file holds one kind of topology, and a tree would spread a job over racks that have room for all of it.
Exported topologyConf(const Site& site, const std::vector<SlurmSwitch>& tree, const SlurmBlocks& found) {
    const QString warning = "# Slurm ignores this file if there is a topology.yaml beside it.\n";
    if (found.blocks.empty())
        return {(warning + treeConf(site, tree)).toUtf8()};
    Exported made{(warning + blocksConf(site, found)).toUtf8(),
                  {say("The file lists the NVLink racks, for TopologyPlugin=topology/block. Export topology.yaml to "
                       "have the switches too.")}};
    if (found.outside > 0)
        made.notes.append(counted("%n server is in no NVLink rack, and is left out.",
                                  "%n servers are in no NVLink rack, and are left out.", found.outside));
    return made;
}

/// Slurm's topology has no place for this, and an import of the file needs it.
QString gpuComments(const Site& site) {
    std::map<int, std::vector<DeviceIndex>> serversWith;
    for (DeviceIndex device = 0; device < site.network.deviceCount(); ++device)
        if (const GroupInfo& group = site.network.groupOf(device); group.spec.role == Role::Server)
            serversWith[group.server.gpus].push_back(device);
    QString text;
    for (const auto& [gpus, servers] : serversWith)
        text += "# GPUs in each of " + site.hosts.listOf(servers) + ": " + QString::number(gpus) + '\n';
    return text;
}

std::int64_t serversUnder(const std::vector<SlurmSwitch>& tree) {
    std::set<DeviceIndex> all;
    for (const SlurmSwitch& line : tree)
        all.insert(line.reach.begin(), line.reach.end());
    return std::ssize(all);
}

} // namespace

Exported slurmTopology(const Site& site, const QString& path) {
    const std::vector<SlurmSwitch> tree = slurmTreeOf(site);
    const SlurmBlocks found = slurmBlocksOf(site, tree);
    if (tree.empty() && found.blocks.empty())
        throw InputError(site.option.name.text, say("no server is wired to a switch."));
    const bool isYaml = QStringList{"yaml", "yml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    Exported made = isYaml ? topologyYaml(site, tree, found) : topologyConf(site, tree, found);
    made.content.prepend(gpuComments(site).toUtf8());
    made.content.prepend("# The names of the nodes must be those of slurm.conf.\n");
    if (found.partial > 0)
        made.notes.append(counted("%n NVLink rack is not full, so its block is below the block size.",
                                  "%n NVLink racks are not full, so their blocks are below the block size.",
                                  found.partial));
    std::int64_t unwired = -serversUnder(tree);
    for (const Group& group : site.option.groups)
        unwired += group.role == Role::Server ? group.count : 0;
    if (unwired > 0 && (isYaml || found.blocks.empty()))
        made.notes.append(counted("%n server is wired to no switch, and is left out of the tree.",
                                  "%n servers are wired to no switch, and are left out of the tree.", unwired));
    return made;
}

} // namespace fabricast::exporting
