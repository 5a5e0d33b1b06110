#include "core/formats/tiled/write/tile_map.h"

#include "core/grid/bands.h"

namespace mapwright {

TileMap::TileMap(Level level, const QList<Tileset>& used, QList<Tileset> all, const QDir& folder)
    : m_level(std::move(level)), m_folder(folder), m_allTilesets(std::move(all))
{
    quint32 next = 1;
    for (const Tileset& listed : used) {
        m_tilesets.append({listed, next});
        m_firstNumbers[listed.id] = next;
        next += std::max(1, listed.indexCount());
    }
}

quint32 TileMap::numberOf(TileRef tile) const
{
    return (m_firstNumbers[tile.tilesetId()] + tile.index()) | tile.flips();
}

Raster<quint32> TileMap::numbersOf(const TileLayer& layer, const QRect& cells) const
{
    Raster<quint32> numbers(cells);
    forEachBand(cells, [&](const QRect& band) {
        const Raster<TileRef> tiles = layer.tiles.read(band);
        std::ranges::transform(tiles.values(), &numbers[band.topLeft()],
                               [this](TileRef tile) { return numberOf(tile); });
    });
    return numbers;
}

} // namespace mapwright
