#include "mine.h"

#include "core/generate/toolkit/placeable_prefabs.h"
#include "core/generate/toolkit/prefab_painter.h"

namespace mapwright::mines {

void Mine::draw(const Slot& slot, const TemplatePicker::Choice& choice)
{
    Generation& generation = m_site.generation();
    const Legend& legend = generation.legend();
    const QPoint origin = slot.cells.topLeft();
    PrefabPose pose =
        PrefabPose::of(rolled(legend, *choice.prefab, generation.random()), 0, choice.isMirrored);
    forEachCell(pose.outline,
                [&](QPoint cell) { m_site.put(cell + origin, pose.prefab.cells[cell]); });
    for (int x = slot.cells.left(); x <= slot.cells.right() && !slot.opensDown; ++x) {
        if (const QPoint floor(x, slot.cells.bottom());
            m_site.at(floor) != SideKind::Solid && m_site.at(floor) != SideKind::Deadly)
            m_site.put(floor, SideKind::Solid);
    }
    if (slot.opensUp)
        openCeiling(slot.cells);

    Room room{slot, slot.cells.bottomLeft(), slot.cells.bottomRight()};
    if (slot.opensLeft)
        room.start = room.exit;
    else if (slot.opensRight)
        room.exit = room.start;
    for (MapObject object :
         pose.tileObjects(generation.tilesets(), generation.tileSize()) + pose.prefab.entities) {
        object.position += origin;
        const EntityType::Role role = legend.roleOf(object.type);
        if (role == EntityType::Role::Start)
            room.start = object.cell();
        else if (role == EntityType::Role::Exit)
            room.exit = object.cell();
        else if (!object.isEntity() || m_site.at(object.cell()) != SideKind::Solid ||
                 legend.propKeys().contains(object.type))
            m_ways.add(object);
    }
    m_rooms.push_back(room);

    pose.outline = pose.prefab.cells.bounds();
    MapObject outline = PrefabPainter::roomObject(pose, origin, slot.depth);
    outline.properties.append({"on_way", Property::Type::Bool, slot.isOnWay});
    generation.addObject(outline);
}

/// Carries the hole of the room above on through this room's ceiling.
void Mine::openCeiling(const QRect& cells)
{
    for (int x = cells.left(); x <= cells.right(); ++x) {
        const SideKind above = m_site.at({x, cells.top() - 1});
        int y = cells.top();
        while (y <= cells.center().y() && m_site.at({x, y}) == SideKind::Solid)
            ++y;
        if (above != SideKind::Solid && above != SideKind::Deadly && y <= cells.center().y())
            m_site.fill({x, cells.top(), 1, y - cells.top()},
                        above == SideKind::Ladder ? above : SideKind::Air);
    }
}

void Mine::findPlaces()
{
    for (Room& room : m_rooms) {
        const QRect& cells = room.slot.cells;
        if (room.slot.hasStart)
            room.middle = m_start = m_ways.placeNear(room.start, cells);
        if (room.slot.hasExit)
            room.middle = m_exit = m_ways.placeNear(room.exit, cells);
        if (!room.middle)
            room.middle = m_ways.placeNear({cells.center().x(), cells.bottom()}, cells);
        m_site.generation().progress(0);
    }
    // Locks may cover the first room or the last.
    for (const Room& room : m_rooms)
        m_start = m_start ? m_start : room.middle;
    for (auto room = m_rooms.crbegin(); room != m_rooms.crend() && !m_exit; ++room)
        m_exit = room->middle;
    if (m_start && m_start == m_exit) {
        // There is so little room that it takes a gallery from side to side.
        const QRect body = m_site.bodyAt(m_start.value_or(QPoint()));
        m_site.fill({0, body.top(), m_site.bounds().width(), body.height()}, SideKind::Air);
        m_start = m_ways.placeNear(m_site.bounds().topLeft(), m_site.bounds());
        m_exit = m_ways.placeNear(m_site.bounds().bottomRight(), m_site.bounds());
    }
}

void Mine::joinRooms(Share waysBack, const std::function<void(double)>& progress)
{
    findPlaces();
    // A kept start or exit may be in any row.
    const bool mustLeadBack =
        m_ways.kept(EntityType::Role::Start) || m_ways.kept(EntityType::Role::Exit);
    for (auto room = m_rooms.cbegin(); room != m_rooms.cend(); ++room) {
        const auto join = [&](QPoint step, bool leadsBack) {
            const QRect cells = room->slot.cells.translated(step);
            const auto other = std::find_if(
                room, m_rooms.cend(), [&](const Room& each) { return each.slot.cells == cells; });
            if (other == m_rooms.cend() || !room->middle || !other->middle)
                return;
            const QRect window = room->slot.cells | cells;
            m_ways.join({window, room->middle.value_or(QPoint()), other->middle.value_or(QPoint()),
                         leadsBack});
            progress(double(room - m_rooms.cbegin()) / double(m_rooms.size()));
        };
        if (room->slot.opensRight)
            join({room->slot.cells.width(), 0}, true);
        if (room->slot.opensDown)
            join({0, room->slot.cells.height()},
                 m_site.generation().random().chance(waysBack) || mustLeadBack);
    }
}

} // namespace mapwright::mines
