#include "core/repair/door_guard.h"

#include "core/grid/shapes.h"
#include "core/movement/nav_grid.h"
#include "core/movement/placement.h"

namespace mapwright {

QRegion wallsGuardingDoors(const Report& built, const Report& present)
{
    const Regions areas =
        built.navGrid->regionsBetween(built.navGrid->entitiesWith(EntityType::Role::LockedDoor));
    const NavGrid& navGrid = *present.navGrid;
    const QRect bounds = navGrid.traits().bounds();
    QSet<int> blocked;
    QSet<int> cutOff;
    forEachCell(bounds, [&](QPoint cell) {
        if (!navGrid.has(cell, NavGrid::Floor))
            blocked.insert(areas.at(cell));
        else if (present.regions.at(cell) != present.mainRegion)
            cutOff.insert(areas.at(cell));
    });
    const QSet<int> severed = blocked & cutOff;

    const auto steps = neighbourSteps(navGrid.connectivity());
    Raster<quint8> walls(bounds);
    forEachCell(bounds, [&](QPoint cell) {
        const auto isInOtherArea = [&](QPoint step) {
            const int area = areas.at(cell + step);
            return area >= 0 && !severed.contains(area);
        };
        walls[cell] =
            quint8(!navGrid.has(cell, NavGrid::Floor) && std::ranges::any_of(steps, isInOtherArea));
    });
    return shapes::fromMask(walls);
}

QList<QRect> doorwaysNear(const NavGrid& navGrid, QPoint cell)
{
    constexpr int radius = 6;
    const int maximumLength = 2 * navGrid.body().width + 1;
    QRegion taken;
    for (const NavGrid::Entity& entity : navGrid.entities())
        taken += entity.cells;

    QList<QRect> doorways;
    forEachCell(QRect(cell, cell).adjusted(-radius, -radius, radius, radius), [&](QPoint first) {
        for (const QPoint step : {QPoint(0, 1), QPoint(1, 0)}) {
            int length = 0;
            while (length <= maximumLength && navGrid.has(first + length * step, NavGrid::Floor))
                ++length;
            const QRect gap(first, first + (length - 1) * step);
            if (length >= navGrid.body().width && length <= maximumLength &&
                !navGrid.has(first - step, NavGrid::Floor) && !taken.intersects(gap))
                doorways.append(gap);
        }
    });
    std::ranges::stable_sort(doorways, {}, [&](const QRect& gap) {
        return std::pair(gap.width() + gap.height(), (gap.center() - cell).manhattanLength());
    });
    return doorways;
}

} // namespace mapwright
