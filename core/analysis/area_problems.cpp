#include "core/analysis/findings.h"
#include "core/analysis/level_areas.h"
#include "core/base/tr.h"

#include <cstring>
#include <queue>

namespace mapwright {

namespace {

/// Returns true if an area covers too few cells to be reported. `areas` are sets of positions.
bool isPocket(const NavGrid& navGrid, const Regions& areas, int number)
{
    const int minimum = navGrid.movement().minPocketCells;
    if (areas.all()[number].cellCount >= minimum)
        return false;
    if (navGrid.body().width == 1)
        return true;
    QSet<QPoint> cells;
    areas.forEachCellOf(number, [&](QPoint at) {
        forEachCell(navGrid.bodyAt(at), [&](QPoint cell) { cells.insert(cell); });
    });
    return cells.size() < minimum;
}

QString cutOffMessage(qint64 cells, bool hasStart)
{
    return hasStart
               ? Tr::tr("An area of %n cell(s) is cut off from the start.", nullptr, int(cells))
               : Tr::tr("An area of %n cell(s) is cut off from the largest one.", nullptr,
                        int(cells));
}

/// Returns true for an area that is all of a terrain that needs an item, such as a pond.
bool isAllLockedTerrain(const NavGrid& navGrid, const Regions& areas, int number)
{
    bool isAll = navGrid.terrainNeeds().kindAt(areas.all()[number].anchor) != 0;
    if (isAll)
        areas.forEachCellOf(
            number, [&](QPoint at) { isAll = isAll && navGrid.terrainNeeds().kindAt(at) != 0; });
    return isAll;
}

void findCutOffRegions(Findings& findings, const std::vector<bool>& isEntered)
{
    Report& report = findings.report;
    const Regions& regions = report.regions;
    const auto sizeOf = [&](int number) { return regions.all()[number].cellCount; };
    std::vector<int> numbers;
    for (int number = 0; number < regions.count(); ++number) {
        if (!isEntered[number] && !findings.isEnteredByExit[number] &&
            sizeOf(number) >= findings.level.rules.movement.minPocketCells &&
            !isAllLockedTerrain(findings.navGrid(), regions, number))
            numbers.push_back(number);
    }
    std::ranges::stable_sort(numbers, std::greater(), sizeOf);

    const bool hasStart =
        report.isInWorld ||
        std::ranges::any_of(
            findings.navGrid().entitiesWith(EntityType::Role::Start).mid(0, 1),
            [&](const NavGrid::Entity& start) { return regions.at(start.cell) >= 0; });
    const std::function regionAt = [&](QPoint cell) { return regions.at(cell); };
    // A noisy level can have a million regions of only a few sizes, so equal messages are shared.
    Problem problem{ProblemKind::CutOffRegion};
    for (qint64 size = 0; const int number : numbers) {
        if (std::exchange(size, sizeOf(number)) != sizeOf(number))
            problem.message = cutOffMessage(size, hasStart);
        problem.cell = regions.all()[number].anchor;
        findings.regionProblems[number] = findings.add(problem, regionAt);
        if (findings.regionProblems[number] >= 0)
            report.regionStatuses[number] = Report::AreaStatus::OutOfReach;
    }
}

/// Returns, for each floor cell, the direction towards the nearest reachable position, as an index
/// in compassSteps plus 1. Reachable positions and cells with no path have 0.
Raster<quint8> directionsToReachable(const Findings& findings, const Regions& fitAreas,
                                     const std::vector<bool>& isEntered)
{
    const NavGrid& navGrid = findings.navGrid();
    Raster<quint8> directions(navGrid.traits().bounds());
    Raster<quint8> isSeen(directions.bounds());
    std::queue<QPoint> queue;
    for (int y = 0; y < directions.height(); ++y) {
        for (const Regions::Run& run : fitAreas.row(y)) {
            for (int x = run.left; isEntered[run.region] && x < run.end; ++x) {
                isSeen[{x, y}] = 1;
                queue.emplace(x, y);
            }
        }
    }
    findings.stop.check();
    const int directionCount = int(neighbourSteps(navGrid.connectivity()).size());
    for (; !queue.empty(); queue.pop()) {
        for (int direction = 0; direction < directionCount; ++direction) {
            const QPoint next = queue.front() - compassSteps[direction];
            if (navGrid.has(next, NavGrid::Floor) && std::exchange(isSeen[next], 1) == 0) {
                directions[next] = quint8(direction + 1);
                queue.push(next);
            }
        }
    }
    return directions;
}

/// Returns the first stretch of cells where the character does not fit, on the path out of an area.
QList<QPoint> narrowStretch(const Regions& fitAreas, const Raster<quint8>& directions, QPoint cell)
{
    const int area = fitAreas.at(cell);
    QList<QPoint> stretch;
    for (; directions[cell] != 0; cell += compassSteps[directions[cell] - 1]) {
        if (fitAreas.at(cell) < 0)
            stretch.append(cell);
        else if (fitAreas.at(cell) == area)
            stretch.clear(); // The path only ran along a wall.
        else if (!stretch.isEmpty())
            break;
    }
    return stretch;
}

QPoint narrowestCell(const NavGrid& navGrid, const QList<QPoint>& stretch, QPoint fallback)
{
    QList<QPoint> uncovered = stretch;
    uncovered.removeIf([&](QPoint at) { return navGrid.dropOn(at).has_value(); });
    const QList<QPoint>& best = uncovered.isEmpty() ? stretch : uncovered;
    return best.value(best.size() / 2, fallback);
}

QString narrowMessage(const NavGrid& navGrid)
{
    if (navGrid.isSideView())
        return Tr::tr("The start has no room for a character of %1×%2 cells.")
            .arg(navGrid.body().width)
            .arg(navGrid.body().height);
    return Tr::tr("This passage is too narrow for a character %n cell(s) wide.", nullptr,
                  navGrid.body().width);
}

void findNarrowPassages(Findings& findings, const Regions& fitAreas,
                        const std::vector<bool>& isEntered,
                        const std::vector<bool>& isRegionEntered)
{
    const NavGrid& navGrid = findings.navGrid();
    Report& report = findings.report;
    Raster<quint8> directions;
    QHash<QPoint, int> listed;
    std::vector<int> problems(fitAreas.count(), -1);
    for (int number = 0; number < fitAreas.count(); ++number) {
        const QPoint anchor = fitAreas.all()[number].anchor;
        if (isEntered[number] || !isRegionEntered[report.regions.at(anchor)] ||
            isPocket(navGrid, fitAreas, number) || isAllLockedTerrain(navGrid, fitAreas, number))
            continue;
        if (directions.values().empty())
            directions = directionsToReachable(findings, fitAreas, isEntered);
        const QList<QPoint> stretch = narrowStretch(fitAreas, directions, anchor);
        const QPoint cell = narrowestCell(navGrid, stretch, anchor);
        if (!listed.contains(cell))
            listed[cell] = findings.add({ProblemKind::NarrowPassage, narrowMessage(navGrid), cell});
        problems[number] = listed[cell];
        for (const QPoint narrow : stretch)
            findings.narrowCells.insert(narrow, problems[number]);
    }
    const Regions& zones = report.reachability->zones();
    for (int zone = 0; zone < zones.count(); ++zone) {
        if (const int problem = problems[fitAreas.at(zones.all()[zone].anchor)]; problem >= 0) {
            findings.zoneProblems[zone] = problem;
            report.zoneStatuses[zone] = Report::AreaStatus::OutOfReach;
        }
    }
}

/// Reports the zones that are unreachable because of one-way passages or teleporters, not walls.
void findClosedZones(Findings& findings, const Regions& fitAreas,
                     const std::vector<bool>& isEntered)
{
    Report& report = findings.report;
    const Reachability& reach = *report.reachability;
    const Regions& zones = reach.zones();
    for (int zone = 0; zone < zones.count(); ++zone) {
        const QPoint anchor = zones.all()[zone].anchor;
        if (reach.unlocked()[zone] != 0 || !isEntered[fitAreas.at(anchor)] ||
            isPocket(findings.navGrid(), zones, zone))
            continue;
        findings.zoneProblems[zone] = findings.add(
            {ProblemKind::CutOffRegion,
             Tr::tr("One-way passages or teleporters keep the player out of this area."), anchor},
            [&](QPoint cell) { return zones.at(cell); });
        if (findings.zoneProblems[zone] >= 0)
            report.zoneStatuses[zone] = Report::AreaStatus::OutOfReach;
    }
}

QString softLockMessage(const Findings& findings, const Reachability::Trap& trap,
                        const NavGrid::Entity* cause)
{
    const Reachability& reach = *findings.report.reachability;
    if (cause && !cause->items.usesUp.isEmpty())
        return Tr::tr("A player who uses up %1 here can end up with no way to the exit.")
            .arg(findings.legend.itemName(cause->items.usesUp.first()));
    if (cause)
        return Tr::tr("A player who steps on %1 can end up with no way to the exit.")
            .arg(labelOfEntity(findings.legend, findings.level, *cause));
    if (!reach.isEscapedWithKeys(trap.largestNode))
        return Tr::tr("A player who comes here can never reach the exit.");
    const QString item = reach.itemMissedFrom(trap.largestNode);
    return item.isEmpty()
               ? Tr::tr("A player who comes here without the right key can never reach the exit.")
               : Tr::tr("A player who comes here without %1 can never reach the exit.")
                     .arg(findings.legend.itemName(ItemLogic::plainName(item)));
}

void findSoftLocks(Findings& findings)
{
    Report& report = findings.report;
    const Reachability& reach = *report.reachability;
    QSet<int> unmarked;
    const QHash<int, QString> pits =
        findings.navGrid().isSideView() ? explainPits(findings) : QHash<int, QString>();
    for (const Reachability::Trap& trap : reach.traps()) {
        QSet<const NavGrid::Entity*> causes;
        for (const int entrance : trap.entrances) {
            const NavGrid::Entity* cause = reach.causeOf(entrance);
            if (causes.contains(cause))
                continue;
            causes.insert(cause);
            const Problem problem{.kind = ProblemKind::SoftLock,
                                  .message = !cause && pits.contains(trap.largestNode)
                                                 ? pits[trap.largestNode]
                                                 : softLockMessage(findings, trap, cause),
                                  .cell = cause ? cause->cell : reach.anchorOf(trap.largestNode),
                                  .trap = entrance};
            // A wrong choice spoils the whole game, so no place is shaded for it.
            if (cause)
                findings.add(problem);
            else if (findings.add(problem, [&](QPoint cell) {
                         return reach.trapOf(reach.nodeAt(cell));
                     }) >= 0)
                unmarked.insert(trap.largestNode);
        }
    }
    for (int zone = 0; zone < reach.zones().count() && !unmarked.isEmpty(); ++zone) {
        if (unmarked.contains(reach.trapOf(zone)))
            report.zoneStatuses[zone] = Report::AreaStatus::SoftLock;
    }
}

/// Reports missing room for the character, in a level with no start that it can stand on.
void findMissingRoom(Findings& findings)
{
    const Report& report = findings.report;
    const NavGrid& navGrid = findings.navGrid();
    const QList<NavGrid::Entity> starts = navGrid.entitiesWith(EntityType::Role::Start);
    Problem problem{.kind = ProblemKind::NarrowPassage,
                    .message = narrowMessage(navGrid),
                    .preventsGoal = true};
    if (!starts.isEmpty() && navGrid.has(starts.first().cell, NavGrid::Floor))
        problem.cell = starts.first().cell;
    else if (starts.isEmpty() && report.goal == Goal::Connected && navGrid.body().width > 1 &&
             report.mainRegion >= 0)
        problem.cell = report.regions.all()[report.mainRegion].anchor;
    if (problem.cell)
        findings.add(problem);
}

} // namespace

void findAreaProblems(Findings& findings)
{
    Report& report = findings.report;
    const NavGrid& navGrid = findings.navGrid();
    std::vector<bool> isEntered = report.reachability
                                      ? report.reachability->areasEntered(report.regions)
                                      : std::vector<bool>(report.regions.count());
    if (report.mainRegion >= 0)
        isEntered[report.mainRegion] = true;
    report.regionStatuses.resize(report.regions.count());
    findings.regionProblems.assign(report.regions.count(), -1);
    for (int number = 0; number < report.regions.count(); ++number)
        findings.isEnteredByExit[number] = findings.isEnteredByExit[number] && !isEntered[number];
    // In side view, air that is out of reach is no problem.
    if (!navGrid.isSideView())
        findCutOffRegions(findings, isEntered);

    if (!report.reachability) {
        if (findings.role.hasStart)
            findMissingRoom(findings);
        return;
    }
    report.zoneStatuses.resize(report.reachability->zones().count());
    findings.zoneProblems.assign(report.reachability->zones().count(), -1);
    if (!navGrid.isSideView() && navGrid.body().width == 1) {
        findClosedZones(findings, report.regions, isEntered);
    } else if (!navGrid.isSideView()) {
        const Regions& fitAreas = findings.areas->spaces;
        const std::vector<bool> isFitAreaEntered = report.reachability->areasEntered(fitAreas);
        findClosedZones(findings, fitAreas, isFitAreaEntered);
        findNarrowPassages(findings, fitAreas, isFitAreaEntered, isEntered);
    }
    findSoftLocks(findings);
}

void findOpeningsToVoid(Findings& findings)
{
    const Regions& openings = findings.areas->openings;
    const std::function openingAt = [&](QPoint cell) { return openings.at(cell); };
    Problem problem{ProblemKind::OpenToVoid,
                    Tr::tr("The floor here borders on empty cells, with no wall between.")};
    for (const Regions::Region& opening : openings.all()) {
        problem.cell = opening.anchor;
        findings.add(problem, openingAt);
    }
}

} // namespace mapwright
