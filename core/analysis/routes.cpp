#include "core/analysis/routes.h"

#include "core/analysis/proof.h"
#include "core/movement/leap_search.h"

namespace mapwright {

namespace {

/// Returns the steps of a walk along edges. Between two edges the player stays within one area.
QList<RouteMove> movesAlong(const NavWorld& world, const GameGraph& graph,
                            const std::vector<int>& edges, bool endsOnExit, const StopToken& stop)
{
    const StepCosts noCosts;
    CellSearch search(world, noCosts, stop);
    Spot spot = world.start.value();
    Inventory inventory = world.inventoryAt(spot);
    QList<RouteMove> moves;
    const auto goTo = [&](const std::function<bool(const Spot&)>& isTarget) {
        const auto changesNothing = [&](const Spot&, QPoint, const NavWorld::Move& move, qint64) {
            return world.logic->after(inventory, move.touches) == inventory;
        };
        const auto visit = [&](const Spot& at, qint64) {
            spot = at;
            return !isTarget(at);
        };
        if (world.hasSideView()) {
            LeapSearch leaps(world, noCosts, stop);
            leaps.runWith(Spot(spot), inventory, visit);
            moves += leaps.moves();
        } else {
            search.run(spot, true, changesNothing, visit);
            moves += search.movesTo(spot);
        }
    };
    for (const int index : edges) {
        const AreaEdge& edge = graph.edges[index];
        if (edge.step.isNull())
            continue;
        goTo([&](const Spot& at) { return at == edge.origin; });
        moves.append(edge.step);
        if (const std::optional<NavWorld::Move> move = world.step(spot, edge.step)) {
            inventory = world.logic->after(inventory, move->touches).value_or(inventory);
            spot = move->to;
        }
    }
    if (endsOnExit)
        goTo([&](const Spot& at) { return world.isGoal(at); });
    return moves;
}

} // namespace

GameRoutes findRoutes(const NavWorld& world, StepCosts costs, bool hasSoftLocks,
                      const std::function<GameGraph()>& graph, const StopToken& stop)
{
    if (std::ranges::all_of(costs,
                            [](const Raster<quint8>& each) { return each.values().empty(); }))
        costs.clear();
    GameRoutes routes;
    const std::optional<QList<RouteMove>> cheapest = findRoute(world, costs, stop);
    if (cheapest) {
        routes.toExit = routeOf(world, *cheapest, costs);
        if (const std::optional<QList<RouteMove>> shortest =
                costs.empty() ? cheapest : findRoute(world, {}, stop))
            routes.pathLength = lengthOf(*shortest);
    }
    if (cheapest && !hasSoftLocks)
        return routes;

    const Proof proof = proveWithWalks(graph(), stop);
    if (!cheapest)
        routes.toExit =
            routeOf(world, movesAlong(world, proof.graph, proof.walkToExit, true, stop), costs);
    for (const auto& [trap, edges] : proof.fatalWalks.asKeyValueRange())
        routes.replays.insert(
            trap, std::make_shared<const Route>(
                      routeOf(world, movesAlong(world, proof.graph, edges, false, stop))));
    return routes;
}

void showRoutes(Report& report, const GameRoutes& routes, int levelId)
{
    const Route& route = routes.toExit;
    report.isRouted = true;
    report.pathLength = routes.pathLength;
    report.pathCost = routes.pathLength ? std::optional(route.cost) : std::nullopt;
    report.moves = route.moves;
    report.route.clear();
    report.landings.clear();
    report.pickups.clear();
    report.entries.clear();
    for (qsizetype index = 0; index < route.positions.size(); ++index) {
        if (route.levels[index] != levelId)
            continue;
        if (index > 0 && route.levels[index - 1] != levelId)
            report.entries.append(report.route.size());
        else if (std::ranges::binary_search(route.landings, index))
            report.landings.append(report.route.size());
        if (std::ranges::binary_search(route.pickups, index))
            report.pickups.append(report.route.size());
        report.route.append(route.positions[index]);
    }
    for (QList<Problem>* problems : {&report.problems, &report.intended}) {
        for (qsizetype index = 0; index < problems->size() && !routes.replays.isEmpty(); ++index) {
            if (const int trap = problems->at(index).trap; trap >= 0)
                (*problems)[index].replay = routes.replays.value(trap);
        }
    }
}

} // namespace mapwright
