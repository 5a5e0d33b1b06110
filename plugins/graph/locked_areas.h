#pragma once

#include "core/generate/generator.h"
#include "core/generate/toolkit/room_graph.h"
#include "task.h"
#include <QSet>

namespace mapwright::graph {

/// What the locked cells mean for a graph. A locked room of the graph stays that room, and its
/// connections are made from its openings. Any other locked floor is an *annex*, which gets one
/// corridor, so that it is no new way between rooms.
struct LockedAreas {
    struct Annex {
        PlacedRoom placed;
        bool hasStart = false;
        bool hasExit = false;
    };

    /// With an empty graph, all locked floor is annexes.
    static LockedAreas of(Generation& generation, const RoomGraph& graph);

    /// The locked rooms, by their index in the graph.
    QMap<int, PlacedRoom> pins;
    std::vector<Annex> annexes;
    /// The pairs of locked rooms that locked floor joins, the lower index first.
    QSet<std::pair<int, int>> joined;
    /// The connections whose lock, and whose one-way passage, is in locked cells.
    QSet<int> keptLocks;
    QSet<int> keptArrows;
    /// The rules of the locked doors that belong to no connection.
    QList<ItemRules> strayLocks;
};

/// Returns Task::taken: the fixed cells, and those beside them, which may have to be walls.
Raster<quint8> takenCellsOf(const Generation& generation, const QRect& window);

} // namespace mapwright::graph
