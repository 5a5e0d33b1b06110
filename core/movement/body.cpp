#include "core/movement/body.h"

namespace mapwright {

std::optional<QPoint> Body::standOn(QPoint cell, const Raster<quint8>& positions) const
{
    std::optional<QPoint> best;
    forEachCell(positionsOver({cell, cell}) & positions.bounds(), [&](QPoint position) {
        if (positions[position] != 0 &&
            (!best || (position - cell).manhattanLength() < (*best - cell).manhattanLength()))
            best = position;
    });
    return best;
}

} // namespace mapwright
