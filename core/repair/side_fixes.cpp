#include "core/repair/climb_rules.h"
#include "core/repair/fix_evaluation.h"
#include "core/repair/fixer.h"

namespace mapwright {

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

bool Fixer::bringIntoReach(const Problem& problem)
{
    const Entity entity = *entityOf(problem);
    if (followsFromKey(problem))
        return missingMovesFor(entity).isEmpty() ? makeReachable(problem) : addKey(problem);
    const bool hasRoom = navGrid().dropOn(entity.cell, entity.cells).has_value();
    if (!hasRoom && entity.isGate())
        return widenGates({entity});
    if (hasRoom && (climbTo(entity) || removeGate(problem)))
        return true;

    const ClimbTask task = taskToReach({entity}, false);
    const std::unique_ptr<LeapTable> table = leapTableOf(m_draft, m_report, task.holds);
    const QSet<QPoint> none;
    ClimbSearch search(*table, repairPrices(m_draft, *table, m_entityCells, none), m_stop);
    task.plan(search, [](const ClimbSearch::Climb&) {});
    return digAndClimb({positionsOver(entity.cells),
                        [&](QPoint at) { return search.hasVisited(at); }, entity.cell},
                       task.countLeft, [&] { return climbTo(entity); }) ||
           (!hasRoom && moveWithinReach(problem));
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
                       task.countLeft, [&] {
                           const int left = pitOf(problem);
                           return left >= 0 && adopt(planClimbs(taskToLeave({left})));
                       });
}

} // namespace mapwright
