#pragma once

#include "core/analysis/check.h"
#include "core/generate/base.h"

/// The repairs that the recipe runner makes automatically.
namespace mapwright {

/// Repairs `level`, a result of composeLevel(), within `area`. Stores the new base in `base` and
/// returns the number of fixes.
int repairWithin(const Definitions& definitions, Level level, const QRegion& area,
                 const StopToken& stop, MapContent& base);

/// Works like repairWithin(), but repairs only problems that are not in `before`. Returns true if
/// no new problem remains.
bool repairNewProblems(const Legend& legend, Level level, const Report& before, const QRegion& area,
                       const StopToken& stop, MapContent& base);

/// Adjusts the result of all stages to the current hand work, `now`, with minimal changes: moves
/// covered entities and restores the steps' promises. `recorded` is the hand work that the stages
/// were built around, oldest first. Returns the changes, excluding the locked content itself.
Patch adjustToHandWork(const Definitions& definitions, const Level& level, const HandWork& now,
                       const QList<HandWork>& recorded, const StopToken& stop, Base& base);

} // namespace mapwright
