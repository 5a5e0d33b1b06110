#pragma once

#include "core/generate/floor_plan.h"
#include <vector>

namespace mapwright {

/// Returns the positions of the cheapest passage from one of `sources` to the main floor, or none
/// if there is no such passage. It touches only one room or corridor, and that lies in `zone`
/// unless `zone` is -1. So it opens no way between two parts of the level.
std::vector<QPoint> findPassage(const Legend& legend, const Level& level, const FloorPlan& plan,
                                const QList<QPoint>& sources, int zone);

/// Returns the change that digs a passage, or bridges it. The patch lists its cells twice: first as
/// they were, beginning with the first position, and then as they become.
Patch digPassage(const Legend& legend, const FloorPlan& plan, const MapContent& base,
                 const std::vector<QPoint>& passage);

/// Returns the change from `base` to `after` in that form, for a passage from the position `first`.
Patch passagePatch(const MapContent& base, const MapContent& after, QPoint first);

/// Returns true for a result of digPassage() or passagePatch().
bool isPassage(const Patch& patch);

} // namespace mapwright
