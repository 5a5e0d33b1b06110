#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"

#include <QRegion>

/// Sets of cells for tools to work on.
namespace mapwright::shapes {

/// Returns the cells of a line from `from` to `to`. Consecutive cells share a side, so a painted
/// line of floor is walkable.
MAPWRIGHT_EXPORT QList<QPoint> line(QPoint from, QPoint to);

MAPWRIGHT_EXPORT QRegion ellipse(const QRect& box);

/// Returns the cells of `region` that touch the outside at a corner or a side. A wall on these
/// cells has no gaps.
MAPWRIGHT_EXPORT QRegion outline(const QRegion& region);

/// Returns a brush that is `size` cells wide and centred on the origin.
MAPWRIGHT_EXPORT QRegion brush(int size, bool isRound);

/// Returns all cells that `footprint` covers as it moves along line().
MAPWRIGHT_EXPORT QRegion stroke(const QRegion& footprint, QPoint from, QPoint to);

/// Returns the same as QRegion::contains(), but uses binary search. Qt tests every rectangle.
MAPWRIGHT_EXPORT bool covers(const QRegion& region, QPoint cell);

/// Returns the non-zero cells of `mask`.
MAPWRIGHT_EXPORT QRegion fromMask(const Raster<quint8>& mask);

/// Returns the cells of `mask` that are connected to `seed`. `mask` contains only 0 and 1.
MAPWRIGHT_EXPORT QRegion joinedTo(const Raster<quint8>& mask, QPoint seed);

/// Returns a mask with 1 where `cells` has the same value as at `sample`, and 0 elsewhere.
template <typename T>
Raster<quint8> sameAs(const Raster<T>& cells, QPoint sample)
{
    Raster<quint8> mask(cells.bounds());
    if (cells.contains(sample))
        std::ranges::transform(cells.values(), mask.values().begin(),
                               [wanted = cells[sample]](T value) { return value == wanted; });
    return mask;
}

} // namespace mapwright::shapes

namespace mapwright {

} // namespace mapwright
