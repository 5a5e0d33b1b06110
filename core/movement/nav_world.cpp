#include "core/movement/nav_world.h"
#include "core/model/world_links.h"
#include "core/movement/side_graph.h"

namespace mapwright {

NavWorld NavWorld::of(std::shared_ptr<const NavGrid> grid)
{
    NavWorld world{std::make_shared<const WorldJoins>(WorldJoins{{{grid->levelId()}}})};
    if (grid->start())
        world.start = Spot{0, *grid->start()};
    world.grids = {std::move(grid)};
    world.logic = logicOf(world.grids);
    return world;
}

NavWorld NavWorld::of(const Project& project)
{
    NavWorld world{std::make_shared<const WorldJoins>(WorldJoins::of(project, linksOf(project)))};
    for (const WorldJoins::Part& part : world.joins->parts)
        world.grids.push_back(
            std::make_shared<const NavGrid>(project, *project.level(part.levelId), part.gateways));
    world.logic = logicOf(world.grids);
    world.chooseEnds(project.world);
    return world;
}

void NavWorld::chooseEnds(const World& world)
{
    const auto has = [](EntityType::Role role) {
        return [role](const std::shared_ptr<const NavGrid>& grid) {
            return findBy(grid->actors(), &NavGrid::Entity::role, role) != nullptr;
        };
    };
    startPart = partOf(world.startLevel);
    if (startPart < 0)
        startPart =
            int((std::ranges::find_if(grids, has(EntityType::Role::Start)) - grids.begin()) %
                std::ssize(grids));
    exitPart = partOf(world.exitLevel);
    if (exitPart < 0) {
        // A game seldom ends where it begins, although each generated level has an exit.
        const auto rank = [&](int part) {
            const bool hasExit = has(EntityType::Role::Exit)(grids[part]);
            return std::pair(hasExit, hasExit && part != startPart);
        };
        exitPart = int(grids.size()) - 1;
        for (int part = exitPart - 1; part >= 0 && !rank(exitPart).second; --part)
            exitPart = rank(part) > rank(exitPart) ? part : exitPart;
    }
    const std::optional<QPoint> position = grid(startPart).start();
    start = position ? std::optional(Spot{startPart, *position}) : std::nullopt;
}

std::shared_ptr<const ItemLogic>
NavWorld::logicOf(const std::vector<std::shared_ptr<const NavGrid>>& grids)
{
    ItemLogic::LevelSites sites;
    for (const std::shared_ptr<const NavGrid>& grid : grids)
        sites.append({grid->levelId(), grid->sites()});
    return std::make_shared<const ItemLogic>(sites);
}

int NavWorld::partOf(int levelId) const
{
    const auto found = std::ranges::find(joins->parts, levelId, &WorldJoins::Part::levelId);
    return found == joins->parts.end() ? -1 : int(found - joins->parts.begin());
}

Inventory NavWorld::inventoryAt(const Spot& spot) const
{
    const Inventory empty = logic->emptyInventory();
    return logic->after(empty, touchesIn(spot.part, grid(spot.part).landOn(spot.at)))
        .value_or(empty);
}

Touches NavWorld::touchesIn(int part, Touches touches) const
{
    for (Touch& touch : touches)
        touch.site += logic->firstSiteOf(part);
    std::erase_if(touches, [this](const Touch& touch) {
        return !touchesIdleSites && logic->sites()[touch.site].isIdle;
    });
    return touches;
}

std::optional<Spot> NavWorld::landingOf(int part, int teleporter) const
{
    const NavGrid::Teleporter& from = grid(part).teleporters()[teleporter];
    if (from.departure < 0)
        return from.landing ? std::optional(Spot{part, *from.landing}) : std::nullopt;
    const WorldJoins::Arrival arrival = joins->parts[part].destinations[from.departure];
    const std::optional<QPoint> landing = grid(arrival.part).arrivals()[arrival.index];
    return landing ? std::optional(Spot{arrival.part, *landing}) : std::nullopt;
}

std::optional<NavWorld::EdgeStep> NavWorld::crossEdge(const Spot& from, int side) const
{
    const NavGrid& here = grid(from.part);
    for (const WorldJoins::Crossing& crossing : joins->parts[from.part].crossings) {
        const QPoint offset = from.at - here.positionAtEdge(crossing.cells.topLeft(), side);
        if (crossing.side != side || !crossing.cells.contains(crossing.cells.topLeft() + offset))
            continue;
        if (!here.mayLeave(from.at, sideSteps[side]))
            return std::nullopt;
        const NavGrid& there = grid(crossing.neighbour);
        if (crossing.arrival) {
            const std::optional<QPoint> landing = there.arrivals()[*crossing.arrival];
            if (!landing)
                return std::nullopt;
            return EdgeStep{{crossing.neighbour, *landing}, {.touches = there.landOn(*landing)}};
        }
        const QPoint to =
            there.positionAtEdge(crossing.across[offset.manhattanLength()], crossing.neighbourSide);
        const std::optional<NavGrid::Move> move =
            there.has(to, NavGrid::Fits)
                ? there.enterFromOutside(to, -sideSteps[crossing.neighbourSide])
                : std::nullopt;
        if (!move)
            return std::nullopt;
        EdgeStep step{{crossing.neighbour, to}, *move, crossing.neighbourSide};
        // The physics asks from a plain position, and has no use for the graph.
        if (there.isSideView() && (from.air != 0 || !here.isSideView())) {
            const Pose pose =
                from.air == 0 ? Pose() : here.sideGraph().airState(from.air).poses.pose;
            step.to.air = there.sideGraph().entryAt(there, to, step.side, pose.phase, pose.spent);
        }
        return step;
    }
    return std::nullopt;
}

std::optional<NavWorld::Move> NavWorld::complete(const Spot& via, const NavGrid::Move& move) const
{
    Move whole{via, via, touchesIn(via.part, move.touches)};
    if (move.teleporter < 0)
        return whole;
    const std::optional<Spot> landing = landingOf(via.part, move.teleporter);
    if (!landing)
        return std::nullopt;
    whole.to = *landing;
    std::ranges::copy(touchesIn(landing->part, grid(landing->part).landOn(landing->at)),
                      std::back_inserter(whole.touches));
    return whole;
}

std::optional<NavWorld::Move> NavWorld::enter(const Spot& from, QPoint to) const
{
    const std::optional<NavGrid::Move> move = grid(from.part).enter(from.at, to);
    return move ? complete({from.part, to}, *move) : std::nullopt;
}

std::optional<NavWorld::Move> NavWorld::leave(const Spot& from, int side) const
{
    const std::optional<EdgeStep> step = crossEdge(from, side);
    return step ? complete(step->to, step->move) : std::nullopt;
}

std::optional<NavWorld::Move> NavWorld::step(const Spot& from, const RouteMove& move) const
{
    const NavGrid& here = grid(from.part);
    const QPoint to = from.at + move.offset;
    const int side = int(std::ranges::find(sideSteps, move.offset) - sideSteps.begin());
    if (!here.isSideView()) {
        if (here.targetsFrom(from.at).contains(to))
            return enter(from, to);
        return side < 4 ? leave(from, side) : std::nullopt;
    }
    const SideGraph& graph = here.sideGraph();
    if (move.leap >= 0) {
        const SideGraph::Leap& leap = graph.leaps().at(move.leap);
        if (leap.from != SideGraph::Place{from.at, from.air})
            return std::nullopt;
        return complete({from.part, leap.to.at, leap.to.air}, {leap.teleporter, leap.touches});
    }
    if (from.air != 0)
        return graph.airState(from.air).side == side ? leave(from, side) : std::nullopt;
    if (side < 4 && here.has(from.at, NavGrid::Foothold) && here.has(to, NavGrid::Foothold))
        return Move{{from.part, to}, {from.part, to}};
    return std::nullopt;
}

QVarLengthArray<RouteMove, 16> NavWorld::stepsFrom(const Spot& from) const
{
    const NavGrid& here = grid(from.part);
    QVarLengthArray<RouteMove, 16> steps(sideSteps.begin(), sideSteps.end());
    if (here.isSideView()) {
        const SideGraph& graph = here.sideGraph();
        for (const SideGraph::Leap& leap : graph.leapsFrom({from.at, from.air}))
            steps.emplace_back(leap.to.at - from.at, int(&leap - graph.leaps().data()));
    } else {
        for (const QPoint target : here.targetsFrom(from.at)) {
            if (!steps.contains(RouteMove(target - from.at)))
                steps.emplace_back(target - from.at);
        }
    }
    return steps;
}

} // namespace mapwright
