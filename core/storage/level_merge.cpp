#include "core/storage/level_merge.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/resize.h"
#include "core/storage/model_merge.h"

namespace mapwright {

namespace {

/// A layer without its members, or an object, with the id of the layer that it is in.
template <typename T>
struct Nested {
    int parent = 0;
    T item{};

    bool operator==(const Nested&) const = default;
};

void appendLayers(const std::vector<Layer>& layers, int parent, QList<Nested<Layer>>& flat)
{
    for (const Layer& layer : layers) {
        flat.emplace_back(Nested<Layer>{parent, layer}).item.children.clear();
        appendLayers(layer.children, layer.id, flat);
    }
}

/// Takes the members of `parent` out of `flat`, with their own members.
std::vector<Layer> takeLayers(QList<Nested<Layer>>& flat,
                              const std::function<bool(int parent)>& isWanted)
{
    std::vector<Layer> layers;
    flat.removeIf([&](const Nested<Layer>& each) {
        if (isWanted(each.parent))
            layers.push_back(each.item);
        return isWanted(each.parent);
    });
    for (Layer& layer : layers)
        layer.children = takeLayers(flat, [id = layer.id](int parent) { return parent == id; });
    return layers;
}

QList<Nested<MapObject>> placedObjectsOf(const Level& level)
{
    QList<Nested<MapObject>> flat;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject& object : objects ? objects->paint : QList<MapObject>())
            flat.append({layer.id, object});
    });
    return flat;
}

/// Renumbers what `mine` has added, because the other side may have used the same ids.
void avoidIdsOf(const Level& theirs, const Level& base, Level& mine)
{
    const auto shifter = [](int firstNew, int theirNext) {
        return [firstNew, shift = std::max(0, theirNext - firstNew)](int& id) {
            id += id >= firstNew ? shift : 0;
        };
    };
    const auto shiftLayer = shifter(base.ids.nextLayerId, theirs.ids.nextLayerId);
    const auto shiftObject = shifter(base.ids.nextObjectId, theirs.ids.nextObjectId);
    const auto shiftReferences = [&](Properties& properties) {
        forEachProperty(properties, [&](Property& property) {
            if (int id = property.value.toInt(); property.type == Property::Type::Object &&
                                                 property.level == 0 &&
                                                 id < mine.ids.nextObjectId) {
                shiftObject(id);
                property.value = id;
            }
        });
    };
    shiftReferences(mine.properties);
    forEachLayer(mine.layers, [&](Layer& layer) {
        shiftLayer(layer.id);
        shiftReferences(layer.properties);
        auto* objects = layer.as<ObjectLayer>();
        for (qsizetype index = 0; objects && theirs.ids.nextObjectId > base.ids.nextObjectId &&
                                  index < objects->paint.size();
             ++index) {
            shiftObject(objects->paint[index].id);
            shiftReferences(objects->paint[index].properties);
        }
    });
    std::ranges::for_each(mine.tiled.generatedIds, shiftObject);
    for (int* id : {&mine.baseLayers.terrain, &mine.baseLayers.entities, &mine.baseLayers.shapes})
        shiftLayer(*id);
    std::ranges::for_each(mine.rules.blocking.layers, shiftLayer);
    if (mine.fill) {
        shiftLayer(mine.fill->style.layer);
        std::ranges::for_each(mine.fill->layers, shiftLayer, &FilledLayer::layer);
    }
    shiftLayer(mine.ids.nextLayerId);
    shiftObject(mine.ids.nextObjectId);
    mine.ids.nextLayerId = std::max(mine.ids.nextLayerId, theirs.ids.nextLayerId);
    mine.ids.nextObjectId = std::max(mine.ids.nextObjectId, theirs.ids.nextObjectId);
}

class LevelMerge {
public:
    LevelMerge(ModelMerge& merge, Level base, Level& mine, Level theirs)
        : m_merge(merge), m_base(std::move(base)), m_mine(mine), m_theirs(std::move(theirs))
    {
    }

