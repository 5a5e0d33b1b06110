#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace mapwright {

/// A graph as Graphviz's language describes it, with its subgraphs and defaults resolved.
struct DotGraph {
    struct Value {
        QString text;
        int line = 0;
    };
    /// The names are in lower case.
    using Attributes = QMap<QString, Value>;

    struct Node {
        QString name;
        Attributes attributes;
    };

    struct Edge {
        int from = 0;
        int to = 0;
        Attributes attributes;
    };

    bool isDirected = false;
    QList<Node> nodes;
    QList<Edge> edges;
};

/// Throws Error with the line and the cause, also if there are more nodes or edges than allowed.
DotGraph parseDot(const QString& text, int maxNodes, int maxEdges);

/// Returns a name or a value, in quotes if it needs them.
QString dotWord(const QString& text);

[[noreturn]] void throwAtDotLine(int line, const QString& cause);

} // namespace mapwright
