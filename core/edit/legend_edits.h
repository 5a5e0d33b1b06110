#pragma once

#include "core/model/legend.h"

namespace mapwright {

/// These give the newcomer a free key, character and colour. They throw Error when the legend is
/// full. A terrain is a feature if it is given a ground.
MAPWRIGHT_EXPORT TerrainId addTerrain(Legend& legend, const QString& name, TerrainId ground = 0);

MAPWRIGHT_EXPORT QString addEntityType(Legend& legend, const QString& name);

} // namespace mapwright
