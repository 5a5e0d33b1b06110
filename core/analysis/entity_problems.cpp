#include "core/analysis/findings.h"
#include "core/base/tr.h"

#include <ranges>

namespace mapwright {

namespace {

/// Returns the name of the entity's type, followed by the entity's own name if it has one.
QString labelOfEntity(const Findings& findings, const NavGrid::Entity& entity)
{
    const QString type = nameOfEntity(findings.legend, entity);
    const MapObject* object = entity.ref.id != 0 ? findObject(findings.level, entity.ref) : nullptr;
    return object && !object->name.isEmpty() ? Tr::tr("%1 \"%2\"").arg(type, object->name) : type;
}

class EntityChecker {
public:
    explicit EntityChecker(const Findings& findings)
        : m_findings(findings), m_navGrid(findings.navGrid()),
          m_reach(m_navGrid.isStartAssumed() ? nullptr : findings.report.reachability.get())
    {
        for (const NavGrid::Entity& key : m_navGrid.entitiesWith(EntityType::Role::Key))
            m_placed |= key.colour;
        if (m_reach)
            classifyKeys();
    }

    /// Returns nothing if the entity has no problem.
    std::optional<Problem> check(const NavGrid::Entity& entity)
    {
        using enum EntityType::Role;
        const auto error = [&](ProblemKind kind, const QString& message) {
            return Problem{kind, message.arg(labelOfEntity(m_findings, entity)), entity.cell};
        };
        if (!m_navGrid.has(entity.cell, NavGrid::Floor))
            return error(ProblemKind::EntityInWall, Tr::tr("%1 stands where nobody can walk."));
        if (!m_reach || m_findings.isEnteredByExit[m_findings.report.regions.at(entity.cell)])
            return {};
        if (m_reach->touches(m_reach->reached(), entity)) {
            return entity.role != Exit || m_reach->reachesExit()
                       ? std::optional<Problem>()
                       : error(ProblemKind::UnreachableExit,
                               Tr::tr("%1 is under a teleporter, so nobody can stand on it."));
        }

        const ProblemKind unreachable =
            entity.role == Exit ? ProblemKind::UnreachableExit : ProblemKind::UnreachableEntity;
        if (!m_navGrid.dropOn(entity.cell, entity.cells))
            return error(unreachable, Tr::tr("%1 is in a spot too narrow for the character."));
        if (!m_reach->touches(m_reach->unlocked(), entity))
            return error(unreachable, Tr::tr("%1 cannot be reached from the start."));
        if (entity.role == LockedDoor && (entity.colour & m_placed) == 0)
            return error(ProblemKind::MissingKey, Tr::tr("%1 has no key anywhere in the level."));
        if (entity.role == Key && (entity.colour & m_lockedAway) != 0) {
            if (!isReachedWith(allKeys & ~entity.colour, entity))
                return error(ProblemKind::KeyBehindDoor, Tr::tr("%1 is behind its own door."));
            if (!isReachedWith(allKeys & ~m_inCycle, entity))
                return error(ProblemKind::KeyCycle,
                             Tr::tr("%1 is among keys that lock each other in."));
        }
        return error(unreachable, Tr::tr("%1 needs a key that cannot be collected first."));
    }

    /// Returns true if only locked doors prevent the character from reaching the entity.
    bool isLockedAway(const NavGrid::Entity& entity) const
    {
        return m_reach && m_reach->touches(m_reach->unlocked(), entity) &&
               !m_reach->touches(m_reach->reached(), entity);
    }

    /// Returns the colour of a door in front of an entity for which isLockedAway() is true. Prefers
    /// a door whose key is never found and that cannot be avoided.
    Keys colourBefore(const NavGrid::Entity& entity)
    {
        Keys best = 0;
        int bestRank = -1;
        for (Keys colour = 1; colour < keySetCount; colour <<= 1) {
            if ((colour & m_navGrid.doorColours()) == 0)
                continue;
            const int rank = ((colour & m_found) == 0 ? 2 : 0) +
                             (isReachedWith(allKeys & ~colour, entity) ? 0 : 1) +
                             (isReachedWith(colour, entity) ? 1 : 0);
            if (rank > std::exchange(bestRank, std::max(rank, bestRank)))
                best = colour;
        }
        return best;
    }

