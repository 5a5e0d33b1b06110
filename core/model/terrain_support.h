#pragma once

#include "core/model/level.h"

namespace mapwright {

/// Terrain, generators and the checks take a cell to have four sides and eight neighbours, which
/// holds on orthogonal and isometric levels.
MAPWRIGHT_EXPORT bool supportsTerrain(const Level& level);

/// A sentence that says why the level does not; empty if it does.
MAPWRIGHT_EXPORT QString noTerrainReason(const Level& level);

/// Throws that sentence as an Error.
MAPWRIGHT_EXPORT void requireTerrainSupport(const Level& level);

} // namespace mapwright
