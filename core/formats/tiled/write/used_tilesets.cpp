#include "core/formats/tiled/write/used_tilesets.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/art_errors.h"
#include "core/grid/bands.h"

namespace mapwright {

UsedIndexes usedIndexesIn(const Level& level)
{
    UsedIndexes needed{};
    const auto use = [&](TileRef tile) {
        if (tile.index() >= needed[tile.tilesetId()])
            needed[tile.tilesetId()] = tile.index() + 1;
    };
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>()) {
            forEachBand(level.bounds(), [&](const QRect& band) {
                std::ranges::for_each(tiles->tiles.read(band).values(), use);
            });
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject& object : objects->paint) {
                if (!level.inheritsTile(object))
                    use(object.tile);
            }
        }
    });
    return needed;
}

QList<Tileset> tilesetsOf(const Level& level, const TileArt& art, const QList<Tileset>& added)
{
    const UsedIndexes needed = usedIndexesIn(level);
    QList<int> ids = level.tiled.tilesets;
    for (int id = 1; id <= TileRef::lastTilesetId; ++id) {
        if (needed[id] != 0 && !ids.contains(id) && !findBy(added, &Tileset::id, id))
            ids << id;
    }

    QList<Tileset> tilesets;
    for (const int id : std::as_const(ids)) {
        const Tileset* tileset = art.tileset(id);
        if (!tileset)
            throw unknownTileset(id);
        // Such a tile would get the global number of a tile in the next tileset.
        if (needed[id] > tileset->indexCount())
            throw unknownTile(needed[id] - 1, *tileset);
        tilesets << *tileset;
    }
    return tilesets + added;
}

} // namespace mapwright
