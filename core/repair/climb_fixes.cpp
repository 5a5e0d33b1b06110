#include "core/analysis/door_sides.h"
#include "core/base/tr.h"
#include "core/movement/nav_world.h"
#include "core/repair/climb_rules.h"
#include "core/repair/fix_evaluation.h"
#include "core/repair/fixer.h"

namespace mapwright {

// The fixes that add platforms and ladders in side view.

namespace {

/// How often a climb is planned anew because it led around a lock. Each try runs the checks once.
constexpr int maxClimbsTried = 8;

void addClimb(const ClimbSearch::Climb& climb, LeapTable& table, RepairDraft& draft)
{
    int platforms = 0;
    int rungs = 0;
    std::optional<QPoint> first;
    for (const Perch perch : climb.perches) {
        const SideKind kind = perch.kind == Perch::Ladder ? SideKind::Ladder : SideKind::Platform;
        const SideKind now = table.cells()[perch.at];
        if (perch.kind == Perch::Position || now == kind || now == SideKind::Ladder)
            continue;
        table.build(perch);
        draft.build(perch.at, kind);
        ++(kind == SideKind::Ladder ? rungs : platforms);
        first = first.value_or(perch.at);
    }
    if (!first)
        return;
    if (rungs == 0)
        draft.note(Tr::tr("Add %n cell(s) of platform.", nullptr, platforms), *first);
    else if (platforms == 0)
        draft.note(Tr::tr("Add %n cell(s) of ladder.", nullptr, rungs), *first);
    else
        draft.note(Tr::tr("Add %n cell(s) of platform and ladder.", nullptr, platforms + rungs),
                   *first);
}

bool givesMove(const NavGrid::Entity& entity, const Movement& movement)
{
    return std::ranges::any_of(itemsOfMoves(movement), [&](const QString& item) {
        return entity.items.gives.contains(item);
    });
}

} // namespace

bool Fixer::leadsAroundDoorOutOfReach(const Report& after)
{
    if (!m_report.reachability || !navGrid().isSideView())
        return false;
    const Reachability& reach = *m_report.reachability;
    bool leadsAround = false;
    for (const Entity& door : doorsLedAround(m_draft, m_report, after, m_stop)) {
        const auto isInReach = [&](QPoint side) {
            return reach.nodeAt(side) >= 0 && reach.unlocked()[reach.nodeAt(side)] != 0;
        };
        // For the other doors, opensPathAroundDoor() has the answer.
        if (std::ranges::all_of(sidesOfDoor(after, door, after.reachability->locksOf(door).first()),
                                isInReach))
            continue;
        m_doorsLedAround.insert(door.cell);
        leadsAround = m_wasBlockedByDoor = true;
    }
    return leadsAround;
}

std::optional<Fixer::Trial> Fixer::planClimbs(const ClimbTask& task)
{
    QSet<QPoint> banned;

    for (int tried = 1; tried <= maxClimbsTried; ++tried) {
        RepairDraft draft = m_draft;
        const std::unique_ptr<LeapTable> table = leapTableOf(m_draft, m_report, task.holds);
        ClimbSearch search(*table, repairPrices(m_draft, *table, m_entityCells, banned), m_stop);
        task.plan(search, [&](const ClimbSearch::Climb& climb) { addClimb(climb, *table, draft); });
        const QList<QPoint> built = draft.repair().built.mid(repair().built.size());
        if (built.isEmpty())
            break;

        draft.finishChanges();
        Report after = m_check(draft.level());
        const qsizetype bannedBefore = banned.size();
        if (const auto holds = holdingsThatGainPath(m_report, after)) {
            m_wasBlockedByDoor = true;
            banned += cellsLeadingAroundLocks(m_draft, m_report, *holds, tried, m_stop);
        } else if (after.reachability && task.countLeft(after) < task.countLeft(m_report)) {
            if (!leadsAroundDoorOutOfReach(after))
                return Trial{draft, after};
        }
        if (banned.size() == bannedBefore)
            banned.insert(built.last());
    }
    return std::nullopt;
}

Fixer::ClimbTask Fixer::taskToReach(const QList<Entity>& targets, bool needsRealKeys) const
{
    const Reachability& reach = *m_report.reachability;
    const Reachability::ItemTest holds =
        holding(needsRealKeys ? reach.itemsFound() : reach.itemsPlaced());
    return {holds,
            [=, this](ClimbSearch& search, const ClimbSearch::Builder& build) {
                const Reachability::States from =
                    m_report.reachability->explore(holds, Reachability::noItem);
                for (const QPoint at :
                     footholdsOf(m_report, [&](int node) { return from[node] != 0; }))
                    search.addSource(at);
                QList<QRegion> positions;
                for (const Entity& target : targets)
                    positions.append(navGrid().positionsOver(target.cells));
                search.leadTo(positions, build);
            },
            [targets](const Report& report) {
                // A fatal touch is half of the work, and catchFall() does the rest.
                const Reachability& now = *report.reachability;
                qsizetype left = 0;
                for (const Entity& target : targets) {
                    if (!now.touches(now.unlocked(), target))
                        left += now.touchesOnlyFatally(now.unlocked(), target) ? 1 : 2;
                }
                return left;
            }};
}

QList<NavGrid::Entity> Fixer::entitiesOutOfReach() const
{
    QSet<QPoint> cells;
    for (const Problem& problem : m_report.problems) {
        if (isUnreachable(problem.kind) && problem.cell)
            cells.insert(*problem.cell);
    }
    QList<Entity> entities = navGrid().entities();
    entities.removeIf([&](const Entity& entity) {
        return !cells.contains(entity.cell) || !navGrid().dropOn(entity.cell, entity.cells) ||
               m_report.reachability->touches(m_report.reachability->unlocked(), entity);
    });
    return entities;
}

bool Fixer::climbToAll()
{
    if (!navGrid().isSideView() || !m_report.reachability || m_report.has(ProblemKind::NotProven))
        return false;
    return climbToSome(entitiesOutOfReach());
}

bool Fixer::climbToSome(const QList<Entity>& entities)
{
    const auto climbToEach = [&](bool needsRealKeys,
                                 const std::function<bool(const Entity&)>& matches) {
        QList<Entity> targets = entities;
        targets.removeIf(std::not_fn(matches));
        return !targets.isEmpty() && adopt(planClimbs(taskToReach(targets, needsRealKeys)));
    };
    // Doors and items go first, so that the ways to the rest make use of them.
    return climbToEach(true,
                       [this](const Entity& it) { return givesMove(it, navGrid().movement()); }) ||
           climbToEach(false, &Entity::isGate) ||
           climbToEach(true, [](const Entity& it) { return it.site >= 0 && !it.isGate(); }) ||
           climbToEach(false, [](const Entity&) { return true; });
}

bool Fixer::climbTo(const Entity& entity)
{
    const auto plan = [&] {
        std::optional<Trial> trial =
            entity.site >= 0 ? planClimbs(taskToReach({entity}, true)) : std::nullopt;
        return trial ? trial : planClimbs(taskToReach({entity}, false));
    };
    m_doorsLedAround.clear();
    if (adopt(plan()))
        return true;
    // Once a door is in reach, it is known which cells would lead around it.
    QList<Entity> doors = entitiesOutOfReach();
    doors.removeIf([&](const Entity& door) {
        return !m_doorsLedAround.contains(door.cell) || door == entity;
    });
    if (doors.isEmpty() || !adopt(planClimbs(taskToReach(doors, false))))
        return false;
    adopt(plan());
    return true;
}

bool Fixer::catchFall(const Entity& entity)
{
    if (!m_report.reachability->touchesOnlyFatally(m_report.reachability->unlocked(), entity))
        return false;
    const std::unique_ptr<LeapTable> table = leapTableOf(m_draft, m_report, Reachability::anyItem);
    const QSet<QPoint> none;
    const ClimbSearch::Prices priceOf = repairPrices(m_draft, *table, m_entityCells, none);
    QPoint cell(entity.cell.x(), entity.cells.boundingRect().bottom() + 1);
    for (int tried = 0; tried < maxClimbsTried && table->cells().contains(cell) &&
                        table->cells()[cell] != SideKind::Solid;
         ++cell.ry()) {
        if (priceOf(cell, ClimbSearch::Piece::Platform) == 0)
            continue;
        ++tried;
        RepairDraft draft = m_draft;
        draft.build(cell, SideKind::Platform);
        draft.note(Tr::tr("Add a platform."), cell);
        if (std::optional<Trial> trial = tryOut(draft);
            trial && trial->report.reachability &&
            trial->report.reachability->touches(trial->report.reachability->unlocked(), entity))
            return adopt(std::move(trial));
    }
    return false;
}

Fixer::ClimbTask Fixer::taskToLeave(const QList<int>& traps) const
{
    const Reachability& reach = *m_report.reachability;
    const QList<QPoint> stuck =
        footholdsOf(m_report, [&](int node) { return traps.contains(reach.trapOf(node)); });
    // The player is sure to hold only what it takes to get into the traps.
    QSet<QString> items;
    for (const QString& lock : reach.locks()) {
        const Reachability::States without =
            reach.explore(Reachability::noItem, [&](const QString& item) { return item != lock; });
        if (std::ranges::none_of(traps, [&](int node) { return without[node] != 0; }))
            items.insert(lock);
    }
    return {holding(items),
            [stuck, this](ClimbSearch& search, const ClimbSearch::Builder& build) {
                search.leadOut(
                    stuck, [this](QPoint at) { return canFinishFrom(at); }, build);
            },
            [stuck](const Report& report) {
                return std::ranges::count_if(stuck, [&](QPoint at) {
                    return report.reachability->trapOf(report.reachability->nodeAt(at)) >= 0;
                });
            }};
}

bool Fixer::canFinishFrom(QPoint position) const
{
    const Reachability& reach = *m_report.reachability;
    const NavWorld& world = *m_report.navWorld;
    const int node = reach.nodeAt(position);
    return world.isGoal({world.partOf(navGrid().levelId()), position}) ||
           (node >= 0 && reach.reached()[node] != 0 && reach.trapOf(node) < 0 &&
            reach.isEscapedWithKeys(node));
}

int Fixer::pitOf(const Problem& problem) const
{
    if (!navGrid().isSideView() || problem.kind != ProblemKind::SoftLock || !problem.cell)
        return -1;
    const Entity* cause = entityOf(problem);
    if (cause && (!cause->items.usesUp.isEmpty() || !cause->items.toggles.isEmpty()))
        return -1;
    return m_report.reachability->trapOf(m_report.reachability->nodeAt(*problem.cell));
}

bool Fixer::climbOutOfAll()
{
    QList<int> traps;
    for (const Problem& problem : std::as_const(m_report.problems)) {
        if (const int trap = pitOf(problem); trap >= 0 && !traps.contains(trap))
            traps.append(trap);
    }
    return !traps.isEmpty() && !m_report.has(ProblemKind::NotProven) &&
           adopt(planClimbs(taskToLeave(traps)));
}

} // namespace mapwright
