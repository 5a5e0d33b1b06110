#pragma once

#include "core/model/project.h"
#include <QMap>
#include <QRect>

namespace mapwright {

/// Where levels can lie in the world. All lengths are in the world's pixels.

/// Returns places for all levels, in rows and with gaps, so that none touches another.
MAPWRIGHT_EXPORT QMap<int, Place> proposedPlaces(const Project& project);

/// Returns the place nearest to `wanted` at which the level covers no other of that depth.
MAPWRIGHT_EXPORT Place freePlace(const Project& project, int levelId, Place wanted);

/// Returns the free place for a level that is dragged to `wanted`. Its edges snap to those of other
/// levels within `reach`. Otherwise its cells line up with those of the nearest level.
MAPWRIGHT_EXPORT Place snappedPlace(const Project& project, int levelId, Place wanted, int reach);

/// Returns a place near another level, or else near the origin, at which the level touches none.
MAPWRIGHT_EXPORT Place placeApart(const Project& project, int levelId, int nearLevelId);

/// Pushes aside the levels that this level has grown over since `before`, and any that those would
/// then cover.
void pushCoveredLevels(const Project& before, Project& project, int levelId);

/// Moves the levels that touched this level's right and bottom edges in `before` up to those edges
/// again, together with their own neighbours. Leaves them if that would part or cover others.
void closeGapsAround(const Project& before, Project& project, int levelId);

} // namespace mapwright
