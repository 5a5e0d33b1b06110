#include "core/repair/fixer.h"

#include "core/analysis/reachability.h"
#include "core/repair/fix_evaluation.h"

#include <QScopedValueRollback>

namespace mapwright {

Fixer::Fixer(RepairDraft draft, const LevelCheck& check, const StopToken& stop)
    : m_draft(std::move(draft)), m_check(check), m_stop(stop)
{
    adopt(tryOut(m_draft));
}

const NavGrid::Entity* Fixer::entityOf(const Problem& problem) const
{
    // If several entities share the cell, any of them can be used, except for problems about keys,
    // doors and exits.
    using enum EntityType::Role;
    const EntityType::Role lock = isKeyLockedAway(problem.kind) ? Key : LockedDoor;
    const EntityType::Role wanted = problem.kind == ProblemKind::UnreachableExit ? Exit : lock;
    const Entity* found = nullptr;
    for (const Entity& entity : navGrid().entities()) {
        const bool matches = entity.role == wanted || (wanted == Key && entity.role == Lever);
        if (entity.cell == problem.cell && (!found || matches))
            found = &entity;
    }
    return found;
}

PassageFinder& Fixer::finder()
{
    if (!m_finder || m_finder->passages() != m_passages)
        m_finder.emplace(m_draft, m_report, m_passages, m_stop);
    return *m_finder;
}

std::optional<Fixer::Trial> Fixer::tryOut(RepairDraft draft)
{
    draft.finishChanges();
    Report after = m_check(draft.level());
    if (opensPathAroundDoor(m_report, after) || leadsAroundDoorOutOfReach(after)) {
        m_wasBlockedByDoor = true;
        return std::nullopt;
    }
    return Trial{std::move(draft), std::move(after)};
}

bool Fixer::adopt(std::optional<Trial> trial)
{
    if (!trial)
        return false;
    m_finder.reset();
    m_draft = std::move(trial->draft);
    m_report = std::move(trial->report);
    m_entityCells.clear();
    m_regionsWithEntities.clear();
    for (const Entity& entity : m_report.navGrid ? navGrid().entities() : QList<Entity>()) {
        forEachCell(entity.cells, [this](QPoint cell) {
            m_entityCells.insert(cell);
            m_regionsWithEntities.insert(m_report.regions.at(cell));
        });
    }
    return true;
}

bool Fixer::adoptIfItHelps(RepairDraft draft, const Problem& problem)
{
    std::optional<Trial> trial = tryOut(std::move(draft));
    return trial &&
           (!listsProblem(trial->report, problem) ||
            countBadPositions(trial->report) < countBadPositions(m_report)) &&
           adopt(std::move(trial));
}

bool Fixer::hasPassages() const
{
    return std::ranges::any_of(navGrid().entities(),
                               [](const Entity& entity) { return entity.isPassage(); });
}

bool Fixer::fix(const Problem& problem, Passages passages)
{
    // Each try would search up to the limit again.
    if (!isRepairable(problem) || m_report.has(ProblemKind::NotProven))
        return false;
    if (QList{ProblemKind::NoStart, ProblemKind::NoExit, ProblemKind::MissingKey}.contains(
            problem.kind) &&
        uncoverEntities())
        return true;
    if (problem.kind == ProblemKind::NoStart)
        return addStart();
    if (problem.kind == ProblemKind::NoExit)
        return addExit();
    if (!problem.cell)
        return false;
    const QScopedValueRollback mode(m_passages, passages);
    m_wasBlockedByDoor = false;
    const bool isRepaired = fixByKind(problem);
    if (!isRepaired && m_wasBlockedByDoor)
        m_stoppedByDoor.insert(*problem.cell);
    else
        m_stoppedByDoor.remove(*problem.cell);
    return isRepaired;
}

bool Fixer::fixByKind(const Problem& problem)
{
    const QPoint cell = *problem.cell;
    switch (problem.kind) {
    case ProblemKind::OpenToVoid: {
        RepairDraft draft = m_draft;
        return wallIn(draft, cell) && adopt(tryOut(draft));
    }
    case ProblemKind::EntityInWall:
        return freeEntity(problem);
    case ProblemKind::NarrowPassage:
        return widen(problem);
    case ProblemKind::MissingKey:
        return addKey(problem);
    case ProblemKind::KeyBehindDoor:
    case ProblemKind::KeyCycle:
        return moveKey(problem);
    case ProblemKind::ImpossibleJump:
        return bridge(problem);
    case ProblemKind::CutOffRegion:
    case ProblemKind::UnreachableExit:
    case ProblemKind::UnreachableEntity:
    case ProblemKind::SoftLock:
        break;
    default:
        return false;
    }
    if (navGrid().isSideView())
        return problem.kind == ProblemKind::SoftLock ? letOut(problem) : bringIntoReach(problem);

    // These kinds concern a place that the character cannot reach or cannot leave.
    if (const int region = m_report.regions.at(cell); !finder().isEntered(region))
        return joinRegion(region);
    if (isUnreachable(problem.kind))
        return makeReachable(problem);
    if (const Entity* door = entityOf(problem);
        door && !door->items.usesUp.isEmpty() && addKey(problem))
        return true;
    return removeGate(problem) || joinZone(problem, m_report.reachability->nodeAt(cell));
}

bool Fixer::followsFromKey(const Problem& problem) const
{
    const Reachability* reach = m_report.reachability.get();
    return reach && isUnreachable(problem.kind) &&
           reach->touches(reach->unlocked(), *entityOf(problem)) &&
           !reach->touches(reach->reached(), *entityOf(problem));
}

bool Fixer::isAboutKey(const Problem& problem) const
{
    const Entity* entity = entityOf(problem);
    return entity && !entity->items.isEmpty();
}

bool Fixer::wasStoppedByDoor(const Problem& problem) const
{
    return problem.cell && m_stoppedByDoor.contains(*problem.cell);
}

/// Returns the nearest cell that passes the test, or nothing if there is none. Searches in growing
/// squares, up to `reach` cells away.
std::optional<QPoint> Fixer::nearestCell(QPoint centre, int reach, const CellTest& matches) const
{
    const QRect bounds = m_draft.level().bounds();
    centre = {std::clamp(centre.x(), 0, bounds.right()),
              std::clamp(centre.y(), 0, bounds.bottom())};
    const auto distance = [&](QPoint cell) { return (cell - centre).manhattanLength(); };
    std::optional<QPoint> best;
    const auto consider = [&](QPoint cell) {
        if ((!best || distance(cell) < distance(*best)) && matches(cell))
            best = cell;
    };
    reach = std::min(reach, std::max(bounds.width(), bounds.height()));
    for (int radius = 0; radius <= reach && (!best || radius < distance(*best)); ++radius) {
        m_stop.check();
        const QPoint corner = centre - QPoint(radius, radius);
        const int side = 2 * radius + 1;
        for (const QRect& edge : {QRect(corner, QSize(side, 1)), QRect(corner, QSize(1, side)),
                                  QRect(corner + QPoint(side - 1, 0), QSize(1, side)),
                                  QRect(corner + QPoint(0, side - 1), QSize(side, 1))})
            forEachCell(edge & bounds, consider);
    }
    return best;
}

QPoint Fixer::positionOn(QPoint cell) const
{
    return cell - QPoint(0, navGrid().isSideView() ? navGrid().body().height - 1 : 0);
}

bool Fixer::isPlaceForEntity(QPoint cell) const
{
    const QPoint at = positionOn(cell);
    return navGrid().has(at, NavGrid::Plain) &&
           (!navGrid().isSideView() || isDryGround(navGrid().sideTerrain(), at));
}

/// Returns true if the character can reach `position`. Unless `needsRealKeys` is set, every door is
/// treated as open.
bool Fixer::canPlay(QPoint position, bool needsRealKeys) const
{
    const Reachability* reach = m_report.reachability.get();
    if (!reach)
        return m_report.regions.at(position) == m_report.mainRegion;
    const int node = reach->nodeAt(position);
    return node >= 0 && (needsRealKeys ? reach->reached() : reach->unlocked())[node] != 0;
}

} // namespace mapwright