    void run()
    {
        requireKnownAlignment();
        matchBounds();
        avoidIdsOf(m_theirs, m_base, m_mine);
        const QHash<int, Grid<quint8>> edited = takeEditedCells();
        dropLosingRun();
        mergeLayers();
        using L = Level;
        m_merge.members(m_base, m_mine, m_theirs, &L::tileSize, &L::grid, &L::theme, &L::background,
                        &L::optionalRules, &L::baseLayers, &L::locks, &L::exportSettings);
        m_merge.properties(m_base.properties, m_mine.properties, m_theirs.properties);
        m_merge.members(m_base.rules, m_mine.rules, m_theirs.rules, &LevelRules::movement,
                        &LevelRules::goal, &LevelRules::blocking, &LevelRules::intended,
                        &LevelRules::conventions);
        runOf(m_mine) = m_merge.value<Run>(runOf(m_base), runOf(m_mine), runOf(m_theirs));
        for (qsizetype index = 0; m_mine.fill && index < m_mine.fill->layers.size(); ++index) {
            FilledLayer& filled = m_mine.fill->layers[index];
            filled.edited = edited.value(filled.layer, filled.edited);
        }

        TiledData& tiled = m_mine.tiled;
        using D = TiledData;
        m_merge.members(m_base.tiled, tiled, m_theirs.tiled, &D::infinite, &D::statedSize,
                        &D::className, &D::parallaxOrigin, &D::settings, &D::carriesRules);
        tiled.tilesets =
            m_merge.list(m_base.tiled.tilesets, tiled.tilesets, m_theirs.tiled.tilesets,
                         std::identity(), [](int, int&, int) {});
        for (const ObjectTemplate& used : std::as_const(m_theirs.tiled.templates)) {
            ObjectTemplate* known = findBy(tiled.templates, &ObjectTemplate::path, used.path);
            (known ? *known : tiled.templates.emplace_back()) = used;
        }
    }

private:
    /// A recipe and what it made belong together.
    using Run = std::tuple<Recipe, GenerationState, std::optional<TileFill>, QMap<QString, int>>;
    static std::tuple<Recipe&, GenerationState&, std::optional<TileFill>&, QMap<QString, int>&>
    runOf(Level& level)
    {
        return std::tie(level.recipe, level.generation, level.fill, level.tiled.generatedIds);
    }

    /// A finite map does not record how a resize has shifted it. Throws Error if the other side's
    /// edits could land on the wrong cells, or be cut off.
    void requireKnownAlignment() const
    {
        const auto isUnsafe = [this](Level resized, const Level& other) {
            if (resized.size == m_base.size || resized.layers == other.layers ||
                other.layers == m_base.layers)
                return false;
            const bool hasGrown = resized.bounds().contains(m_base.bounds());
            resizeLevel(resized, m_base.bounds());
            return !hasGrown || resized.layers != m_base.layers;
        };
        if (!(m_mine.tiled.infinite && m_theirs.tiled.infinite) &&
            (isUnsafe(m_mine, m_theirs) || isUnsafe(m_theirs, m_mine)))
            throw Error(Tr::tr("The map was resized on one side and edited on the other."));
    }

    /// Returns FilledLayer::edited of both sides by layer, and clears it in all three, because a
    /// stroke is not a run.
    QHash<int, Grid<quint8>> takeEditedCells()
    {
        const auto take = [](Level& level) {
            QHash<int, Grid<quint8>> marks;
            for (qsizetype index = 0; level.fill && index < level.fill->layers.size(); ++index) {
                FilledLayer& filled = level.fill->layers[index];
                marks[filled.layer] = std::exchange(filled.edited, Grid<quint8>(level.size));
            }
            return marks;
        };
        const Grid<quint8> none(m_mine.size);
        const QHash<int, Grid<quint8>> base = take(m_base);
        const QHash<int, Grid<quint8>> theirs = take(m_theirs);
        QHash<int, Grid<quint8>> merged = take(m_mine);
        m_myEdits = merged;
        m_theirEdits = theirs;
        for (const auto& [layerId, marks] : theirs.asKeyValueRange()) {
            const Grid<quint8> was = base.value(layerId, none);
            Grid<quint8>& own = merged[layerId] = merged.value(layerId, none);
            for (const QRect& changed : marks.differences(was)) {
                forEachCell(changed, [&, &marks = marks](QPoint cell) {
                    if (marks.at(cell) != was.at(cell))
                        own.set(cell, marks.at(cell));
                });
            }
        }
        return merged;
    }

