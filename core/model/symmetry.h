#pragma once

#include "core/model/tile_ref.h"

#include <QList>
#include <QPoint>

namespace mapwright {

/// The ways in which a pattern or a mask may be mirrored and turned, together with its tiles.
struct Symmetry {
    bool mirrorsX = false;
    bool mirrorsY = false;
    bool rotates = false;

    /// Returns the allowed combinations of TileRef::Flip. The first is 0, and mirror images come
    /// before turns.
    QList<quint32> flips() const
    {
        constexpr quint32 x = TileRef::Horizontal;
        constexpr quint32 y = TileRef::Vertical;
        constexpr quint32 diagonal = TileRef::Diagonal;
        if (rotates && (mirrorsX || mirrorsY))
            return {0, x, y, x | y, diagonal, diagonal | x, diagonal | y, diagonal | x | y};
        if (rotates)
            return {0, diagonal | x, x | y, diagonal | y};
        if (mirrorsX && mirrorsY)
            return {0, x, y, x | y};
        if (mirrorsX || mirrorsY)
            return {0, mirrorsX ? x : y};
        return {0};
    }

    bool operator==(const Symmetry&) const = default;
};

/// Returns an offset from a tile's centre after the tile has been flipped.
constexpr QPoint flipped(QPoint offset, quint32 flips)
{
    const QPoint turned = (flips & TileRef::Diagonal) != 0 ? offset.transposed() : offset;
    return {(flips & TileRef::Horizontal) != 0 ? -turned.x() : turned.x(),
            (flips & TileRef::Vertical) != 0 ? -turned.y() : turned.y()};
}

} // namespace mapwright
