#pragma once

#include "core/generate/generator.h"

namespace mapwright::rooms {

/// Digs corridors from the open edges of locked areas to the drawn rooms, and puts walls around
/// those edges. No corridor ends at or crosses one of `obstacles`. Returns the number of corridors.
int joinLockedDoors(Generation& generation, const QList<QRect>& obstacles);

} // namespace mapwright::rooms
