#pragma once

#include "core/formats/topology/site.h"

#include <QSet>

namespace fabricast::importing {

/// Slurm says what hangs under what, and nothing of cables. This makes them up. Throws InputError.
class SlurmSketch {
public:
    explicit SlurmSketch(const ImportSettings& settings) : m_settings(settings) {}

    void addSwitch(const QString& name, const QStringList& nodes, const QStringList& children, qsizetype line);
    /// A node that a switch lists too gets only its NVLink domain from this.
    void addBlock(const QString& name, const QStringList& nodes);
    /// Fabricast's own exports give the nodes' GPUs in comments. Call it when all nodes have been added.
    void readGpuComments(const QString& text);
    void skip(const QString& text) { m_builder.site.skip(text); }
    Site finished();

private:
    struct Joint {
        int child = 0;
        int parent = 0;
    };

    struct Block {
        QString name;
        std::vector<int> nodes;
    };

    int deviceCalled(const QString& name, Nature nature);
    void hang(int child, int parent);
    void hangOtherNodes();
    void hangBlocks();
    [[nodiscard]] int nicsOfNode() const;
    void addCables(int nics);
    void explain(int nics);

    const ImportSettings& m_settings;
    SiteBuilder m_builder;
    std::vector<std::vector<int>> m_parents;
    std::vector<Joint> m_nodesOfUpperSwitches;
    std::vector<Block> m_blocks;
    QSet<QString> m_blockNames;
    QSet<int> m_defined;
    QMap<int, qsizetype> m_mentions; ///< the line that names a switch as a child
    std::int64_t m_names = 0;
    bool m_drawsBlocks = false;
};

} // namespace fabricast::importing
