#pragma once

#include "core/analysis/check.h"

#include <QRegion>

namespace mapwright {

/// Returns the walls that a repair must not open, so that an area cut off by hand work is
/// reconnected on the same side of the locked doors. `built` is the report from before the hand
/// work, and `present` is the report after it. Both must have a navigation grid.
QRegion wallsGuardingDoors(const Report& built, const Report& present);

/// Returns the places for a door near `cell`, narrowest first. Each is a row or column of floor
/// between two walls that is not much wider than the character and contains no entity.
QList<QRect> doorwaysNear(const NavGrid& navGrid, QPoint cell);

} // namespace mapwright
