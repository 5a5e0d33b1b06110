#include "core/render/redraw.h"

#include "core/model/paint_index.h"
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

/// Returns the cells where painting may have hidden or revealed generated entities, or nullopt if
/// there are too many to look at each entity.
std::optional<QList<QRect>> repaintedCells(const Level& before, const Level& after)
{
    constexpr qsizetype maxRects = 16;
    const auto paintOf = [](const Level& level) {
        const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
        return terrain ? terrain->paint : Grid<Cell>(level.size, Cell::untouched());
    };
    const QList<QRect> rects = paintOf(before).differences(paintOf(after));
    return rects.size() <= maxRects ? std::optional(rects) : std::nullopt;
}

/// The hand-placed objects that differ between two levels, in both versions and by layer.
using ChangedObjects = QHash<int, QList<const MapObject*>>;

/// Returns nullopt if there are thousands, or if the levels have different object layers.
std::optional<ChangedObjects> changedPaintOf(const Level& before, const Level& after)
{
    const auto layersOf = [](const Level& level) {
        QMap<int, const ObjectLayer*> layers;
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (const auto* objects = layer.as<ObjectLayer>())
                layers[layer.id] = objects;
        });
        return layers;
    };
    const QMap<int, const ObjectLayer*> old = layersOf(before);
    const QMap<int, const ObjectLayer*> now = layersOf(after);
    if (old.keys() != now.keys() || before.baseLayers != after.baseLayers)
        return std::nullopt;
    ChangedObjects changed;
    for (const int id : now.keys()) {
        const std::optional<std::vector<int>> positions = changedPaint(*old[id], *now[id]);
        if (!positions)
            return std::nullopt;
        for (const int position : *positions) {
            for (const ObjectLayer* layer : {old[id], now[id]}) {
                if (position < layer->paint.size())
                    changed[id].append(&layer->paint[position]);
            }
        }
    }
    return changed;
}

/// Finds the objects whose sprites may look different in two versions of a level.
class ChangedObjectFinder {
public:
    ChangedObjectFinder(const Legend& legend, const Level& before, const Level& after)
        : m_legend(legend), m_before(before), m_after(after), m_paint(changedPaintOf(before, after))
    {
    }

    /// Returns nullopt if there are too many to list.
    std::optional<QList<const MapObject*>> changedIn(int layerId) const
    {
        constexpr qsizetype maxCompared = 4096;
        const ObjectLayer& old = *m_before.content<ObjectLayer>(layerId);
        const ObjectLayer& now = *m_after.content<ObjectLayer>(layerId);
        const bool hasSameBase = m_paint && old.base == now.base && old.deleted == now.deleted;
        if (hasSameBase && now.base.list().isEmpty())
            return m_paint->value(layerId);
        const ShownObjects oldShown(m_legend, m_before, old);
        const ShownObjects shown(m_legend, m_after, now);
        const std::optional<QList<QRect>> repainted =
            hasSameBase && oldShown.replacedTypes() == shown.replacedTypes()
                ? repaintedCells(m_before, m_after)
                : std::nullopt;
        if (!repainted) {
            const qsizetype count = std::max(old.base.list().size() + old.paint.size(),
                                             now.base.list().size() + now.paint.size());
            return count > maxCompared ? std::nullopt
                                       : std::optional(changedObjects(oldShown.all(), shown.all()));
        }

        QList<const MapObject*> changed = m_paint->value(layerId);
        const auto addIfToggled = [&](const MapObject* generated) {
            if (generated && oldShown.isShown(*generated) != shown.isShown(*generated))
                changed.append(generated);
        };
        for (const QList<const MapObject*>& objects : *m_paint) {
            for (const MapObject* copy : objects)
                addIfToggled(copy->origin.isEmpty() ? nullptr : now.base.withOrigin(copy->origin));
        }
        std::vector<int> positions;
        for (const QRect& rect : *repainted)
            now.base.places().find({cellsAround(rect)}, positions);
        for (const int position : positions)
            addIfToggled(&now.base.list()[position]);
        return changed;
    }

private:
    const Legend& m_legend;
    const Level& m_before;
    const Level& m_after;
    std::optional<ChangedObjects> m_paint;
};

} // namespace

QHash<int, QList<QRect>> pixelsToRedraw(const Project& project, TileArt& art, const Level& before,
                                        const Level& after)
{
    constexpr int far = 1 << 29;
    const QList<QRect> everything{{-far, -far, 2 * far, 2 * far}};
    const Theme* theme = project.theme(after.theme);
    const bool isAlike = drawAlike(theme, before, after);
    const ChangedObjectFinder comparison(project.legend, before, after);
    const LevelLayout layout(project, after, art);
    const int reach = std::max(layout.autotiler().reach(), reachOfRules(project, theme));
    QHash<int, PlacedLayer> oldLayers;
    for (const PlacedLayer& placed : before.placedLayers())
        oldLayers[placed.layer->id] = placed;

    const auto changesOfObjects = [&](const ObjectLayer& old, const PlacedLayer& now) {
        const auto changed = old.drawsTopDown == now.layer->as<ObjectLayer>()->drawsTopDown
                                 ? comparison.changedIn(now.layer->id)
                                 : std::nullopt;
        return changed ? pixelsOfSprites(layout, *changed, now.offset) : everything;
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
        } else if (now.layer->as<ObjectLayer>()) {
            return changesOfObjects(*old.layer->as<ObjectLayer>(), now);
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
