#pragma once

#include "core/model/definitions.h"
#include "core/model/projection.h"

#include <QRegion>

namespace mapwright {

/// By how many pixels the cells that the checks work on are moved. They lie on the level's ground,
/// so that shifting that loses none of it: on its terrain, on an export's collision layer, or else
/// on its least shifted tile layer, in line with the first that blocks.
MAPWRIGHT_EXPORT QPointF gridOffsetOf(const Level& level);

/// On which cells a level's layers, tiles and objects count: those where Tiled draws them.
/// A `layerOffset` is that of a PlacedLayer, and counts as far as it differs from gridOffsetOf().
/// The value does not refer to the level.
class MAPWRIGHT_EXPORT Placement {
public:
    Placement(Definitions definitions, const Level& level);

    /// By how many cells a layer is moved. Exactly half a cell counts as the smaller move.
    QPoint shiftOf(QPointF layerOffset) const;
    /// Whether that is exact, so that the layer's cells are in line with those of the checks.
    bool isOnGrid(QPointF layerOffset) const;
    /// The shift of one tile of a layer, with its tileset's offset. A tile that is larger than a
    /// cell counts on one cell: of those under its image, the nearest to its own.
    QPoint shiftOf(QPointF layerOffset, TileRef tile) const;
    /// Every value that the above can have on that layer.
    QList<QPoint> tileShifts(QPointF layerOffset) const;

    /// The object's own class, which may be its template's, or else that of its tile.
    QString classOf(const MapObject& object) const;
    /// The cells of the level whose centres the object covers.
    QRegion cellsCoveredBy(const MapObject& object, QPointF layerOffset) const;
    /// Where an entity is: as above, but a small or thin one is on the cells under its middle.
    /// It is never empty, so it is outside the level if the object is.
    QRegion cellsOfEntity(const MapObject& object, QPointF layerOffset) const;
    /// Whether no part of the object is over the level's cells.
    bool isOutside(const MapObject& object, QPointF layerOffset) const;

private:
    QPointF displacementOf(TileRef tile) const;
    /// From the object's own coordinates to cells.
    QTransform toCells(const MapObject& object, QPointF layerOffset) const;
    bool standsUpright(const MapObject& object) const;
    QRegion drawnCellsOf(const MapObject& object, QPointF layerOffset) const;

    Definitions m_definitions;
    Projection m_projection;
    QRect m_bounds;
    QSize m_tileSize;
    bool m_isIsometric;
    QTransform m_pixelsToCells;
    QPointF m_gridOffset;
};

} // namespace mapwright
