#include "catalogue.h"

#include "core/generate/toolkit/placeable_prefabs.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "core/grid/steps.h"
#include <algorithm>
#include <cmath>

namespace mapwright::graph {

namespace {

int marginOf(const Prefab& prefab, const std::array<bool, 256>& crossable)
{
    const QRect bounds = prefab.cells.bounds();
    QRegion rim = QRegion(bounds) - grown(bounds, -1);
    for (const Socket& socket : prefab.sockets)
        rim -= socket.cells();
    bool isOpen = false;
    forEachCell(rim, [&](QPoint cell) { isOpen = isOpen || crossable[prefab.cells[cell].top()]; });
    return int(isOpen);
}

/// Returns the prefab as it is drawn, with each door extended in a straight line to the frame.
Shape framed(const Prefab& prefab, const std::vector<Socket>& doors, int margin, int width)
{
    const QRect frame = grown(prefab.cells.bounds(), margin);
    Shape shape{frame.size(), {}};
    QRegion lanes;
    for (const Socket& door : doors) {
        Port port{door.cell, door.facing};
        QRect lane;
        while (frame.contains(port.cell + port.facing)) {
            port.cell += port.facing;
            lane |= port.cells(width);
            port.cost += Port::costOfCell;
        }
        const QPoint side(std::abs(door.facing.y()), std::abs(door.facing.x()));
        const QRect walled =
            lane.isEmpty() ? lane : QRect(lane.topLeft() - side, lane.bottomRight() + side);
        bool isClear = !lanes.intersects(walled);
        forEachCell(walled, [&](QPoint cell) {
            isClear = isClear && prefab.cells.valueOr(cell, {}).isEmpty();
        });
        if (isClear) {
            lanes += lane;
            shape.ports.push_back(port.moved(-frame.topLeft()));
        }
    }
    return shape;
}

/// Turns a shape as Prefab::turned() turns its prefab.
Shape turnedShape(Shape shape, int quarters, bool isMirrored, int width)
{
    shape.quarters = quarters;
    shape.isMirrored = isMirrored;
    for (Port& port : std::span(shape.ports).first(isMirrored ? shape.ports.size() : 0))
        port = {{shape.size.width() - 1 - port.cells(width).right(), port.cell.y()},
                {-port.facing.x(), port.facing.y()},
                port.cost};
    for (int turn = 0; turn < quarters; ++turn) {
        for (Port& port : shape.ports)
            port = {{shape.size.height() - 1 - port.cells(width).bottom(), port.cell.x()},
                    {-port.facing.y(), port.facing.x()},
                    port.cost};
        shape.size.transpose();
    }
    return shape;
}

/// Returns true if the character fits somewhere in the prefab that it cannot get to.
bool hasPocket(const Prefab& prefab, const PrefabPassage& passage, const Legend& legend, int width)
{
    const auto walkable = legend.walkableTable();
    Raster<quint8> open(prefab.cells.bounds());
    forEachCell(open.bounds(),
                [&](QPoint cell) { open[cell] = walkable[prefab.cells[cell].top()]; });
    for (const MapObject& entity : prefab.entities) {
        if (const EntityType* type = legend.entityType(entity.type); type && type->blocks)
            forEachCell(entity.cells() & open.bounds(), [&](QPoint cell) { open[cell] = 0; });
    }
    bool found = false;
    // The rim is not part of the passage, even if it is floor.
    forEachCell(open.bounds().adjusted(1, 1, -width, -width), [&](QPoint position) {
        bool fits = true;
        bool isReached = true;
        forEachCell(QRect(position, QSize(width, width)), [&](QPoint cell) {
            fits = fits && open[cell] != 0;
            isReached = isReached && (passage.floor[cell] != 0 ||
                                      std::ranges::any_of(sideSteps, [&](QPoint step) {
                                          return prefab.cells[cell + step].isEmpty();
                                      }));
        });
        found = found || (fits && !isReached);
    });
    return found;
}

void inspectContents(Catalogue::Entry& entry, const PrefabPassage& passage, const Legend& legend,
                     int width)
{
    using enum EntityType::Role;
    entry.isWalkable = !hasPocket(entry.prefab, passage, legend, width);
    entry.freeCells = int(std::ranges::count(passage.floor.values(), 1));
    for (const MapObject& entity : std::as_const(entry.prefab.entities)) {
        const EntityType* type = legend.entityType(entity.type);
        const bool isOnFloor = passage.floor.valueOr(entity.cell(), 0) != 0;
        entry.freeCells -= int(isOnFloor);
        if (!type || type->isProp)
            continue;
        entry.hasExit = entry.hasExit || type->role == Exit;
        entry.isWalkable = entry.isWalkable && isOnFloor;
        entry.isHarmless =
            entry.isHarmless && (type->role == None || type->role == Start || type->role == Exit);
    }
}

bool hasTags(const Prefab& prefab, const QStringList& tags)
{
    return std::ranges::all_of(
        tags, [&](const QString& tag) { return prefab.tags.contains(tag, Qt::CaseInsensitive); });
}

int contentsOf(const RoomGraph::Room& room)
{
    return int(room.gives.size() + room.toggles.size() + room.entities.size());
}

/// Returns how well a prefab suits a room that asks for nothing. With 0, it does not.
int rankFor(const Catalogue::Entry& entry, const Catalogue::Place& place)
{
    const Prefab& prefab = entry.prefab;
    if ((prefab.weight == 0 && prefab.minCount == 0) || prefab.maxCount == 0 ||
        prefab.role == Prefab::Role::Corridor)
        return 0;
    if (prefab.role == Prefab::Role::Main)
        return place.isFirst ? 2 : 0;
    if (place.depth < prefab.rule.minDepth ||
        place.depth > prefab.rule.maxDepth.value_or(place.depth))
        return 0;
    if (prefab.rule.isFarthest || entry.hasExit)
        return place.isLast ? 2 + int(prefab.rule.isFarthest) : 0;
    return 1;
}

} // namespace

std::array<bool, 256> crossableTable(const Legend& legend)
{
    std::array<bool, 256> crossable = legend.walkableTable();
    for (const Terrain& terrain : legend.terrains)
        crossable[terrain.id] = crossable[terrain.id] || ItemRules::in(terrain.fields).canBlock();
    return crossable;
}

Catalogue::Catalogue(const QList<Prefab>& prefabs, const Legend& legend, int width)
    : m_prefabs(placeable(prefabs)), m_width(width)
{
    const std::array<bool, 256> crossable = crossableTable(legend);
    for (const Prefab& prefab : std::as_const(m_prefabs)) {
        Entry& entry = m_entries.emplace_back(Entry{prefab, {}, marginOf(prefab, crossable)});
        entry.design = {int(m_entries.size()) - 1,
                        {},
                        prefab.weight,
                        prefab.minCount,
                        prefab.maxCount.value_or(Design().maxCount)};
        const PrefabPassage passage = passageOf(prefab, legend, width);
        inspectContents(entry, passage, legend, width);
        Shape shape = framed(prefab, passage.doors, entry.margin, width);
        shape.design = &entry.design;
        entry.doors = int(shape.ports.size());
        for (const int quarters : prefab.turns.isEmpty() ? QList{0} : prefab.turns) {
            for (int mirrored = 0; mirrored <= int(prefab.mirrors); ++mirrored)
                entry.design.shapes.push_back(std::make_shared<const Shape>(
                    turnedShape(shape, quarters, mirrored != 0, width)));
        }
    }
}

QStringList Catalogue::finalRooms(const QString& tag) const
{
    QStringList names;
    for (const Entry& entry : m_entries) {
        if (entry.doors > 0 && entry.prefab.maxCount != 0 &&
            (entry.prefab.rule.isFarthest || hasTags(entry.prefab, {tag})))
            names.append(entry.prefab.name);
    }
    return names;
}

std::vector<RoomNeeds> Catalogue::needsOf(const RoomGraph& graph,
                                          const std::vector<Place>& places) const
{
    // A prefab that a room asks for is special, so other rooms do not get it by chance.
    std::vector<bool> isReserved;
    isReserved.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        isReserved.push_back(std::ranges::any_of(
            graph.rooms, [&](const RoomGraph::Room& room) { return isAskedFor(entry, room); }));

    std::vector<RoomNeeds> all;
    for (int index = 0; index < graph.rooms.size(); ++index) {
        const RoomGraph::Room& room = graph.rooms[index];
        RoomNeeds needs{designsFor(room, places[index], isReserved)};
        const int forContents =
            2 + int(std::ceil(std::sqrt(contentsOf(room) + 1.0))) * (m_width + 1) - 1;
        const int side = std::max(plainSideFor(0, m_width), contentsOf(room) > 1 ? forContents : 0);
        needs.plainSize = QSize(side, side).expandedTo(room.size + QSize(2, 2));
        if (!room.prefab.isEmpty() || room.size.isValid())
            needs.demand = RoomNeeds::Demand::Must;
        else if (!room.tags.isEmpty() && !needs.designs.empty())
            needs.demand = RoomNeeds::Demand::Wish;
        all.push_back(std::move(needs));
    }
    return all;
}

std::vector<const Design*> Catalogue::designsFor(const RoomGraph::Room& room, const Place& place,
                                                 const std::vector<bool>& isReserved) const
{
    const bool isSpecial = !room.prefab.isEmpty() || !room.tags.isEmpty() || room.size.isValid();
    std::vector<const Design*> designs;
    int bestRank = 1;
    for (const Entry& entry : m_entries) {
        const bool hasSpace = entry.freeCells >= (contentsOf(room) + 1) * (m_width + 1) * m_width;
        // Behind a prefab's own locked door lies floor that counts as out of reach.
        const bool suits =
            isSpecial ? entry.isWalkable || m_width == 1 : entry.isWalkable && entry.isHarmless;
        if (room.prefab.isEmpty() && (entry.doors < place.doors || !hasSpace || !suits))
            continue;
        const int rank = isSpecial                        ? int(isAskedFor(entry, room))
                         : isReserved[entry.design.index] ? 0
                                                          : rankFor(entry, place);
        if (rank > bestRank)
            designs.clear();
        if (rank >= bestRank)
            designs.push_back(&entry.design);
        bestRank = std::max(bestRank, rank);
    }
    return designs;
}

bool Catalogue::isAskedFor(const Entry& entry, const RoomGraph::Room& room) const
{
    if (!room.prefab.isEmpty())
        return prefabNamed(m_prefabs, room.prefab) == &m_prefabs[entry.design.index];
    return !room.tags.isEmpty() && !room.size.isValid() && hasTags(entry.prefab, room.tags);
}

} // namespace mapwright::graph
