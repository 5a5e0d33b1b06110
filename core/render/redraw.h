#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright {

/// For each layer of `after`, rectangles that cover every cell which it may draw otherwise than it
/// did in `before`. Layers that draw the same are left out. Visibility and opacity do not count.
MAPWRIGHT_EXPORT QHash<int, QList<QRect>> cellsToRedraw(const Legend& legend, const Level& before,
                                                        const Level& after);

} // namespace mapwright
