#pragma once

#include "core/movement/nav_world.h"
#include "core/movement/route.h"

namespace mapwright {

/// A stretch of a route as a player would tell it: a whole jump or fall, or steps in one direction.
struct RouteLeg {
    /// Step is for top-down levels. Climb includes swimming up and down.
    enum Kind { Step, Walk, Climb, Fall, Jump };

    Kind kind = Step;
    Spot from;
    QPoint offset;
    /// The indexes of its first and last move in the route.
    qsizetype firstMove = 0;
    qsizetype lastMove = 0;
    /// The ExtraMoveBits of the moves that it uses.
    quint8 extraMoves = 0;
    /// For a jump or a fall, the positions that it must get to in the level of `from`: where it
    /// touches something, and where it lands or leaves.
    QList<QPoint> goals{};
};

/// Returns the legs of the moves of a route from the world's start.
MAPWRIGHT_EXPORT QList<RouteLeg> legsOf(const NavWorld& world, const QList<RouteMove>& moves);

/// Returns the legs in words, such as `east 3, north 1` or `right 2, jump right 4 and up 1`.
MAPWRIGHT_EXPORT QString textOf(const QList<RouteLeg>& legs);

} // namespace mapwright
