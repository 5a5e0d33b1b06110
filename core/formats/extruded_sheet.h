#pragma once

#include "core/model/tileset.h"

#include <QImage>

namespace mapwright {

/// Returns that part of the image with a border of `pixels` that repeats its edges.
MAPWRIGHT_EXPORT QImage extrudedTile(const QImage& image, const QRect& part, int pixels);

/// Returns a sheet in which each tile of the atlas has such a border, and gives the tileset the
/// size, the margin and the spacing of that sheet. Tiles keep their indexes, rows and columns.
/// `sheet` is TileArt::sheet(). Throws Error if the new sheet is too large.
MAPWRIGHT_EXPORT QImage extrudeSheet(Tileset& tileset, const QImage& sheet, int pixels);

} // namespace mapwright
