#pragma once

#include "core/movement/cell_search.h"
#include "core/movement/route.h"

namespace mapwright {

/// Searches over the positions and the inventory, outward from the start. They visit cells, so they
/// are much slower than the search over areas. They give up after limits::routeStates states.

/// Returns the cost of a step to each position, from the terrain under the character's middle.
/// Returns an empty raster if every step costs 1.
MAPWRIGHT_EXPORT Raster<quint8> stepCosts(const Legend& legend, const Level& level);

/// Returns the moves of the cheapest route to an exit. Without `costs`, this is the route with the
/// fewest steps. Returns nothing if there is none, or the search gave up.
MAPWRIGHT_EXPORT std::optional<QList<RouteMove>>
findRoute(const NavWorld& world, const StepCosts& costs = {}, const StopToken& stop = {});

/// Walks the moves from the start. Throws Error if one of them is not allowed.
MAPWRIGHT_EXPORT Route routeOf(const NavWorld& world, const QList<RouteMove>& moves,
                               const StepCosts& costs = {});

/// Returns the minimum number of steps from the start to each position of a part, collecting items
/// as needed. Unreachable positions have -1.
MAPWRIGHT_EXPORT Raster<int> walkingDistances(const NavWorld& world, int part,
                                              const StopToken& stop = {});

} // namespace mapwright
