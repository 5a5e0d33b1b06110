#pragma once

#include "core/grid/raster.h"

namespace mapwright::keys {

/// A cell between two walls that is on every path from the start to a goal.
struct ChokePoint {
    QPoint cell;
    /// The previous cell of the path, on the side of the start.
    QPoint front;
    /// The number of cells that can be reached without passing the choke point.
    qint64 cellsBefore = 0;
};

/// Returns a shortest path from the cell at distance 0 to `goal`, which must be reachable.
std::vector<QPoint> pathTo(QPoint goal, const Raster<int>& distances);

/// Returns the choke points along a shortest path over the `open` cells, in path order and
/// excluding its ends. Any two of the `portals` count as neighbours.
std::vector<ChokePoint> chokePointsAlong(const std::vector<QPoint>& path,
                                         const Raster<quint8>& open,
                                         const std::vector<QPoint>& portals);

} // namespace mapwright::keys
