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

void TileMap::keepNumbers(const QHash<int, quint32>& firstNumbers,
                          const std::function<int(int id)>& usedIndexes)
{
    // A kept number may lie inside the previous tileset, if that has grown, but not among its tiles
    // in use.
    quint32 afterUsed = 1;
    quint32 afterAll = 1;
    for (UsedTileset& listed : m_tilesets) {
        const quint32 kept = firstNumbers.value(listed.tileset.id);
        m_firstNumbers[listed.tileset.id] = listed.firstNumber =
            kept >= afterUsed ? kept : afterAll;
        afterUsed = listed.firstNumber + std::max(1, usedIndexes(listed.tileset.id));
        afterAll = listed.firstNumber + std::max(1, listed.tileset.indexCount());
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
