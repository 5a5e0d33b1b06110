#pragma once

#include "core/model/legend.h"

namespace mapwright {

/// Both functions give the new entry an unused key, character and colour. addTerrain() throws Error
/// if the legend is full. A terrain with a `ground` is a feature.
MAPWRIGHT_EXPORT TerrainId addTerrain(Legend& legend, const QString& name, TerrainId ground = 0);

MAPWRIGHT_EXPORT QString addEntityType(Legend& legend, const QString& name);

} // namespace mapwright
