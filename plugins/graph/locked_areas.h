#pragma once

#include "core/generate/generator.h"
#include "core/generate/toolkit/room_graph.h"
#include "task.h"
#include <QMap>
#include <QRegion>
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
        /// What its keys give and its levers toggle, unless its own doors use it up.
        QStringList items;
        /// The rules of its locked doors whose keys are elsewhere.
        QList<ItemRules> locks;
    };

    /// With an empty graph, all locked floor is annexes.
    static LockedAreas of(Generation& generation, const RoomGraph& graph);

    /// The objects of the rooms that stay, by their names in this graph or an earlier one.
    QMap<QString, MapObject> rooms;
    /// The locked rooms, by their index in the graph.
    QMap<int, PlacedRoom> pins;
    std::vector<Annex> annexes;
    /// The free cells of rooms and passages that are partly locked. They become floor.
    QRegion completion;
    /// The connections that lie wholly in locked cells.
    QSet<int> keptConnections;
    /// A cell of each locked passage between rooms that is no connection of the graph.
    QList<QPoint> strayPassages;
    /// The connections whose lock, and whose one-way passage, is in locked cells.
    QSet<int> keptLocks;
    QSet<int> keptArrows;
    /// The rules of the locked doors that belong to no connection, and lack a key.
    QList<ItemRules> strayLocks;
    /// The items that an invented lock should not need: a locked door needs them already, or they
    /// lie beside the exit.
    QStringList reservedItems;
    /// A cell of each piece of locked floor that has no opening for the character.
    QList<QPoint> sealedCells;

    /// Returns Task::taken: the cells that are not free, and those that may have to be their walls.
    Raster<quint8> takenCells(Generation& generation, const QRect& window) const;
};

} // namespace mapwright::graph
