#pragma once

#include "core/analysis/check.h"
#include "core/analysis/game_graph.h"
#include "core/movement/route_search.h"

namespace mapwright {

/// The walks that show a game's verdict, step by step.
struct GameRoutes {
    /// The cheapest route to an exit. If `pathLength` is unset, it is just some route to one.
    Route toExit;
    /// The minimum number of steps. Unset if the search for it gave up.
    std::optional<int> pathLength;
    /// The steps into each soft lock, by Problem::trap.
    QMap<int, std::shared_ptr<const Route>> replays;
};

/// Finds the routes of a game that reaches its exit. `graph` is called only if its graph is needed.
GameRoutes findRoutes(const NavWorld& world, StepCosts costs, bool hasSoftLocks,
                      const std::function<GameGraph()>& graph, const StopToken& stop);

/// Adds to a level's report what concerns it.
void showRoutes(Report& report, const GameRoutes& routes, int levelId);

} // namespace mapwright
