#pragma once

#include "core/grid/raster.h"
#include "core/model/definitions.h"
#include "core/model/level.h"

namespace mapwright {

/// Returns what a terrain is to the character. One that needs an item is open, and TerrainNeeds
/// keeps out the players who lack it.
MAPWRIGHT_EXPORT SideKind passableKindOf(const Terrain& terrain);

/// Returns what each cell is in side view. A cell with nothing on it is air, and so is a tile that
/// neither blocks nor is named as a kind. Where kinds overlap, the order of priority is solid,
/// deadly, ladder, platform and water.
MAPWRIGHT_EXPORT Raster<SideKind> sideCellsOf(const Definitions& definitions, const Level& level);

/// Works like sideCellsOf(), but a cell that needs an item keeps its own kind, as it does in an
/// export.
MAPWRIGHT_EXPORT Raster<SideKind> sideCellsWithoutItems(const Definitions& definitions,
                                                        const Level& level);

} // namespace mapwright
