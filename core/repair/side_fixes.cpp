#include "core/analysis/findings.h"
#include "core/base/tr.h"
#include "core/grid/steps.h"
#include "core/movement/nav_world.h"
#include "core/movement/side_cells.h"
#include "core/repair/climb_rules.h"
#include "core/repair/fix_evaluation.h"
#include "core/repair/fixer.h"

namespace mapwright {

namespace {

/// Returns the positions at which the level borders on each part of the world that the player never
/// gets into.
QMap<int, QRegion> edgesToUnvisitedLevels(const Report& report)
{
    const NavGrid& grid = *report.navGrid;
    const NavWorld& world = *report.navWorld;
    const GameGraph& graph = report.reachability->proof().graph;
    const auto isVisited = [&](int part) {
        const auto end = part + 1 < std::ssize(graph.firstAreas)
                             ? graph.nodeOfArea.begin() + graph.firstAreas[part + 1]
                             : graph.nodeOfArea.end();
        return std::any_of(graph.nodeOfArea.begin() + graph.firstAreas[part], end,
                           [](int node) { return node >= 0; });
    };
    QMap<int, QRegion> edges;
    for (const Gateways::OpenEdge& edge : grid.openEdges()) {
        forEachCell(edge.cells, [&](QPoint cell) {
            const QPoint at = grid.positionAtEdge(cell, edge.side);
            const auto step = grid.sideTerrain().fits(at)
                                  ? world.crossEdge({world.partOf(grid.levelId()), at}, edge.side)
                                  : std::nullopt;
            if (step && !isVisited(step->to.part))
                edges[step->to.part] += QRect(at, at);
        });
    }
    return edges;
}

/// Returns the straight ways through thin walls and floors from where the search has been to where
/// it has not. The shortest come first, and of those the nearest to `target`.
QList<QRect> breachesOf(const SideTerrain& terrain, const ClimbSearch& search, QPoint target)
{
    constexpr int thickestWall = 3;
    const Body body = terrain.body();
    QList<QRect> breaches;
    forEachCell(terrain.bounds(), [&](QPoint from) {
        if (!search.hasVisited(from))
            return;
        for (const QPoint step : sideSteps) {
            const int longest = thickestWall + (step.x() == 0 ? body.height : body.width) - 1;
            int length = 0;
            while (length < longest && !terrain.fits(from + step * (length + 1)))
                ++length;
            const QPoint to = from + step * (length + 1);
            if (length > 0 && terrain.fits(to) && !search.hasVisited(to))
                breaches.append(QRect::span(from + step, to - step));
        }
    });
    std::ranges::stable_sort(breaches, {}, [&](const QRect& breach) {
        return std::pair(breach.width() * breach.height(),
                         (breach.center() - target).manhattanLength());
    });
    return breaches;
}

/// Returns the positions in the walls that a jump from the footholds would get to, from the top.
QList<QRect> notchesAbove(const NavGrid& grid, const QList<QPoint>& footholds)
{
    const SideTerrain& terrain = grid.sideTerrain();
    QRegion near;
    for (const QPoint at : footholds)
        near += QRect(at, at).adjusted(-2, -grid.movement().side.jumpHeight, 2, -1);
    QList<QRect> notches;
    forEachCell(near & terrain.bounds(), [&](QPoint at) {
        if (!terrain.fits(at) &&
            (terrain.fits(at - QPoint(1, 0)) || terrain.fits(at + QPoint(1, 0))))
            notches.append(QRect(at, at));
    });
    std::ranges::stable_sort(notches, {}, &QRect::top);
    return notches;
}

} // namespace

// The fixes for single problems in side view, which dig where no climb helps.

/// Opens the fewest cells, and adds what it takes to use the opening. Changes nothing unless the
/// task gets nearer to being done.
bool Fixer::digAndClimb(const PassageFinder::Request& request,
                        const std::function<qsizetype(const Report&)>& countLeft,
                        const std::function<bool()>& climb)
{
    const PassageFinder::Passage passage = finder().find(request);
    m_wasBlockedByDoor |= passage.wasBlockedByDoor;
    if (passage.cells.isEmpty())
        return false;
    Trial before{m_draft, m_report};
    RepairDraft draft = m_draft;
    openPassage(draft, passage.cells, request.home);
    if (adopt(tryOut(draft)) && m_report.reachability &&
        (countLeft(m_report) < countLeft(before.report) || climb()))
        return true;
    adopt(std::move(before));
    return false;
}

bool Fixer::digOneOf(const QList<QRect>& openings, QPoint like, const ClimbTask& task)
{
    // Each try runs the checks once.
    int triesLeft = 24;
    const Raster<SideKind> kinds = sideCellsOf(m_draft.definitions(), m_draft.level());
    for (const QRect& opening : openings) {
        QList<QPoint> cells;
        forEachCell(navGrid().bodyAt(opening.topLeft()) | navGrid().bodyAt(opening.bottomRight()),
                    [&](QPoint cell) {
                        if (kinds[cell] == SideKind::Solid || kinds[cell] == SideKind::Deadly)
                            cells.append(cell);
                    });
        const auto mayOpen = [&](QPoint cell) {
            return m_draft.mayChange(cell) && !m_entityCells.contains(cell) &&
                   !m_entityCells.contains(cell - QPoint(0, 1));
        };
        if (cells.isEmpty() || !std::ranges::all_of(cells, mayOpen))
            continue;
        m_stop.check();
        RepairDraft draft = m_draft;
        openPassage(draft, cells, like);
        if (std::optional<Trial> trial = tryOut(draft);
            trial && trial->report.reachability &&
            task.countLeft(trial->report) < task.countLeft(m_report))
            return adopt(std::move(trial));
        if (--triesLeft == 0)
            break;
    }
    return false;
}

QStringList Fixer::missingMovesFor(const Entity& entity) const
{
    const Reachability& reach = *m_report.reachability;
    const QSet<QString> placed = reach.itemsPlaced();
    QStringList items = itemsOfMoves(navGrid().movement());
    items.removeIf([&](const QString& item) {
        const auto isItem = [&](const QString& need) { return need == item; };
        return placed.contains(item) ||
               !reach.touches(reach.explore(isItem, Reachability::anyItem), entity);
    });
    return items;
}

bool Fixer::raiseGate(const Entity& gate)
{
    const QRect box = gate.cells.boundingRect();
    const int rows = navGrid().body().height - box.height();
    if (rows <= 0 || box.top() < rows || !m_draft.mayChange(gate) || !m_draft.canGrow(gate))
        return false;
    QList<QPoint> cells;
    bool isAllowed = true;
    forEachCell(QRect(box.left(), box.top() - rows, box.width(), rows), [&](QPoint cell) {
        const bool isOpen = navGrid().has(cell, NavGrid::Floor);
        isAllowed =
            isAllowed && !m_entityCells.contains(cell) && (isOpen || m_draft.mayChange(cell));
        if (!isOpen)
            cells.append(cell);
    });
    if (!isAllowed)
        return false;
    RepairDraft draft = m_draft;
    openCells(draft, cells, gate.cell);
    draft.grow(gate, box.adjusted(0, -rows, 0, 0));
    draft.note(Tr::tr("Make %1 as tall as the character.").arg(nameOfEntity(draft.legend(), gate)),
               gate.cell);
    return adopt(tryOut(draft));
}

bool Fixer::climbToNeighbours()
{
    if (!navGrid().isSideView() || !m_report.reachability || m_report.has(ProblemKind::NotProven))
        return false;
    const QMap<int, QRegion> edges = edgesToUnvisitedLevels(m_report);
    if (edges.isEmpty())
        return false;
    ClimbTask task = taskToReach({}, false);
    task.plan = [&, addSources = task.plan](ClimbSearch& search,
                                            const ClimbSearch::Builder& build) {
        addSources(search, build);
        search.leadTo(edges.values(), build);
    };
    task.countLeft = [&](const Report& report) {
        const QMap<int, QRegion> left = edgesToUnvisitedLevels(report);
        return std::ranges::count_if(edges.keys(), [&](int part) { return left.contains(part); });
    };
    return adopt(planClimbs(task));
}

bool Fixer::bringIntoReach(const Problem& problem)
{
    const Entity entity = *entityOf(problem);
    if (followsFromKey(problem))
        return missingMovesFor(entity).isEmpty() ? makeReachable(problem) : addKey(problem);
    const bool hasRoom = navGrid().dropOn(entity.cell, entity.cells).has_value();
    if (!hasRoom && entity.isGate())
        return raiseGate(entity) || widenGates({entity});
    const bool hasClimbed = hasRoom && climbTo(entity);
    if (hasRoom && (catchFall(entity) || hasClimbed || removeGate(problem)))
        return true;

    const ClimbTask task = taskToReach({entity}, false);
    const std::unique_ptr<LeapTable> table = leapTableOf(m_draft, m_report, task.holds);
    const QSet<QPoint> none;
    ClimbSearch search(*table, repairPrices(m_draft, *table, m_entityCells, none), m_stop);
    task.plan(search, [](const ClimbSearch::Climb&) {});
    return digAndClimb({positionsOver(entity.cells),
                        [&](QPoint at) { return search.hasVisited(at); }, entity.cell},
                       task.countLeft, [&] { return climbTo(entity); }) ||
           (hasRoom ? digOneOf(breachesOf(table->terrain(), search, entity.cell), entity.cell, task)
                    : moveWithinReach(problem)) ||
           (hasRoom && digBeforeDoorsLedAround());
}

bool Fixer::bridge(const Problem& jump)
{
    QList<Problem> consequences;
    bool isUnderJump = false;
    for (const Problem& problem : std::as_const(m_report.problems)) {
        if (!problem.isConsequence)
            isUnderJump = problem.kind == jump.kind && problem.cell == jump.cell;
        else if (isUnderJump && isUnreachable(problem.kind))
            consequences.append(problem);
    }
    const auto entitiesLeft = [&] {
        QList<Entity> entities = entitiesOutOfReach();
        entities.removeIf([&](const Entity& entity) {
            return !findBy(std::as_const(consequences), &Problem::cell, std::optional(entity.cell));
        });
        return entities;
    };
    bool hasFixed = false;
    while (climbToSome(entitiesLeft()))
        hasFixed = true;
    for (const Problem& problem : std::as_const(consequences)) {
        if (listsProblem(m_report, problem) && !followsFromKey(problem))
            hasFixed = bringIntoReach(problem) || hasFixed;
    }
    return hasFixed;
}

bool Fixer::lacksPieces(const Problem& problem) const
{
    return m_report.navGrid && navGrid().isSideView() &&
           (isUnreachable(problem.kind) || problem.kind == ProblemKind::ImpossibleJump ||
            pitOf(problem) >= 0) &&
           !m_draft.canBuild(SideKind::Platform) && !m_draft.canBuild(SideKind::Ladder);
}

bool Fixer::letOut(const Problem& problem)
{
    const int trap = pitOf(problem);
    if (trap < 0) {
        const Entity* door = entityOf(problem);
        return (door && !door->items.usesUp.isEmpty() && addKey(problem)) || removeGate(problem);
    }
    const ClimbTask task = taskToLeave({trap});
    if (adopt(planClimbs(task)) || removeGate(problem))
        return true;
    const QList<QPoint> stuck = footholdsOf(
        m_report, [&](int node) { return m_report.reachability->trapOf(node) == trap; });
    return digAndClimb({{stuck.begin(), stuck.end()},
                        [this](QPoint at) { return canFinishFrom(at); },
                        *problem.cell},
                       task.countLeft,
                       [&] {
                           const int left = pitOf(problem);
                           return left >= 0 && adopt(planClimbs(taskToLeave({left})));
                       }) ||
           digOneOf(notchesAbove(navGrid(), stuck), *problem.cell, task);
}

} // namespace mapwright
