#include "core/analysis/findings.h"
#include "core/base/tr.h"

#include <ranges>

namespace mapwright {

namespace {

bool hasAnyOf(const QStringList& items, const QSet<QString>& set)
{
    return std::ranges::any_of(items, [&](const QString& item) { return set.contains(item); });
}

bool isReachKnown(const Findings& findings)
{
    const Reachability* reach = findings.report.reachability.get();
    return reach && reach->proof().graph.isComplete && !findings.navGrid().isStartAssumed();
}

/// Returns rectangles around the cells that the character would cover where it does not get to.
QList<QRect> areasNotReached(const Findings& findings)
{
    if (!findings.navGrid().survey() || !isReachKnown(findings))
        return {};
    const Reachability& reach = *findings.report.reachability;
    const int rim = findings.navGrid().body().width - 1;
    QList<QRect> areas;
    for (int node = 0; node < reach.nodeCount(); ++node) {
        if (reach.reached()[node] == GameGraph::Reached)
            continue;
        const QRect positions = node < reach.zones().count()
                                    ? reach.zones().all()[node].bounds
                                    : QRect(reach.anchorOf(node), QSize(1, 1));
        areas.append(positions.adjusted(0, 0, rim, rim));
    }
    return areas;
}

class EntityChecker {
public:
    explicit EntityChecker(const Findings& findings)
        : m_findings(findings), m_navGrid(findings.navGrid()),
          m_reach(isReachKnown(findings) ? findings.report.reachability.get() : nullptr)
    {
        if (m_reach && m_reach->reached() != m_reach->unlocked())
            classifyItems();
    }

    /// Returns nothing if the entity has no problem.
    std::optional<Problem> check(const NavGrid::Entity& entity)
    {
        const auto error = [&](ProblemKind kind, const QString& message) {
            return Problem{kind,
                           message.arg(labelOfEntity(m_findings.legend, m_findings.level, entity)),
                           entity.cell};
        };
        const bool isExit = entity.role == EntityType::Role::Exit && m_findings.role.hasExit;
        if (!m_navGrid.has(entity.cell, NavGrid::Floor))
            return error(ProblemKind::EntityInWall,
                         m_navGrid.isSideView() ? Tr::tr("%1 is inside something solid or deadly.")
                                                : Tr::tr("%1 stands where nobody can walk."));
        if (!m_reach || m_findings.isEnteredByExit[m_findings.report.regions.at(entity.cell)])
            return {};
        if (m_reach->touches(m_reach->reached(), entity)) {
            return !isExit || m_reach->reachesExit() || !m_reach->proof().isComplete
                       ? std::optional<Problem>()
                       : error(ProblemKind::UnreachableExit,
                               Tr::tr("%1 is under a teleporter, so nobody can stand on it."));
        }

        const ProblemKind unreachable =
            isExit ? ProblemKind::UnreachableExit : ProblemKind::UnreachableEntity;
        if (!m_navGrid.dropOn(entity.cell, entity.cells))
            return error(unreachable, Tr::tr("%1 is in a spot too narrow for the character."));
        if (m_reach->touchesOnlyFatally(m_reach->unlocked(), entity))
            return error(
                unreachable,
                Tr::tr("%1 can only be touched in a fall that the player does not survive."));
        if (!m_reach->touches(m_reach->unlocked(), entity))
            return error(unreachable, Tr::tr("%1 cannot be reached from the start."));
        const auto [kind, message] = whyLockedAway(entity);
        if (const QString move = moveBefore(entity);
            !kind && !move.isEmpty() && isNeverFound(move)) {
            m_behindMissingMoves.insert(&entity);
            return Problem{
                unreachable,
                Tr::tr("%1 can only be reached with a move that the player never gets: %2")
                    .arg(labelOfEntity(m_findings.legend, m_findings.level, entity),
                         m_findings.legend.itemName(move)),
                entity.cell};
        }
        return error(kind.value_or(unreachable), message);
    }

    /// Returns true if only locks prevent the character from reaching the entity.
    bool isLockedAway(const NavGrid::Entity& entity) const
    {
        return m_reach && m_reach->touches(m_reach->unlocked(), entity) &&
               !m_reach->touches(m_reach->reached(), entity);
    }

