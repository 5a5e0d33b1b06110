#include "core/analysis/door_sides.h"

#include "core/analysis/reachability.h"

namespace mapwright {

QList<QPoint> sidesOfDoor(const Report& report, const NavGrid::Entity& door, const QString& item)
{
    const NavGrid& navGrid = *report.navGrid;
    const auto isDoor = [&](int site) {
        return report.reachability->locksOf(*navGrid.entityOfSite(site)).contains(item);
    };
    const auto isStoodOn = [&](QPoint at) {
        return navGrid.isSideView() ? navGrid.sideTerrain().isFoothold(at)
                                    : navGrid.has(at, NavGrid::Fits);
    };
    QList<QPoint> sides;
    forEachCell(navGrid.positionsOver(door.cells), [&](QPoint at) {
        for (const QPoint step : neighbourSteps(navGrid.connectivity())) {
            // Getting on top of a door is no way past it.
            if (navGrid.isSideView() && step.y() < 0)
                continue;
            if (navGrid.has(at, NavGrid::Fits) && isStoodOn(at + step) &&
                std::ranges::none_of(navGrid.triggersAt(at + step).sites, isDoor))
                sides.append(at + step);
        }
    });
    return sides;
}

} // namespace mapwright
