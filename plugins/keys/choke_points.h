#pragma once

#include "core/grid/raster.h"

namespace mapwright::keys {

/// A cell between two walls that every way from the start to a goal leads through.
struct ChokePoint {
    QPoint cell;
    /// The cell before it, on the side of the start.
    QPoint front;
    /// How many cells can be reached without passing it.
    qint64 cellsBefore = 0;
};

/// A shortest way from the cell at distance 0 to `goal`, which must have been reached.
std::vector<QPoint> wayTo(QPoint goal, const Raster<int>& distances);

/// The chokes along a shortest way over the `open` cells, in its order and without its ends.
/// Any two of the `portals` count as neighbours.
std::vector<ChokePoint> chokesAlong(const std::vector<QPoint>& way, const Raster<quint8>& open,
                                    const std::vector<QPoint>& portals);

} // namespace mapwright::keys
