#pragma once

#include "core/analysis/check.h"
#include "core/movement/nav_grid.h"

namespace mapwright {

/// Returns the positions beside a door at which the character can stay, without those of other
/// doors for the same item. The report must have a reachability.
QList<QPoint> sidesOfDoor(const Report& report, const NavGrid::Entity& door, const QString& item);

} // namespace mapwright
