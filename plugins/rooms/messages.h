#pragma once

#include "growth.h"

namespace mapwright::rooms {

/// Returns the caption of the frame after `attempt`.
QString describe(const Attempt& attempt, int roomCount, int wantedCount);

/// Warns if the finished dungeon has fewer rooms than `wantedCount`, or too few of some prefab.
void warnOfMissingRooms(Generation& generation, const Catalogue& catalogue, const Growth& growth,
                        int wantedCount);

} // namespace mapwright::rooms
