#include "core/generate/floor_plan.h"

#include "core/edit/hand_work.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/model/prefab.h"
#include "core/model/shown_objects.h"
#include "core/movement/movement_model.h"

namespace mapwright {

std::array<bool, 256> crossableTable(const Legend& legend)
{
    std::array<bool, 256> table = legend.walkableTable();
    for (const Terrain& terrain : legend.terrains)
        table[terrain.id] |= ItemRules::in(terrain.fields).canBlock();
    return table;
}

FloorPlan::FloorPlan(const Legend& legend, const Level& level, const MapContent& base,
                     const HandWork& handWork, const QRegion& generated)
    : m_body{passageWidth(level.rules.movement), 0}, m_traits(level.size), m_rooms(level.size)
{
    const Level shown = composeLevel(level, base, handWork);
    m_cells = shown.terrain(level.bounds());
    markTerrain(legend, handWork, generated);
    for (const MapObject* entity : entitiesOf(legend, shown)) {
        m_entities.append(*entity);
        if (const EntityType* type = legend.entityType(entity->type))
            markEntity(*type, *entity, handWork);
    }

    const auto model = passageModelOf(level.rules.movement);
    m_regions = Regions(m_traits, model->floorConnectivity(), Floor);
    m_spaces = Regions(model->positionsOn(m_traits, Floor), model->floorConnectivity(), Floor);
    findMainFloor(legend);
    findParts(base);
    for (const IntendedProblem& mark : handWork.intended) {
        const int region =
            mark.kind == ProblemKind::CutOffRegion && mark.cell ? m_regions.at(*mark.cell) : -1;
        if (region >= 0 && region != m_main)
            m_regions.forEachCellOf(region, [this](QPoint cell) { m_traits[cell] |= Sealed; });
    }
}

void FloorPlan::markTerrain(const Legend& legend, const HandWork& handWork,
                            const QRegion& generated)
{
    std::array<quint8, 256> traits{};
    for (const Terrain& terrain : legend.terrains) {
        if (ItemRules::in(terrain.fields).canBlock())
            traits[terrain.id] = Floor | Gate;
        else if (terrain.walkable)
            traits[terrain.id] = Floor;
    }
    const Raster<Cell> paint = handWork.paint.read(bounds());
    const Raster<quint8> locks = handWork.locks.read(bounds());
    forEachCell(bounds(), [&](QPoint cell) {
        const bool isByHand = paint[cell] != Cell::untouched() || locks[cell] != 0;
        m_traits[cell] = quint8(traits[m_cells[cell].top()] | (isByHand ? ByHand : 0));
    });
    forEachCell(generated & bounds(), [this](QPoint cell) {
        if (!has(cell, ByHand))
            m_traits[cell] |= Free;
    });
}

void FloorPlan::markEntity(const EntityType& type, const MapObject& entity,
                           const HandWork& handWork)
{
    using enum EntityType::Role;
    int added = 0;
    if (type.role == LockedDoor || type.role == OneWay ||
        type.itemRules(entity.properties).canBlock())
        added = Gate;
    else if (type.role == Stairs || type.role == Teleporter || type.role == Exit)
        added = Warp;
    int removed = type.isProp && type.blocks ? Floor : 0;
    if (type.isProp && (entity.id != 0 || handWork.holds(entity)))
        removed |= Free;
    forEachCell(entity.cells() & bounds(),
                [&](QPoint cell) { m_traits[cell] = quint8((m_traits[cell] | added) & ~removed); });
}

int FloorPlan::spaceOver(QPoint cell) const
{
    int space = -1;
    forEachCell(m_body.positionsOver({cell, cell}),
                [&](QPoint at) { space = std::max(space, m_spaces.at(at)); });
    return space;
}

void FloorPlan::findMainFloor(const Legend& legend)
{
    using enum EntityType::Role;
    const auto cellOf = [&](EntityType::Role role) {
        const auto found = std::ranges::find_if(std::as_const(m_entities), [&](const auto& entity) {
            return legend.roleOf(entity.type) == role;
        });
        return found == m_entities.cend() ? std::nullopt : std::optional(found->cell());
    };
    const std::optional<QPoint> start = cellOf(Start);
    m_entry = start ? start : cellOf(Stairs);
    m_mainSpace = start && spaceOver(*start) >= 0 ? spaceOver(*start) : m_spaces.largest();
    if (m_mainSpace < 0)
        return;
    m_main = m_regions.at(m_spaces.all()[m_mainSpace].first);
    m_joinedSpaces = {m_mainSpace};
    for (const MapObject& entity : std::as_const(m_entities)) {
        if (legend.roleOf(entity.type) == Teleporter && spaceOver(entity.cell()) >= 0)
            m_joinedSpaces.insert(spaceOver(entity.cell()));
    }
}

void FloorPlan::findParts(const MapContent& base)
{
    int number = 0;
    for (const MapObject& room : base.objects) {
        if (room.isEntity() || room.type != roomObjectType)
            continue;
        ++number;
        forEachCell(room.cells() & bounds(), [&](QPoint cell) { m_rooms[cell] = number; });
    }
    m_hasRooms = number > 0;

    constexpr quint8 inZone = 1;
    constexpr quint8 inCorridor = 2;
    Raster<quint8> open(bounds());
    forEachCell(bounds(), [&](QPoint cell) {
        if (has(cell, Floor) && !has(cell, Gate | Warp))
            open[cell] = m_rooms[cell] == 0 ? inZone | inCorridor : inZone;
    });
    m_zones = Regions(open, Connectivity::Four, inZone);
    m_corridors = Regions(open, Connectivity::Four, inCorridor);
}

FloorPlan::Part FloorPlan::partAt(QPoint cell) const
{
    const int zone = m_zones.at(cell);
    if (zone < 0 || m_zones.all()[zone].cellCount <= qint64{m_body.width} * m_body.width)
        return {};
    return {zone, m_rooms[cell] != 0 ? m_rooms[cell] : -m_corridors.at(cell)};
}

int FloorPlan::entryZone() const
{
    if (!m_entry || !isMainFloor(*m_entry))
        return -1;
    int zone = partAt(*m_entry).zone;
    for (const QPoint step : sideSteps)
        zone = zone < 0 ? partAt(*m_entry + step).zone : zone;
    return zone;
}

} // namespace mapwright
