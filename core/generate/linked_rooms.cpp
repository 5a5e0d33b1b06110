#include "core/generate/linked_rooms.h"

#include "core/edit/hand_work.h"
#include "core/generate/floor_plan.h"
#include "core/generate/openings.h"
#include "core/model/shown_objects.h"
#include "core/model/world_geometry.h"
#include "core/model/world_links.h"
#include <QSet>
#include <algorithm>

namespace mapwright {

namespace {

std::optional<QPoint> cellOfLinkEnd(const Legend& legend, const Level& level, const LinkEnd& end)
{
    if (end.level != level.id || end.side)
        return std::nullopt;
    if (end.cell)
        return end.cell;
    for (const MapObject* entity : entitiesOf(legend, level)) {
        if (end.object != 0 ? end.object == entity->id
                            : !end.name.isEmpty() && end.name == entity->name)
            return entity->cell();
    }
    return std::nullopt;
}

/// Returns the links with one entry for each direction in which the player can take them.
QList<WorldLink> directedLinksOf(const Project& project)
{
    QList<WorldLink> links;
    for (const WorldLink& link : linksOf(project)) {
        links.append({link.from, link.to, false});
        if (link.isTwoWay)
            links.append({link.to, link.from, false});
    }
    return links;
}

QList<QPoint> cellsOfRole(const Legend& legend, const Level& level, EntityType::Role role)
{
    QList<QPoint> cells;
    for (const MapObject* entity : entitiesOf(legend, level)) {
        if (legend.roleOf(entity->type) == role)
            cells.append(entity->cell());
    }
    return cells;
}

/// Returns the ids of the levels to which borders and these links lead from the world's start.
QSet<int> levelsReachedBy(const Project& project, const QList<WorldLink>& links)
{
    int start = project.world.startLevel;
    for (const Level& level : project.levels) {
        if (start == 0 && project.world.contains(level.id) &&
            !cellsOfRole(project.legend, level, EntityType::Role::Start).isEmpty())
            start = level.id;
    }
    QMultiHash<int, int> next;
    for (const Border& border : bordersOf(project))
        next.insert(border.level, border.neighbour);
    for (const WorldLink& link : links)
        next.insert(link.from.level, link.to.level);
    QSet<int> reached;
    for (QList<int> waiting{start}; !waiting.isEmpty();) {
        const int id = waiting.takeLast();
        if (!reached.contains(id))
            waiting += next.values(id);
        reached.insert(id);
    }
    return reached;
}

/// Returns true if the end lies on the main floor of a generated level, or in a hand-made level.
bool isOnMainFloor(const Project& project, const LinkEnd& end, const GeneratorRegistry& generators)
{
    const Level& level = *project.level(end.level);
    const QRegion generated = level.fill ? QRegion() : generatedCells(level, generators);
    if (generated.isEmpty())
        return true;
    const std::optional<QPoint> cell = cellOfLinkEnd(project.legend, level, end);
    if (!cell)
        return false;
    const FloorPlan plan(project.legend, level, baseOf(level), handWorkOf(project, level),
                         generated);
    return !plan.has(*cell, FloorPlan::ByHand) || plan.isMainFloor(*cell);
}

/// Returns the areas of floor that is painted or locked.
Regions handMadeFloorOf(const Project& project, const Level& level)
{
    const HandWork handWork = handWorkOf(project, level);
    const auto isCrossable = crossableTable(project.legend);
    const Raster<Cell> terrain = level.terrain(level.bounds());
    const Raster<Cell> paint = handWork.paint.read(level.bounds());
    Raster<quint8> floor = handWork.locks.read(level.bounds());
    forEachCell(level.bounds(), [&](QPoint cell) {
        const bool isByHand = floor[cell] != 0 || paint[cell] != Cell::untouched();
        floor[cell] = quint8(isByHand && isCrossable[terrain[cell].top()]);
    });
    return Regions(floor, Connectivity::Four, 1);
}

} // namespace

QList<IntendedProblem> linkedRoomMarks(const Project& project, const Level& level,
                                       const GeneratorRegistry& generators)
{
    if (!project.world.contains(level.id) || !project.level(level.id))
        return {};
    const QList<WorldLink> links = directedLinksOf(project);
    if (std::ranges::none_of(links,
                             [&](const WorldLink& link) { return link.to.level == level.id; }))
        return {};
    const Regions rooms = handMadeFloorOf(project, level);
    const auto roomOf = [&](const LinkEnd& end) {
        const std::optional<QPoint> cell = cellOfLinkEnd(project.legend, level, end);
        return cell ? rooms.at(*cell) : -1;
    };
    QSet<int> withWayOut;
    for (const QPoint exit : cellsOfRole(project.legend, level, EntityType::Role::Exit))
        withWayOut.insert(rooms.at(exit));
    QList<WorldLink> arrivals;
    QList<WorldLink> others;
    for (const WorldLink& link : links) {
        withWayOut.insert(roomOf(link.from));
        if (roomOf(link.from) < 0)
            (roomOf(link.to) < 0 ? others : arrivals).append(link);
    }
    if (arrivals.isEmpty())
        return {};

    const QSet<int> reached = levelsReachedBy(project, others);
    QList<IntendedProblem> marks;
    for (const WorldLink& link : std::as_const(arrivals)) {
        if (withWayOut.contains(roomOf(link.to)) && reached.contains(level.id) &&
            reached.contains(link.from.level) && isOnMainFloor(project, link.from, generators))
            marks.append({ProblemKind::CutOffRegion, cellOfLinkEnd(project.legend, level, link.to),
                          level.recipe.seed});
    }
    return marks;
}

} // namespace mapwright
