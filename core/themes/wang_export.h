#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns the tileset with a one-colour Wang set added for each terrain that the theme autotiles
/// from it. Variant weights become probabilities. This lets users continue the map with Tiled's
/// terrain brush. The tileset's existing sets and probabilities are not changed.
MAPWRIGHT_EXPORT Tileset withThemeWangSets(const Project& project, const Theme& theme,
                                           Tileset tileset);

} // namespace mapwright
