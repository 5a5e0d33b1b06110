#include "drawing.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "core/grid/mask.h"
#include "core/grid/steps.h"
#include "graph_generator.h"
#include "item_entities.h"
#include <algorithm>

namespace mapwright::graph {

Drawing::Drawing(Generation& generation, const Catalogue& catalogue, const Dungeon& dungeon,
                 const LockedAreas& locked)
    : m_generation(generation), m_legend(generation.legend()), m_catalogue(catalogue),
      m_dungeon(dungeon), m_locked(locked), m_painter(generation),
      m_width(passageWidth(generation)), m_crossable(crossableTable(m_legend))
{
}

void Drawing::drawTerrain(const Layout& layout)
{
    Raster<Cell>& cells = m_generation.cells();
    const Raster<quint8>& fixed = m_generation.fixed();
    forEachCell(m_drawn & cells.bounds(),
                [&](QPoint cell) { cells[cell] = fixed[cell] == 0 ? Cell() : cells[cell]; });
    for (const QRect& floor : m_locked.completion) {
        m_painter.fill(floor, m_painter.floor());
        m_drawn |= floor;
    }
    for (int room = 0; room < std::ssize(layout.rooms); ++room) {
        const PlacedRoom& placed = layout.rooms[room];
        m_drawn |= placed.rect();
        if (placed.shape->design)
            m_painter.drawCells(poseOf(*placed.shape), prefabOrigin(placed));
        else if (room < m_dungeon.graph.rooms.size() && !m_locked.pins.contains(room))
            drawPlainRoom(placed.rect());
    }
    for (const Corridor& corridor : layout.corridors)
        drawCorridor(corridor);
    for (const LockedAreas::Annex& annex : m_locked.annexes)
        m_drawn |= annex.placed.rect();
    buildWalls(m_drawn & cells.bounds());
}

/// Larger rooms get cut corners or pillars. These go by the room's place, and draw no random
/// numbers, so that recording frames changes nothing.
void Drawing::drawPlainRoom(const QRect& rect)
{
    const QRect floor = grown(rect, -1);
    m_painter.fill(floor, m_painter.floor());
    const auto wallCorners = [&](const QRect& inner) {
        for (const QPoint corner :
             {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()})
            m_generation.cells()[corner] = m_painter.wall();
    };
    const int side = std::min(floor.width(), floor.height());
    const quint64 style = Random::hash(rect.x(), rect.y());
    if (side >= 2 * m_width + 3 && style % 2 == 0)
        wallCorners(floor);
    // A large hall has rows of them.
    const int spacing = 2 * m_width + 3;
    const QRect inner = grown(floor, -m_width - 1);
    for (int y = 0; 2 * y + spacing - 1 < inner.height(); y += spacing) {
        for (int x = 0; 2 * x + spacing - 1 < inner.width(); x += spacing)
            wallCorners(inner.adjusted(x, y, -x, -y));
    }
}

void Drawing::drawCorridor(const Corridor& corridor)
{
    for (const QRect& part : corridor.parts) {
        m_painter.fill(part, m_painter.floor());
        m_drawn |= grown(part, 1);
    }
    // A short passage has one door.
    openDoor(corridor.from, corridor.length > m_width + 1 ? m_painter.door() : m_painter.floor());
    openDoor(corridor.to, m_painter.door());
}

/// Opens the rim, and the way from there to the room's floor.
void Drawing::openDoor(const Port& port, Cell door)
{
    const Raster<Cell>& cells = m_generation.cells();
    const auto isShut = [&](const QRect& row) {
        bool shut = false;
        forEachCell(row & cells.bounds(),
                    [&](QPoint cell) { shut = shut || !m_crossable[cells[cell].top()]; });
        return shut;
    };
    m_painter.fill(port.cells(m_width), door);
    for (QRect row = port.cells(m_width).translated(-port.facing); isShut(row);
         row.translate(-port.facing))
        m_painter.fill(row, m_painter.floor());
}

void Drawing::buildWalls(const QRect& bounds)
{
    Raster<Cell>& cells = m_generation.cells();
    const Raster<quint8>& fixed = m_generation.fixed();
    std::vector<QPoint> floor;
    forEachCell(bounds, [&](QPoint cell) {
        if (m_crossable[cells[cell].top()] && (fixed[cell] & Generation::Outside) == 0)
            floor.push_back(cell);
    });
    for (const QPoint cell : floor) {
        for (const QPoint step : compassSteps) {
            if (fixed.valueOr(cell + step, 1) == 0 && cells[cell + step].isEmpty())
                cells[cell + step] = m_painter.wall();
        }
    }
}

PrefabPose Drawing::poseOf(const Shape& shape) const
{
    return PrefabPose::of(m_catalogue.entryOf(*shape.design).prefab, shape.quarters,
                          shape.isMirrored);
}

QPoint Drawing::prefabOrigin(const PlacedRoom& placed) const
{
    return placed.origin + QPoint(1, 1) * m_catalogue.entryOf(*placed.shape->design).margin;
}

void Drawing::furnishRooms(const Layout& layout)
{
    for (int room = 0; room < m_dungeon.graph.rooms.size(); ++room) {
        if (m_locked.pins.contains(room)) {
            refurnishLockedRoom(room);
        } else {
            furnish(room, layout.rooms[room]);
            m_generation.addObject(roomObject(room, layout.rooms[room]));
        }
    }
}

Spots Drawing::furnishPrefab(const PlacedRoom& placed, PrefabPainter::Endpoints& missing)
{
    using enum EntityType::Role;
    PrefabPose pose = poseOf(*placed.shape);
    const QPoint origin = prefabOrigin(placed);
    dropSidewaysProps(m_legend, pose.prefab);
    Raster<quint8> floor = passageOf(pose.prefab, m_legend, m_width).floor;
    floor.moveTo(origin);
    // A teleporter would be another way between rooms, if its prefab is used twice.
    pose.prefab.entities.removeIf([&](const MapObject& entity) {
        const EntityType::Role role = m_legend.roleOf(entity.type);
        return (role == Start && !missing.start) || (role == Exit && !missing.exit) ||
               role == Teleporter;
    });
    Spots spots(floor, m_width);
    PrefabPainter::Endpoints own;
    for (const MapObject& entity : std::as_const(pose.prefab.entities)) {
        spots.reserve(entity.cells().translated(origin));
        own.start = own.start || m_legend.roleOf(entity.type) == Start;
        own.exit = own.exit || m_legend.roleOf(entity.type) == Exit;
    }
    m_painter.addContent(pose, origin, own);
    missing = {missing.start && !own.start, missing.exit && !own.exit};
    return spots;
}

Spots Drawing::spotsOfPlainRoom(const QRect& rect) const
{
    Raster<quint8> floor(grown(rect, -1));
    forEachCell(floor.bounds(),
                [&](QPoint cell) { floor[cell] = m_generation.cells()[cell] != m_painter.wall(); });
    return {floor, m_width};
}

QList<MapObject> Drawing::contentsOf(int room, PrefabPainter::Endpoints endpoints) const
{
    using enum EntityType::Role;
    QList<MapObject> entities = entitiesFor(m_legend, m_dungeon.graph.rooms[room]);
    for (const auto& [role, isWanted] :
         {std::pair(Start, endpoints.start), std::pair(Exit, endpoints.exit)}) {
        if (const EntityType* type = isWanted ? m_legend.entityTypeWith(role) : nullptr)
            entities.append(MapObject::entity(type->key, {}));
    }
    // What takes the player away must not stand in the way, so it gets the first choice.
    std::ranges::stable_partition(entities, [&](const MapObject& entity) {
        return m_legend.roleOf(entity.type) == Exit || m_legend.roleOf(entity.type) == Stairs;
    });
    return entities;
}

void Drawing::furnish(int room, const PlacedRoom& placed)
{
    PrefabPainter::Endpoints missing{m_dungeon.holdsStart(room), m_dungeon.holdsExit(room)};
    Spots spots =
        placed.shape->design ? furnishPrefab(placed, missing) : spotsOfPlainRoom(placed.rect());
    const QString& name = m_dungeon.graph.rooms[room].name;
    for (MapObject entity : contentsOf(room, missing)) {
        const std::optional<QPoint> spot = spots.take(entity.cells().size());
        if (!spot)
            throw RoomGraphError(
                GraphGenerator::tr("the room \"%1\" is too small for all that it holds").arg(name),
                {name});
        entity.position = *spot;
        m_generation.addObject(entity);
    }
}

void Drawing::refurnishLockedRoom(int room)
{
    const QString& name = m_dungeon.graph.rooms[room].name;
    QList<MapObject> kept = m_generation.objects();
    const QRect rect = m_locked.rooms.value(name).cells();
    // This adds nothing if the old object is kept, because the room's middle is locked.
    m_generation.addObject(roomObject(room, {plainShape(rect.size(), m_width), rect.topLeft()}));
    Raster<quint8> free(rect);
    forEachCell(m_locked.completion & grown(rect, -1), [&](QPoint cell) { free[cell] = 1; });
    Spots spots(free, m_width);
    for (MapObject entity :
         contentsOf(room, {m_dungeon.holdsStart(room), m_dungeon.holdsExit(room)})) {
        const EntityType& type = *m_legend.entityType(entity.type);
        const auto same = std::ranges::find_if(kept, [&](const MapObject& other) {
            return other.type == entity.type && rect.contains(other.cell()) &&
                   type.itemRules(other.properties) == type.itemRules(entity.properties);
        });
        if (same != kept.end()) {
            kept.erase(same);
        } else if (const std::optional<QPoint> spot = spots.take(entity.cells().size())) {
            entity.position = *spot;
            m_generation.addObject(entity);
        } else {
            m_generation.warn(
                GraphGenerator::tr("The room \"%1\" is locked, so \"%2\" cannot be added to it.")
                    .arg(name, displayName(type.name)),
                rect.center());
        }
    }
}

MapObject Drawing::roomObject(int room, const PlacedRoom& placed) const
{
    const RoomGraph& graph = m_dungeon.graph;
    const Prefab* prefab =
        placed.shape->design ? &m_catalogue.entryOf(*placed.shape->design).prefab : nullptr;
    QStringList tags = graph.rooms[room].tags + (prefab ? prefab->tags : QStringList());
    tags.removeDuplicates();
    QStringList neighbours;
    for (const RoomGraph::Connection& way : graph.connections) {
        if (way.from == room || way.to == room)
            neighbours.append(graph.rooms[way.otherEnd(room)].name);
    }
    Properties properties{{roomNodeProperty, Property::Type::String, graph.rooms[room].name},
                          {roomConnectionsProperty, Property::Type::String, neighbours.join(u',')},
                          {"depth", Property::Type::Int, m_dungeon.depths[room]}};
    if (!tags.isEmpty())
        properties.append({roomTagsProperty, Property::Type::String, tags.join(u',')});
    if (room == m_dungeon.ends.last)
        properties.append({farthestRoomProperty, Property::Type::Bool, true});
    return {.shape = MapObject::Shape::Rectangle,
            .type = roomObjectType,
            .name = prefab ? prefab->name : graph.rooms[room].name,
            .position = placed.origin,
            .size = placed.shape->size,
            .properties = properties};
}

void Drawing::addGates(int connection, const Corridor& corridor)
{
    const RoomGraph& graph = m_dungeon.graph;
    const RoomGraph::Connection& way = graph.connections[connection];
    const auto add = [&](MapObject gate, const Port& port) {
        gate.position = port.cell;
        gate.size = port.cells(m_width).size();
        gate.properties += {{fromProperty, Property::Type::String, graph.rooms[way.from].name},
                            {toProperty, Property::Type::String, graph.rooms[way.to].name}};
        m_painter.fill(port.cells(m_width), m_painter.floor());
        m_generation.addObject(gate);
    };
    const bool passesKeptGate = corridor.from.connection >= 0 || corridor.to.connection >= 0;
    // A lock is in the wall of the room from which the player comes to it.
    const bool isLockAtFrom =
        way.isOneWay || m_dungeon.depths[way.from] <= m_dungeon.depths[way.to];
    if (way.isLocked() && !(passesKeptGate && m_locked.keptLocks.contains(connection))) {
        if (corridor.length <= m_width + 1)
            m_painter.fill(corridor.to.cells(m_width), m_painter.floor());
        add(lockFor(m_legend, way), isLockAtFrom ? corridor.from : corridor.to);
    }
    if (way.isOneWay && !(passesKeptGate && m_locked.keptArrows.contains(connection)))
        add(oneWayFor(m_legend, -corridor.to.facing), corridor.to);
}

} // namespace mapwright::graph
