// The fix in side view for a door that every climb would also lead around.

#include "core/analysis/door_sides.h"
#include "core/repair/fixer.h"

namespace mapwright {

namespace {

/// Walks from `from` along level ground, and returns the cells of the wall that it ends at. Returns
/// none if the wall is thick, or if the ground ends first.
QList<QPoint> thinWallAhead(const NavGrid& grid, QPoint from, QPoint step)
{
    constexpr int thickestWall = 3;
    const SideTerrain& terrain = grid.sideTerrain();
    while (terrain.bounds().contains(from + step) && terrain.isFoothold(from + step))
        from += step;
    QPoint to = from + step;
    for (int left = thickestWall + terrain.body().width - 1; left > 0 && !terrain.fits(to); --left)
        to += step;
    QList<QPoint> cells;
    forEachCell(terrain.fits(to) ? grid.bodyAt(from) | grid.bodyAt(to) : QRect(), [&](QPoint cell) {
        if (!grid.has(cell, NavGrid::Floor))
            cells.append(cell);
    });
    return cells;
}

/// Returns true if the player gets to a further entity without what the door needs. The way in
/// could then be behind the door.
bool gainsMoreThanDoor(const Report& before, const Report& after, const NavGrid::Entity& door)
{
    const Reachability& was = *before.reachability;
    const Reachability& now = *after.reachability;
    const QStringList locks = was.locksOf(door);
    const Reachability::States without = now.explore(
        Reachability::noItem, [&](const QString& item) { return !locks.contains(item); });
    return std::ranges::any_of(before.navGrid->entities(), [&](const NavGrid::Entity& entity) {
        return entity.ref != door.ref && !was.touches(was.unlocked(), entity) &&
               now.touches(without, entity);
    });
}

} // namespace

bool Fixer::digBeforeDoor(const Entity& door)
{
    const QStringList locks = m_report.reachability->locksOf(door);
    // What lies beyond an edge of the level may be what the door guards.
    if (locks.isEmpty() || !std::empty(navGrid().openEdges()))
        return false;
    const Trial before{m_draft, m_report};
    const auto mayOpen = [this](QPoint cell) {
        return m_draft.mayChange(cell) && !m_entityCells.contains(cell);
    };
    for (const QPoint side : sidesOfDoor(before.report, door, locks.first())) {
        const QPoint away(side.x() < door.cell.x() ? -1 : 1, 0);
        const QList<QPoint> cells = thinWallAhead(navGrid(), side, away);
        if (cells.isEmpty() || !std::ranges::all_of(cells, mayOpen))
            continue;
        RepairDraft draft = m_draft;
        openPassage(draft, cells, side);
        const auto isReached = [&] {
            return m_report.reachability->touches(m_report.reachability->unlocked(), door);
        };
        if (adopt(tryOut(draft)) && m_report.reachability &&
            (isReached() || (adopt(planClimbs(taskToReach({door}, false))) && isReached())) &&
            !gainsMoreThanDoor(before.report, m_report, door))
            return true;
        adopt(before);
    }
    return false;
}

bool Fixer::digBeforeDoorsLedAround()
{
    return std::ranges::any_of(entitiesOutOfReach(), [this](const Entity& door) {
        return m_doorsLedAround.contains(door.cell) && digBeforeDoor(door);
    });
}

} // namespace mapwright
