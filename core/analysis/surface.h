#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright {

/// What surfaceOf() writes for a cell. One that blocks gets 0.
struct SurfaceCodes {
    quint8 floor = 1;
    /// No terrain and no tile.
    quint8 nothing = 0;
};

/// Terrain decides where there is some. A cell without is floor only if the level has a Blocking
/// and a tile layer has a tile there, or every tile layer blocks. The Blocking then closes cells of
/// either sort. Hidden layers count.
MAPWRIGHT_EXPORT Raster<quint8> surfaceOf(const Legend& legend, const Level& level,
                                          SurfaceCodes codes);

/// 1 where a cell can be walked on, else 0.
inline Raster<quint8> walkableCells(const Legend& legend, const Level& level)
{
    return surfaceOf(legend, level, {});
}

/// The ids of the layers on which every tile blocks, the members of such groups included.
QSet<int> blockingLayerIds(const Level& level);
bool hasTerrainLayer(const Level& level);

/// `bit` at the top left cell of each square of `side` cells that all have it, else 0.
Raster<quint8> squaresWithin(const Raster<quint8>& cells, quint8 bit, int side);
/// The reverse: 1 on all cells of the squares whose top left cells are not 0.
Raster<quint8> cellsOfSquares(Raster<quint8> corners, int side);

} // namespace mapwright
