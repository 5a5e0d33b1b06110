#include "core/render/redraw.h"

#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

QList<QRect> changedTerrain(const TerrainLayer& before, const TerrainLayer& after)
{
    QList<QRect> rects =
        before.base.differences(after.base) + before.paint.differences(after.paint);
    for (QRect& rect : rects)
        rect.adjust(-1, -1, 1, 1); // An autotile depends on its neighbours.
    return rects + before.overrides.differences(after.overrides);
}

QList<QRect> changedObjects(const QList<const MapObject*>& before,
                            const QList<const MapObject*>& after)
{
    const auto isSame = [](const MapObject* a, const MapObject* b) { return a == b || *a == *b; };
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after, isSame);
    const auto [oldLast, newLast] =
        std::mismatch(before.rbegin(), std::make_reverse_iterator(oldFirst), after.rbegin(),
                      std::make_reverse_iterator(newFirst), isSame);
    QList<QRect> rects;
    const auto cover = [&](const MapObject* object) {
        rects.append(object->bounds().toAlignedRect());
    };
    std::for_each(oldFirst, oldLast.base(), cover);
    std::for_each(newFirst, newLast.base(), cover);
    return rects;
}

/// Whether nothing but terrain can have changed which objects are shown.
bool haveSameObjects(const Level& before, const Level& after)
{
    const auto objectsOf = [](const Level& level) {
        QList<ObjectLayer> all;
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (const auto* objects = layer.as<ObjectLayer>())
                all.append(*objects);
        });
        return all;
    };
    return objectsOf(before) == objectsOf(after) && before.baseLayers == after.baseLayers;
}

} // namespace

QHash<int, QList<QRect>> cellsToRedraw(const Legend& legend, const Level& before,
                                       const Level& after)
{
    const bool isAlike = before.size == after.size && before.tileSize == after.tileSize &&
                         before.theme == after.theme && before.recipe.seed == after.recipe.seed;
    const bool sameObjects = haveSameObjects(before, after);
    const auto changesOf = [&](const Layer& layer) -> QList<QRect> {
        const Layer* old = before.layer(layer.id);
        if (!isAlike || !old || old->kind() != layer.kind())
            return {after.bounds()};
        if (const auto* terrain = layer.as<TerrainLayer>())
            return changedTerrain(*old->as<TerrainLayer>(), *terrain);
        if (const auto* tiles = layer.as<TileLayer>())
            return old->as<TileLayer>()->tiles.differences(tiles->tiles);
        const auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return old->content == layer.content ? QList<QRect>() : QList{after.bounds()};
        // Paint that blocks buries generated entities.
        const auto* oldTerrain = before.content<TerrainLayer>(before.baseLayers.terrain);
        const auto* terrain = after.content<TerrainLayer>(after.baseLayers.terrain);
        if (sameObjects && oldTerrain && terrain && old->content == layer.content)
            return changedTerrain(*oldTerrain, *terrain);
        return changedObjects(ShownObjects(legend, before, *old->as<ObjectLayer>()).all(),
                              ShownObjects(legend, after, *objects).all());
    };

    QHash<int, QList<QRect>> changes;
    forEachLayer(after.layers, [&](const Layer& layer) {
        if (const QList<QRect> rects = changesOf(layer); !rects.isEmpty())
            changes[layer.id] = rects;
    });
    return changes;
}

} // namespace mapwright
