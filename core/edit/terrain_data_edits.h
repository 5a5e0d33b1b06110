#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Keeps the layer of terrain data of an opened export true to its tiles. Where an edit has changed
/// a cell's tiles, the cell gets the terrain that those tiles show elsewhere in the map, or none if
/// the map does not tell.
MAPWRIGHT_EXPORT void keepTerrainDataInStep(const Project& before, Project& after);

} // namespace mapwright
