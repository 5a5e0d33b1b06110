#pragma once

#include "core/analysis/check.h"

#include <QRegion>

namespace mapwright {

/// Returns the walls that a repair must leave alone so that it rejoins what hand work has cut off
/// on the same side of the locked doors. `built` is the report from before that work, and `present`
/// the one after it. Both must have a board.
QRegion wallsGuardingDoors(const Report& built, const Report& present);

} // namespace mapwright
