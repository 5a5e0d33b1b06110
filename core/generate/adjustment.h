#pragma once

#include "core/analysis/check.h"
#include "core/generate/base.h"

/// The repairs that the recipe runner makes by itself.
namespace mapwright {

/// Repairs `level`, a composeLevel(), within `area`. Puts its new base in `base`, and returns the
/// number of fixes.
int repairWithin(const Definitions& definitions, Level level, const QRegion& area,
                 const StopToken& stop, MapContent& base);

/// The same, for only the problems that `before` does not have. Returns whether none of them is
/// left.
bool repairNewProblems(const Legend& legend, Level level, const Report& before, const QRegion& area,
                       const StopToken& stop, MapContent& base);

/// Fits the result of all stages to the level's present hand work, `now`, with the smallest change:
/// covered entities move, and what the steps promised is restored. `recorded` is the hand work that
/// the stages were built around, oldest first. Returns what changed, apart from the locks' own
/// content.
Patch adjustToHandWork(const Definitions& definitions, const Level& level, const HandWork& now,
                       const QList<HandWork>& recorded, const StopToken& stop, Base& base);

} // namespace mapwright
