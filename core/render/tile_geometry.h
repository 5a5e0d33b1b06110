#pragma once

#include "core/model/level.h"

#include <QMargins>

/// Functions that position the image of a single tile. A null tileset means an unknown one.
namespace mapwright {

/// Returns the size of a tile's image, or `cellSize` if there is no such tile.
QSize artSizeOf(const Tileset* tileset, int index, QSize cellSize);

/// Returns the size at which a tile is drawn on a tile layer, before any rotation.
QSize drawnSizeOf(const Tileset* tileset, int index, QSize cellSize);

/// What a tile's Diagonal and Rotated bits mean.
enum class Turns { Quarters, Sixths };
Turns turnsOn(const Level& level);

/// Returns the transform that fits a tile into `box`, with scaling, flips, rotation and offset. It
/// maps from the pixels of the tile's unflipped image, relative to the image's centre.
QTransform tilePlacement(const Tileset* tileset, quint32 flips, Turns turns, QSizeF artSize,
                         const QRectF& box);

inline QRectF centredRect(QSizeF size)
{
    return {QPointF(size.width(), size.height()) / -2, size};
}

/// Returns how far any tile of the tileset can extend beyond its cell's box on a tile layer.
QMargins overhangOf(const Tileset& tileset, const Level& level);

} // namespace mapwright
