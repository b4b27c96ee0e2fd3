#include "core/formats/topology/readers/dot_graph.h"

#include "core/base/limits.h"
#include "core/formats/topology/readers/dot_tokens.h"
#include "core/formats/topology/readers/readers.h"

#include <QHash>
#include <QSet>

namespace fabricast::importing::dot {
namespace {

class Parser {
public:
    explicit Parser(const QByteArray& text) : m_tokens(text) {}

    Graph run() {
        if (m_tokens.atEnd())
            throw InputError({}, say("Graphviz finds no graph in it."));
        m_tokens.take("strict");
        if (!m_tokens.take("digraph"))
            m_tokens.expect("graph");
        if (m_tokens.atName())
            m_tokens.takeName();
        addSubgraph({}, {});
        readBody(0);
        m_graph.moreFollows = !m_tokens.atEnd();
        return std::move(m_graph);
    }

private:
    struct Scope {
        Values nodeDefaults;
        Values edgeDefaults;
        QSet<int> members;
        QHash<QByteArray, int> named; ///< its children, which can be opened again
    };

    /// One side of an edge operator: a list of nodes with their ports, or a subgraph.
    struct Operand {
        std::vector<End> listed;
        int subgraph = 0;
    };

    int addSubgraph(const QByteArray& name, const Scope& parent) {
        Scope scope{parent.nodeDefaults, parent.edgeDefaults, {}, {}};
        m_scopes.push_back(std::move(scope));
        m_graph.subgraphs.push_back({name, {}, {}, {}});
        return static_cast<int>(m_scopes.size()) - 1;
    }

    void readBody(int subgraph) {
        if (std::ssize(m_open) > limits::nesting)
            m_tokens.refuse(say("subgraphs are nested more than %1 deep.", limits::nesting));
        m_tokens.expect("{");
        m_open.push_back(subgraph);
        while (!m_tokens.take("}"))
            if (!m_tokens.take(";"))
                readStatement(subgraph);
        m_open.pop_back();
    }

    void readStatement(int within) {
        if (m_tokens.take("graph"))
            return readValues(m_graph.subgraphs[within].values);
        if (m_tokens.take("node"))
            return readValues(m_scopes[within].nodeDefaults);
        if (m_tokens.take("edge"))
            return readValues(m_scopes[within].edgeDefaults);
        std::vector<Operand> chain;
        if (atSubgraph()) {
            chain.push_back(readSubgraph(within));
        } else {
            const QByteArray name = m_tokens.takeName();
            if (m_tokens.take("="))
                return readValue(name, m_graph.subgraphs[within].values);
            chain.push_back(readNodes(name));
        }
        while (m_tokens.take("--") || m_tokens.take("->"))
            chain.push_back(atSubgraph() ? readSubgraph(within) : readNodes(m_tokens.takeName()));

        Values given = chain.size() > 1 ? m_scopes[within].edgeDefaults : Values();
        readValues(given);
        for (std::size_t at = 1; at < chain.size(); ++at)
            join(chain[at - 1], chain[at], given);
        if (chain.size() == 1 && !given.isEmpty())
            for (const End& end : chain.front().listed)
                m_graph.nodes[end.node].values.insert(given);
    }

    [[nodiscard]] bool atSubgraph() const { return m_tokens.at("subgraph") || m_tokens.at("{"); }

    Operand readSubgraph(int parent) {
        const QByteArray name = m_tokens.take("subgraph") && m_tokens.atName() ? m_tokens.takeName() : QByteArray();
        int subgraph = m_scopes[parent].named.value(name);
        if (subgraph == 0) {
            requireCablesWithinLimit(std::ssize(m_scopes)); // a cable needs no more than one
            subgraph = addSubgraph(name, m_scopes[parent]);
            m_graph.subgraphs[parent].children.push_back(subgraph);
            if (!name.isEmpty())
                m_scopes[parent].named[name] = subgraph;
        }
        readBody(subgraph);
        return {{}, subgraph};
    }

    Operand readNodes(const QByteArray& first) {
        Operand operand{{readEnd(first)}};
        while (m_tokens.take(","))
            operand.listed.push_back(readEnd(m_tokens.takeName()));
        return operand;
    }

    End readEnd(const QByteArray& name) {
        End end{m_nodes.value(name, static_cast<int>(m_graph.nodes.size())), {}};
        if (end.node == std::ssize(m_graph.nodes)) {
            m_nodes[name] = end.node;
            m_graph.nodes.push_back({name, m_scopes[m_open.back()].nodeDefaults});
            requireFewValues(m_graph.nodes.size());
        }
        for (std::size_t depth = m_open.size() - 1; depth > 0; --depth) {
            if (m_scopes[m_open[depth]].members.contains(end.node))
                break;
            m_scopes[m_open[depth]].members.insert(end.node);
            m_graph.subgraphs[m_open[depth]].nodes.append(end.node);
        }
        if (m_tokens.take(":"))
            end.port = m_tokens.takeName();
        if (m_tokens.take(":"))
            end.port += ':' + m_tokens.takeName();
        return end;
    }

    void readValues(Values& values) {
        while (m_tokens.take("[")) {
            while (!m_tokens.take("]")) {
                if (m_tokens.take(",") || m_tokens.take(";"))
                    continue;
                const QByteArray key = m_tokens.takeName();
                m_tokens.expect("=");
                readValue(key, values);
            }
        }
    }

    void readValue(const QByteArray& key, Values& values) {
        m_keys.insert(key);
        if (m_keys.size() > limits::attributeNames)
            m_tokens.refuse(say("has more than %1 different attributes.", limits::attributeNames));
        values[key] = m_tokens.takeName();
    }

    /// Defaults give every node and edge a value of every attribute.
    void requireFewValues(std::size_t holders) const {
        if (static_cast<std::int64_t>(holders) * m_keys.size() > limits::dotValues)
            throw InputError({}, say("its edges have more than %1 attributes in all.", limits::dotValues));
    }

    [[nodiscard]] std::int64_t sizeOf(const Operand& operand) const {
        return std::ssize(operand.listed) + m_graph.subgraphs[operand.subgraph].nodes.size();
    }

    [[nodiscard]] End endOf(const Operand& operand, std::int64_t at) const {
        return operand.subgraph == 0 ? operand.listed[at] : End{m_graph.subgraphs[operand.subgraph].nodes[at], {}};
    }

    /// "{a b} -- {c d}" multiplies, so the edges are counted before they are made.
    void join(const Operand& tails, const Operand& heads, const Values& values) {
        const std::int64_t added = sizeOf(tails) * sizeOf(heads);
        requireCablesWithinLimit(std::ssize(m_graph.edges) + added);
        requireFewValues(m_graph.edges.size() + added);
        for (std::int64_t edge = 0; edge < added; ++edge)
            m_graph.edges.push_back({endOf(tails, edge / sizeOf(heads)), endOf(heads, edge % sizeOf(heads)), values});
    }

    Tokens m_tokens;
    Graph m_graph;
    std::vector<Scope> m_scopes; ///< by subgraph
    std::vector<int> m_open;
    QHash<QByteArray, int> m_nodes;
    QSet<QByteArray> m_keys;
};

} // namespace

Graph parse(const QByteArray& text) {
    return Parser(text).run();
}

} // namespace fabricast::importing::dot
