#pragma once

#include "core/model/definitions.h"

/// Conversions between a level and the two inputs of a recipe: base and hand work.
namespace mapwright {

/// Returns the level's base, with the sprites before the shapes.
MAPWRIGHT_EXPORT MapContent baseOf(const Level& level);
/// Replaces the level's base and keeps its paint. `content` must have the level's size.
MAPWRIGHT_EXPORT void setBase(Level& level, const MapContent& content);
void setBaseObjects(Level& level, const QList<MapObject>& objects);

/// Shifts the layers of generated objects by whole cells to align them with the terrain, because
/// the steps use terrain coordinates. Objects that were placed or moved by hand keep their visible
/// position.
void alignBaseLayers(Level& level);

/// Returns the level's hand work. Deleted objects are not removed from what the steps see, so the
/// steps do not replace them.
MAPWRIGHT_EXPORT HandWork handWorkOf(const Definitions& definitions, const Level& level);

/// Returns a level that contains only `base` under `handWork`, with the rules of `level`.
Level composeLevel(const Level& level, const MapContent& base, const HandWork& handWork);

/// Returns the keys of the types whose edited copies follow the recipe: starts, exits, keys and
/// doors.
QSet<QString> followingTypes(const Legend& legend);

/// Returns true if `copy` is an edited copy that passes its fields to the entity of the next run.
/// For that, its type must be in `types`, and it must be neither moved nor locked.
bool followsRecipe(const Level& level, const MapObject& copy, const QSet<QString>& types);

/// Moves each copy for which followsRecipe() is true onto its successor among the generated
/// `objects` of a new base. A copy without a successor is not moved. Call this before setBase().
void transferEdits(Level& level, const QList<MapObject>& objects, const QSet<QString>& types);

/// Returns the painted rooms that are not locked. A room is floor that is mostly surrounded by
/// walls. Shaping steps do not see these rooms, so the rooms cut through the generated layout.
MAPWRIGHT_EXPORT QRegion unlockedRooms(const Legend& legend, const Level& level);
/// Returns a message that says where the first room is and why it needs a lock.
MAPWRIGHT_EXPORT QString describeUnlockedRooms(const QRegion& rooms);

/// Records the changes that a repair made to the base of `before` as a retouch of `repaired`. The
/// repair is then applied again whenever the recipe runs with this seed.
MAPWRIGHT_EXPORT void recordRepair(const Level& before, Level& repaired);

} // namespace mapwright
