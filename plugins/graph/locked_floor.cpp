#include "locked_floor.h"

#include "catalogue.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/grid/mask.h"
#include "core/grid/steps.h"
#include "item_entities.h"
#include <algorithm>

namespace mapwright::graph {

LockedFloor::LockedFloor(Generation& generation, const RoomGraph& graph)
    : m_generation(generation), m_crossable(crossableTable(generation.legend()))
{
    const Raster<quint8>& fixed = generation.fixed();
    forEachMarked(fixed, fixed.bounds(), [&](QPoint cell) {
        if (fixed[cell] == Generation::Locked && m_crossable[generation.cells()[cell].top()])
            add(cell);
    });
    for (const MapObject& object : generation.objects()) {
        const EntityType* type = generation.legend().entityType(object.type);
        if (type &&
            (type->role == EntityType::Role::LockedDoor || type->role == EntityType::Role::OneWay))
            forEachCell(object.cells(), [&](QPoint cell) { m_gates.insert(cell, &object); });
        if (type && type->blocks)
            forEachCell(object.cells(), [&](QPoint cell) { m_parts.remove(cell); });
    }
    for (const MapObject& object : generation.objects()) {
        if (object.type == roomObjectType && stays(object, graph))
            m_rooms.push_back(&object);
    }
    std::erase_if(m_cells, [&](QPoint cell) { return !contains(cell); });
    for (const MapObject* room : m_rooms) {
        forEachCell(grown(room->cells(), -1) & grown(fixed.bounds(), -1), [&](QPoint cell) {
            if (fixed[cell] == 0 && !contains(cell)) {
                m_completion += QRect(cell, cell);
                add(cell);
            }
        });
    }
}

/// A room stays if its middle is locked, or so much else that the rest of it cannot lie elsewhere:
/// two of its doors, or something that must not be there twice.
bool LockedFloor::stays(const MapObject& room, const RoomGraph& graph) const
{
    const QString node = textOf(room, roomNodeProperty);
    const quint8 holds = m_generation.fixed().valueOr(room.cell(), Generation::Outside);
    if (node.isEmpty() || holds != 0)
        return !node.isEmpty() && holds == Generation::Locked;
    const QRect inside = grown(room.cells(), -1);
    int doorCells = 0;
    bool hasLockedFloor = false;
    forEachCell(room.cells(), [&](QPoint cell) {
        doorCells += int(contains(cell) && !inside.contains(cell));
        hasLockedFloor = hasLockedFloor || (contains(cell) && inside.contains(cell));
    });
    const bool hasKeptEntity =
        std::ranges::any_of(m_generation.objects(), [&](const MapObject& object) {
            const EntityType* type = m_generation.legend().entityType(object.type);
            return type && type->isEssential() && inside.contains(object.cell()) &&
                   contains(object.cell());
        });
    return graph.indexOf(node) >= 0 && hasLockedFloor &&
           (doorCells > m_generation.movement().width || hasKeptEntity);
}

void LockedFloor::add(QPoint cell)
{
    m_cells.push_back(cell);
    m_parts.insert(cell, -1);
}

bool LockedFloor::passesArrowTip(QPoint from, QPoint step) const
{
    const auto points = [&](QPoint cell, QPoint direction) {
        const EntityType* type =
            gateAt(cell) ? m_generation.legend().entityType(gateAt(cell)->type) : nullptr;
        return type && type->role == EntityType::Role::OneWay &&
               sideSteps[type->direction] == direction;
    };
    return points(from, step) || points(from + step, -step);
}

bool LockedFloor::isOpening(const QRect& door, QPoint facing, int part) const
{
    const Raster<quint8>& fixed = m_generation.fixed();
    bool opens = true;
    forEachCell(door, [&](QPoint cell) {
        opens = opens && fixed.valueOr(cell, 1) == 0 && !contains(cell) &&
                partAt(cell - facing) == part;
    });
    forEachCell(opens ? grown(door, 1) & fixed.bounds() : QRect(), [&](QPoint cell) {
        const bool isOutsideFloor = (fixed[cell] & Generation::Outside) != 0 &&
                                    m_crossable[m_generation.cells()[cell].top()];
        opens = opens && !isOutsideFloor &&
                (!contains(cell) || partAt(cell) == part || door.contains(cell - facing));
    });
    return opens;
}

} // namespace mapwright::graph
