#pragma once

#include "core/model/level.h"

namespace mapwright {

/// Makes `kept`, which may reach past the level, the whole level. All that is in it keeps its
/// place relative to the rest; cells and objects that fall outside are dropped.
MAPWRIGHT_EXPORT void resizeLevel(Level& level, const QRect& kept);

/// Whether resizeLevel() would drop paint, locks, or tiles or objects placed by hand.
MAPWRIGHT_EXPORT bool resizingLosesEdits(const Level& level, const QRect& kept);

/// Resizes from the top left corner for a new run of the recipe, which must never cost a hand
/// edit: throws Error instead.
MAPWRIGHT_EXPORT void resizeForReroll(Level& level, QSize size);

} // namespace mapwright
