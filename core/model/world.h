#pragma once

#include <QList>
#include <QMap>
#include <QPoint>
#include <QString>
#include <algorithm>
#include <optional>

namespace mapwright {

/// Where a level lies in the world.
struct Place {
    /// The level's top left corner, in pixels.
    QPoint position;
    /// The storey. Only levels of one depth can touch.
    int depth = 0;

    bool operator==(const Place&) const = default;
};

/// One end of a link: an entity, a cell or an edge of a level. Exactly one of the members after
/// `level` is set.
struct LinkEnd {
    int level = 0;
    /// The id of an entity that was placed or edited by hand.
    int object = 0;
    /// The name of an entity. This finds a generated entity again after a reroll.
    QString name;
    std::optional<QPoint> cell;
    /// An edge, as an index into sideSteps.
    std::optional<int> side;

    bool operator==(const LinkEnd&) const = default;
};

/// A step onto `from`, or over it if it is an edge, takes the player to `to`.
struct WorldLink {
    LinkEnd from;
    LinkEnd to;
    bool isTwoWay = true;

    bool operator==(const WorldLink&) const = default;
};

/// The ids of two levels, the lower one first.
struct LevelPair {
    int first = 0;
    int second = 0;

    static LevelPair of(int a, int b) { return {std::min(a, b), std::max(a, b)}; }

    bool operator==(const LevelPair&) const = default;
};

/// The levels that make up one game, and how they are joined. The player crosses by a link, or
/// where walkable edges touch. A level with no place is checked by itself.
struct World {
    /// By the id of the level.
    QMap<int, Place> places;
    QList<WorldLink> links;
    /// The id of the level whose start is the game's. With 0, it is the first level that has a
    /// start.
    int startLevel = 0;
    /// The id of the level whose exits end the game. With 0, it is the last level that has an exit
    /// from which no link leads.
    int exitLevel = 0;
    /// Levels that touch, but between which their recipes dig no passage of their own accord.
    QList<LevelPair> apart;

    bool isEmpty() const { return places.isEmpty(); }
    bool contains(int levelId) const { return places.contains(levelId); }
    bool operator==(const World&) const = default;
};

} // namespace mapwright
