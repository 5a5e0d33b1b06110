#pragma once

#include "core/movement/movement_model.h"
#include "core/movement/surface.h"

namespace mapwright {

/// The codes of a top-down surface, as traits of a NavGrid.
SurfaceCodes floorCodesFor(const MovementModel& model);

/// Adds to such a surface where the character fits, and where the floor is open to the void.
/// Returns true if it has void cells. Cells beyond the surface count as blocked.
bool completeTraits(Raster<quint8>& surface, const MovementModel& model);

} // namespace mapwright
