#pragma once

#include "core/movement/blocking_rules.h"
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

/// Works like surfaceOf() for a part of a top-down level, but no object blocks.
Raster<quint8> surfaceUnderObjects(const Definitions& definitions, const Level& level,
                                   SurfaceCodes codes, const QRect& rect);

/// Makes the cells block that are within the surface.
void closeCells(Raster<quint8>& surface, const QRegion& cells);

/// Gives the cells of the level's ItemAreas the code, unless the level does not play there.
void addItemAreas(const Definitions& definitions, const Level& level, quint8 code,
                  Raster<quint8>& surface);

/// Returns 1 for each walkable cell, and 0 for the others.
inline Raster<quint8> walkableCells(const Definitions& definitions, const Level& level)
{
    return surfaceOf(definitions, level, {});
}

/// Works like Level::terrain(), but shifts each layer as Placement does.
MAPWRIGHT_EXPORT Raster<Cell> drawnTerrain(const Level& level, const QRect& rect);
/// Works like the overload above, but uses only `layers`, which are listed bottom first.
Raster<Cell> drawnTerrain(const Level& level, const QList<PlacedLayer>& layers, const QRect& rect);

/// The objects that block: props that do, and shapes by the BlockingRules.
class BlockingObjects {
public:
    BlockingObjects(const Definitions& definitions, const Level& level);

    /// Returns false if nothing on the layer blocks.
    bool mayBlockOn(const Layer& layer) const;
    /// Returns the cells that the object blocks if it is shown.
    QRegion cellsOf(const PlacedLayer& placed, const MapObject& object) const;

private:
    bool isObstacle(const MapObject& object) const;

    const Legend& m_legend;
    const Level& m_level;
    Placement m_placement;
    BlockingRules m_rules;
    QSet<QString> m_obstacles;
};

/// Calls `visit` with the cells of each of the BlockingObjects that is shown.
void forEachBlockingObject(const Definitions& definitions, const Level& level,
                           const std::function<void(const QRegion&)>& visit);

} // namespace mapwright
