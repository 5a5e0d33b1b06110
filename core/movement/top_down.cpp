#include "core/movement/top_down.h"

#include "core/grid/flood.h"
#include "core/grid/squares.h"

namespace mapwright {

Raster<quint8> TopDownMovement::positionsOn(const Raster<quint8>& cells, quint8 floor) const
{
    return squaresWithin(cells, floor, m_rules.width);
}

std::span<const QPoint> TopDownMovement::directions() const
{
    return neighbourSteps(m_rules.diagonal ? Connectivity::Eight : Connectivity::Four);
}

bool TopDownMovement::canStep(const Positions& positions, QPoint from, QPoint direction) const
{
    return positions.isOpen(from + direction) &&
           (direction.x() == 0 || direction.y() == 0 || m_rules.cutsCorners ||
            (positions.canPass(from + QPoint(direction.x(), 0)) &&
             positions.canPass(from + QPoint(0, direction.y()))));
}

MovementModel::Targets TopDownMovement::movesFrom(const Positions& positions, QPoint from) const
{
    Targets targets;
    for (const QPoint direction : directions()) {
        if (canStep(positions, from, direction))
            targets.append(from + direction);
    }
    return targets;
}

Connectivity TopDownMovement::floorConnectivity() const
{
    // A diagonal step that may not cut a corner can also be made as two straight ones.
    return m_rules.diagonal && m_rules.cutsCorners ? Connectivity::Eight : Connectivity::Four;
}

void TopDownMovement::forEachMoveBetweenZones(const Positions& positions, const Regions& zones,
                                              const QList<QPoint>& singles,
                                              const MoveVisitor& visit) const
{
    for (const QPoint single : singles) {
        for (const QPoint direction : directions()) {
            if (canStep(positions, single, direction))
                visit(single, single + direction);
            if (const QPoint from = single - direction;
                zones.at(from) >= 0 && canStep(positions, from, direction))
                visit(from, single);
        }
    }
}

Raster<int> TopDownMovement::distancesFrom(const std::vector<QPoint>& sources,
                                           const Raster<quint8>& open) const
{
    return m_rules.diagonal ? MovementModel::distancesFrom(sources, open)
                            : fourWayDistances(sources, open);
}

} // namespace mapwright
