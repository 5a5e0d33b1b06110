#pragma once

#include "core/model/object_pixels.h"

namespace mapwright {

/// Where a level's cells and objects lie in its pixels, for every orientation. These are Tiled's
/// pixels, moved so that the level's bounds begin at (0, 0). Layer offsets come on top of them.
/// A small value that does not refer to the level. Cells outside the level are valid everywhere.
class MAPWRIGHT_EXPORT Projection {
public:
    explicit Projection(const Level& level);

    QSize pixelSize() const { return m_pixelSize; }
    QRect pixelBounds() const { return {{}, m_pixelSize}; }
    /// Where Tiled's pixel (0, 0) is. Image layers count their offset from it.
    QPointF tiledOrigin() const { return m_tiledOrigin; }

    /// Whether objectsToPixels() also maps each cell's unit square onto its outline. It does on
    /// all but staggered and hexagonal levels.
    bool isAffine() const;

    /// A tile's image stands on the bottom left corner of this.
    QRectF cellBox(QPoint cell) const;
    /// Clockwise and not closed. The outlines of all cells tile the plane.
    QPolygonF cellOutline(QPoint cell) const;
    /// Of each outline, in square pixels.
    double cellArea() const;
    /// The cell whose outline holds `pixel`.
    QPoint cellAt(QPointF pixel) const;
    /// Includes every cell whose box or outline overlaps `pixels`.
    QRect cellsTouching(const QRectF& pixels) const;
    /// Covers the boxes and outlines of `cells`.
    QRectF boundsOf(const QRect& cells) const;

    /// Calls `visit(QPoint)` for each of `cells`, those at the back first.
    template <typename Visit>
    void forEachInDrawingOrder(const QRect& cells, const Visit& visit) const;

    /// From the coordinates of an object's `position` to pixels.
    QTransform objectsToPixels() const;
    /// From an object's own coordinates, those of its localBounds(), to pixels. A shape is
    /// projected whole; sprites and text stay upright. `tileset` is that of a sprite's tile, which
    /// says where its anchor is, and may be null.
    QTransform transformOf(const MapObject& object, const Tileset* tileset = nullptr) const;
    /// The pixel about which the object turns.
    QPointF anchorOf(const MapObject& object, const Tileset* tileset = nullptr) const;
    /// The tile object that is drawn as `entity` is. On an isometric level an entity stands in the
    /// middle of its cell, which gives the tile object another position.
    MapObject tileObjectFor(MapObject entity, TileRef tile, const Tileset* tileset) const;

    bool operator==(const Projection& other) const;

private:
    void layOutAffine(const Level& level);
    void layOutStaggered(const Level& level);
    /// Staggered levels are worked out as if their rows were shifted. This turns a point or a cell
    /// into that view, and back.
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
    /// From Tiled's object pixels, counted from the level's corner.
    QTransform m_fromObjectPixels;

    // Affine levels only.
    QTransform m_fromCells;
    QTransform m_toCells;
    /// Relative to the pixel of the cell's own coordinates.
    QRectF m_box;

    // Staggered and hexagonal levels only, in the view of asRows().
    QPoint m_rowBox;
    /// The height of a cell's pointed top, by which a row reaches into the one before it.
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
        // Each row is two on the screen: its unshifted columns, then the shifted ones.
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
