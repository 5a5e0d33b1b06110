#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"

#include <optional>

namespace mapwright {

/// The cells that the character covers. Its *position* is one of them. With a size
/// of 1, positions and cells are the same.
struct MAPWRIGHT_EXPORT Body {
    int width = 1;
    /// The x and y offset of the position from the top left cell. The default is the middle, which
    /// generators use. The checks use 0.
    int anchor = (width - 1) / 2;
    /// Only a character in side view is not square.
    int height = width;

    /// Returns the cells that the body covers at a position.
    QRect at(QPoint position) const
    {
        return {position - QPoint(anchor, anchor), QSize(width, height)};
    }

    /// Returns the positions at which the body covers any of `cells`.
    QRect positionsOver(const QRect& cells) const
    {
        return cells.adjusted(anchor + 1 - width, anchor + 1 - height, anchor, anchor);
    }

    /// Returns the nearest non-zero position at which the body covers `cell`, or nothing if there
    /// is none.
    std::optional<QPoint> standOn(QPoint cell, const Raster<quint8>& positions) const;
};

} // namespace mapwright
