#pragma once

#include "core/generate/generator.h"
#include "core/grid/flood.h"
#include "core/movement/body.h"

namespace mapwright {

/// 1 where the generation's cells can be walked on.
MAPWRIGHT_EXPORT Raster<quint8> walkableMask(Generation& generation);

inline Body bodyOf(const Generation& generation)
{
    return {generation.movement().width};
}

/// The cells of the generation that an object covers.
MAPWRIGHT_EXPORT QRect cellsOf(const Generation& generation, const MapObject& object);

/// The cell of the first entity with that role.
MAPWRIGHT_EXPORT std::optional<QPoint> cellWithRole(const Generation& generation,
                                                    EntityType::Role role);

} // namespace mapwright
