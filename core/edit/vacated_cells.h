#pragma once

#include "core/model/level.h"

#include <QRegion>

namespace mapwright {

/// Closes the hole that a move of `cells` has left in generated terrain. `level` is `before` with
/// those cells erased.
///
/// If only paint was moved, the generated terrain under it shows again. Otherwise the cells get the
/// terrain that is commonest around them, by a retouch of the present seed. That terrain is paint
/// where the recipe began with an imported map, which would come back with another seed, and if
/// there are more than 256×256 cells to record. The hole stays in a level that is not generated.
void refillVacated(const Level& before, Level& level, const QRegion& cells);

} // namespace mapwright
