#include "core/movement/movement_model.h"

#include "core/grid/flood.h"
#include "core/movement/top_down.h"

namespace mapwright {

std::shared_ptr<const MovementModel> MovementModel::of(const Movement& movement)
{
    return std::make_shared<const TopDownMovement>(
        movement.isSideView() ? Movement{.width = movement.width} : movement);
}

void MovementModel::forEachMoveBetweenZones(const Positions& positions, const Regions& zones,
                                            const QList<QPoint>& /*singles*/,
                                            const MoveVisitor& visit) const
{
    forEachCell(positions.bits.bounds(), [&](QPoint from) {
        if (!positions.isOpen(from))
            return;
        const int zone = zones.at(from);
        for (const QPoint to : movesFrom(positions, from)) {
            if (zone < 0 || zones.at(to) != zone)
                visit(from, to);
        }
    });
}

Raster<int> MovementModel::distancesFrom(const std::vector<QPoint>& sources,
                                         const Raster<quint8>& open) const
{
    Raster<int> distances(open.bounds(), unreached);
    Grid<quint8> positions(QSize(open.bounds().right() + 1, open.bounds().bottom() + 1));
    positions.write(open);
    for (const QPoint source : sources)
        distances[source] = 0;
    for (std::vector<QPoint> front = sources, next; !front.empty();
         front.swap(next), next.clear()) {
        for (const QPoint from : front) {
            for (const QPoint to : movesFrom({positions}, from)) {
                if (distances[to] != unreached)
                    continue;
                distances[to] = distances[from] + 1;
                next.push_back(to);
            }
        }
    }
    return distances;
}

Raster<quint8> MovementModel::centredPositions(Raster<quint8> walkable) const
{
    if (standsOnAllFloor())
        return walkable;
    const QRect bounds = walkable.bounds();
    walkable.moveTo({});
    Raster<quint8> corners = positionsOn(walkable, 1);
    corners.moveTo(bounds.topLeft());
    walkable.moveTo(bounds.topLeft());
    const Body centred{body().width};
    forEachCell(bounds, [&](QPoint cell) {
        walkable[cell] = corners.valueOr(centred.at(cell).topLeft(), 0);
    });
    return walkable;
}

} // namespace mapwright
