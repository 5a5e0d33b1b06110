#pragma once

#include "core/model/level.h"

namespace mapwright {

/// The edited copies of generated objects that a reroll has since removed. They stay in the level.
/// Locked ones are left out, being meant to stay. The pointers are into `level`.
MAPWRIGHT_EXPORT QList<const MapObject*> orphanedEdits(const Level& level);

/// Makes them objects placed by hand.
MAPWRIGHT_EXPORT void adoptOrphanedEdits(Level& level);
MAPWRIGHT_EXPORT void removeOrphanedEdits(Level& level);

} // namespace mapwright
