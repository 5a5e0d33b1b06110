#include "locked_floor.h"

#include "catalogue.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/grid/mask.h"
#include "core/grid/steps.h"
#include "item_entities.h"
#include "locked_completion.h"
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
    m_completion = completionOf(generation, m_cells, m_rooms, m_gates);
    forEachCell(m_completion, [this](QPoint cell) { add(cell); });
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
    bool hasLockedGate = false;
    forEachCell(room.cells(), [&](QPoint cell) {
        doorCells += int(contains(cell) && !inside.contains(cell));
        hasLockedFloor = hasLockedFloor || (contains(cell) && inside.contains(cell));
        hasLockedGate = hasLockedGate || (contains(cell) && gateAt(cell) &&
                                          !textOf(*gateAt(cell), fromProperty).isEmpty());
    });
    const bool hasKeptEntity =
        std::ranges::any_of(m_generation.objects(), [&](const MapObject& object) {
            const EntityType* type = m_generation.legend().entityType(object.type);
            return type && type->isEssential() && inside.contains(object.cell()) &&
                   contains(object.cell());
        });
    const bool hasTwoDoors = hasLockedFloor && doorCells > passageWidth(m_generation);
    return graph.indexOf(node) >= 0 && (hasTwoDoors || hasKeptEntity || hasLockedGate);
}

void LockedFloor::add(QPoint cell)
{
    m_cells.push_back(cell);
    m_parts.insert(cell, -1);
}

QPoint LockedFloor::arrowAt(QPoint cell) const
{
    const EntityType* type =
        gateAt(cell) ? m_generation.legend().entityType(gateAt(cell)->type) : nullptr;
    return type && type->role == EntityType::Role::OneWay ? sideSteps[type->direction] : QPoint();
}

ItemRules LockedFloor::rulesOf(const MapObject& gate) const
{
    return m_generation.legend().entityType(gate.type)->itemRules(gate.properties);
}

/// Returns false if the step leaves a locked door or a one-way passage sideways.
bool LockedFloor::leadsStraightOut(QPoint cell, QPoint facing) const
{
    const QPoint aside = facing.transposed();
    if (const QPoint arrow = arrowAt(cell); !arrow.isNull())
        return arrow != aside && arrow != -aside;
    const auto isOtherFloor = [&](QPoint at) { return contains(at) && gateAt(at) != gateAt(cell); };
    return !gateAt(cell) || !(isOtherFloor(cell + aside) || isOtherFloor(cell - aside));
}

bool LockedFloor::isOpening(const QRect& door, QPoint facing, int part) const
{
    const Raster<quint8>& fixed = m_generation.fixed();
    bool opens = true;
    forEachCell(door, [&](QPoint cell) {
        opens = opens && fixed.valueOr(cell, 1) == 0 && !contains(cell) &&
                partAt(cell - facing) == part && leadsStraightOut(cell - facing, facing);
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