    Keys keysFound() const { return m_found; }

private:
    void classifyKeys()
    {
        m_found = m_reach->keysFound();
        for (const NavGrid::Entity& key : m_navGrid.entitiesWith(EntityType::Role::Key)) {
            if ((key.colour & m_navGrid.doorColours() & ~m_found) == 0 ||
                !m_reach->touches(m_reach->unlocked(), key))
                continue;
            m_lockedAway |= key.colour;
            if (isReachedWith(allKeys & ~key.colour, key))
                m_inCycle |= key.colour;
        }
    }

    bool isReachedWith(Keys given, const NavGrid::Entity& entity)
    {
        if (m_explored[given].empty())
            m_explored[given] = m_reach->explore(given);
        return m_reach->touches(m_explored[given], entity);
    }

    const Findings& m_findings;
    const NavGrid& m_navGrid;
    const Reachability* m_reach;
    Keys m_placed = 0;
    Keys m_found = 0;
    /// m_lockedAway has the colours of the keys that are unreachable only because of doors.
    /// m_inCycle is the subset that is behind a door of another colour.
    Keys m_lockedAway = 0;
    Keys m_inCycle = 0;
    std::array<Reachability::States, keySetCount> m_explored;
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

/// Entities with the indexes of their problems.
using ListedEntities = QList<std::pair<const NavGrid::Entity*, int>>;

/// Returns, for each colour, the problem that best explains why its doors stay locked.
QHash<Keys, int> problemsOfColours(const Findings& findings, const ListedEntities& listed,
                                   Keys found)
{
    QHash<Keys, int> problems;
    for (const auto role : {EntityType::Role::Key, EntityType::Role::LockedDoor}) {
        for (const auto& [entity, index] : listed) {
            const bool explains =
                role == EntityType::Role::Key
                    ? (entity->colour & found) == 0
                    : findings.report.problems[index].kind != ProblemKind::EntityInWall;
            if (entity->role == role && explains && !problems.contains(entity->colour))
                problems.insert(entity->colour, index);
        }
    }
    // If several doors have no key, choose one that is not itself cut off.
    for (const auto& [entity, index] : listed | std::views::reverse) {
        if (findings.report.problems[index].kind == ProblemKind::MissingKey)
            problems.insert(entity->colour, index);
    }
    return problems;
}

void findCauses(Findings& findings, EntityChecker& checker, const ListedEntities& listed)
{
    const QHash<Keys, int> ofColours = problemsOfColours(findings, listed, checker.keysFound());
    int firstInCycle = -1;
    for (const auto& [entity, index] : listed) {
        const ProblemKind kind = findings.report.problems[index].kind;
        int cause = -1;
        if (kind == ProblemKind::KeyCycle)
            cause = firstInCycle = firstInCycle < 0 ? index : firstInCycle;
        else if (kind == ProblemKind::MissingKey)
            cause = ofColours.value(entity->colour);
        else if (isUnreachable(kind))
            cause = checker.isLockedAway(*entity)
                        ? ofColours.value(checker.colourBefore(*entity), -1)
                        : areaProblemOf(findings, *entity);
        if (cause >= 0 && cause != index)
            findings.causes.insert(index, cause);
    }
}

/// Marks the zones behind locked doors as out of reach. They get no problem of their own, because
/// the problem is reported for the door.
void markLockedZones(Report& report)
{
    for (std::size_t zone = 0; zone < report.zoneStatuses.size(); ++zone) {
        if (report.reachability->reached()[zone] == 0 && report.reachability->unlocked()[zone] != 0)
            report.zoneStatuses[zone] = Report::AreaStatus::OutOfReach;
    }
}

} // namespace

QString nameOfEntity(const Legend& legend, const NavGrid::Entity& entity)
{
    const EntityType* type = legend.entityType(entity.type);
    return type ? displayName(type->name) : entity.type;
}

void findEntityProblems(Findings& findings)
{
    Report& report = findings.report;
    const QList<NavGrid::Entity>& entities = findings.navGrid().entities();
    const NavGrid::Entity* start =
        findBy(entities, &NavGrid::Entity::role, EntityType::Role::Start);
    const bool hasNoRoute = report.goal == Goal::Exit && !report.reachesExit;
    EntityChecker checker(findings);
    ListedEntities listed;
    for (const NavGrid::Entity& entity : entities) {
        std::optional<Problem> problem = checker.check(entity);
        if (!problem)
            continue;
        problem->preventsGoal =
            hasNoRoute && (&entity == start || entity.role == EntityType::Role::Exit);
        if (const int index = findings.add(std::move(*problem)); index >= 0)
            listed.append({&entity, index});
    }
    findCauses(findings, checker, listed);
    if (!listed.isEmpty())
        markLockedZones(report);
}

} // namespace mapwright
