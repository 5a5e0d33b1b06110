#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"

#include <QRegion>

/// Sets of cells for tools to work on.
namespace mapwright::shapes {

/// The cells from one to the other, each sharing a side with the last: a painted line of floor can
/// be walked along.
MAPWRIGHT_EXPORT QList<QPoint> line(QPoint from, QPoint to);

MAPWRIGHT_EXPORT QRegion ellipse(const QRect& box);

/// The cells of `region` that touch its outside, at a corner or a side. As a wall it has no gap.
MAPWRIGHT_EXPORT QRegion outline(const QRegion& region);

/// A brush `size` cells across, about the origin.
MAPWRIGHT_EXPORT QRegion brush(int size, bool isRound);

/// All that `footprint` covers on its way along line().
MAPWRIGHT_EXPORT QRegion stroke(const QRegion& footprint, QPoint from, QPoint to);

/// QRegion::contains() by binary search. Qt's own goes through every rectangle.
MAPWRIGHT_EXPORT bool covers(const QRegion& region, QPoint cell);

/// The cells of `mask` that are not 0.
MAPWRIGHT_EXPORT QRegion fromMask(const Raster<quint8>& mask);

/// The cells of `mask`, which holds 0 or 1, that are joined to `seed`.
MAPWRIGHT_EXPORT QRegion joinedTo(const Raster<quint8>& mask, QPoint seed);

/// 1 where `cells` has the value that it has at `sample`, else 0.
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
