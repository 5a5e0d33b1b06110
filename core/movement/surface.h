#pragma once

#include "core/movement/placement.h"

namespace mapwright {

/// The values that surfaceOf() writes for cells. A blocking cell gets 0.
struct SurfaceCodes {
    quint8 floor = 1;
    /// The value for a cell with no terrain and no tile.
    quint8 nothing = 0;
    /// The value for a terrain that needs an item. If unset, it is floor only if it is walkable.
    std::optional<quint8> needsItem;
};

/// Returns the surface code of each cell. A cell with terrain uses the terrain's walkability. A
/// cell without terrain is floor only if Level::hasBlockingTiles(), and the cell has a tile or
/// empty cells are open. Unless the conventions say otherwise, they are open if every tile layer
/// blocks. BlockingRules can then block both kinds of cell. Hidden layers are included, and
/// everything applies to the cells where it is drawn: see Placement. In side view, each cell that
/// is neither solid nor deadly is floor.
MAPWRIGHT_EXPORT Raster<quint8> surfaceOf(const Definitions& definitions, const Level& level,
                                          SurfaceCodes codes);

/// Returns 1 for each walkable cell, and 0 for the others.
inline Raster<quint8> walkableCells(const Definitions& definitions, const Level& level)
{
    return surfaceOf(definitions, level, {});
}

/// Works like Level::terrain(), but shifts each layer as Placement does.
MAPWRIGHT_EXPORT Raster<Cell> drawnTerrain(const Level& level, const QRect& rect);
/// Works like the overload above, but uses only `layers`, which are listed bottom first.
Raster<Cell> drawnTerrain(const Level& level, const QList<PlacedLayer>& layers, const QRect& rect);

/// Calls `visit` with the cells of each prop that blocks, and of each shape that blocks by the
/// BlockingRules.
void forEachBlockingObject(const Definitions& definitions, const Level& level,
                           const std::function<void(const QRegion&)>& visit);

} // namespace mapwright
