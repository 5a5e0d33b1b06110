#pragma once

#include "core/model/project.h"

namespace mapwright {

struct WangSetUse {
    int tileset = 0;
    /// An index into the tileset's Wang sets.
    int set = 0;
    /// The number of the layer's tiles that belong to the set.
    qint64 tileCount = 0;
};

/// Returns the Wang sets that the layer's tiles belong to, the most used first. Returns an empty
/// list if the layer is not a tile layer.
MAPWRIGHT_EXPORT QList<WangSetUse> wangSetsIn(const Project& project, const Level& level,
                                              int layerId);

struct TerrainFromTiles {
    /// The new terrain layer, which is directly below the tile layer.
    int layerId = 0;
    /// Tiles that the terrain now draws, and that were removed from the tile layer.
    qint64 converted = 0;
    /// Tiles that the terrain would draw differently. They stay on the tile layer, like tiles that
    /// are not in the set.
    qint64 kept = 0;
    /// Cells that had no tile of the set, but where the terrain draws one.
    qint64 added = 0;
};

/// Converts the layer's tiles of one Wang set to painted terrain, keeping each tile's variant. Each
/// colour becomes the ground with the same name, which is added to the legend if necessary. The
/// level gets an editable theme that draws these grounds with the set. For a corner set the cells
/// are the corners of the tiles, so the new layer is offset by half a cell and the picture does not
/// move. On failure, throws Error and leaves the project unchanged.
MAPWRIGHT_EXPORT TerrainFromTiles turnTilesIntoTerrain(Project& project, int levelId, int layerId,
                                                       const WangSetUse& use);

} // namespace mapwright
