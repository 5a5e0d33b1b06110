#pragma once

#include "core/export.h"
#include "core/model/raster.h"

#include <optional>

namespace mapwright {

/// The square that the character covers. A *position* is the cell under its middle, or for an even
/// width the upper left of the four there. With a width of 1, positions and cells are the same.
struct MAPWRIGHT_EXPORT Body {
    int width = 1;

    /// The cells that it covers at a position.
    QRect at(QPoint position) const
    {
        const int back = (width - 1) / 2;
        return {position - QPoint(back, back), QSize(width, width)};
    }

    /// The positions at which it covers any of `cells`.
    QRect positionsOver(const QRect& cells) const
    {
        const int back = (width - 1) / 2;
        return cells.adjusted(-width / 2, -width / 2, back, back);
    }

    /// Returns 1 at each position where it covers only non-zero cells of `walkable`, which must
    /// hold only 0 and 1.
    Raster<quint8> positions(Raster<quint8> walkable) const;

    /// Returns the non-zero one of `positions` that covers `cell` and is nearest to it, if any.
    std::optional<QPoint> standOn(QPoint cell, const Raster<quint8>& positions) const;
};

} // namespace mapwright
