#pragma once

#include "core/model/definitions.h"
#include "core/model/entity_keys.h"
#include "core/model/projection.h"

#include <QRegion>

namespace mapwright {

/// Returns the pixel offset of the grid that the checks use. The grid follows the level's ground,
/// so no cells are lost if the ground is shifted. The ground is the terrain, or the layer that the
/// recipe draws on, or else an exported collision layer, or else the least shifted tile layer,
/// aligned with the first blocking layer.
MAPWRIGHT_EXPORT QPointF gridOffsetOf(const Level& level);

/// The mapping from a level's layers, tiles and objects to the cells where Tiled draws them. A
/// `layerOffset` is the offset of a PlacedLayer. Only its difference from gridOffsetOf() matters. A
/// Placement keeps no reference to the level.
class MAPWRIGHT_EXPORT Placement {
public:
    Placement(Definitions definitions, const Level& level);

    /// Returns a layer's shift in whole cells. Exactly half a cell is rounded towards zero.
    QPoint shiftOf(QPointF layerOffset) const;
    /// Returns true if shiftOf() is exact, so the layer is aligned with the grid of the checks.
    bool isOnGrid(QPointF layerOffset) const;
    /// Returns the shift of one tile of a layer, including its tileset's offset. A tile larger than
    /// a cell counts as one cell: the cell under its image that is nearest to its own cell.
    QPoint shiftOf(QPointF layerOffset, TileRef tile) const;
    /// Returns every value that shiftOf(layerOffset, tile) can have on that layer.
    QList<QPoint> tileShifts(QPointF layerOffset) const;

    /// Returns the object's class, which may come from its template, or else the class of its tile.
    QString classOf(const MapObject& object) const;
    /// Returns the key of the entity type that the conventions give the object, or else classOf().
    /// Only an entity is a prop.
    QString entityKeyOf(const MapObject& object) const;
    /// Returns the cells of the level whose centres the object covers.
    QRegion cellsCoveredBy(const MapObject& object, QPointF layerOffset) const;
    /// Returns cellsCoveredBy(), or for a small or thin entity the cells under its middle. The
    /// result is never empty, so it is outside the level if the object is.
    QRegion cellsOfEntity(const MapObject& object, QPointF layerOffset) const;
    /// Returns true if no part of the object is over the level's cells.
    bool isOutside(const MapObject& object, QPointF layerOffset) const;

private:
    QPointF displacementOf(TileRef tile) const;
    /// Returns the transform from the object's own coordinates to cells.
    QTransform toCells(const MapObject& object, QPointF layerOffset) const;
    bool standsUpright(const MapObject& object) const;
    QRegion drawnCellsOf(const MapObject& object, QPointF layerOffset) const;

    Definitions m_definitions;
    Conventions m_conventions;
    Projection m_projection;
    QRect m_bounds;
    QSize m_tileSize;
    bool m_isIsometric;
    QTransform m_pixelsToCells;
    QPointF m_gridOffset;
};

} // namespace mapwright
