#pragma once

#include "core/model/project.h"

namespace mapwright {

/// The tileset with a Wang set of one colour for each terrain that the theme autotiles from it,
/// and with the weights of variants as probabilities, so that Tiled's terrain brush can go on where
/// Mapwright left off. The tileset's own sets and probabilities stay as they are.
MAPWRIGHT_EXPORT Tileset withThemeWangSets(const Project& project, const Theme& theme,
                                           Tileset tileset);

} // namespace mapwright
