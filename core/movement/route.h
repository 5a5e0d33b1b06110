#pragma once

#include "core/base/cancel.h"
#include "core/movement/nav_grid.h"

/// Searches over (position, keys held), outward from the start. They visit cells, so they cost
/// far more than Reachability does.
namespace mapwright {

struct Route {
    /// From the start to an exit. A step onto a teleporter adds two: where it led, and the landing.
    QList<QPoint> positions;
    /// The indexes in `positions` of those landings.
    QList<qsizetype> landings;
    /// The indexes in `positions` at which the character gains a key.
    QList<qsizetype> pickups;
    int steps = 0;
    qint64 cost = 0;
};

/// What a step to each position costs, by the terrain under the middle of the character.
/// Empty if the level's rules make every step cost 1.
MAPWRIGHT_EXPORT Raster<quint8> stepCosts(const Legend& legend, const Level& level);

/// The cheapest way to an exit, which with no `costs` has the fewest steps. Empty if there is none.
MAPWRIGHT_EXPORT Route findRoute(const NavGrid& navGrid, const Raster<quint8>& costs = {},
                                 const StopToken& stop = {});

/// The fewest steps from the start to each position, keys fetched as needed, or -1.
MAPWRIGHT_EXPORT Raster<int> walkingDistances(const NavGrid& navGrid, const StopToken& stop = {});

} // namespace mapwright
