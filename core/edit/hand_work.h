#pragma once

#include "core/model/definitions.h"

/// The bridge between a level and the two things that a recipe works with: base and hand work.
namespace mapwright {

/// The level's base, with the entities before the shapes.
MAPWRIGHT_EXPORT MapContent baseOf(const Level& level);
/// Puts `content`, which has the level's size, under the level's paint.
MAPWRIGHT_EXPORT void setBase(Level& level, const MapContent& content);

/// Moves the layers of generated objects by whole cells until they lie on the terrain, which is
/// where the steps put their objects. Objects that were placed or moved by hand stay where they are
/// shown.
void alignBaseLayers(Level& level);

/// Deletions are no part of it: steps go on seeing what was deleted, so nothing takes its place.
MAPWRIGHT_EXPORT HandWork handWorkOf(const Definitions& definitions, const Level& level);

/// Returns a level that holds only `base` under `handWork`, with the rules of `level`.
Level composeLevel(const Level& level, const MapContent& base, const HandWork& handWork);

/// The keys of the types whose edited copies follow the recipe: starts, exits, keys and doors.
QSet<QString> followingTypes(const Legend& legend);

/// Whether `copy` is an edited copy that hands its fields to the entity of the next run. It does if
/// it is of one of `types`, and was neither moved nor locked.
bool followsRecipe(const Level& level, const MapObject& copy, const QSet<QString>& types);

/// Moves each copy that followsRecipe() onto its successor among the generated `objects` of a new
/// base. One without a successor stays where it is. Call it before that base is set.
void handOverEdits(Level& level, const QList<MapObject>& objects, const QSet<QString>& types);

/// Returns the painted rooms that are not locked: floor with walls around most of it. Shaping steps
/// do not see them, so they cut through whatever is generated there.
MAPWRIGHT_EXPORT QRegion unlockedRooms(const Legend& legend, const Level& level);
/// Returns a sentence that says where the first of them is, and why it needs a lock.
MAPWRIGHT_EXPORT QString describeUnlockedRooms(const QRegion& rooms);

/// Records what a repair did to the base of `before` as a retouch of `repaired`, so that it is made
/// again whenever the recipe runs with this seed.
MAPWRIGHT_EXPORT void recordRepair(const Level& before, Level& repaired);

} // namespace mapwright
