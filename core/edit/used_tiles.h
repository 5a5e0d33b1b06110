#pragma once

#include "core/model/level.h"

namespace mapwright {

/// Returns the tiles on the level's tile layers, without flips, sorted by tileset and index.
MAPWRIGHT_EXPORT QList<TileRef> tilesUsedIn(const Level& level);

} // namespace mapwright
