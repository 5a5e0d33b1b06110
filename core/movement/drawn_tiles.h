#pragma once

#include "core/movement/placement.h"

namespace mapwright {

/// Calls `visit(cell, classify(tile))` for each tile of the layer that is drawn on a cell of
/// `rect`.
template <typename Classify, typename Visit>
void forEachDrawnTile(const Placement& placement, const PlacedLayer& placed, const QRect& rect,
                      const Classify& classify, const Visit& visit)
{
    const QList<QPoint> shifts = placement.tileShifts(placed.offset);
    for (const QPoint shift : shifts) {
        const Raster<TileRef> tiles =
            placed.layer->as<TileLayer>()->tiles.read(rect.translated(-shift));
        // Neighbours are often the same tile.
        TileRef previous;
        std::invoke_result_t<Classify, TileRef> finding{};
        bool isDrawnHere = false;
        forEachCell(tiles.bounds(), [&](QPoint at) {
            const TileRef tile = tiles[at].withFlips(0);
            if (tile.isNull())
                return;
            if (std::exchange(previous, tile) != tile) {
                finding = classify(tile);
                isDrawnHere = shifts.size() == 1 || placement.shiftOf(placed.offset, tile) == shift;
            }
            if (isDrawnHere)
                visit(at + shift, finding);
        });
    }
}

} // namespace mapwright
