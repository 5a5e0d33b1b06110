#pragma once

#include "core/generate/generator.h"
#include "core/grid/flood.h"
#include "core/movement/body.h"

namespace mapwright {

/// Returns a mask of the generation's cells that is 1 for walkable cells.
MAPWRIGHT_EXPORT Raster<quint8> walkableMask(Generation& generation);

inline Body bodyOf(const Generation& generation)
{
    return {generation.movement().width};
}

/// Returns the cells that an object covers, clipped to the generation's bounds.
MAPWRIGHT_EXPORT QRect cellsOf(const Generation& generation, const MapObject& object);

/// Returns the cell of the first entity with that role, or nullopt if there is none.
MAPWRIGHT_EXPORT std::optional<QPoint> cellWithRole(const Generation& generation,
                                                    EntityType::Role role);

} // namespace mapwright
