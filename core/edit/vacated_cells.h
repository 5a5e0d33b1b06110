#pragma once

#include "core/model/level.h"

#include <QRegion>

namespace mapwright {

/// Closes the hole that a move of `cells` has left in generated terrain. `level` is `before` with
/// those cells erased.
///
/// If only paint was moved, the generated terrain under it shows again. Otherwise the cells get the
/// terrain that is commonest around them, for the present seed only. The hole stays in a level that
/// is not generated, and if it has more than 256×256 cells, which the seed would have to record.
void refillVacated(const Level& before, Level& level, const QRegion& cells);

} // namespace mapwright
