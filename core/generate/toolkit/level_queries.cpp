#include "core/generate/toolkit/level_queries.h"

namespace mapwright {

Raster<quint8> walkableMask(Generation& generation)
{
    const auto isWalkable = generation.legend().walkableTable();
    Raster<quint8> mask(generation.cells().bounds());
    std::ranges::transform(generation.cells().values(), mask.values().begin(),
                           [&](Cell cell) { return isWalkable[cell.top()]; });
    return mask;
}

QRect cellsOf(const Generation& generation, const MapObject& object)
{
    return (object.bounds().toAlignedRect() | QRect(object.cell(), object.cell())) &
           generation.fixed().bounds();
}

std::optional<QPoint> cellWithRole(const Generation& generation, EntityType::Role role)
{
    for (const MapObject& object : generation.objects()) {
        if (object.isEntity() && generation.legend().roleOf(object.type) == role)
            return object.cell();
    }
    return std::nullopt;
}

} // namespace mapwright
