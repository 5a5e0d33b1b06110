#pragma once

#include "core/base/cancel.h"
#include "core/generate/base.h"
#include "core/model/definitions.h"

/// A seed repeats its recorded level, which knows nothing of an area that was locked later, under
/// another seed.
namespace mapwright {

/// Returns true if the locks hold an entity with a role that `base` lacks.
bool lacksLockedEntity(const Legend& legend, const HandWork& handWork, const MapContent& base);

/// Returns true if a locked cell that is not painted has other terrain in `base`.
bool lacksLockedTerrain(const HandWork& handWork, const MapContent& base);

/// `base` is `generated` with the locked content put over it. Removes the generated keys, levers
/// and doors that locked ones replace. Where the level cannot do without one, adds a notice.
void removeDoublesOfLocked(const Definitions& definitions, const Level& level,
                           const HandWork& handWork, const MapContent& generated,
                           const StopToken& stop, Base& base);

} // namespace mapwright
