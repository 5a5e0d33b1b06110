#include "core/grid/flood.h"

namespace mapwright {

Raster<int> fourWayDistances(const std::vector<QPoint>& sources, const Raster<quint8>& open)
{
    Raster<int> distances(open.bounds(), unreached);
    for (const QPoint source : sources)
        distances[source] = 0;
    spread(open.bounds(), sources, [&](QPoint from, QPoint to) {
        if (open[to] == 0 || distances[to] != unreached)
            return false;
        distances[to] = distances[from] + 1;
        return true;
    });
    return distances;
}

} // namespace mapwright
