#include "core/formats/topology/names.h"
#include "core/formats/topology/readers/readers.h"
#include "core/formats/topology/readers/slurm_sketch.h"
#include "core/formats/topology/readers/yaml_tree.h"
#include "core/model/design/hostlist.h"

namespace fabricast::importing {
namespace {

/// A switch or a block.
struct SlurmUnit {
    QString name;
    QStringList nodes;
    QStringList children;
    int line = 0;
};

/// A file has several topologies, for different partitions or as different views of the same nodes.
class SlurmYamlReader {
public:
    explicit SlurmYamlReader(const ImportSettings& settings) : m_sketch(settings) {}

    Site read(const YamlValue& root, const QString& text) {
        std::vector<const YamlValue*> topologies = root.items;
        std::ranges::stable_sort(topologies, {}, [](const YamlValue* it) {
            return !QStringList{"true", "yes", "on"}.contains((*it)["cluster_default"].text, Qt::CaseInsensitive);
        });
        QStringList others;
        for (const YamlValue* each : topologies) {
            const YamlValue& topology = *each;
            if (topology["tree"].line > 0)
                take(topology, unitsOf(topology["tree"]["switches"], "switch"), m_trees);
            else if (topology["block"].line > 0)
                take(topology, unitsOf(topology["block"]["blocks"], "block"), m_blocks);
            else
                others.append(topology["topology"].text.left(60));
        }
        if (m_trees.nodes.isEmpty() && m_blocks.nodes.isEmpty())
            throw InputError({}, say("it has no tree and no blocks with nodes in them."));
        if (!others.isEmpty())
            m_sketch.skip(say("These topologies are neither trees nor blocks: %1.", someOf(others)));
        if (!m_repeats.isEmpty())
            m_sketch.skip(say("These topologies are left out, because another of their kind has some of their nodes: "
                              "%1. The default one counts first.",
                              someOf(m_repeats)));
        m_sketch.readGpuComments(text);
        return m_sketch.finished();
    }

private:
    /// What the topologies of one kind have used so far.
    struct Taken {
        QSet<QString> nodes;
        QSet<QString> names;
    };

    QStringList namesIn(const YamlValue& list) {
        QString text = list.text;
        for (const YamlValue* item : list.items)
            text += ',' + item->text;
        try {
            QStringList names = expandedHostlist(text);
            requireCablesWithinLimit(m_names += names.size());
            return names;
        } catch (const InputError& error) {
            throw errorAtLine(list.line, error.cause());
        }
    }

    std::vector<SlurmUnit> unitsOf(const YamlValue& list, const QString& key) {
        std::vector<SlurmUnit> units;
        for (const YamlValue* item : list.items) {
            const YamlValue& unit = *item;
            if (unit[key].text.isEmpty())
                throw errorAtLine(unit.line, say("the entry needs a name under \"%1\".", key));
            units.push_back({unit[key].text, namesIn(unit["nodes"]), namesIn(unit["children"]), unit.line});
        }
        return units;
    }

    void take(const YamlValue& topology, const std::vector<SlurmUnit>& units, Taken& taken) {
        const QString title = topology["topology"].text.left(60);
        const auto repeatsNodes = [&](const SlurmUnit& unit) {
            return std::ranges::any_of(unit.nodes, [&](const QString& it) { return taken.nodes.contains(it); });
        };
        if (std::ranges::any_of(units, repeatsNodes))
            return m_repeats.append(title);
        // Each topology has names of its own.
        const bool clashes = std::ranges::any_of(units, [&](const auto& it) { return taken.names.contains(it.name); });
        const QString prefix = clashes ? title + '/' : QString();
        for (SlurmUnit unit : units) {
            taken.names.insert(unit.name);
            for (const QString& node : std::as_const(unit.nodes))
                taken.nodes.insert(node);
            for (QString& child : unit.children)
                child.prepend(prefix);
            try {
                if (&taken == &m_trees)
                    m_sketch.addSwitch(prefix + unit.name, unit.nodes, unit.children, unit.line);
                else
                    m_sketch.addBlock(prefix + unit.name, unit.nodes);
            } catch (const InputError& error) {
                throw errorAtLine(unit.line, error.cause());
            }
        }
    }

    SlurmSketch m_sketch;
    Taken m_trees, m_blocks;
    QStringList m_repeats;
    std::int64_t m_names = 0;
};

} // namespace

Site readSlurmYaml(const QString& text, const ImportSettings& settings) {
    return SlurmYamlReader(settings).read(YamlTree(text).root(), text);
}

} // namespace fabricast::importing
