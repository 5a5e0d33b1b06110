#include "building.h"

#include "core/grid/regions.h"
#include "core/movement/movement_model.h"
#include <QSet>

namespace mapwright::landmark {

Building::Building(Kind kind, int width, QPoint cell)
    : m_width(width), m_inside(cell, cell), m_bounds(cell, cell)
{
    if (kind == Kind::Bare)
        return;
    m_inside.setSize({width, kind == Kind::Shut ? width + 1 : width});
    m_bounds = m_inside.adjusted(-2, -2, 2, 0);
}

QRect Building::front() const
{
    return {m_inside.left(), m_inside.bottom() + 1, m_width, m_width};
}

bool Building::leavesWaysOpen(const Generation& generation, const Raster<quint8>& walkable) const
{
    const int margin = m_width + 1;
    const QRect window = m_bounds.adjusted(-margin, -margin, margin, margin);
    const QPoint origin = window.topLeft();
    Raster<quint8> before(window.size());
    Raster<quint8> after(window.size());
    forEachCell(window, [&](QPoint cell) {
        before[cell - origin] = walkable.valueOr(cell, 0);
        after[cell - origin] = m_bounds.contains(cell) ? 0 : before[cell - origin];
    });

    const MovementModel& model = generation.movementModel();
    const auto isUnsplit = [&](const Regions& whole, const Regions& parts) {
        QSet<int> seen;
        for (const Regions::Region& part : parts.all())
            seen.insert(whole.at(part.first));
        return seen.size() == parts.count();
    };
    const Regions spaces(model.positionsOn(after, 1));
    const Connectivity connectivity = model.floorConnectivity();
    return spaces.at(front().topLeft() - origin) >= 0 &&
           isUnsplit(Regions(model.positionsOn(before, 1), connectivity), spaces) &&
           isUnsplit(Regions(before, connectivity), Regions(after));
}

} // namespace mapwright::landmark
