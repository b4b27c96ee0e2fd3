#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>

#include <vector>

/// The DOT language, by the grammar at graphviz.org/doc/info/lang.html. Graphviz's own parser is under a licence that
/// the GPL cannot be combined with, and Boost's does not say which subgraph a node is in.
namespace fabricast::importing::dot {

using Values = QMap<QByteArray, QByteArray>;

struct Vertex {
    QByteArray name;
    Values values;
};

struct End {
    int node = 0;
    QByteArray port;
};

struct Edge {
    End tail;
    End head;
    Values values;
};

struct Subgraph {
    QByteArray name;
    Values values;
    QList<int> nodes; ///< its children's too
    std::vector<int> children;
};

/// Everything is in the order of the file. Parallel edges are kept, even in a strict graph.
struct Graph {
    std::vector<Vertex> nodes;
    std::vector<Edge> edges;
    std::vector<Subgraph> subgraphs; ///< the first is the graph itself, which lists no nodes
    bool moreFollows = false;
};

/// The first graph of the text. Throws InputError.
Graph parse(const QByteArray& text);

} // namespace fabricast::importing::dot