    /// Returns a lock in front of an entity for which isLockedAway() is true. Prefers one whose
    /// item is never found and that cannot be avoided.
    QString lockBefore(const NavGrid::Entity& entity)
    {
        QString best;
        int bestRank = -1;
        for (const QString& lock : std::as_const(m_locks)) {
            const int rank = (isNeverFound(lock) ? 2 : 0) +
                             (isReachedWithAllBut({lock}, entity) ? 0 : 1) +
                             (isReachedWithOnly(lock, entity) ? 1 : 0);
            if (rank > std::exchange(bestRank, std::max(rank, bestRank)))
                best = lock;
        }
        return best;
    }

    /// Returns true if check() has found that only a move which the player never gets leads there.
    bool isBehindMissingMove(const NavGrid::Entity& entity) const
    {
        return m_behindMissingMoves.contains(&entity);
    }

    bool isNeverFound(const QString& lock) const
    {
        return !lock.startsWith(ItemRules::negation) && !m_found.contains(lock);
    }
    /// Returns the first item that the entity needs and that nothing gives, or an empty string.
    QString missingItemOf(const NavGrid::Entity& entity) const
    {
        QStringList locks = m_reach->locksOf(entity);
        locks.removeIf(
            [this](const QString& lock) { return !isNeverFound(lock) || m_placed.contains(lock); });
        return locks.value(0);
    }

private:
    void classifyItems()
    {
        m_locks = m_reach->locks();
        m_placed = m_reach->itemsPlaced();
        m_found = m_reach->itemsFound();
        for (const NavGrid::Entity& key : m_navGrid.actors()) {
            for (const QString& item :
                 key.site >= 0 && isLockedAway(key) ? m_reach->keysOf(key) : QStringList()) {
                if (m_found.contains(item))
                    continue;
                m_lockedAway.insert(item);
                if (isReachedWithAllBut({item}, key))
                    m_inCycle.insert(item);
            }
        }
    }

    /// Returns the kind of problem, unless it is just that the entity is unreachable, and the
    /// message.
    std::pair<std::optional<ProblemKind>, QString> whyLockedAway(const NavGrid::Entity& entity)
    {
        const QString item = missingItemOf(entity);
        if (item.startsWith(ItemRules::leverItem))
            return {ProblemKind::MissingKey, Tr::tr("%1 has no lever.")};
        if (!item.isEmpty())
            return {ProblemKind::MissingKey, m_findings.report.isInWorld
                                                 ? Tr::tr("%1 has no key anywhere in the world.")
                                                 : Tr::tr("%1 has no key anywhere in the level.")};
        const QString move = moveBefore(entity);
        if (const QStringList keys = m_reach->keysOf(entity); hasAnyOf(keys, m_lockedAway)) {
            if (keys.contains(move) && !move.isEmpty())
                return {ProblemKind::KeyBehindDoor,
                        Tr::tr("%1 can only be reached with the move that it gives.")};
            if (!isReachedWithAllBut({keys.begin(), keys.end()}, entity))
                return {ProblemKind::KeyBehindDoor, Tr::tr("%1 is behind its own door.")};
            if (!isReachedWithAllBut(m_inCycle, entity))
                return {ProblemKind::KeyCycle,
                        Tr::tr("%1 cannot be collected: it is one of several keys that lie behind "
                               "each other's doors.")};
        }

        if (m_withEnough.empty())
            m_withEnough = m_reach->explore(Reachability::noItem, Reachability::anyItem);
        if (m_reach->touches(m_withEnough, entity) && !entity.items.usesUp.isEmpty())
            return {std::nullopt, Tr::tr("%1 is never opened, because there are too few keys.")};
        if (m_reach->touches(m_withEnough, entity))
            return {std::nullopt,
                    Tr::tr("%1 cannot be reached in any order of using the keys and levers.")};
        return {std::nullopt, Tr::tr("%1 needs a key that cannot be collected first.")};
    }

