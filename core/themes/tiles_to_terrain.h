#pragma once

#include "core/model/project.h"

namespace mapwright {

struct WangSetUse {
    int tileset = 0;
    /// An index into that tileset's Wang sets.
    int set = 0;
    /// How many of the layer's tiles belong to it.
    qint64 tileCount = 0;
};

/// The Wang sets that the layer has tiles of, the most used first. None if it is no tile layer.
MAPWRIGHT_EXPORT QList<WangSetUse> wangSetsIn(const Project& project, const Level& level,
                                              int layerId);

struct TerrainFromTiles {
    /// The new terrain layer, which lies just below the tile layer.
    int layerId = 0;
    /// Tiles that the terrain now draws, and that have left the tile layer.
    qint64 converted = 0;
    /// Tiles that it would draw differently. They stay on the tile layer, as all others do.
    qint64 kept = 0;
    /// Cells without a tile of the set, where the terrain draws one all the same.
    qint64 added = 0;
};

/// Turns the layer's tiles of one Wang set into painted terrain, keeping each tile's variant. Each
/// colour becomes the ground of its name, which is added to the legend if need be, and the level
/// gets a theme of its own that draws them with the set. For a corner set the cells are the corners
/// of the tiles, so the new layer is offset by half a cell and the picture stays where it was.
/// Throws Error, and then leaves the project as it was.
MAPWRIGHT_EXPORT TerrainFromTiles turnTilesIntoTerrain(Project& project, int levelId, int layerId,
                                                       const WangSetUse& use);

} // namespace mapwright
