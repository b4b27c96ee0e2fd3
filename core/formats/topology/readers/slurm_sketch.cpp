#include "core/formats/topology/readers/slurm_sketch.h"

#include "core/formats/topology/inference.h"
#include "core/model/design/hostlist.h"

#include <QRegularExpression>

#include <cmath>

namespace fabricast::importing {

void SlurmSketch::addSwitch(const QString& name, const QStringList& nodes, const QStringList& children,
                            qsizetype line) {
    requireCablesWithinLimit(m_names += nodes.size() + children.size());
    const int parent = deviceCalled(name, Nature::Switch);
    if (m_defined.contains(parent))
        throw InputError({}, say("\"%1\" is defined twice.", name));
    m_defined.insert(parent);
    for (const QString& each : nodes) {
        if (const int node = deviceCalled(each, Nature::Host); children.isEmpty())
            hang(node, parent);
        else
            m_nodesOfUpperSwitches.push_back({node, parent});
    }
    for (const QString& below : children) {
        const int child = deviceCalled(below, Nature::Switch);
        m_mentions.insert(child, line);
        hang(child, parent);
    }
}

void SlurmSketch::addBlock(const QString& name, const QStringList& nodes) {
    requireCablesWithinLimit(m_names += nodes.size());
    if (m_blockNames.contains(name))
        throw InputError({}, say("\"%1\" is defined twice.", name));
    m_blockNames.insert(name);
    Block block{name, {}};
    for (const QString& each : nodes) {
        const int node = deviceCalled(each, Nature::Host);
        QString& domain = m_builder.site.devices[node].nvlinkDomain;
        if (!domain.isEmpty() && domain != name)
            throw InputError({}, say("\"%1\" is in the block \"%2\" already.", each, domain));
        if (std::exchange(domain, name).isEmpty())
            block.nodes.push_back(node);
    }
    m_blocks.push_back(std::move(block));
}

void SlurmSketch::readGpuComments(const QString& text) {
    static const QRegularExpression comment(R"(^# GPUs in each of (\S+): (\d{1,4})\s*?$)",
                                            QRegularExpression::MultilineOption);
    QHash<QString, QString> gpusOf;
    qsizetype names = 0;
    for (const auto& parts : comment.globalMatch(text)) {
        const QStringList nodes = expandedHostlist(parts.captured(1));
        requireCablesWithinLimit(names += nodes.size());
        for (const QString& node : nodes)
            gpusOf[node] = parts.captured(2);
    }
    for (SiteDevice& device : m_builder.site.devices)
        if (device.isHost() && gpusOf.contains(device.name))
            device.figures = {{"gpus", gpusOf[device.name]}};
}

Site SlurmSketch::finished() {
    for (const auto& [child, line] : m_mentions.asKeyValueRange())
        if (!m_defined.contains(child))
            throw errorAtLine(line, say("no line defines the switch \"%1\".", m_builder.site.devices[child].name));
    hangOtherNodes();
    hangBlocks();
    const int nics = nicsOfNode();
    addCables(nics);
    explain(nics);
    return std::move(m_builder.site);
}

/// Switches and nodes have names of their own, so one may be called like the other.
int SlurmSketch::deviceCalled(const QString& name, Nature nature) {
    int device = m_builder.device(name);
    if (const Nature had = m_builder.site.devices[device].nature; had != Nature::Unknown && had != nature)
        device = m_builder.device(name + '\'');
    m_builder.site.devices[device].nature = nature;
    m_parents.resize(m_builder.site.devices.size());
    return device;
}

void SlurmSketch::hang(int child, int parent) {
    m_parents[child].push_back(parent);
}

/// An upper switch may list all the nodes that lie below it. Only those that no leaf has are its own.
void SlurmSketch::hangOtherNodes() {
    std::erase_if(m_nodesOfUpperSwitches, [&](const Joint& it) { return !m_parents[it.child].empty(); });
    for (const auto& [child, parent] : m_nodesOfUpperSwitches)
        hang(child, parent);
}

void SlurmSketch::hangBlocks() {
    std::vector<int> leaves;
    for (const Block& block : m_blocks) {
        std::vector<int> loose = block.nodes;
        std::erase_if(loose, [&](int it) { return !m_parents[it].empty(); });
        if (loose.empty())
            continue;
        int leaf = deviceCalled(block.name, Nature::Switch);
        if (m_defined.contains(leaf))
            leaf = deviceCalled('(' + block.name + ')', Nature::Switch);
        for (const int node : loose)
            hang(node, leaf);
        leaves.push_back(leaf);
    }
    m_drawsBlocks = !leaves.empty();
    if (leaves.size() < 2)
        return;
    const int top = deviceCalled("(blocks)", Nature::Switch);
    for (const int leaf : leaves)
        hang(leaf, top);
}

int SlurmSketch::nicsOfNode() const {
    return builtInCatalog().servers.value(m_settings.serverModel, {.nics = holdsTrays(m_builder.site) ? 4 : 8}).nics;
}

/// From the nodes upwards, each device shares what comes in from below among its parents.
void SlurmSketch::addCables(int nics) {
    const int count = m_builder.site.deviceCount();
    std::vector<int> waiting(count), ready;
    std::vector<double> below(count);
    std::vector<bool> isLeaf(count);
    for (auto& parents : m_parents) {
        std::ranges::sort(parents);
        parents.erase(std::unique(parents.begin(), parents.end()), parents.end());
        for (const int parent : parents)
            ++waiting[parent];
    }
    for (int device = 0; device < count; ++device)
        if (waiting[device] == 0)
            ready.push_back(device);
    struct Run {
        int child, parent;
        std::int64_t cables;
    };
    std::vector<Run> runs;
    std::int64_t total = 0;
    for (std::size_t next = 0; next < ready.size(); ++next) {
        const int child = ready[next];
        const bool isNode = m_builder.site.devices[child].isHost();
        const double up = isNode ? nics : below[child] / (isLeaf[child] ? m_settings.oversubscription.value_or(1) : 1);
        for (const int parent : m_parents[child]) {
            const double each = std::max(1.0, std::ceil(up / static_cast<double>(m_parents[child].size())));
            runs.push_back({child, parent, static_cast<std::int64_t>(each)});
            requireCablesWithinLimit(total += runs.back().cables);
            below[parent] += each;
            isLeaf[parent] = isLeaf[parent] || isNode;
            if (--waiting[parent] == 0)
                ready.push_back(parent);
        }
    }
    if (const auto stuck = std::ranges::find_if(waiting, [](int it) { return it > 0; }); stuck != waiting.end())
        throw InputError({}, say("the switches form a loop at or below \"%1\".",
                                 m_builder.site.devices[stuck - waiting.begin()].name));
    for (const Run& run : runs)
        for (std::int64_t cable = 0; cable < run.cables; ++cable)
            m_builder.addCable({run.child, {}}, {run.parent, {}});
}

void SlurmSketch::explain(int nics) {
    Site& site = m_builder.site;
    site.isSketch = true;
    site.guess(say("Slurm lists no cables. Each node is given %1, shared among the switches that list it.",
                   counted("%n NIC", "%n NICs", nics)));
    if (!m_settings.oversubscription)
        site.guess(say("Each switch is given as many cables up as it has down. If the real fabric is "
                       "oversubscribed, the predicted times are too short."));
    site.guess(say("A switch in this file often stands for several real ones, so single points of failure and "
                   "prices may not be the site's."));
    if (m_drawsBlocks)
        site.guess(say("Each block is drawn as one leaf, and one switch joins them. If the blocks are NVLink "
                       "domains, choose a server model that has them."));
}

} // namespace fabricast::importing
