#pragma once

#include "core/autotile/bit_plane.h"
#include "core/model/layer.h"

namespace mapwright {

/// The cells that have a terrain as their ground or feature, by its id. Null if there are none.
using TerrainPlanes = std::array<BitPlane, 256>;

/// Returns planes for `cells` and their margin, as far as the layer reaches.
TerrainPlanes terrainPlanesOf(const TerrainLayer& terrain, const QRect& cells);

} // namespace mapwright
