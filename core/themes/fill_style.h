#pragma once

#include "core/model/project.h"
#include "core/themes/tiles_to_terrain.h"
#include <QRegion>

namespace mapwright {

/// Returns a style that draws in `area` with the map's own tiles, or nullopt if the level has
/// terrain or no tiles. It uses `preferredLayer` if that has tiles in most of the area.
MAPWRIGHT_EXPORT std::optional<FillStyle> guessFillStyle(const Project& project, const Level& level,
                                                         const QRegion& area, int preferredLayer);

/// Returns a style for the layer that uses this Wang set, or single tiles if `set` is null. The
/// floor is what the area has most of. The wall is what blocks there, or is named like a wall.
MAPWRIGHT_EXPORT FillStyle guessFillStyle(const Project& project, const Level& level,
                                          const QRegion& area, int layerId, const WangSetUse* set);

} // namespace mapwright
