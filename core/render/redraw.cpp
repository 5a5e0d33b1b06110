#include "core/render/redraw.h"

#include "core/render/level_layout.h"

namespace mapwright {

namespace {

/// An autotile depends on the cells up to `reach` away.
QList<QRect> changedTerrain(const TerrainLayer& before, const TerrainLayer& after, int reach)
{
    QList<QRect> rects = before.base.differences(after.base) +
                         before.paint.differences(after.paint) +
                         before.overrides.differences(after.overrides);
    for (QRect& rect : rects)
        rect.adjust(-reach, -reach, reach, reach);
    return rects;
}

/// The bounds of all that lies between the lists' common beginning and their common end.
QList<QRect> changedSprites(const QList<LevelLayout::Sprite>& before,
                            const QList<LevelLayout::Sprite>& after, QPointF offset)
{
    const auto isSame = [](const LevelLayout::Sprite& a, const LevelLayout::Sprite& b) {
        return a.object == b.object || *a.object == *b.object;
    };
    const auto boundsOf = [&](const LevelLayout::Sprite& sprite) {
        return sprite.bounds.translated(offset).toAlignedRect();
    };
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after, isSame);
    const auto [oldLast, newLast] =
        std::mismatch(before.rbegin(), std::make_reverse_iterator(oldFirst), after.rbegin(),
                      std::make_reverse_iterator(newFirst), isSame);
    QList<QRect> rects;
    std::transform(oldFirst, oldLast.base(), std::back_inserter(rects), boundsOf);
    std::transform(newFirst, newLast.base(), std::back_inserter(rects), boundsOf);
    return rects;
}

bool drawAlike(const Level& before, const Level& after)
{
    return before.size == after.size && before.tileSize == after.tileSize &&
           before.theme == after.theme && before.recipe.seed == after.recipe.seed &&
           Projection(before) == Projection(after);
}

/// Whether painting may have buried generated entities, or brought them back.
bool hasOtherPaint(const Level& before, const Level& after)
{
    const auto* old = before.content<TerrainLayer>(before.baseLayers.terrain);
    const auto* now = after.content<TerrainLayer>(after.baseLayers.terrain);
    return old && now ? old->paint != now->paint : old != now;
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

QHash<int, QList<QRect>> pixelsToRedraw(const Project& project, TileArt& art, const Level& before,
                                        const Level& after)
{
    constexpr int far = 1 << 29;
    const QList<QRect> everything{{-far, -far, 2 * far, 2 * far}};
    const bool isAlike = drawAlike(before, after);
    const bool sameObjects = haveSameObjects(before, after);
    LevelLayout oldLayout(project, before, art);
    LevelLayout layout(project, after, art);
    QHash<int, PlacedLayer> oldLayers;
    for (const PlacedLayer& placed : before.placedLayers())
        oldLayers[placed.layer->id] = placed;

    const auto changesOf = [&](const PlacedLayer& now) -> QList<QRect> {
        const PlacedLayer old = oldLayers.value(now.layer->id);
        if (!isAlike || !old.layer || old.layer->kind() != now.layer->kind() ||
            old.offset != now.offset || old.tint != now.tint ||
            old.layer->blendMode != now.layer->blendMode)
            return everything;
        QList<QRect> rects;
        if (const auto* terrain = now.layer->as<TerrainLayer>()) {
            rects = changedTerrain(*old.layer->as<TerrainLayer>(), *terrain,
                                   layout.autotiler().reach());
        } else if (const auto* tiles = now.layer->as<TileLayer>()) {
            rects = old.layer->as<TileLayer>()->tiles.differences(tiles->tiles);
        } else if (const auto* objects = now.layer->as<ObjectLayer>()) {
            if (sameObjects && old.layer->content == now.layer->content &&
                (objects->base.isEmpty() || !hasOtherPaint(before, after)))
                return {};
            return changedSprites(oldLayout.spritesOf(*old.layer->as<ObjectLayer>()),
                                  layout.spritesOf(*objects), now.offset);
        } else if (old.layer->content != now.layer->content) {
            return everything;
        }
        for (QRect& rect : rects)
            rect = layout.pixelsOf(now, rect);
        return rects;
    };

    QHash<int, QList<QRect>> changes;
    for (const PlacedLayer& placed : after.placedLayers()) {
        if (const QList<QRect> rects = changesOf(placed); !rects.isEmpty())
            changes[placed.layer->id] = rects;
    }
    return changes;
}

} // namespace mapwright
