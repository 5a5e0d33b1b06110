#pragma once

#include "core/formats/tiled/read/tileset_reader.h"

namespace mapwright::tiled {

/// Throws Error if the declared sizes of the tile layers exceed a limit. Decodes no tile data.
void requireLayersWithinLimits(const Element& map);

/// Returns the bounds of the blocks of an infinite map that contain tiles, or an empty rectangle.
QRect usedBlocks(const Element& map);

/// Returns the tiles of a layer of `level`, and sets the level's export encoding to the layer's.
Grid<TileRef> tilesFrom(const Source& source, const Element& layer, TileNumbers& numbers,
                        Level& level);

} // namespace mapwright::tiled
