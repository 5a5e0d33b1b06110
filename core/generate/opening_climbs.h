#pragma once

#include "core/generate/floor_plan.h"

namespace mapwright {

/// Returns `base` with the ladders and platforms that take the character from the level to an end
/// of a passage and back, in side view. `position` is that end, for the plan's body. The other end
/// is an entity on the same side of all gates, if possible the start, or else `other`.
MapContent withClimbsTo(const Legend& legend, const Movement& movement, const FloorPlan& plan,
                        MapContent base, QPoint position, std::optional<QPoint> other);

} // namespace mapwright
