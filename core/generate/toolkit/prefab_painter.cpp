#include "core/generate/toolkit/prefab_painter.h"

#include <numeric>
#include <utility>

namespace mapwright {

PrefabPainter::PrefabPainter(Generation& generation)
    : m_generation(generation), m_legend(generation.legend()),
      m_floor(m_legend.placed(generation.terrain("floor"), {})),
      m_wall(m_legend.placed(generation.terrain("wall"), m_floor)),
      m_door(m_legend.placed(generation.terrain("door"), m_floor))
{
    std::iota(m_replacements.begin(), m_replacements.end(), TerrainId{0});
    using enum Terrain::Role;
    for (const auto& [role, parameter] :
         {std::pair(Wall, "wall"), std::pair(Floor, "floor"), std::pair(Door, "door")}) {
        if (const Terrain* drawn = m_legend.terrainWith(role))
            m_replacements[drawn->id] = generation.terrain(parameter);
    }
}

void PrefabPainter::drawCells(const PrefabPose& pose, QPoint origin)
{
    const Prefab& prefab = pose.prefab;
    Raster<Cell>& cells = m_generation.cells();
    forEachCell(pose.outline,
                [&](QPoint cell) { cells[cell + origin] = inOwnTerrains(prefab.cells[cell]); });
    for (const Socket& socket : prefab.sockets) {
        forEachCell(socket.cells(), [&](QPoint cell) {
            if (m_legend.isWalkable(prefab.cells[cell]))
                cells[cell + origin] = m_wall;
        });
    }
}

void PrefabPainter::addContent(const PrefabPose& pose, QPoint origin, Endpoints endpoints)
{
    using enum EntityType::Role;
    for (MapObject tile : pose.tileObjects(m_generation.tilesets(), m_generation.tileSize())) {
        tile.position += origin;
        m_generation.addObject(tile);
    }
    Prefab prefab = pose.prefab;
    dropSidewaysProps(m_legend, prefab);
    Endpoints missing = endpoints;
    for (MapObject entity : prefab.entities) {
        const EntityType::Role role = m_legend.roleOf(entity.type);
        if ((role == Start && !std::exchange(missing.start, false)) ||
            (role == Exit && !endpoints.exit))
            continue;
        missing.exit = missing.exit && role != Exit;
        entity.position += origin;
        m_generation.addObject(entity);
        if (const EntityType* type = m_legend.entityType(entity.type);
            type && type->isProp && type->blocks)
            m_obstacles.append(entity.cells());
    }
    QRegion taken;
    for (const auto& [role, isMissing] :
         {std::pair(Start, missing.start), std::pair(Exit, missing.exit)}) {
        if (const auto cell = isMissing ? freeCell(prefab, taken) : std::nullopt) {
            m_generation.addEntity(role, *cell + origin);
            taken += QRect(*cell, *cell);
        }
    }
}

std::optional<QPoint> PrefabPainter::freeCell(const Prefab& prefab, QRegion taken) const
{
    for (const MapObject& entity : prefab.entities)
        taken += entity.cells();
    for (const Socket& socket : prefab.sockets)
        taken += socket.cells();

    const QPoint middle = prefab.cells.bounds().center();
    std::optional<QPoint> best;
    forEachCell(prefab.cells.bounds(), [&](QPoint cell) {
        if (m_legend.isWalkable(prefab.cells[cell]) && !taken.contains(cell) &&
            (!best || (cell - middle).manhattanLength() < (*best - middle).manhattanLength()))
            best = cell;
    });
    return best;
}

MapObject PrefabPainter::roomObject(const PrefabPose& pose, QPoint origin, int depth)
{
    const QRect bounds = pose.outline.boundingRect().translated(origin);
    Properties properties{{"depth", Property::Type::Int, depth}};
    if (const QStringList& tags = pose.prefab.tags; !tags.isEmpty())
        properties.append({roomTagsProperty, Property::Type::String, tags.join(u',')});
    return {.shape = MapObject::Shape::Rectangle,
            .type = roomObjectType,
            .name = pose.prefab.name,
            .position = bounds.topLeft(),
            .size = bounds.size(),
            .properties = properties};
}

void PrefabPainter::fill(const QRect& cells, Cell cell)
{
    forEachCell(cells, [&](QPoint at) { m_generation.cells()[at] = cell; });
}

Cell PrefabPainter::inOwnTerrains(Cell cell) const
{
    const TerrainId ground = m_replacements[cell.ground];
    const TerrainId feature = m_replacements[cell.feature];
    if (ground == cell.ground && feature == cell.feature)
        return cell;
    const Cell under = m_legend.placed(ground, m_floor);
    return feature == 0 ? under : m_legend.placed(feature, under);
}

} // namespace mapwright
