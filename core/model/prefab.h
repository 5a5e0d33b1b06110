#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"
#include "core/model/cell.h"
#include "core/model/legend.h"
#include "core/model/map_object.h"
#include "core/model/movement.h"

#include <QRegion>

namespace mapwright {

/// The type of the rectangle that a generator adds for each room.
inline constexpr QLatin1StringView roomObjectType("room");
/// The property of a room that has its tags, with commas between them.
inline constexpr QLatin1StringView roomTagsProperty("tags");

/// A place on a prefab's outline where another prefab can join.
struct MAPWRIGHT_EXPORT Socket {
    /// The socket's top or left cell.
    QPoint cell;
    /// The outward direction, one of sideSteps.
    QPoint facing;
    int width = 1;
    QString tag;

    QRect cells() const;
    bool fits(const Socket& other) const { return width == other.width && tag == other.tag; }

    bool operator==(const Socket&) const = default;
};

/// Where among the rooms of a level a prefab may lie. A room's depth is the number of rooms that
/// the player enters to get there, so it is 0 for the start's room and 1 next to it.
struct PlacementRule {
    /// If true, no room may be deeper.
    bool isFarthest = false;
    int minDepth = 0;
    /// Unlimited if unset.
    std::optional<int> maxDepth;

    bool operator==(const PlacementRule&) const = default;
};

/// Cells of a prefab that appear together, or not at all. Where they do not, there is air.
struct RandomPart {
    QRegion cells;
    /// In percent.
    int chance = 50;

    bool operator==(const RandomPart&) const = default;
};

/// A small level that generators combine with others. Its empty cells are not part of it.
struct MAPWRIGHT_EXPORT Prefab {
    enum class Role { Main, Room, Corridor };

    QString name;
    Role role = Role::Room;
    int weight = 1;
    int minCount = 0;
    /// Unlimited if unset.
    std::optional<int> maxCount;
    /// The allowed numbers of clockwise quarter turns, from 0 to 3.
    QList<int> turns{0, 1, 2, 3};
    bool mirrors = true;
    /// The terrain, with all sockets closed.
    Raster<Cell> cells;
    QList<MapObject> entities;
    QList<Socket> sockets;
    /// Words that its rooms get in their property `tags`, for later steps and for the game.
    QStringList tags;
    /// Tiles that are drawn over the terrain. Either empty, or of the size of `cells`.
    Raster<TileRef> tiles;
    PlacementRule rule;
    /// A side-view prefab is a room template. It is never turned, it opens wherever its edge is
    /// open, and it has no use for sockets or a placement rule.
    View view = View::TopDown;
    /// For side view only. No two share a cell.
    QList<RandomPart> randomParts;

    bool isSideView() const { return view == View::Side; }

    /// Returns a copy that is mirrored left to right if `mirrored` is set, then rotated clockwise.
    Prefab turned(int quarters, bool mirrored) const;

    bool operator==(const Prefab&) const = default;
};

/// Removes the props that a quarter turn has put on their side, because their sprites stay upright.
MAPWRIGHT_EXPORT void dropSidewaysProps(const Legend& legend, Prefab& turned);

} // namespace mapwright
