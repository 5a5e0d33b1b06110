#pragma once

#include "core/grid/raster.h"
#include "core/model/definitions.h"
#include "core/model/level.h"

namespace mapwright {

/// Returns what a terrain is to the character. One that needs an item is open, and TerrainNeeds
/// keeps out the players who lack it.
MAPWRIGHT_EXPORT SideKind passableKindOf(const Terrain& terrain);

/// Returns what each cell is in side view. A cell with nothing on it is air.
MAPWRIGHT_EXPORT Raster<SideKind> sideCellsOf(const Definitions& definitions, const Level& level);

} // namespace mapwright
