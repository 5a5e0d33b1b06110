#include "core/render/redraw.h"

#include "core/model/shown_objects.h"
#include "core/render/level_layout.h"

#include <numeric>

namespace mapwright {

namespace {

/// Returns the changed cells, expanded by `reach`, because an autotile depends on cells that far
/// away.
QList<QRect> changedTerrain(const TerrainLayer& before, const TerrainLayer& after, int reach)
{
    QList<QRect> rects = before.base.differences(after.base) +
                         before.paint.differences(after.paint) +
                         before.overrides.differences(after.overrides);
    for (QRect& rect : rects)
        rect.adjust(-reach, -reach, reach, reach);
    return rects;
}

/// Returns the objects of both lists, without the common prefix and the common suffix.
QList<const MapObject*> changedObjects(const QList<const MapObject*>& before,
                                       const QList<const MapObject*>& after)
{
    const auto isSame = [](const MapObject* a, const MapObject* b) { return a == b || *a == *b; };
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after, isSame);
    const auto [oldLast, newLast] =
        std::mismatch(before.rbegin(), std::make_reverse_iterator(oldFirst), after.rbegin(),
                      std::make_reverse_iterator(newFirst), isSame);
    return QList<const MapObject*>(oldFirst, oldLast.base()) +
           QList<const MapObject*>(newFirst, newLast.base());
}

QList<QRect> pixelsOfSprites(const LevelLayout& layout, const QList<const MapObject*>& objects,
                             QPointF offset)
{
    QList<QRect> rects;
    for (const MapObject* object : objects) {
        if (object->isSprite())
            rects << layout.spriteOf(*object).bounds.translated(offset).toAlignedRect();
    }
    return rects;
}

/// Returns what decides which rules the layers draw, and which of them give way to overrides.
QList<std::pair<int, QString>> ruleLayoutOf(const Level& level)
{
    QList<std::pair<int, QString>> layers;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* automatic = layer.as<AutoLayer>())
            layers.append({layer.id, automatic->ruleLayer});
        else if (layer.as<TerrainLayer>())
            layers.append({layer.id, QString()});
    });
    return layers;
}

/// Returns the maximum distance of a cell that the theme's rules read.
int reachOfRules(const Project& project, const Theme* theme)
{
    int reach = 0;
    bool readsBlocks = false;
    if (theme)
        forEachRule(theme->ruleLayers,
                    [&](const RuleLayer&, const RuleGroup&, const PatternRule& rule) {
                        for (const RuleCondition& each : rule.conditions)
                            reach = std::max({reach, std::abs(each.at.x()), std::abs(each.at.y())});
                        readsBlocks |= !rule.outside.isEmpty() && theme->id == project.ldtk.theme;
                    });
    return reach + (readsBlocks ? RuleTiler::blockSide - 1 : 0);
}

/// Returns the cells whose rules may give other tiles, or nullopt if that may be any cell.
std::optional<QList<QRect>> changedSources(const AutoLayer& layer, const Level& before,
                                           const Level& after, int reach)
{
    const auto* oldTerrain = before.content<TerrainLayer>(layer.source);
    const auto* terrain = after.content<TerrainLayer>(layer.source);
    const auto* oldTiles = before.content<TileLayer>(layer.blockedBy);
    const auto* tiles = after.content<TileLayer>(layer.blockedBy);
    if (!oldTerrain || !terrain || !oldTiles != !tiles)
        return std::nullopt;
    return changedTerrain(*oldTerrain, *terrain, reach) +
           (tiles ? oldTiles->tiles.differences(tiles->tiles) : QList<QRect>());
}

bool drawAlike(const Theme* theme, const Level& before, const Level& after)
{
    const bool hasRules = theme && !theme->ruleLayers.isEmpty();
    const bool hasBiomes =
        hasRules && std::ranges::any_of(theme->ruleLayers, [](const RuleLayer& layer) {
            return !layer.biomeField.isEmpty();
        });
    if ((hasRules && (before.optionalRules != after.optionalRules ||
                      ruleLayoutOf(before) != ruleLayoutOf(after))) ||
        (hasBiomes && before.properties != after.properties))
        return false;
    return before.size == after.size && before.tileSize == after.tileSize &&
           before.theme == after.theme && before.recipe.seed == after.recipe.seed &&
           Projection(before) == Projection(after);
}

/// Returns true if the layer existed before with the same kind, offset, tint and blend mode.
bool areComposedAlike(const PlacedLayer& before, const PlacedLayer& after)
{
    return before.layer && before.layer->kind() == after.layer->kind() &&
           before.offset == after.offset && before.tint == after.tint &&
           before.layer->blendMode == after.layer->blendMode;
}

/// Returns the bounds of the cells where painting may have hidden or revealed generated entities.
QRect repaintedCells(const Level& before, const Level& after)
{
    const auto paintOf = [](const Level& level) {
        const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
        return terrain ? terrain->paint : Grid<Cell>(level.size, Cell::untouched());
    };
    const QList<QRect> rects = paintOf(before).differences(paintOf(after));
    return std::accumulate(rects.begin(), rects.end(), QRect(), std::bit_or());
}

/// Returns true if the objects are unchanged, so only terrain can affect which of them are shown.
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
    const Theme* theme = project.theme(after.theme);
    const bool isAlike = drawAlike(theme, before, after);
    const bool sameObjects = haveSameObjects(before, after);
    const LevelLayout layout(project, after, art);
    const int reach = std::max(layout.autotiler().reach(), reachOfRules(project, theme));
    QHash<int, PlacedLayer> oldLayers;
    for (const PlacedLayer& placed : before.placedLayers())
        oldLayers[placed.layer->id] = placed;

    const auto changesOfObjects = [&](const ObjectLayer& old, const ObjectLayer& now,
                                      QPointF offset) -> QList<QRect> {
        if (old.drawsTopDown != now.drawsTopDown)
            return everything;
        const bool isOnlyPaint = sameObjects && old == now;
        const QRect repainted =
            isOnlyPaint && !now.base.list().isEmpty() ? repaintedCells(before, after) : QRect();
        if (isOnlyPaint && repainted.isEmpty())
            return {};
        const auto candidatesOf = [&](const Level& level, const ObjectLayer& layer) {
            const ShownObjects shown(project.legend, level, layer);
            return isOnlyPaint ? shown.within(repainted) : shown.all();
        };
        return pixelsOfSprites(
            layout, changedObjects(candidatesOf(before, old), candidatesOf(after, now)), offset);
    };
    const auto changesOf = [&](const PlacedLayer& now) -> QList<QRect> {
        const PlacedLayer old = oldLayers.value(now.layer->id);
        if (!isAlike || !areComposedAlike(old, now))
            return everything;
        QList<QRect> rects;
        if (const auto* terrain = now.layer->as<TerrainLayer>()) {
            rects = changedTerrain(*old.layer->as<TerrainLayer>(), *terrain, reach);
        } else if (const auto* tiles = now.layer->as<TileLayer>()) {
            rects = old.layer->as<TileLayer>()->tiles.differences(tiles->tiles);
        } else if (const auto* objects = now.layer->as<ObjectLayer>()) {
            return changesOfObjects(*old.layer->as<ObjectLayer>(), *objects, now.offset);
        } else if (old.layer->content != now.layer->content) {
            return everything;
        } else if (const auto* automatic = now.layer->as<AutoLayer>()) {
            rects =
                changedSources(*automatic, before, after, reach).value_or(QList{after.bounds()});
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
