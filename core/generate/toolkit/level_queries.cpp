#include "core/generate/toolkit/level_queries.h"
#include "core/base/lookup.h"

namespace mapwright {

Raster<quint8> walkableMask(Generation& generation)
{
    const auto isWalkable = generation.legend().walkableTable();
    Raster<quint8> mask(generation.cells().bounds());
    std::ranges::transform(generation.cells().values(), mask.values().begin(),
                           [&](Cell cell) { return isWalkable[cell.top()]; });
    const QSet<QString> obstacles = generation.legend().propKeys(true);
    for (const MapObject& object : generation.objects()) {
        if (object.isEntity() && obstacles.contains(object.type))
            forEachCell(cellsOf(generation, object), [&](QPoint cell) { mask[cell] = 0; });
    }
    return mask;
}

QRect cellsOf(const Generation& generation, const MapObject& object)
{
    return object.cells() & generation.fixed().bounds();
}

std::optional<QPoint> cellWithRole(const Generation& generation, EntityType::Role role)
{
    for (const MapObject& object : generation.objects()) {
        if (object.isEntity() && generation.legend().roleOf(object.type) == role)
            return object.cell();
    }
    return std::nullopt;
}

bool isFarthestRoom(const MapObject& object)
{
    const Property* flag = object.type == roomObjectType
                               ? findBy(object.properties, &Property::name, farthestRoomProperty)
                               : nullptr;
    return flag && flag->value.toBool();
}

} // namespace mapwright