    /// Returns the lock before an entity if it is an item that allows a move, or an empty string.
    QString moveBefore(const NavGrid::Entity& entity)
    {
        const QString lock = m_navGrid.isSideView() ? lockBefore(entity) : QString();
        return itemsOfMoves(m_navGrid.movement()).contains(lock) ? lock : QString();
    }

    bool isReachedWithAllBut(const QSet<QString>& items, const NavGrid::Entity& entity)
    {
        Reachability::States& states = m_withAllBut[items];
        if (states.empty())
            states = m_reach->explore([&](const QString& item) { return !items.contains(item); },
                                      Reachability::anyItem);
        return m_reach->touches(states, entity);
    }

    bool isReachedWithOnly(const QString& lock, const NavGrid::Entity& entity)
    {
        Reachability::States& states = m_withOnly[lock];
        if (states.empty())
            states = m_reach->explore([&](const QString& item) { return item == lock; },
                                      Reachability::anyItem);
        return m_reach->touches(states, entity);
    }

    const Findings& m_findings;
    const NavGrid& m_navGrid;
    const Reachability* m_reach;
    QStringList m_locks;
    QSet<QString> m_placed;
    QSet<QString> m_found;
    QSet<const NavGrid::Entity*> m_behindMissingMoves;
    /// m_lockedAway has the items that are unreachable only because of locks. m_inCycle is the
    /// subset that is behind the lock of another item.
    QSet<QString> m_lockedAway;
    QSet<QString> m_inCycle;
    /// What is reached with items that the player is given, and if no item ran out.
    QHash<QSet<QString>, Reachability::States> m_withAllBut;
    QHash<QString, Reachability::States> m_withOnly;
    Reachability::States m_withEnough;
};

/// Returns the index of the area problem that makes the entity unreachable, or -1 if there is none.
int areaProblemOf(const Findings& findings, const NavGrid::Entity& entity)
{
    const Report& report = findings.report;
    if (const int problem = findings.regionProblems[report.regions.at(entity.cell)]; problem >= 0)
        return problem;
    int problem = findings.narrowCells.value(entity.cell, -1);
    if (!findings.navGrid().dropOn(entity.cell, entity.cells))
        return problem;
    // Keys and gates lie between zones.
    const QRect around = findings.navGrid().positionsOver(entity.cells).boundingRect();
    forEachCell(around.adjusted(-1, -1, 1, 1), [&](QPoint at) {
        if (const int zone = report.reachability->zones().at(at); problem < 0 && zone >= 0)
            problem = findings.zoneProblems[zone];
    });
    return problem;
}

/// Returns, for each item, the problem that best explains why its doors stay locked.
QHash<QString, int> problemsOfItems(const Findings& findings, const EntityChecker& checker,
                                    const ListedEntities& listed)
{
    const Reachability* reach = findings.report.reachability.get();
    QHash<QString, int> problems;
    if (!reach)
        return problems;
    for (const auto& [entity, index] : listed) {
        for (const QString& item : reach->keysOf(*entity)) {
            if (checker.isNeverFound(item) && !problems.contains(item))
                problems.insert(item, index);
        }
    }
    for (const auto& [entity, index] : listed) {
        for (const QString& item : reach->locksOf(*entity)) {
            if (findings.report.problems[index].kind != ProblemKind::EntityInWall &&
                !problems.contains(item))
                problems.insert(item, index);
        }
    }
    // If several doors have no key, choose one that is not itself cut off.
    for (const auto& [entity, index] : listed | std::views::reverse) {
        if (findings.report.problems[index].kind == ProblemKind::MissingKey)
            problems.insert(checker.missingItemOf(*entity), index);
    }
    return problems;
}

void findCauses(Findings& findings, EntityChecker& checker, const ListedEntities& listed)
{
    const QHash<QString, int> ofItems = problemsOfItems(findings, checker, listed);
    int firstInCycle = -1;
    for (const auto& [entity, index] : listed) {
        const ProblemKind kind = findings.report.problems[index].kind;
        int cause = -1;
        if (kind == ProblemKind::KeyCycle)
            cause = firstInCycle = firstInCycle < 0 ? index : firstInCycle;
        else if (kind == ProblemKind::MissingKey)
            cause = ofItems.value(checker.missingItemOf(*entity));
        else if (isUnreachable(kind))
            cause = checker.isLockedAway(*entity) ? ofItems.value(checker.lockBefore(*entity), -1)
                                                  : areaProblemOf(findings, *entity);
        if (cause >= 0 && cause != index)
            findings.causes.insert(index, cause);
    }
}

/// Marks the zones behind locks as out of reach. If a lock or something behind one has a problem,
/// they get none of their own.
void markLockedZones(Findings& findings, bool isExplained)
{
    Report& report = findings.report;
    const Reachability& reach = *report.reachability;
    const Regions& zones = reach.zones();
    for (int zone = 0; zone < zones.count(); ++zone) {
        const QPoint anchor = zones.all()[zone].anchor;
        if (reach.reached()[zone] != 0 || reach.unlocked()[zone] == 0 ||
            findings.navGrid().terrainNeeds().kindAt(anchor) != 0)
            continue;
        const Problem problem{
            ProblemKind::CutOffRegion,
            Tr::tr("The player never has the items or moves to get into this area."), anchor};
        if (isExplained ||
            (zones.all()[zone].cellCount >= findings.navGrid().movement().minPocketCells &&
             findings.add(problem, [&](QPoint cell) { return zones.at(cell); }) >= 0))
            report.zoneStatuses[zone] = Report::AreaStatus::OutOfReach;
    }
}

} // namespace

QString nameOfEntity(const Legend& legend, const NavGrid::Entity& entity)
{
    const EntityType* type = legend.entityType(entity.type);
    return type ? displayName(type->name) : entity.type;
}

QString labelOfEntity(const Legend& legend, const Level& level, const NavGrid::Entity& entity)
{
    const QString name = nameOfEntity(legend, entity);
    const MapObject* object = entity.ref.id != 0 || !entity.ref.origin.isEmpty()
                                  ? findObject(level, entity.ref)
                                  : nullptr;
    if (object && !object->name.isEmpty())
        return Tr::tr("%1 \"%2\"").arg(name, object->name);
    const EntityType* type = legend.entityType(entity.type);
    const ItemRules& own = entity.items;
    if (own.isEmpty() || (type && type->itemRules() == own))
        return name;
    return Tr::tr("%1 (%2)").arg(name,
                                 (own.gives + own.needs + own.usesUp + own.toggles).join(", "));
}

void findEntityProblems(Findings& findings)
{
    Report& report = findings.report;
    const QList<NavGrid::Entity> entities =
        findings.navGrid().entitiesInDoubt(areasNotReached(findings));
    const NavGrid::Entity* start =
        findBy(entities, &NavGrid::Entity::role, EntityType::Role::Start);
    const bool hasNoRoute = report.goal == Goal::Exit && !report.reachesExit;
    EntityChecker checker(findings);
    ListedEntities listed;
    bool isAnyLockedAway = false;
    for (const NavGrid::Entity& entity : entities) {
        std::optional<Problem> problem = checker.check(entity);
        if (!problem)
            continue;
        problem->preventsGoal =
            hasNoRoute && ((&entity == start && findings.role.hasStart) ||
                           (entity.role == EntityType::Role::Exit && findings.role.hasExit));
        isAnyLockedAway = isAnyLockedAway || checker.isLockedAway(entity);
        if (const int index = findings.add(std::move(*problem)); index >= 0)
            listed.append({&entity, index});
    }
    findCauses(findings, checker, listed);
    if (report.reachability && findings.navGrid().isSideView()) {
        findImpossibleJumps(findings, listed);
        ListedEntities behindMoves = listed;
        behindMoves.removeIf(
            [&](const auto& each) { return !checker.isBehindMissingMove(*each.first); });
        if (!behindMoves.isEmpty())
            explainMissingMoves(findings, behindMoves);
    }
    if (report.reachability && !findings.navGrid().isSideView() &&
        (!isAnyLockedAway || !listed.isEmpty()))
        markLockedZones(findings, isAnyLockedAway);
}

} // namespace mapwright
