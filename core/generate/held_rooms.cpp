#include "core/generate/held_rooms.h"

#include "core/base/lookup.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/grid/shapes.h"
#include "core/model/prefab.h"
#include <algorithm>

namespace mapwright {

QRegion heldRooms(const Level& level, const HandWork& handWork, int inset)
{
    const auto* areas = level.content<ObjectLayer>(level.baseLayers.shapes);
    const auto* entities = level.content<ObjectLayer>(level.baseLayers.entities);
    if (!areas || handWork.isTerrainLayerLocked || handWork.isEntityLayerLocked)
        return {};
    QList<QRect> rooms;
    for (const MapObject& area : areas->base.list()) {
        if (area.type == roomObjectType &&
            findBy(area.properties, &Property::name, roomNodeProperty))
            rooms.append(area.cells());
    }
    QRegion held;
    const auto holdRoomAt = [&](QPoint cell) {
        const auto room = std::ranges::find_if(
            std::as_const(rooms), [&](const QRect& each) { return each.contains(cell); });
        if (room == rooms.cend())
            return false;
        // A lock that the designer has set says what is to stay.
        if (level.locks.at(cell) == 0)
            held += room->adjusted(inset, inset, -inset, -inset);
        return true;
    };
    for (const MapObject& object : handWork.objects) {
        if (!object.isEntity() || !holdRoomAt(object.cell()) || !entities)
            continue;
        if (const MapObject* generated = entities->base.withOrigin(object.origin))
            holdRoomAt(generated->cell());
    }
    return held & level.bounds();
}

bool hasHeldRooms(const MapContent& base, const Level& level, const HandWork& handWork)
{
    const auto* areas = level.content<ObjectLayer>(level.baseLayers.shapes);
    QRegion missing = heldRooms(level, handWork);
    if (!areas || missing.isEmpty())
        return true;
    for (const MapObject& room : base.objects) {
        if (room.type == roomObjectType && areas->base.withOrigin(room.origin))
            missing -= room.cells();
    }
    return missing.isEmpty();
}

HandWork withHeldCells(HandWork handWork, const QRegion& cells, const MapContent& base)
{
    for (const MapObject& object : base.objects) {
        if (shapes::covers(cells, object.cell()) && !handWork.holds(object) &&
            !findBy(std::as_const(handWork.locked.objects), &MapObject::origin, object.origin))
            handWork.locked.objects.append(object);
    }
    forEachCell(cells, [&](QPoint at) {
        if (handWork.locks.at(at) == 0) {
            handWork.locks.set(at, 1);
            handWork.locked.cells.set(at, base.cells.at(at));
        }
    });
    return handWork;
}

} // namespace mapwright
