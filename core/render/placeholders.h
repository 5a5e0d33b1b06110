#pragma once

#include "core/base/export.h"
#include "core/model/tile_ref.h"

#include <QImage>

namespace mapwright {

class TileArt;
struct Tileset;

/// Pictures that stand in for missing art. They keep the level's layout readable.

/// Returns a flat picture with a magenta corner, whose colour is the same for equal tiles. It is
/// translucent if it is larger than a cell. `tileset` may be null.
QImage tilePlaceholder(const Tileset* tileset, TileRef tile, QSize size, QSize cellSize);
/// Returns a frame that hides nothing below it.
QImage imagePlaceholder(QSize size);

/// Returns true if the tileset's file or its sheet cannot be read.
bool isSheetMissing(TileArt& art, int tilesetId);
/// Returns true if every pixel is transparent.
MAPWRIGHT_EXPORT bool isBlank(const QImage& image);

} // namespace mapwright
