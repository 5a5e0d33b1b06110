#pragma once

#include "core/model/level.h"

#include <QMargins>

/// Where the image of a single tile goes. A null tileset stands for one that is unknown.
namespace mapwright {

/// The size of a tile's image, or `cellSize` if there is no such tile.
QSize artSizeOf(const Tileset* tileset, int index, QSize cellSize);

/// The size that a tile is drawn at on a tile layer, before any turn.
QSize drawnSizeOf(const Tileset* tileset, int index, QSize cellSize);

/// What a tile's Diagonal and Rotated bits mean.
enum class Turns { Quarters, Sixths };
Turns turnsOn(const Level& level);

/// From the pixels of a tile's unflipped image, counted from its centre, to its place when it is
/// fitted into `box`: scaled, flipped, turned and offset.
QTransform tilePlacement(const Tileset* tileset, quint32 flips, Turns turns, QSizeF artSize,
                         const QRectF& box);

inline QRectF centredRect(QSizeF size)
{
    return {QPointF(size.width(), size.height()) / -2, size};
}

/// How far any tile of the tileset can reach out of its cell's box on a tile layer of the level.
QMargins overhangOf(const Tileset& tileset, const Level& level);

} // namespace mapwright