    /// If both sides have run the recipe, takes back what one of them drew, so that two levels are
    /// not blended.
    void dropLosingRun()
    {
        if (runOf(m_mine) == runOf(m_base) || runOf(m_theirs) == runOf(m_base) ||
            runOf(m_mine) == runOf(m_theirs))
            return;
        m_merge.noteConflict();
        Level& loser = m_merge.prefersTheirs() ? m_mine : m_theirs;
        forEachLayer(loser.layers, [&](Layer& layer) {
            const auto* was = m_base.content<TileLayer>(layer.id);
            auto* tiles = layer.as<TileLayer>();
            for (const QRect& changed :
                 tiles&& was ? tiles->tiles.differences(was->tiles) : QList<QRect>()) {
                forEachCell(changed, [&](QPoint cell) {
                    if (isGenerated(loser, layer.id, cell, tiles->tiles.at(cell)))
                        tiles->tiles.set(cell, was->tiles.at(cell));
                });
            }
            if (auto* objects = layer.as<ObjectLayer>())
                objects->base = m_base.content<ObjectLayer>(layer.id)
                                    ? m_base.content<ObjectLayer>(layer.id)->base
                                    : IndexedObjects();
        });
        runOf(loser) = runOf(m_base);
    }

    /// Gives all three the same cells.
    void matchBounds()
    {
        const auto boundsOf = [](const Level& level) {
            return level.bounds().translated(level.tiled.origin);
        };
        const bool areInfinite = m_mine.tiled.infinite && m_theirs.tiled.infinite;
        const QRect both = boundsOf(m_mine) | boundsOf(m_theirs);
        const QRect bounds =
            areInfinite && limits::isLevelSize(both.size())
                ? both
                : m_merge.value(boundsOf(m_base), boundsOf(m_mine), boundsOf(m_theirs));
        for (Level* level : {&m_base, &m_mine, &m_theirs}) {
            resizeLevel(*level, bounds.translated(-level->tiled.origin));
            level->tiled.origin = bounds.topLeft();
        }
    }

    bool isGenerated(const Level& level, int layerId, QPoint cell, TileRef tile) const
    {
        if ((&level == &m_mine ? m_myEdits : m_theirEdits).value(layerId).at(cell) != 0)
            return false;
        const FilledLayer* filled =
            level.fill ? findBy(level.fill->layers, &FilledLayer::layer, layerId) : nullptr;
        return filled && filled->covered.at(cell) != 0 && !filled->isHandWork(cell, tile);
    }

    void mergeTiles(int layerId, const Grid<TileRef>& base, Grid<TileRef>& mine,
                    const Grid<TileRef>& theirs)
    {
        const QList<QRect> changes = theirs.differences(base);
        if (changes.isEmpty())
            return;
        // Starting from theirs lets all steps of the history share what they changed.
        const Grid<TileRef> own = std::exchange(mine, theirs);
        for (const QRect& changed : own.differences(base)) {
            forEachCell(changed, [&](QPoint cell) {
                const TileRef was = base.at(cell);
                const bool isContested = own.at(cell) != was && theirs.at(cell) != was;
                if (isContested && isGenerated(m_theirs, layerId, cell, theirs.at(cell)))
                    mine.set(cell, own.at(cell));
                else if (!isContested || !isGenerated(m_mine, layerId, cell, own.at(cell)))
                    mine.set(cell, m_merge.value(was, own.at(cell), theirs.at(cell)));
            });
        }
    }

