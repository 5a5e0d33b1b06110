#include "core/repair/climb_rules.h"

#include "core/analysis/door_sides.h"
#include "core/movement/nav_world.h"
#include "core/movement/side_cells.h"

namespace mapwright {

namespace {

/// Returns the footholds from which the character gets to one of `places`, and those too.
QSet<QPoint> footholdsLeadingTo(QList<QPoint> places, const Report& report, LeapTable& table)
{
    QMultiHash<QPoint, QPoint> origins;
    for (const QPoint from : footholdsOf(report, [](int) { return true; })) {
        for (const QPoint to : table.leapsFrom({Perch::Position, from}).landings)
            origins.insert(to, from);
    }
    QSet<QPoint> found(places.begin(), places.end());
    while (!places.isEmpty()) {
        for (const QPoint from : origins.values(places.takeLast())) {
            if (!found.contains(from))
                places.append(*found.insert(from));
        }
    }
    return found;
}

QSet<QPoint> bypassedDoorsOf(const Report& report)
{
    QSet<QPoint> doors;
    for (const Problem& problem : report.problems + report.intended) {
        if (problem.kind == ProblemKind::BypassedDoor && problem.cell)
            doors.insert(*problem.cell);
    }
    return doors;
}

bool leadToEachOther(const QList<QPoint>& positions, LeapTable& table, const StopToken& stop)
{
    return std::ranges::all_of(positions, [&](QPoint from) {
        if (!table.terrain().isFoothold(from))
            return false;
        const QList<QPoint> reached = ClimbSearch::footholdsFrom(table, {from}, stop);
        return std::ranges::all_of(positions, [&](QPoint to) { return reached.contains(to); });
    });
}

} // namespace

std::unique_ptr<LeapTable> leapTableOf(const RepairDraft& draft, const Report& report,
                                       const Reachability::ItemTest& holds)
{
    const std::shared_ptr<const NavGrid> grid = report.navGrid;
    const ItemLogic& logic = *report.navWorld->logic;
    const int firstSite = logic.firstSiteOf(report.navWorld->partOf(grid->levelId()));
    std::vector<bool> isOpen;
    for (int site = 0; site < grid->sites().size(); ++site) {
        const ItemRules& rules = logic.sites()[firstSite + site].rules;
        isOpen.push_back(std::ranges::all_of(rules.needs + rules.usesUp, holds));
    }
    const auto areOpen = [isOpen](const Touches& touches) {
        return std::ranges::all_of(touches, [&](const Touch& touch) { return isOpen[touch.site]; });
    };

    LeapTable::Permissions permissions{0};
    for (const quint8 move : {DoubleJumpBit, DashBit, HighJumpBit})
        permissions.extraMoves |= areOpen(grid->touchesOfMoves(move)) ? move : 0;
    permissions.passage = [grid, areOpen](QPoint from, QPoint to) {
        const std::optional<NavGrid::Move> move = grid->enter(from, to);
        if (!move || !areOpen(move->touches))
            return Flight::Passage::Refused;
        return move->teleporter >= 0 ? Flight::Passage::Stops : Flight::Passage::Free;
    };
    permissions.landingAfter = [grid](QPoint from, QPoint to) {
        const std::optional<NavGrid::Move> move = grid->enter(from, to);
        return move ? grid->teleporters()[move->teleporter].landing : std::nullopt;
    };
    return std::make_unique<LeapTable>(sideCellsOf(draft.definitions(), draft.level()),
                                       grid->sideTerrain(), grid->movement(), permissions);
}

Reachability::ItemTest holding(const QSet<QString>& items)
{
    return [items](const QString& need) {
        return need.startsWith(ItemRules::negation) || items.contains(need);
    };
}

QList<NavGrid::Entity> doorsLedAround(const RepairDraft& draft, const Report& before,
                                      const Report& after, const StopToken& stop)
{
    const QSet<QPoint> cells = bypassedDoorsOf(after) - bypassedDoorsOf(before);
    if (cells.isEmpty() || !before.reachability)
        return {};
    QList<NavGrid::Entity> doors = after.navGrid->entitiesWith(EntityType::Role::LockedDoor);
    doors.removeIf([&](const NavGrid::Entity& door) {
        const auto closedNothing = [&](const QString& item) {
            const auto holds = holding(before.reachability->itemsFound() - QSet{item});
            return leadToEachOther(sidesOfDoor(after, door, item),
                                   *leapTableOf(draft, before, holds), stop);
        };
        return !cells.contains(door.cell) ||
               std::ranges::all_of(after.reachability->locksOf(door), closedNothing);
    });
    return doors;
}

QList<QPoint> footholdsOf(const Report& report, const std::function<bool(int node)>& isWanted)
{
    const NavGrid& grid = *report.navGrid;
    QList<QPoint> footholds;
    forEachCell(grid.sideTerrain().bounds(), [&](QPoint at) {
        const bool isPlace = grid.sideTerrain().isFoothold(at) || at == grid.start();
        if (const int node = isPlace ? report.reachability->nodeAt(at) : -1;
            node >= 0 && isWanted(node))
            footholds.append(at);
    });
    return footholds;
}

ClimbSearch::Prices repairPrices(const RepairDraft& draft, const LeapTable& table,
                                 const QSet<QPoint>& entityCells, const QSet<QPoint>& banned)
{
    return [&, hasPlatforms = draft.canBuild(SideKind::Platform),
            hasLadders = draft.canBuild(SideKind::Ladder)](QPoint cell, ClimbSearch::Piece piece) {
        using enum ClimbSearch::Piece;
        constexpr int price = ClimbSearch::cellPrice;
        constexpr int slightly = 8;
        const SideKind kind = table.cells()[cell];
        const bool isPlatform = piece == Platform;
        if ((kind != SideKind::Air && (kind != SideKind::Deadly || !isPlatform)) ||
            !(isPlatform ? hasPlatforms : hasLadders) || !draft.mayChange(cell) ||
            (isPlatform && entityCells.contains(cell)) || banned.contains(cell))
            return 0;
        if (kind == SideKind::Deadly)
            return 1024 * price;
        // Among equals, a longer ladder looks best, and then a platform that juts from something.
        if (!isPlatform)
            return piece == LadderRung && table.cells().valueOr(cell + QPoint(0, 1),
                                                                SideKind::Air) == SideKind::Ladder
                       ? price
                       : price + 4 * slightly;
        const auto isFirm = [&](int step) {
            const SideKind beside = table.cells().valueOr(cell + QPoint(step, 0), SideKind::Air);
            return beside == SideKind::Solid || beside == SideKind::Platform;
        };
        return price + (isFirm(-1) || isFirm(1) ? 1 : 2) * slightly;
    };
}

QSet<QPoint> cellsLeadingAroundLocks(const RepairDraft& draft, const Report& report,
                                     const Reachability::ItemTest& holds, int reach,
                                     const StopToken& stop)
{
    const Reachability& reachability = *report.reachability;
    const Reachability::States allowed = reachability.explore(holds, Reachability::noItem);
    const std::unique_ptr<LeapTable> table = leapTableOf(draft, report, holds);
    const QSet<QPoint> leaks = footholdsLeadingTo(
        footholdsOf(
            report,
            [&](int node) { return reachability.unlocked()[node] != 0 && allowed[node] == 0; }),
        report, *table);

    QSet<QPoint> cells;
    QList<Perch> front;
    Raster<quint8> isSeen(table->cells().bounds());
    const auto visit = [&](Perch perch, QList<Perch>& list) {
        const int bit = 1 << perch.kind;
        if (isSeen.contains(perch.at) &&
            (std::exchange(isSeen[perch.at], isSeen[perch.at] | bit) & bit) == 0)
            list.append(perch);
    };
    for (const QPoint at : footholdsOf(report, [&](int node) { return allowed[node] != 0; }))
        visit({Perch::Position, at}, front);
    const Body body = table->terrain().body();
    for (int pieces = 0; pieces <= reach; ++pieces) {
        QList<Perch> next;
        for (qsizetype index = 0; index < front.size(); ++index) {
            stop.check();
            const Perch perch = front[index];
            const LeapTable::Leaps& leaps = table->leapsFrom(perch);
            if (perch.kind == Perch::Platform &&
                std::ranges::any_of(leaps.landings,
                                    [&](QPoint at) { return leaks.contains(at); })) {
                cells.insert(perch.at);
                continue;
            }
            for (const QPoint at : leaps.landings)
                visit({Perch::Position, at}, front);
            for (const QRect& row : leaps.falls)
                forEachCell(row.translated(0, body.height).adjusted(0, 0, body.width - 1, 0),
                            [&](QPoint cell) {
                                visit({Perch::Platform, cell}, next);
                            });
        }
        front = next;
    }
    return cells;
}

} // namespace mapwright
