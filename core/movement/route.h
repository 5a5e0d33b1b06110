#pragma once

#include "core/base/cancel.h"
#include "core/movement/nav_grid.h"

/// Searches over (position, keys held), outward from the start. They visit cells, so they are much
/// slower than Reachability.
namespace mapwright {

struct Route {
    /// The path from the start to an exit. A step onto a teleporter adds two positions: the one
    /// stepped on and the landing.
    QList<QPoint> positions;
    /// The indexes in `positions` of the teleporter landings.
    QList<qsizetype> landings;
    /// The indexes in `positions` at which the character gains a key.
    QList<qsizetype> pickups;
    int steps = 0;
    qint64 cost = 0;
};

/// Returns the cost of a step to each position, from the terrain under the character's middle.
/// Returns an empty raster if every step costs 1.
MAPWRIGHT_EXPORT Raster<quint8> stepCosts(const Legend& legend, const Level& level);

/// Returns the cheapest route to an exit, or an empty route if there is none. Without `costs`, this
/// is the route with the fewest steps.
MAPWRIGHT_EXPORT Route findRoute(const NavGrid& navGrid, const Raster<quint8>& costs = {},
                                 const StopToken& stop = {});

/// Returns the minimum number of steps from the start to each position, collecting keys as needed.
/// Unreachable positions have -1.
MAPWRIGHT_EXPORT Raster<int> walkingDistances(const NavGrid& navGrid, const StopToken& stop = {});

} // namespace mapwright
