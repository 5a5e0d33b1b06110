#pragma once

#include <QList>
#include <QString>
#include <utility>

namespace mapwright::test {

/// Graphs in Graphviz's language, whose rooms are numbered from 0.
namespace graphs {

using Edges = QList<std::pair<int, int>>;

inline QString dotOf(const Edges& edges)
{
    QString text = "graph {\n";
    for (const auto& [from, to] : edges)
        text += QString("%1 -- %2;\n").arg(from).arg(to);
    return text + u'}';
}

inline Edges grid(int columns, int rows, bool hasDiagonals = false)
{
    Edges edges;
    for (int room = 0; room < columns * rows; ++room) {
        const bool hasRight = room % columns + 1 < columns;
        const bool hasBelow = room / columns + 1 < rows;
        if (hasRight)
            edges.append({room, room + 1});
        if (hasBelow)
            edges.append({room, room + columns});
        if (hasRight && hasBelow && hasDiagonals)
            edges.append({room, room + columns + 1});
    }
    return edges;
}

/// Each ring is joined to the next at every room.
inline Edges rings(int length, int count)
{
    Edges edges;
    for (int room = 0; room < length * count; ++room) {
        edges.append({room, room - room % length + (room + 1) % length});
        if (room >= length)
            edges.append({room - length, room});
    }
    return edges;
}

inline Edges star(int spokes)
{
    Edges edges;
    for (int room = 0; room < spokes; ++room)
        edges.append({spokes, room});
    return edges;
}

inline Edges wheel(int spokes)
{
    return star(spokes) + rings(spokes, 1);
}

/// Four cycles in two clusters, with dead ends: 41 rooms and 44 connections.
inline Edges fortress()
{
    Edges edges = rings(6, 1);
    const auto chain = [&](int from, int first, int last, int to) {
        for (int room = first; room <= last; ++room)
            edges.append({std::exchange(from, room), room});
        if (to >= 0)
            edges.append({last, to});
    };
    chain(1, 6, 8, 3);
    chain(4, 9, 12, 5);
    chain(10, 13, 17, 11);
    chain(15, 18, 24, -1);
    chain(20, 25, 29, -1);
    chain(7, 30, 32, -1);
    for (int room = 33; room < 41; ++room)
        edges.append({room < 37 ? 31 : room - 14, room});
    return edges;
}

} // namespace graphs

} // namespace mapwright::test
