#pragma once

#include "core/generate/generator.h"
#include "core/grid/flood.h"
#include "core/movement/body.h"

namespace mapwright {

/// Returns a mask of the generation's cells that is 1 for walkable cells with no blocking prop.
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

/// Returns true for an entity that the player must be able to reach, which is any but a prop.
inline bool needsReaching(const Legend& legend, const MapObject& object)
{
    const EntityType* type = legend.entityType(object.type);
    return object.isEntity() && !(type && type->isProp);
}

/// The property of a room that has its name among the level's rooms, and the one that has the names
/// of the rooms that it is connected to, with commas between them.
inline constexpr QLatin1StringView roomNodeProperty("node");
inline constexpr QLatin1StringView roomConnectionsProperty("connections");
/// The flag of a room that is to be the farthest from the start, and to hold the exit.
inline constexpr QLatin1StringView farthestRoomProperty("farthest");
MAPWRIGHT_EXPORT bool isFarthestRoom(const MapObject& object);

} // namespace mapwright
