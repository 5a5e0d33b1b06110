#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"
#include "core/grid/steps.h"

namespace mapwright {

/// The distance of a cell to which there is no path.
inline constexpr int unreached = -1;

/// Searches breadth first from the cells of `front`, by `steps`. `enter(from, to)` is called for
/// each neighbour inside `bounds`, and must return true at most once for each cell.
template <typename Enter, typename Steps = decltype(sideSteps)>
void spread(const QRect& bounds, std::vector<QPoint> front, const Enter& enter,
            const Steps& steps = sideSteps)
{
    for (std::vector<QPoint> next; !front.empty(); front.swap(next), next.clear()) {
        for (const QPoint from : front) {
            for (const QPoint step : steps) {
                const QPoint to = from + step;
                if (to.x() >= bounds.left() && to.x() <= bounds.right() && to.y() >= bounds.top() &&
                    to.y() <= bounds.bottom() && enter(from, to))
                    next.push_back(to);
            }
        }
    }
}

/// Returns the minimum number of steps from any source to each cell, using four neighbours and only
/// the non-zero cells of `open`. For the level's own rules, use MovementModel::distancesFrom().
MAPWRIGHT_EXPORT Raster<int> fourWayDistances(const std::vector<QPoint>& sources,
                                              const Raster<quint8>& open);

} // namespace mapwright
