#include "core/play/route_lines.h"

#include "core/analysis/check.h"
#include "core/play/autopilot.h"

namespace mapwright {

namespace {

/// Adds a point, in place of the last one if that lies on a level way to it.
void extend(QPolygonF& points, QPointF point)
{
    const qsizetype count = points.size();
    if (count >= 2 && points[count - 2].y() == point.y() && points.last().y() == point.y() &&
        (points.last().x() - points[count - 2].x()) * (point.x() - points.last().x()) >= 0)
        points.last() = point;
    else
        points.append(point);
}

} // namespace

QPointF middleOfPose(const NavGrid& grid, const Pose& pose)
{
    const QPointF corner = grid.isSideView() ? cornerOf(pose, grid.arcs()) : pose.position();
    return corner + QRectF(grid.bodyAt({})).center();
}

QList<RouteLine> linesOf(const NavWorld& world, const QList<RouteMove>& moves)
{
    QList<RouteLine> lines;
    Platformer body(world, world.start.value());
    for (const RouteTick& tick : keysFor(world, moves)) {
        const NavGrid& grid = world.grid(tick.part);
        const Pose before = body.pose();
        body.tick(tick.keys);
        // In side view, the tick's pose is the one before a teleporter or an edge leads on.
        const bool isStep = !grid.isSideView();
        const QPointF from = middleOfPose(grid, before);
        const QPointF to = isStep ? from + tick.keys.direction : middleOfPose(grid, tick.pose);
        if (to == from)
            continue;
        const Phase::Kind kind = tick.pose.phase.kind;
        const bool isInAir =
            kind != Phase::Stand && kind != Phase::ClimbUp && kind != Phase::ClimbDown;
        if (lines.isEmpty() || lines.last().move != tick.move || lines.last().isInAir != isInAir ||
            lines.last().points.last() != from)
            lines.append({grid.levelId(), tick.move, isInAir, QList{from}});
        extend(lines.last().points, to);
    }
    return lines;
}

QList<RouteLine> linesOf(const Report& report)
{
    if (report.moves.isEmpty() || !report.navWorld->hasSideView())
        return {};
    return linesOf(*report.navWorld, report.moves);
}

QList<QPolygonF> pathsIn(const QList<RouteLine>& lines, int levelId)
{
    QList<QPolygonF> paths;
    for (const RouteLine& line : lines) {
        if (line.levelId != levelId)
            continue;
        if (paths.isEmpty() || paths.last().last() != line.points.first())
            paths.append(QPolygonF(QList{line.points.first()}));
        for (const QPointF point : line.points.mid(1))
            extend(paths.last(), point);
    }
    return paths;
}

} // namespace mapwright
