#pragma once

#include "core/model/level.h"

namespace mapwright {

/// Returns true for orthogonal and isometric levels. Terrain, generators and the checks require
/// cells with four sides and eight neighbours.
MAPWRIGHT_EXPORT bool supportsTerrain(const Level& level);

/// Returns a sentence that explains why the level does not support terrain, or empty if it does.
MAPWRIGHT_EXPORT QString noTerrainReason(const Level& level);

/// Throws Error with noTerrainReason() if the level does not support terrain.
MAPWRIGHT_EXPORT void requireTerrainSupport(const Level& level);

} // namespace mapwright
