#include "core/edit/world_layout.h"

#include "core/base/limits.h"
#include "core/grid/steps.h"
#include "core/model/world_geometry.h"
#include <QSet>
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <utility>

namespace mapwright {

namespace {

/// Returns the bounds of the levels of one depth, by id.
QMap<int, QRect> boundsAtDepth(const Project& project, int depth, int exceptLevelId = 0)
{
    QMap<int, QRect> bounds;
    for (const Level& level : project.levels) {
        const auto place = project.world.places.constFind(level.id);
        if (place != project.world.places.cend() && place->depth == depth &&
            level.id != exceptLevelId)
            bounds[level.id] = {place->position, pixelSizeOf(level)};
    }
    return bounds;
}

int nearestMultiple(int value, int step)
{
    return int(std::lround(double(value) / step)) * step;
}

QPoint withinWorld(QPoint position)
{
    return {std::clamp(position.x(), -limits::worldReach, limits::worldReach),
            std::clamp(position.y(), -limits::worldReach, limits::worldReach)};
}

/// Searches outwards from `wanted`: each obstacle in the way offers its four sides.
QPoint nearestFreeCorner(const QRect& wanted, const QList<QRect>& obstacles)
{
    std::multimap<double, QPoint> open{{0.0, wanted.topLeft()}};
    QSet<QPoint> seen;
    while (!open.empty()) {
        const QPoint at = open.extract(open.begin()).mapped();
        const auto hit = std::ranges::find_if(obstacles, [&](const QRect& obstacle) {
            return obstacle.intersects({at, wanted.size()});
        });
        if (hit == obstacles.end())
            return at;
        for (const QPoint next :
             {QPoint(hit->right() + 1, at.y()), QPoint(at.x(), hit->bottom() + 1),
              QPoint(hit->left() - wanted.width(), at.y()),
              QPoint(at.x(), hit->top() - wanted.height())}) {
            if (next == withinWorld(next) && !seen.contains(next)) {
                seen.insert(next);
                const QPointF way = next - wanted.topLeft();
                open.emplace(QPointF::dotProduct(way, way), next);
            }
        }
    }
    return wanted.topLeft();
}

/// Returns the larger of the horizontal and the vertical gap between two rectangles.
int gapBetween(const QRect& a, const QRect& b)
{
    return std::max({a.left() - b.right() - 1, b.left() - a.right() - 1, a.top() - b.bottom() - 1,
                     b.top() - a.bottom() - 1});
}

/// Returns the candidate nearest to `wanted`, or `otherwise` if none is within reach.
int nearestWithin(const QList<int>& candidates, int wanted, int reach, int otherwise)
{
    const auto best = std::ranges::min_element(
        candidates, {}, [wanted](int candidate) { return std::abs(candidate - wanted); });
    return best != candidates.end() && std::abs(*best - wanted) <= reach ? *best : otherwise;
}

/// Returns the gap that keeps levels of this size visibly apart, as a whole number of cells.
int gapAround(const Level& level)
{
    return std::max(2, std::max(level.size.width(), level.size.height()) / 8) *
           level.tileSize.width();
}

/// Returns how far `pushed` must move to clear `pusher`, away from where it lay before.
QPoint shiftToClear(const QRect& pusher, const QRect& pushed, const QRect& oldPusher,
                    const QRect& oldPushed)
{
    QPoint shift;
    if (oldPushed.left() > oldPusher.right())
        shift.rx() = pusher.right() + 1 - pushed.left();
    else if (oldPushed.right() < oldPusher.left())
        shift.rx() = pusher.left() - 1 - pushed.right();
    if (oldPushed.top() > oldPusher.bottom())
        shift.ry() = pusher.bottom() + 1 - pushed.top();
    else if (oldPushed.bottom() < oldPusher.top())
        shift.ry() = pusher.top() - 1 - pushed.bottom();
    return shift;
}

/// Returns the side of `a` along which it touches `b`, as an index into sideSteps.
std::optional<int> sideTouching(const QRect& a, const QRect& b)
{
    for (int side = 0; side < 4 && !a.intersects(b); ++side) {
        if (a.translated(sideSteps[side]).intersects(b))
            return side;
    }
    return std::nullopt;
}

/// Returns the levels that hang on one edge of a level by touching, or none if they also touch
/// another of its edges.
QSet<int> levelsBeyond(QMap<int, QRect> bounds, int levelId, int side)
{
    const QRect home = bounds.take(levelId);
    QSet<int> group;
    for (QList<QRect> open{home}; !open.isEmpty();) {
        const QRect from = open.takeLast();
        for (auto other = bounds.cbegin(); other != bounds.cend(); ++other) {
            const std::optional<int> touched = sideTouching(from, *other);
            if (!touched || (from == home && touched != side) || group.contains(other.key()))
                continue;
            if (sideTouching(home, *other).value_or(side) != side)
                return {};
            group.insert(other.key());
            open.append(*other);
        }
    }
    return group;
}

/// Returns the room to leave between two levels that were apart, so that a push does not join them.
QMargins gapToKeep(const QRect& first, const QRect& second, int tileSide)
{
    for (const int width : {tileSide, 1}) {
        if (const QMargins gap(width, width, width, width); !second.intersects(first + gap))
            return gap;
    }
    return {};
}

} // namespace

QMap<int, Place> proposedPlaces(const Project& project)
{
    double area = 0;
    int gap = 0;
    for (const Level& level : project.levels) {
        area += double(pixelSizeOf(level).width()) * pixelSizeOf(level).height();
        gap = std::max(gap, gapAround(level));
    }
    const double rowWidth = std::min<double>(1.3 * std::sqrt(area), limits::worldReach / 2.0);
    QMap<int, Place> places;
    QPoint next;
    int bottom = 0;
    for (const Level& level : project.levels) {
        const QSize size = pixelSizeOf(level);
        if (next.x() > 0 && next.x() + size.width() / 4.0 > rowWidth)
            next = {0, bottom + gap};
        const QPoint at = withinWorld({nearestMultiple(next.x(), level.tileSize.width()),
                                       nearestMultiple(next.y(), level.tileSize.height())});
        places[level.id] = {at};
        next.setX(at.x() + size.width() + gap);
        bottom = std::max(bottom, at.y() + size.height());
    }
    return places;
}

Place freePlace(const Project& project, int levelId, Place wanted)
{
    const QRect bounds(withinWorld(wanted.position), pixelSizeOf(*project.level(levelId)));
    return {nearestFreeCorner(bounds, boundsAtDepth(project, wanted.depth, levelId).values()),
            wanted.depth};
}

Place snappedPlace(const Project& project, int levelId, Place wanted, int reach)
{
    const Level& level = *project.level(levelId);
    const QRect bounds(withinWorld(wanted.position), pixelSizeOf(level));
    QList<int> lefts;
    QList<int> tops;
    QPoint gridOrigin;
    int smallestGap = std::numeric_limits<int>::max();
    for (const QRect& other : boundsAtDepth(project, wanted.depth, levelId)) {
        const int gap = gapBetween(bounds, other);
        if (gap < smallestGap) {
            smallestGap = gap;
            gridOrigin = other.topLeft();
        }
        if (gap > reach)
            continue;
        lefts << other.right() + 1 << other.left() - bounds.width() << other.left()
              << other.right() + 1 - bounds.width();
        tops << other.bottom() + 1 << other.top() - bounds.height() << other.top()
             << other.bottom() + 1 - bounds.height();
    }
    const QPoint fromOrigin = bounds.topLeft() - gridOrigin;
    const QPoint onGrid =
        gridOrigin + QPoint(nearestMultiple(fromOrigin.x(), level.tileSize.width()),
                            nearestMultiple(fromOrigin.y(), level.tileSize.height()));
    return freePlace(project, levelId,
                     {{nearestWithin(lefts, bounds.x(), reach, onGrid.x()),
                       nearestWithin(tops, bounds.y(), reach, onGrid.y())},
                      wanted.depth});
}

Place placeApart(const Project& project, int levelId, int nearLevelId)
{
    const Level& level = *project.level(levelId);
    const int gap = gapAround(level);
    const int depth = project.world.places.value(nearLevelId).depth;
    QList<QRect> obstacles = boundsAtDepth(project, depth, levelId).values();
    for (QRect& obstacle : obstacles)
        obstacle.adjust(-gap, -gap, gap, gap);
    const QRect other = worldBoundsOf(project, nearLevelId);
    const QPoint wanted = other.isNull() ? QPoint() : other.topRight() + QPoint(gap + 1, 0);
    return {nearestFreeCorner({withinWorld(wanted), pixelSizeOf(level)}, obstacles), depth};
}

void pushCoveredLevels(const Project& before, Project& project, int levelId)
{
    const int depth = project.world.places.value(levelId).depth;
    const QMap<int, QRect> old = boundsAtDepth(before, depth);
    QMap<int, QRect> now = boundsAtDepth(project, depth);
    QList<int> pushers{levelId};
    QSet<int> pushed;
    // Pushes in opposite directions could go on for ever.
    for (qsizetype left = now.size() * now.size(); left > 0 && !pushers.isEmpty(); --left) {
        const int pusher = pushers.takeFirst();
        for (auto other = now.begin(); other != now.end(); ++other) {
            const int id = other.key();
            if (id == pusher || id == levelId || !old.contains(id))
                continue;
            const QMargins gap =
                gapToKeep(old[pusher], old[id], std::as_const(project).level(id)->tileSize.width());
            if (!other->intersects(now.value(pusher) + gap))
                continue;
            const QPoint shift =
                shiftToClear(now.value(pusher) + gap, *other, old[pusher] + gap, old[id]);
            if (shift.isNull())
                continue; // They overlapped before.
            other->translate(shift);
            pushed.insert(id);
            if (!pushers.contains(id))
                pushers.append(id);
        }
    }
    for (const int id : std::as_const(pushed))
        project.world.places[id].position = now[id].topLeft();
    for (const int id : now.keys()) {
        if (pushed.contains(id))
            project.world.places[id] = freePlace(project, id, project.world.places[id]);
    }
}

void closeGapsAround(const Project& before, Project& project, int levelId)
{
    const QMap<int, QRect> old = boundsAtDepth(before, before.world.places[levelId].depth);
    const QPoint change = worldBoundsOf(project, levelId).bottomRight() -
                          worldBoundsOf(before, levelId).bottomRight();
    for (const auto& [side, shift] : {std::pair(1, QPoint(std::min(change.x(), 0), 0)),
                                      std::pair(2, QPoint(0, std::min(change.y(), 0)))}) {
        QSet<int> group = levelsBeyond(old, levelId, side);
        group.removeIf([&](int id) { return !project.world.contains(id); });
        Project moved = project;
        for (const int id : std::as_const(group))
            moved.world.places[id].position += shift;
        if (std::ranges::all_of(std::as_const(group), [&](int id) {
                const Place place = moved.world.places.value(id);
                return freePlace(moved, id, place) == place;
            }))
            project.world = moved.world;
    }
}

} // namespace mapwright
