#pragma once

#include "core/base/export.h"
#include <QPointF>
#include <QSize>
#include <QStringList>
#include <optional>

namespace mapwright {

/// The rooms of a dungeon and the ways between them. See docs/room-graphs.md, and
/// room_graph_problems.h for whether it can be laid out.
struct MAPWRIGHT_EXPORT RoomGraph {
    static constexpr int maxRooms = 500;
    static constexpr int maxConnections = 2000;
    /// The range of each side of Room::size.
    static constexpr int minRoomSide = 3;
    static constexpr int maxRoomSide = 64;

    enum class Role { None, Start, Exit };

    /// Written as `type` or `type:name`.
    struct Entity {
        /// The key of an entity type.
        QString type;
        /// The name by which a link of the world finds it, or empty.
        QString name;

        bool operator==(const Entity&) const = default;
    };

    struct Room {
        /// Unique in the graph, and not empty.
        QString name;
        Role role = Role::None;
        /// The room is made of a prefab that has all these tags, or else it is a plain room.
        QStringList tags;
        /// The name of the prefab to use, or empty.
        QString prefab;
        /// The items that lie in the room.
        QStringList gives;
        /// The items that the room has a lever for.
        QStringList toggles;
        QList<Entity> entities;
        /// If valid, the room is a plain one with at least this much floor, unless it names a
        /// prefab.
        QSize size;
        /// Where the graph editor shows the room. It has no effect on the level.
        std::optional<QPointF> pos;

        bool operator==(const Room&) const = default;
    };

    struct Connection {
        /// Indexes into `rooms`.
        int from = 0;
        int to = 0;
        bool isOneWay = false;
        /// As in ItemRules.
        QStringList needs;
        QStringList usesUp;

        bool isLocked() const { return !needs.isEmpty() || !usesUp.isEmpty(); }
        int otherEnd(int room) const { return room == from ? to : from; }
        bool operator==(const Connection&) const = default;
    };

    QList<Room> rooms;
    /// Two rooms may have several.
    QList<Connection> connections;

    /// Returns -1 if no room has that name.
    int indexOf(const QString& name) const;
    /// Returns the number of connections that end at the room.
    int degreeOf(int room) const;

    bool operator==(const RoomGraph&) const = default;
};

/// Reads a graph in Graphviz's language. Blank text gives an empty graph. Throws Error with the
/// line and the cause.
MAPWRIGHT_EXPORT RoomGraph parseRoomGraph(const QString& text);
/// Returns text from which parseRoomGraph() gives the same graph.
MAPWRIGHT_EXPORT QString writeRoomGraph(const RoomGraph& graph);

/// Convert between entities and text such as `monster, stairs:cellar`.
MAPWRIGHT_EXPORT QList<RoomGraph::Entity> parseRoomEntities(const QString& text);
MAPWRIGHT_EXPORT QString writeRoomEntities(const QList<RoomGraph::Entity>& entities);

} // namespace mapwright
