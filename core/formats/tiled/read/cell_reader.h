#pragma once

#include "core/formats/tiled/read/tileset_reader.h"

namespace mapwright::tiled {

/// Throws Error if the sizes that the tile layers declare are past a limit. Nothing is decoded.
void requireLayersWithinLimits(const Element& map);

/// The blocks of an infinite map that hold tiles; empty if there are none.
QRect usedBlocks(const Element& map);

/// The tiles of a layer of `level`, which takes over the layer's encoding for its exports.
Grid<TileRef> tilesFrom(const Source& source, const Element& layer, TileNumbers& numbers,
                        Level& level);

} // namespace mapwright::tiled
