#pragma once

#include "core/formats/tiled/read/tileset_reader.h"

namespace mapwright::tiled {

/// Reads the layers and the next free ids into `level`. The level's grid must already be set.
void readLayers(const Source& source, TileNumbers& numbers, Level& level);

Layer collisionShapesFrom(const Source& source, const Element& objectGroup);

} // namespace mapwright::tiled
