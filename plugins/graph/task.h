#pragma once

#include "core/grid/raster.h"
#include "shape.h"
#include <functional>
#include <limits>
#include <optional>
#include <utility>

namespace mapwright::graph {

/// A prefab, as the layout sees it.
struct Design {
    /// An index into the catalogue.
    int index = 0;
    /// One for each allowed pose.
    std::vector<ShapeRef> shapes;
    int weight = 1;
    int minCount = 0;
    int maxCount = std::numeric_limits<int>::max();
};

struct PlacedRoom {
    ShapeRef shape;
    QPoint origin;

    QRect rect() const { return {origin, shape->size}; }
};

/// What may be used for one room.
struct RoomNeeds {
    enum class Demand {
        /// Any of the designs, or a plain room.
        None,
        /// A design is wanted, but a plain room is better than no level.
        Wish,
        /// It must be a design or, if there is none, a plain room of `plainSize`.
        Must,
    };

    std::vector<const Design*> designs;
    Demand demand = Demand::None;
    /// The minimum size of a plain room, with its walls, for what it holds.
    QSize plainSize;
    /// Set for a room that already exists, in locked cells.
    std::optional<PlacedRoom> pin;
};

/// A graph to lay out, and the space for it.
struct Task {
    /// 1 for the cells in which no room and no corridor's floor may lie.
    Raster<quint8> taken;
    /// The character's width.
    int width = 1;
    std::vector<RoomNeeds> rooms;
    std::vector<std::pair<int, int>> connections;
    /// Connections between pinned rooms that exist already.
    std::vector<std::pair<int, int>> ties;
    /// The percentage of connections that should be corridors rather than doors.
    int corridors = 0;
    /// Called often. It may throw.
    std::function<void()> poll = [] {};

    int otherEnd(int connection, int room) const
    {
        const auto [from, to] = connections[connection];
        return from == room ? to : from;
    }

    /// Returns the connections of each room.
    std::vector<std::vector<int>> waysOfRooms() const
    {
        std::vector<std::vector<int>> ways(rooms.size());
        for (int index = 0; index < std::ssize(connections); ++index) {
            ways[connections[index].first].push_back(index);
            ways[connections[index].second].push_back(index);
        }
        return ways;
    }
};

/// The way from one room to another.
struct Corridor {
    /// The doors of the connection's first and second room, in the level's coordinates.
    Port from;
    Port to;
    /// The floor of each straight part. There is none if the doors touch.
    std::vector<QRect> parts;
    /// The number of cells between the doors.
    int length = 0;
    int bends = 0;
};

struct Layout {
    std::vector<PlacedRoom> rooms;
    std::vector<Corridor> corridors;
};

} // namespace mapwright::graph
