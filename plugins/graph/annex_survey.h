#pragma once

#include "locked_areas.h"
#include "locked_floor.h"

namespace mapwright::graph {

/// Returns the annex that these cells form. `placed` has all its possible doors. The result has
/// those that keep the annex playable, and the ports of each Port::connection need one corridor.
LockedAreas::Annex surveyAnnex(Generation& generation, const LockedFloor& floor,
                               const std::vector<QPoint>& cells, const PlacedRoom& placed);

} // namespace mapwright::graph
