#include "core/generate/body.h"

#include "core/analysis/surface.h"

namespace mapwright {

Raster<quint8> Body::positions(Raster<quint8> walkable) const
{
    if (width == 1)
        return walkable;
    const QRect bounds = walkable.bounds();
    walkable.moveTo({});
    Raster<quint8> corners = squaresWithin(walkable, 1, width);
    corners.moveTo(bounds.topLeft());
    walkable.moveTo(bounds.topLeft());
    forEachCell(bounds,
                [&](QPoint cell) { walkable[cell] = corners.valueOr(at(cell).topLeft(), 0); });
    return walkable;
}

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
