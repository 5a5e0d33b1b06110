#pragma once

#include "core/generate/generator.h"

namespace mapwright::rooms {

/// Leads corridors from the open edges of locked areas to the rooms that have been drawn, and walls
/// those edges in. Returns how many corridors it dug.
int joinLockedDoors(Generation& generation);

} // namespace mapwright::rooms
