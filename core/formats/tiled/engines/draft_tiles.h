#pragma once

#include "core/grid/bands.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// Visits the tile of each cell or each object of a baked layer. `visit` may change the tile.
template <typename Visit>
void forEachPlacedTile(Layer& layer, const Visit& visit)
{
    if (auto* content = layer.as<TileLayer>()) {
        forEachBand(content->tiles.bounds(), [&](const QRect& band) {
            Raster<TileRef> tiles = content->tiles.read(band);
            std::ranges::for_each(tiles.values(), visit);
            content->tiles.write(tiles);
        });
    } else if (auto* objects = layer.as<ObjectLayer>()) {
        std::ranges::for_each(objects->paint, visit, &MapObject::tile);
    }
}

template <typename Visit>
void forEachPlacedTile(Level& level, const Visit& visit)
{
    forEachLayer(level.layers, [&](Layer& layer) { forEachPlacedTile(layer, visit); });
}

/// Puts the objects of a layer that draws top down in the order in which Tiled draws them.
void sortTopDown(ObjectLayer& layer, const Level& map, const QList<Tileset>& tilesets);

/// Moves the objects by that many pixels.
void shiftObjects(ObjectLayer& layer, const Level& map, QPointF pixels);

/// Returns an id for a tileset that an export adds, which neither the art nor `others` uses. Throws
/// Error if none is left.
int freeTilesetId(const TileArt& art, const QList<Tileset>& others);

} // namespace mapwright
