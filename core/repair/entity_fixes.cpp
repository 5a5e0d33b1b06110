#include "core/analysis/findings.h"
#include "core/base/tr.h"
#include "core/movement/nav_world.h"
#include "core/repair/fix_evaluation.h"
#include "core/repair/fixer.h"

namespace mapwright {

namespace {

/// The maximum number of gates to try. Each try runs the checks once.
constexpr int maxGatesTried = 32;
/// The maximum distance that an entity is moved out of a place that is too narrow.
constexpr int maxRelocationDistance = 32;

/// The maximum number of keys that are added for one problem.
constexpr int maxKeysAdded = 16;

/// Returns how many keys are worth adding for an item that doors use up. Where the player can leave
/// keys behind, more seldom cure a soft lock, and each one doubles the time of the proof.
int maxKeysFor(const Problem& problem, const ItemLogic& logic, const QString& item)
{
    if (problem.kind != ProblemKind::SoftLock)
        return maxKeysAdded;
    // The nearest free places need not lie on the player's way.
    constexpr int spareKeys = 4;
    int keys = spareKeys;
    for (const ItemLogic::Site& site : logic.sites())
        keys += int(std::ranges::count(site.rules.usesUp, item, ItemLogic::plainName));
    return std::min(keys, maxKeysAdded);
}

/// Returns `gate`, and also its partner if the gate is one of a pair of teleporters.
QList<NavGrid::Entity> removedWith(const NavGrid& navGrid, const NavGrid::Entity& gate)
{
    const QList<NavGrid::Entity> entities = navGrid.entitiesWith(EntityType::Role::Teleporter);
    for (int index = 0; index < entities.size(); ++index) {
        const int target = navGrid.teleporters()[index].target;
        if (entities[index].ref == gate.ref && target >= 0 &&
            navGrid.teleporters()[target].target == index)
            return {gate, entities[target]};
    }
    return {gate};
}

} // namespace

bool Fixer::moveOutOfWall(RepairDraft& draft, const Entity& entity, QSet<QPoint>& taken) const
{
    // Gates are not moved, because a gate in another place would block a different path.
    if (entity.isPassage() || entity.role == EntityType::Role::LockedDoor ||
        !draft.mayChange(entity) || m_report.walkableCells == 0)
        return false;
    const auto nearest = [&](const CellTest& matches) {
        return nearestCell(entity.cell, limits::levelSide, [&](QPoint at) {
            return matches(at) && !taken.contains(at) && draft.mayPlaceOn(at);
        });
    };
    const bool isSideView = navGrid().isSideView();
    std::optional<QPoint> cell;
    if (isSideView)
        cell = nearest(
            [this](QPoint at) { return isPlaceForEntity(at) && canPlay(positionOn(at), false); });
    if (!cell)
        cell = nearest([&](QPoint at) {
            return isSideView ? isPlaceForEntity(at) : navGrid().has(at, NavGrid::Floor);
        });
    if (!cell)
        return false;
    taken.insert(*cell);
    draft.move(entity, *cell);
    draft.note(Tr::tr("Move %1 onto the nearest floor.").arg(nameOfEntity(draft.legend(), entity)),
               entity.cell);
    return true;
}

bool Fixer::freeAllEntities()
{
    QSet<QPoint> stuck;
    for (const Problem& problem : std::as_const(m_report.problems)) {
        if (problem.kind == ProblemKind::EntityInWall)
            stuck.insert(*problem.cell);
    }
    RepairDraft draft = m_draft;
    QSet<QPoint> taken = m_entityCells;
    bool hasMoved = false;
    for (const Entity& entity : stuck.isEmpty() ? QList<Entity>() : navGrid().entities())
        hasMoved |= stuck.contains(entity.cell) && moveOutOfWall(draft, entity, taken);
    return hasMoved && adopt(tryOut(draft));
}

bool Fixer::freeEntity(const Problem& problem)
{
    const Entity entity = *entityOf(problem);
    const QString name = nameOfEntity(m_draft.legend(), entity);
    RepairDraft moved = m_draft;
    if (QSet<QPoint> taken = m_entityCells; moveOutOfWall(moved, entity, taken))
        return adopt(tryOut(moved));

    if (m_draft.mayChange(entity.cell)) {
        RepairDraft opened = m_draft;
        const auto isFloor = [this](QPoint at) { return navGrid().has(at, NavGrid::Floor); };
        openCells(opened, {entity.cell},
                  nearestCell(entity.cell, limits::levelSide, isFloor).value_or(entity.cell));
        opened.note(Tr::tr("Open the cell under %1.").arg(name), entity.cell);
        if (adoptIfItHelps(opened, problem))
            return true;
    }
    if (!m_draft.mayChange(entity) ||
        (!entity.isPassage() && entity.role != EntityType::Role::LockedDoor))
        return false;
    RepairDraft removed = m_draft;
    removed.remove(entity);
    removed.note(Tr::tr("Remove %1.").arg(name), entity.cell);
    return adopt(tryOut(removed));
}

bool Fixer::isFreeAndSafe(QPoint cell) const
{
    const QPoint at = positionOn(cell);
    return isPlaceForEntity(cell) && canPlay(at, true) && !m_entityCells.contains(cell) &&
           m_report.reachability->trapOf(m_report.reachability->nodeAt(at)) < 0 &&
           m_draft.mayPlaceOn(cell);
}

bool Fixer::moveKey(const Problem& problem)
{
    const Entity key = *entityOf(problem);
    if (!m_draft.mayChange(key))
        return false;
    const std::optional<QPoint> cell =
        nearestCell(key.cell, limits::levelSide, [this](QPoint at) { return isFreeAndSafe(at); });
    if (!cell)
        return false;
    RepairDraft draft = m_draft;
    draft.move(key, *cell);
    draft.note(Tr::tr("Move %1 to the nearest cell that the player can reach.")
                   .arg(nameOfEntity(draft.legend(), key)),
               key.cell);
    return adoptIfItHelps(draft, problem);
}

/// Returns a type that gives or toggles the item, or else one that can be told to give it.
const EntityType* Fixer::typeThatOpens(const QString& item) const
{
    const Legend& legend = m_draft.legend();
    const auto lever = std::ranges::find_if(legend.entityTypes, [&](const EntityType& type) {
        return type.itemRules().toggles.contains(item);
    });
    if (lever != legend.entityTypes.end())
        return &*lever;
    if (item.startsWith(ItemRules::leverItem))
        return legend.entityTypeWith(EntityType::Role::Lever);
    return legend.keyGiving(item) ? legend.keyGiving(item) : legend.standardEntityType(u"item");
}

/// Adds what a door lacks. A door that uses up keys gets as many as it takes.
bool Fixer::addKey(const Problem& problem)
{
    const Entity door = *entityOf(problem);
    const Reachability& reach = *m_report.reachability;
    const QSet<QString> found = reach.itemsFound();
    QStringList locks = reach.locksOf(door);
    if (const QStringList moves = missingMovesFor(door); !moves.isEmpty())
        locks = moves;
    locks.removeIf([](const QString& lock) { return lock.startsWith(ItemRules::negation); });
    std::ranges::stable_sort(locks, {}, [&](const QString& lock) {
        return std::pair(found.contains(lock), !door.items.usesUp.contains(lock));
    });
    const QString item = ItemLogic::plainName(locks.value(0));
    const EntityType* type = item.isEmpty() ? nullptr : typeThatOpens(item);
    if (!type)
        return false;
    Properties own;
    if (const ItemRules rules = type->itemRules(); !(rules.gives + rules.toggles).contains(item))
        (type->role == EntityType::Role::Lever ? ItemRules{.toggles = {item}}
                                               : ItemRules{.gives = {item}})
            .writeInto(own);

    // A key that may be wasted makes a trap of every place, so it goes where no key is needed yet.
    const bool isUsedUp = door.items.usesUp.contains(item);
    const Reachability::States early = reach.explore(
        Reachability::noItem, [&](const QString& other) { return other != locks.first(); });
    const bool hasEarlyPlace = isUsedUp && std::ranges::count(early, 1) > 0;
    QSet<QPoint> taken = m_entityCells;
    const auto isPlace = [&](QPoint at) {
        if (taken.contains(at) || !isPlaceForEntity(at) ||
            navGrid().terrainNeeds().kindAt(positionOn(at)) != 0)
            return false;
        return hasEarlyPlace ? early[reach.nodeAt(positionOn(at))] != 0 &&
                                   canPlay(positionOn(at), true) && m_draft.mayPlaceOn(at)
                             : isFreeAndSafe(at);
    };
    RepairDraft draft = m_draft;
    const qsizetype maxKeys = isUsedUp ? maxKeysFor(problem, *m_report.navWorld->logic, item)
                                       : locks.count(locks.first());
    for (int added = 0; added < maxKeys; ++added) {
        const std::optional<QPoint> cell = nearestCell(door.cell, limits::levelSide, isPlace);
        if (!cell)
            return false;
        taken.insert(*cell);
        draft.add(type->key, *cell, own);
        draft.note((door.items.canBlock()
                        ? Tr::tr("Add %1 before its door.")
                        : Tr::tr("Add %1, which gives a move that is needed here."))
                       .arg(own.isEmpty() ? displayName(type->name) : item),
                   *cell);
        if (adoptIfItHelps(draft, problem))
            return true;
    }
    return false;
}

bool Fixer::removeGate(const Problem& problem)
{
    if (m_passages == Passages::Keep)
        return false;
    QList<Entity> gates = navGrid().entities();
    gates.removeIf([&](const Entity& entity) { return !entity.isPassage(); });
    std::ranges::stable_sort(gates, {}, [&](const Entity& gate) {
        return (gate.cell - *problem.cell).manhattanLength();
    });
    const auto badPositions = countBadPositions(m_report);
    std::optional<Trial> partial;
    for (const Entity& gate : gates.mid(0, maxGatesTried)) {
        const QList<Entity> removed = removedWith(navGrid(), gate);
        if (!std::ranges::all_of(removed,
                                 [this](const Entity& it) { return m_draft.mayChange(it); }))
            continue;
        RepairDraft draft = m_draft;
        for (const Entity& entity : removed)
            draft.remove(entity);
        draft.note(
            (removed.size() > 1 ? Tr::tr("Remove %1 and its partner.") : Tr::tr("Remove %1."))
                .arg(nameOfEntity(draft.legend(), gate)),
            gate.cell);
        std::optional<Trial> trial = tryOut(draft);
        if (!trial || countBadPositions(trial->report) >= badPositions)
            continue;
        if (!listsProblem(trial->report, problem))
            return adopt(std::move(trial));
        if (!partial)
            partial = std::move(trial);
    }
    return adopt(std::move(partial));
}

/// Moves an entity out of a narrow place that cannot be widened. It stays behind the same doors.
bool Fixer::moveWithinReach(const Problem& problem)
{
    const Entity entity = *entityOf(problem);
    if (entity.isGate() || !m_draft.mayChange(entity))
        return false;
    const Regions& compartments = finder().compartments();
    const int home = compartments.at(entity.cell);
    const std::optional<QPoint> cell =
        nearestCell(entity.cell, maxRelocationDistance, [&](QPoint at) {
            return isPlaceForEntity(at) && compartments.at(at) == home &&
                   canPlay(positionOn(at), false) && !m_entityCells.contains(at) &&
                   m_draft.mayPlaceOn(at);
        });
    if (!cell)
        return false;
    RepairDraft draft = m_draft;
    draft.move(entity, *cell);
    draft.note(Tr::tr("Move %1 to the nearest cell that the player can reach.")
                   .arg(nameOfEntity(draft.legend(), entity)),
               entity.cell);
    return adoptIfItHelps(draft, problem);
}

bool Fixer::makeReachable(const Problem& problem)
{
    const Entity entity = *entityOf(problem);
    if (followsFromKey(problem)) {
        // Fix only a door whose key can be found, but too late. In all other cases, another problem
        // is the cause.
        const QSet<QString> found = m_report.reachability->itemsFound();
        return std::ranges::any_of(m_report.reachability->locksOf(entity),
                                   [&](const QString& item) { return found.contains(item); }) &&
               (removeGate(problem) || addKey(problem));
    }
    const std::optional<QPoint> there = navGrid().dropOn(entity.cell, entity.cells);
    if (!there && entity.isGate())
        return widenGates({entity});
    if (there && (removeGate(problem) || joinZone(problem, m_report.reachability->nodeAt(*there))))
        return true;
    const auto isGoal = [this](QPoint at) { return canPlay(at, false); };
    return dig(problem, {.seeds = positionsOver(entity.cells),
                         .isGoal = isGoal,
                         .home = entity.cell,
                         .sharesGoal = true}) ||
           moveWithinReach(problem);
}

} // namespace mapwright
