#pragma once

#include "core/play/autopilot.h"

#include <QPolygonF>

namespace mapwright {

/// A piece of the true path of the character's middle, in cells.
struct RouteLine {
    int levelId = 0;
    /// The index of the route's move that it belongs to.
    qsizetype move = 0;
    bool isInAir = false;
    QPolygonF points;
};

/// Returns the path that the keys of a route lead along. Each line begins where the one before it
/// ends, except after a teleporter and in another level.
MAPWRIGHT_EXPORT QList<RouteLine> linesOf(const NavWorld& world, const QList<RouteMove>& moves);

/// Returns the unbroken paths that the lines make in one level.
MAPWRIGHT_EXPORT QList<QPolygonF> pathsIn(const QList<RouteLine>& lines, int levelId);

/// Returns the middle of the body in a pose, in cells.
MAPWRIGHT_EXPORT QPointF middleOfPose(const NavGrid& grid, const Pose& pose);

} // namespace mapwright
