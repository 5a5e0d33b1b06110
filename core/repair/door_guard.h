#pragma once

#include "core/analysis/check.h"

#include <QRegion>

namespace mapwright {

/// Returns the walls that a repair must leave alone so that it rejoins what hand work has cut off
/// on the same side of the locked doors. `built` is the report from before that work, and `present`
/// the one after it. Both must have a board.
QRegion wallsGuardingDoors(const Report& built, const Report& present);

/// Returns the places for a door near `cell`, narrowest first: rows and columns of floor between
/// two walls that are not much wider than the character, and hold no entity.
QList<QRect> doorwaysNear(const NavGrid& navGrid, QPoint cell);

} // namespace mapwright
