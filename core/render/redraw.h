#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// Returns, for each layer of `after`, rectangles that cover every pixel that may differ from
/// `before`. Unchanged layers are omitted; visibility and opacity are ignored. A layer whose offset
/// or tint has changed gets one rectangle that covers everything. The project's themes and `art`
/// must be valid for both levels.
MAPWRIGHT_EXPORT QHash<int, QList<QRect>> pixelsToRedraw(const Project& project, TileArt& art,
                                                         const Level& before, const Level& after);

} // namespace mapwright
