#include "plugins/common/distances.h"

namespace mapwright::common {

Raster<quint8> walkableMask(Generation& generation)
{
    const auto isWalkable = generation.legend().walkableTable();
    Raster<quint8> mask(generation.cells().bounds());
    std::ranges::transform(generation.cells().values(), mask.values().begin(),
                           [&](Cell cell) { return isWalkable[cell.top()]; });
    return mask;
}

QRect cellsOf(const Generation& generation, const MapObject& object)
{
    return (object.bounds().toAlignedRect() | QRect(object.cell(), object.cell())) &
           generation.fixed().bounds();
}

std::optional<QPoint> cellWithRole(const Generation& generation, EntityType::Role role)
{
    for (const MapObject& object : generation.objects()) {
        if (object.isEntity() && generation.legend().roleOf(object.type) == role)
            return object.cell();
    }
    return std::nullopt;
}

Raster<int> distancesFrom(const std::vector<QPoint>& sources, const Raster<quint8>& open,
                          const Movement& movement)
{
    Raster<int> distances(open.bounds(), unreached);
    for (const QPoint source : sources)
        distances[source] = 0;
    const auto enter = [&](QPoint from, QPoint to) {
        if (open[to] == 0 || distances[to] != unreached)
            return false;
        distances[to] = distances[from] + 1;
        return true;
    };
    if (!movement.diagonal) {
        spread(open.bounds(), sources, enter);
        return distances;
    }
    const auto enterByRules = [&](QPoint from, QPoint to) {
        return (movement.cutsCorners || (from - to).manhattanLength() == 1 ||
                (open[{from.x(), to.y()}] != 0 && open[{to.x(), from.y()}] != 0)) &&
               enter(from, to);
    };
    spread(open.bounds(), sources, enterByRules, ringSteps);
    return distances;
}

} // namespace mapwright::common
