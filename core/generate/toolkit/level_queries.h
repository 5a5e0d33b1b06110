#pragma once

#include "core/generate/generator.h"
#include "core/grid/flood.h"
#include "core/movement/body.h"
#include "core/movement/movement_model.h"

namespace mapwright {

/// Returns a mask of the generation's cells that is 1 for walkable cells with no blocking prop.
MAPWRIGHT_EXPORT Raster<quint8> walkableMask(Generation& generation);

/// Returns how wide a passage must be, whichever way it runs. In side view the character may be
/// taller than it is wide.
inline int passageWidth(const Movement& movement)
{
    return std::max(movement.width, movement.isSideView() ? movement.side.characterHeight : 1);
}

inline int passageWidth(const Generation& generation)
{
    return passageWidth(generation.movement());
}

/// Returns the model by which passages are laid out. In side view it has no gravity.
inline std::shared_ptr<const MovementModel> passageModelOf(Movement movement)
{
    movement.width = passageWidth(movement);
    return MovementModel::of(movement);
}

inline Body bodyOf(const Generation& generation)
{
    return {passageWidth(generation)};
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
