#pragma once

#include "core/model/level.h"

namespace mapwright {

/// Crops or extends the level to `kept`, which may extend beyond the level. The content keeps its
/// relative positions. Cells and objects outside `kept` are dropped.
MAPWRIGHT_EXPORT void resizeLevel(Level& level, const QRect& kept);

/// Returns true if resizeLevel() would drop paint, locks, or hand-placed tiles or objects.
MAPWRIGHT_EXPORT bool resizingLosesEdits(const Level& level, const QRect& kept);

/// Resizes the level from its top left corner for a new run of the recipe. Throws Error if that
/// would lose a hand edit.
MAPWRIGHT_EXPORT void resizeForReroll(Level& level, QSize size);

} // namespace mapwright
