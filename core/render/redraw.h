#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// For each layer of `after`, rectangles that cover every pixel which it may draw otherwise than it
/// did in `before`. Layers that draw the same are left out; visibility and opacity do not count. A
/// layer whose offset or tint has changed gets one rectangle that holds every pixel. The project's
/// themes and `art` must suit both levels.
MAPWRIGHT_EXPORT QHash<int, QList<QRect>> pixelsToRedraw(const Project& project, TileArt& art,
                                                         const Level& before, const Level& after);

} // namespace mapwright
