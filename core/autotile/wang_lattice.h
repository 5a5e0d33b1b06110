#pragma once

#include "core/grid/steps.h"
#include "core/model/level.h"

namespace mapwright {

/// Arranges a level's cells in a square lattice, so that Wang sets work in the same way on
/// staggered and hexagonal levels. There, as in Tiled, a tile's top edge faces its upper right
/// neighbour.
///
/// A cell has a *place* in the lattice. The corners and edges between tiles are *points*, whose
/// coordinates are twice as fine as those of places.
class MAPWRIGHT_EXPORT WangLattice {
public:
    explicit WangLattice(const Level& level);

    QPoint placeOf(QPoint cell) const;
    QPoint cellAt(QPoint place) const;
    /// Returns a rectangle that has the places of all the cells.
    QRect placesOf(const QRect& cells) const;
    /// Returns the cell next to `cell`, in the direction of a position of a WangId.
    QPoint neighbour(QPoint cell, int position) const
    {
        return cellAt(placeOf(cell) + ringSteps[position]);
    }

    /// Returns the point at a position of the WangId of the tile on `place`.
    static QPoint pointOf(QPoint place, int position) { return 2 * place + ringSteps[position]; }
    /// Calls `visit(QPoint place, int position)` for the two or four tiles that meet at the point.
    template <typename Visit>
    static void forEachTileAt(QPoint point, const Visit& visit)
    {
        for (int position = 0; position < std::ssize(ringSteps); ++position) {
            if (const QPoint twice = point - ringSteps[position];
                ((twice.x() | twice.y()) & 1) == 0)
                visit(QPoint(twice.x() / 2, twice.y() / 2), position);
        }
    }

private:
    /// Swaps x and y if columns are staggered.
    QPoint asRows(QPoint point) const { return m_staggersColumns ? point.transposed() : point; }

    /// How far the odd rows are shifted, in half cells: 1 or -1, or 0 if the level is not
    /// staggered.
    int m_shift = 0;
    bool m_staggersColumns = false;
};

} // namespace mapwright
