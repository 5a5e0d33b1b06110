#include "core/edit/used_tiles.h"

#include <set>

namespace mapwright {

QList<TileRef> tilesUsedIn(const Level& level)
{
    std::set<std::pair<int, int>> used;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* content = layer.as<TileLayer>();
        if (!content)
            return;
        const Raster<TileRef> tiles = content->tiles.read(content->tiles.usedBounds());
        for (TileRef previous; const TileRef tile : tiles.values()) {
            if (!tile.isNull() && tile != std::exchange(previous, tile))
                used.emplace(tile.tilesetId(), tile.index());
        }
    });
    QList<TileRef> tiles;
    for (const auto& [tileset, index] : used)
        tiles.emplace_back(tileset, index);
    return tiles;
}

} // namespace mapwright
