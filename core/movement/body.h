#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"

#include <optional>

namespace mapwright {

/// The square that the character covers. Its *position* is one cell of that square. With a width
/// of 1, positions and cells are the same.
struct MAPWRIGHT_EXPORT Body {
    int width = 1;
    /// How many cells the position lies right of and below the top left cell. The default is the
    /// middle, as generators use it. The checks use 0.
    int anchor = (width - 1) / 2;

    /// Returns the cells that it covers at a position.
    QRect at(QPoint position) const
    {
        return {position - QPoint(anchor, anchor), QSize(width, width)};
    }

    /// Returns the positions at which it covers any of `cells`.
    QRect positionsOver(const QRect& cells) const
    {
        const int rest = width - 1 - anchor;
        return cells.adjusted(-rest, -rest, anchor, anchor);
    }

    /// Returns the non-zero one of `positions` that covers `cell` and is nearest to it, if any.
    std::optional<QPoint> standOn(QPoint cell, const Raster<quint8>& positions) const;
};

} // namespace mapwright
