// Says why a side-view level keeps the player from an entity, or in a pit.

#include "core/analysis/findings.h"
#include "core/analysis/obstacles.h"
#include "core/analysis/reachability.h"
#include "core/base/tr.h"
#include "core/movement/export_marks.h"
#include "core/movement/side_graph.h"

namespace mapwright {

namespace {

/// Each costs a search.
constexpr int maxPitsExplained = 256;

/// Adds the footholds of a node.
void addFootholds(const Findings& findings, int node, std::vector<QPoint>& footholds)
{
    const Reachability& reach = *findings.report.reachability;
    if (node < reach.zones().count())
        reach.zones().forEachCellOf(node, [&](QPoint at) { footholds.push_back(at); });
    else if (const QPoint at = reach.anchorOf(node);
             reach.nodeAt(at) == node && findings.navGrid().sideTerrain().isFoothold(at))
        footholds.push_back(at);
}

/// Returns the cell of the character's feet on the side that faces the obstacle.
QPoint cellBefore(const NavGrid& grid, const Obstacle& obstacle)
{
    const QRect body = grid.bodyAt(obstacle.from);
    return obstacle.to.x() > obstacle.from.x() ? body.bottomRight() : body.bottomLeft();
}

QString whyClosedOff(const Findings& findings, const NavGrid::Entity& entity,
                     const std::vector<QPoint>& reached)
{
    const Regions& regions = findings.report.regions;
    const auto isInSameRegion = [&, region = regions.at(entity.cell)](QPoint at) {
        return regions.at(at) == region;
    };
    return (std::ranges::any_of(reached, isInSameRegion)
                ? Tr::tr("%1 is behind an opening that is too small for the character.")
                : Tr::tr("%1 is walled off from the start."))
        .arg(labelOfEntity(findings.legend, findings.level, entity));
}

/// Returns the index of the obstacle's problem, or -1. Adds the problem unless it is in `known`.
int causeFor(Findings& findings, const Obstacle& obstacle,
             QHash<std::pair<QPoint, QPoint>, int>& known)
{
    const NavGrid& grid = findings.navGrid();
    // Only a one-way passage or a teleporter separates neighbours.
    if ((obstacle.to - obstacle.from).manhattanLength() <= 1 &&
        !grid.has(obstacle.from, NavGrid::Plain))
        return -1;
    // All that hangs in the air over one place has one cause.
    const std::pair key(obstacle.from,
                        grid.has(obstacle.to, NavGrid::Foothold) ? obstacle.to : obstacle.from);
    if (!known.contains(key))
        known[key] = findings.add({ProblemKind::ImpossibleJump, describeObstacle(grid, obstacle),
                                   cellBefore(grid, obstacle)});
    return known[key];
}

std::vector<QPoint> footholdsReached(const Findings& findings, const Reachability::States& states)
{
    std::vector<QPoint> footholds;
    for (int node = 0; node < std::ssize(states); ++node) {
        if (states[node] != 0)
            addFootholds(findings, node, footholds);
    }
    return footholds;
}

/// Calls `visit` with the index of each entity's problem and the first obstacle on the way there,
/// the nearest first. Returns the indexes for which there is no way, however high the jump.
QSet<int> findObstacles(const Findings& findings, const std::vector<QPoint>& sources,
                        const ListedEntities& entities,
                        const std::function<void(int, const Obstacle&)>& visit)
{
    const NavGrid& grid = findings.navGrid();
    QMultiHash<QPoint, int> problemsAt;
    QSet<int> left;
    for (const auto& [entity, index] : entities) {
        left.insert(index);
        forEachCell(grid.positionsOver(entity->cells),
                    [&, problem = index](QPoint at) { problemsAt.insert(at, problem); });
    }
    ObstacleSearch search(grid, export_marks::playedArea(findings.level), findings.stop);
    search.run(sources, [&](QPoint at) {
        for (const int index : problemsAt.values(at)) {
            if (left.remove(index))
                visit(index, search.obstacleBefore(at));
        }
        return !left.isEmpty();
    });
    return left;
}

} // namespace

void findImpossibleJumps(Findings& findings, const ListedEntities& entities)
{
    const NavGrid& grid = findings.navGrid();
    const Reachability& reach = *findings.report.reachability;
    ListedEntities outOfReach = entities;
    outOfReach.removeIf([&](const auto& listed) {
        return !isUnreachable(findings.report.problems[listed.second].kind) ||
               reach.touches(reach.unlocked(), *listed.first) ||
               reach.touchesOnlyFatally(reach.unlocked(), *listed.first);
    });
    if (outOfReach.isEmpty())
        return;

    const std::vector<QPoint> sources = footholdsReached(findings, reach.unlocked());
    if (sources.empty() && grid.start() && findings.role.hasStart) {
        const int cause =
            findings.add({ProblemKind::ImpossibleJump,
                          Tr::tr("The player falls from the start, and finds nothing to land on."),
                          grid.bodyAt(*grid.start()).bottomLeft()});
        for (const auto& listed : cause < 0 ? ListedEntities() : outOfReach)
            findings.causes.insert(listed.second, cause);
        return;
    }

    QHash<std::pair<QPoint, QPoint>, int> causes;
    const QSet<int> closedOff =
        findObstacles(findings, sources, outOfReach, [&](int index, const Obstacle& obstacle) {
            if (const int cause = causeFor(findings, obstacle, causes); cause >= 0)
                findings.causes.insert(index, cause);
        });
    // All that is closed off in one region is listed under its exit, or else under the first.
    std::ranges::stable_partition(outOfReach, [&](const auto& listed) {
        return findings.report.problems[listed.second].preventsGoal;
    });
    QHash<int, int> firstInRegion;
    for (const auto& [entity, index] : std::as_const(outOfReach)) {
        if (!closedOff.contains(index) || !grid.dropOn(entity->cell, entity->cells))
            continue;
        findings.report.problems[index].message = whyClosedOff(findings, *entity, sources);
        const int region = findings.report.regions.at(entity->cell);
        if (firstInRegion.contains(region))
            findings.causes.insert(index, firstInRegion[region]);
        else
            firstInRegion.insert(region, index);
    }
}

void explainMissingMoves(Findings& findings, const ListedEntities& entities)
{
    const NavGrid& grid = findings.navGrid();
    QHash<QPoint, int> firstBehind;
    findObstacles(findings, footholdsReached(findings, findings.report.reachability->reached()),
                  entities, [&](int index, const Obstacle& obstacle) {
                      const QPoint cell = cellBefore(grid, obstacle) + findings.report.origin;
                      QString& message = findings.report.problems[index].message;
                      message =
                          Tr::tr("%1. Without it, the way ends at %2,%3.")
                              .arg(message, QString::number(cell.x()), QString::number(cell.y()));
                      if (firstBehind.contains(cell) && !findings.causes.contains(index))
                          findings.causes.insert(index, firstBehind[cell]);
                      firstBehind.insert(cell, firstBehind.value(cell, index));
                  });
}

QList<Problem> findBorrowedFloor(const NavWorld& world, int part, const Reachability& reach)
{
    const NavGrid& grid = world.grid(part);
    const SideGraph& graph = grid.sideGraph();
    const auto isSolidBelow = [&](QPoint cell) {
        return std::ranges::any_of(
            world.joins->parts[part].crossings, [&](const WorldJoins::Crossing& crossing) {
                const NavGrid& below = world.grid(crossing.neighbour);
                return crossing.side == 2 && !crossing.arrival && crossing.cells.contains(cell) &&
                       below.isSideView() &&
                       !below.has(crossing.across[cell.x() - crossing.cells.left()],
                                  NavGrid::Floor) &&
                       !SideTerrain::kills(below.sideTerrain().at(
                           crossing.across[cell.x() - crossing.cells.left()]));
            });
    };
    for (int air = 1; air <= graph.airCount(); ++air) {
        const SideGraph::AirState& state = graph.airState(air);
        const QPoint feet = grid.bodyAt(state.position()).bottomLeft();
        if (state.side == 2 && reach.reached()[reach.nodeAt(state.position(), air)] != 0 &&
            isSolidBelow(feet))
            return {
                {ProblemKind::FalseObstacle,
                 Tr::tr("A player who falls out of the level here dies, although the level below "
                        "shows ground. Give this level a floor, or open the top row of that one."),
                 feet}};
    }
    return {};
}

QHash<int, QString> explainPits(const Findings& findings)
{
    const NavGrid& grid = findings.navGrid();
    const Reachability& reach = *findings.report.reachability;
    QMap<int, std::vector<QPoint>> pits;
    for (int node = 0; node < reach.nodeCount() && !reach.traps().isEmpty(); ++node) {
        if (const int trap = reach.trapOf(node);
            pits.contains(trap) ||
            (trap >= 0 && pits.size() < maxPitsExplained && !reach.isEscapedWithKeys(trap)))
            addFootholds(findings, node, pits[trap]);
    }
    QHash<int, QString> messages;
    ObstacleSearch search(grid, export_marks::playedArea(findings.level), findings.stop);
    for (const auto& [trap, footholds] : pits.asKeyValueRange()) {
        search.run(footholds, [&, pit = trap](QPoint at) {
            const int node = grid.sideTerrain().isFoothold(at) ? reach.nodeAt(at) : -1;
            if (node < 0 || reach.unlocked()[node] == 0 || !reach.isEscapedWithKeys(node))
                return true;
            const Obstacle obstacle = search.obstacleBefore(at);
            if (grid.has(obstacle.from, NavGrid::Plain) && grid.has(obstacle.to, NavGrid::Plain))
                messages[pit] = Tr::tr("A player who falls in here cannot get out. %1")
                                    .arg(describeObstacle(grid, obstacle));
            return false;
        });
    }
    return messages;
}

} // namespace mapwright
