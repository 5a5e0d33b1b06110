#pragma once

#include "core/generate/toolkit/room_graph.h"
#include "core/model/recipe.h"

namespace mapwright {

/// Edits of a room graph. Those that can fail throw Error, and leave the graph as it was.

/// Some rooms and connections of a graph, by their indexes.
struct RoomGraphParts {
    QList<int> rooms;
    QList<int> connections;

    bool isEmpty() const { return rooms.isEmpty() && connections.isEmpty(); }
    bool operator==(const RoomGraphParts&) const = default;
};

/// Returns the graph in the step's parameter `graph`. It is empty if there is none, or if it cannot
/// be read.
MAPWRIGHT_EXPORT RoomGraph roomGraphOf(const Step& step);
/// Returns the graph without what only the editor shows. Equal results give equal levels.
MAPWRIGHT_EXPORT RoomGraph withoutPositions(RoomGraph graph);
/// Returns the items that the rooms and connections name, with repeats.
MAPWRIGHT_EXPORT QStringList itemsIn(const RoomGraph& graph);

/// Adds a room with a free name, and returns its index. The first room is the start.
MAPWRIGHT_EXPORT int addRoom(RoomGraph& graph, QPointF pos);
/// Connects two different rooms, and returns the connection's index.
MAPWRIGHT_EXPORT int connectRooms(RoomGraph& graph, int from, int to);
/// Puts a new room into a connection, and returns its index. A lock stays before the far room, and
/// both halves of a one-way connection are one-way.
MAPWRIGHT_EXPORT int splitConnection(RoomGraph& graph, int connection, QPointF pos);
/// Removes the parts, and the connections of the removed rooms.
MAPWRIGHT_EXPORT void removeParts(RoomGraph& graph, const RoomGraphParts& parts);
MAPWRIGHT_EXPORT void renameRoom(RoomGraph& graph, int room, const QString& name);
/// A new start takes that role from the previous one.
MAPWRIGHT_EXPORT void setRoomRole(RoomGraph& graph, int room, RoomGraph::Role role);

/// Reads a Graphviz file. The error names the file.
MAPWRIGHT_EXPORT RoomGraph openRoomGraph(const QString& path);
MAPWRIGHT_EXPORT void saveRoomGraph(const RoomGraph& graph, const QString& path);

} // namespace mapwright
