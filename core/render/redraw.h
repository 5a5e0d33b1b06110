#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// For each layer of `after`, rectangles that cover every cell which it may draw otherwise than it
/// did in `before`. Layers that draw the same are left out. Visibility and opacity do not count.
MAPWRIGHT_EXPORT QHash<int, QList<QRect>> cellsToRedraw(const Legend& legend, const Level& before,
                                                        const Level& after);

/// The same in the level's pixels, for any orientation: it covers tiles that reach out of their
/// cells, and sprites as they are drawn. A layer whose offset or tint has changed gets one
/// rectangle that holds every pixel. The project's themes and `art` must suit both levels.
MAPWRIGHT_EXPORT QHash<int, QList<QRect>> pixelsToRedraw(const Project& project, TileArt& art,
                                                         const Level& before, const Level& after);

} // namespace mapwright
