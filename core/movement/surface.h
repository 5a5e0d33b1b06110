#pragma once

#include "core/movement/placement.h"

namespace mapwright {

/// What surfaceOf() writes for a cell. One that blocks gets 0.
struct SurfaceCodes {
    quint8 floor = 1;
    /// No terrain and no tile.
    quint8 nothing = 0;
};

/// Terrain decides where there is some. A cell without is floor only if the level has a Blocking
/// and a tile layer has a tile there, or every tile layer blocks. The Blocking then closes cells of
/// either sort. Hidden layers count, and everything counts where it is drawn: see Placement.
MAPWRIGHT_EXPORT Raster<quint8> surfaceOf(const Definitions& definitions, const Level& level,
                                          SurfaceCodes codes);

/// 1 where a cell can be walked on, else 0.
inline Raster<quint8> walkableCells(const Definitions& definitions, const Level& level)
{
    return surfaceOf(definitions, level, {});
}

/// Like Level::terrain(), but with each layer where Placement puts it.
MAPWRIGHT_EXPORT Raster<Cell> drawnTerrain(const Level& level, const QRect& rect);
/// The same of only these layers, bottom first.
Raster<Cell> drawnTerrain(const Level& level, const QList<PlacedLayer>& layers, const QRect& rect);

/// Calls `visit` with the cells of each object that blocks: a shape or a tile on a blocking layer,
/// or a blocking tile anywhere. An entity never blocks.
void forEachBlockingObject(const Definitions& definitions, const Level& level,
                           const std::function<void(const QRegion&)>& visit);

/// The ids of the layers on which everything blocks, the members of such groups included.
QSet<int> blockingLayerIds(const Level& level);

} // namespace mapwright
