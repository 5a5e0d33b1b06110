#pragma once

#include "core/formats/tiled/read/tileset_reader.h"

namespace mapwright::tiled {

/// Fills in the layers and the next free ids of `level`, whose grid is settled.
void readLayers(const Source& source, TileNumbers& numbers, Level& level);

Layer collisionShapesFrom(const Source& source, const Element& objectGroup);

} // namespace mapwright::tiled
