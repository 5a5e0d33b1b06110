#pragma once

#include "core/base/export.h"
#include "core/movement/route.h"

#include <QPolygonF>

namespace mapwright {

class NavGrid;
struct NavWorld;
struct Pose;
struct Report;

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

/// Returns the lines of a report's route. They are empty unless its game has side view.
MAPWRIGHT_EXPORT QList<RouteLine> linesOf(const Report& report);

/// Returns the unbroken paths that the lines make in one level.
MAPWRIGHT_EXPORT QList<QPolygonF> pathsIn(const QList<RouteLine>& lines, int levelId);

/// Returns the middle of the body in a pose, in cells.
MAPWRIGHT_EXPORT QPointF middleOfPose(const NavGrid& grid, const Pose& pose);

} // namespace mapwright
