#pragma once

#include "growth.h"

namespace mapwright::rooms {

/// Makes attempts until the layout is done, and reports progress between `from` and `to`.
void growToTheEnd(Generation& generation, Growth& growth, double from, double to);

/// Finds a schedule that places the required prefabs, by trial runs. Throws GenerationError if none
/// meets the placement rules.
Schedule findSchedule(Generation& generation, const Catalogue& catalogue);

} // namespace mapwright::rooms
