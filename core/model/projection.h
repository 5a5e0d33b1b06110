#pragma once

#include "core/model/object_pixels.h"

namespace mapwright {

/// The mapping from a level's cells and objects to pixels, for every orientation. The pixels are
/// Tiled's, translated so that the level's bounds start at (0, 0). Layer offsets are not included.
/// It is small and keeps no reference to the level. All functions accept cells outside the level.
class MAPWRIGHT_EXPORT Projection {
public:
    explicit Projection(const Level& level);

    QSize pixelSize() const { return m_pixelSize; }
    QRect pixelBounds() const { return {{}, m_pixelSize}; }
    /// Returns the position of Tiled's pixel (0, 0). Image layer offsets are relative to it.
    QPointF tiledOrigin() const { return m_tiledOrigin; }

    /// Returns true if objectsToPixels() also maps each cell's unit square onto its outline. This
    /// is the case for all levels except staggered and hexagonal ones.
    bool isAffine() const;

    /// Returns the cell's box. A tile's image is aligned with its bottom left corner.
    QRectF cellBox(QPoint cell) const;
    /// Returns the cell's outline, clockwise and not closed. The outlines of all cells tile the
    /// plane.
    QPolygonF cellOutline(QPoint cell) const;
    /// Returns the area of one cell's outline, in square pixels.
    double cellArea() const;
    /// Returns the cell whose outline contains `pixel`.
    QPoint cellAt(QPointF pixel) const;
    /// Returns a rectangle that includes every cell whose box or outline overlaps `pixels`.
    QRect cellsTouching(const QRectF& pixels) const;
    /// Returns the bounding rectangle of the boxes and outlines of `cells`.
    QRectF boundsOf(const QRect& cells) const;

    /// Calls `visit(QPoint)` for each of `cells`, from back to front.
    template <typename Visit>
    void forEachInDrawingOrder(const QRect& cells, const Visit& visit) const;

    /// Returns the transform from the coordinates of an object's `position` to pixels.
    QTransform objectsToPixels() const;
    /// Returns the transform from an object's own coordinates, as in localBounds(), to pixels. A
    /// shape is fully projected; sprites and text stay upright. `tileset` is the tileset of a
    /// sprite's tile, which defines the anchor, and may be null.
    QTransform transformOf(const MapObject& object, const Tileset* tileset = nullptr) const;
    /// Returns the pixel around which the object rotates.
    QPointF anchorOf(const MapObject& object, const Tileset* tileset = nullptr) const;
    /// Returns a tile object that is drawn exactly like `entity`. On an isometric level an entity
    /// stands in the middle of its cell, so the tile object has a different position.
    MapObject tileObjectFor(MapObject entity, TileRef tile, const Tileset* tileset) const;

    bool operator==(const Projection& other) const;

private:
    void layOutAffine(const Level& level);
    void layOutStaggered(const Level& level);
    /// Converts a point or a cell to the view in which rows are shifted, or back. All staggered
    /// levels are computed in that view.
    template <typename Point>
    Point asRows(Point point) const
    {
        return m_stagger.alongX ? point.transposed() : point;
    }
    bool isShifted(int row) const { return ((row & 1) == 0) == m_stagger.even; }
    double shiftOf(int row) const { return isShifted(row) ? m_rowBox.x() / 2.0 : 0; }

    Orientation m_orientation;
    RenderOrder m_renderOrder;
    Stagger m_stagger;
    ObjectSpace m_space;
    QSize m_pixelSize;
    QPointF m_tiledOrigin;
    /// The transform from Tiled's object pixels, relative to the level's corner.
    QTransform m_fromObjectPixels;

    // Affine levels only.
    QTransform m_fromCells;
    QTransform m_toCells;
    /// A cell's box, relative to the pixel that the cell's coordinates map to.
    QRectF m_box;

    // Staggered and hexagonal levels only, in the view of asRows().
    QPoint m_rowBox;
    /// The height of a cell's pointed top, which is how far a row overlaps the previous row.
    int m_tip = 0;
    int m_rowStep = 1;
};

template <typename Visit>
void Projection::forEachInDrawingOrder(const QRect& cells, const Visit& visit) const
{
    if (m_orientation == Orientation::Isometric) {
        for (int sum = cells.left() + cells.top(); sum <= cells.right() + cells.bottom(); ++sum) {
            const int last = std::min(cells.right(), sum - cells.top());
            for (int x = std::max(cells.left(), sum - cells.bottom()); x <= last; ++x)
                visit(QPoint(x, sum - x));
        }
    } else if (isAffine()) {
        using enum RenderOrder;
        const bool goesLeft = m_renderOrder == LeftDown || m_renderOrder == LeftUp;
        const bool goesUp = m_renderOrder == RightUp || m_renderOrder == LeftUp;
        forEachCell(cells, [&](QPoint cell) {
            visit(QPoint(goesLeft ? cells.left() + cells.right() - cell.x() : cell.x(),
                         goesUp ? cells.top() + cells.bottom() - cell.y() : cell.y()));
        });
    } else if (m_stagger.alongX) {
        // Each row appears as two rows on the screen: the unshifted columns, then the shifted ones.
        for (int half = 2 * cells.top(); half <= 2 * cells.bottom() + 1; ++half) {
            const bool skipsFirst = isShifted(cells.left()) != ((half & 1) != 0);
            for (int x = cells.left() + (skipsFirst ? 1 : 0); x <= cells.right(); x += 2)
                visit(QPoint(x, half >> 1));
        }
    } else {
        forEachCell(cells, visit);
    }
}

} // namespace mapwright