    void mergeLayer(const Layer& base, Layer& mine, const Layer& theirs)
    {
        using L = Layer;
        m_merge.members(base, mine, theirs, &L::name, &L::visible, &L::locked, &L::opacity,
                        &L::className, &L::offset, &L::tint, &L::parallax, &L::blendMode);
        m_merge.properties(base.properties, mine.properties, theirs.properties);
        const bool areAlike = base.kind() == mine.kind() && base.kind() == theirs.kind();
        if (auto* tiles = mine.as<TileLayer>(); tiles && areAlike) {
            mergeTiles(mine.id, base.as<TileLayer>()->tiles, tiles->tiles,
                       theirs.as<TileLayer>()->tiles);
        } else if (auto* objects = mine.as<ObjectLayer>(); objects && areAlike) {
            const ObjectLayer& was = *base.as<ObjectLayer>();
            const ObjectLayer& other = *theirs.as<ObjectLayer>();
            m_merge.members(was, *objects, other, &ObjectLayer::base, &ObjectLayer::drawsTopDown,
                            &ObjectLayer::colour);
            objects->deleted =
                (objects->deleted + (other.deleted - was.deleted)) - (was.deleted - other.deleted);
        } else {
            mine.content = m_merge.value(base.content, mine.content, theirs.content);
        }
    }

    /// Layers and objects are merged as flat lists, so that moving one to another parent is a
    /// change like any other.
    void mergeLayers()
    {
        const auto keyOf = [](const Nested<MapObject>& each) {
            return each.item.origin.isEmpty() ? QString::number(each.item.id) : each.item.origin;
        };
        const QList<Nested<MapObject>> objects = m_merge.list(
            placedObjectsOf(m_base), placedObjectsOf(m_mine), placedObjectsOf(m_theirs), keyOf,
            [this](Nested<MapObject> was, Nested<MapObject>& own, const Nested<MapObject>& other) {
                // Both sides may have edited the same generated object.
                if (const auto* layer = m_base.content<ObjectLayer>(own.parent);
                    layer && was.parent == 0 && layer->base.withOrigin(own.item.origin))
                    was = {own.parent, *layer->base.withOrigin(own.item.origin)};
                own.parent = m_merge.value(was.parent, own.parent, other.parent);
                m_merge.object(was.item, own.item, other.item);
            });

        const auto flatLayersOf = [](const Level& level) {
            QList<Nested<Layer>> flat;
            appendLayers(level.layers, 0, flat);
            return flat;
        };
        QList<Nested<Layer>> flat = m_merge.list(
            flatLayersOf(m_base), flatLayersOf(m_mine), flatLayersOf(m_theirs),
            [](const Nested<Layer>& each) { return each.item.id; },
            [this](const Nested<Layer>& was, Nested<Layer>& own, const Nested<Layer>& other) {
                own.parent = m_merge.value(was.parent, own.parent, other.parent);
                mergeLayer(was.item, own.item, other.item);
            });
        m_mine.layers = takeLayers(flat, [](int parent) { return parent == 0; });
        // These were in a group that the other side removed.
        std::ranges::move(takeLayers(flat, [](int) { return true; }),
                          std::back_inserter(m_mine.layers));

        forEachLayer(m_mine.layers, [](Layer& layer) {
            if (auto* content = layer.as<ObjectLayer>())
                content->paint.clear();
        });
        for (const auto& [parent, object] : objects) {
            ObjectLayer* layer = m_mine.content<ObjectLayer>(parent);
            (layer ? *layer : m_mine.baseEntities()).paint.append(object);
        }
    }

    ModelMerge& m_merge;
    Level m_base;
    Level& m_mine;
    Level m_theirs;
    /// See takeEditedCells().
    QHash<int, Grid<quint8>> m_myEdits;
    QHash<int, Grid<quint8>> m_theirEdits;
};

} // namespace

void mergeLevel(ModelMerge& merge, const Level& base, Level& mine, const Level& theirs)
{
    LevelMerge(merge, base, mine, theirs).run();
}

} // namespace mapwright
