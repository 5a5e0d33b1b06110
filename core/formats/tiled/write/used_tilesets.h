#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// Indexed by tileset id: the maximum tile index that a level uses, plus one.
using UsedIndexes = std::array<int, TileRef::lastTilesetId + 1>;

/// `level` must be baked.
UsedIndexes usedIndexesIn(const Level& level);

/// Returns the tilesets that the baked level lists, followed by the others that it uses, in id
/// order, and then by `added`, which the art does not have. Throws Error if the level uses a tile
/// that does not exist.
QList<Tileset> tilesetsOf(const Level& level, const TileArt& art, const QList<Tileset>& added = {});

} // namespace mapwright
