#pragma once

#include "core/play/platformer.h"

namespace mapwright {

/// One tick of a Platformer that follows a route.
struct RouteTick {
    Keys keys;
    /// The index of the route's move that it belongs to.
    qsizetype move = 0;
    /// Where the keys take the character, before any teleporter or edge leads on.
    int part = 0;
    Pose pose;
};

/// Returns the key presses that play the moves of a route from the world's start.
MAPWRIGHT_EXPORT std::vector<RouteTick> keysFor(const NavWorld& world,
                                                const QList<RouteMove>& moves);

} // namespace mapwright
