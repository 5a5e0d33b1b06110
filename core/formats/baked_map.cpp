#include "core/formats/baked_map.h"

#include "core/model/projection.h"

namespace mapwright {

Level mapOfBaked(const Level& source, const BakedLevel& baked)
{
    Level map = source;
    map.size = baked.tileGridSize;
    map.layers = baked.layers;
    map.properties = baked.properties;
    map.ids.nextLayerId = baked.nextLayerId;

    // An extra row shifts the cells of an isometric map to the right.
    const auto firstCellOf = [](const Projection& projection) {
        return projection.cellBox({}).topLeft() - projection.tiledOrigin();
    };
    const QPointF shift = firstCellOf(Projection(map)) - firstCellOf(Projection(source));
    forEachLayer(map.layers, [&](Layer& layer) {
        if (auto* tiles = layer.as<TileLayer>(); tiles && tiles->tiles.size() != map.size)
            tiles->tiles = tiles->tiles.cropped(map.bounds());
        if (layer.as<ImageLayer>())
            layer.offset += shift;
    });
    return map;
}

} // namespace mapwright
