#include "core/formats/tiled/engines/map_draft.h"

#include "core/analysis/check.h"
#include "core/autotile/swatches.h"
#include "core/base/tr.h"
#include "core/formats/baked_level.h"
#include "core/formats/baked_map.h"
#include "core/formats/export_ids.h"
#include "core/formats/omitted_layers.h"
#include "core/formats/tiled/engines/engine_limits.h"
#include "core/formats/tiled/engines/terrain_data.h"
#include "core/formats/value_names.h"
#include "core/grid/bands.h"
#include "core/model/shown_objects.h"
#include "core/movement/export_marks.h"
#include "core/movement/named_kinds.h"
#include "core/movement/placement.h"
#include "core/movement/side_cells.h"
#include "core/movement/surface.h"
#include "core/render/level_layout.h"

namespace mapwright {

namespace {

using Collision = ExportSettings::Collision;

/// Returns the kind of collision layer to write, or None.
Collision collisionKindOf(const Level& level, const ExportSettings& settings, QStringList& warnings)
{
    const EngineLimits limits = limitsOf(settings.preset);
    const bool hasTerrain = level.hasTerrainLayer();
    const bool doTilesCount = level.hasBlockingTiles() || namesKinds(level);
    Collision kind = settings.collision;
    if (kind == Collision::Automatic) {
        // Without a collision layer, leaving out a layer that blocks would open its cells.
        const bool isNeeded =
            settings.preset != ExportSettings::Preset::Tiled || !settings.omittedLayers.isEmpty();
        if (!hasTerrain && (!isNeeded || !doTilesCount))
            return Collision::None;
        // On other grids these engines skew rectangles, which their physics does not support.
        const bool needsTiles =
            limits.needsTileShapes && level.grid.orientation != Orientation::Orthogonal;
        kind = needsTiles ? Collision::Layer : limits.collision;
    }
    if (kind != Collision::None && !hasTerrain && !doTilesCount) {
        warnings << Tr::tr("no collision is written, as the level has no terrain and nothing "
                           "says which of its layers or tiles block");
        return Collision::None;
    }
    if (kind == Collision::Rectangles && !Projection(level).isAffine()) {
        warnings << Tr::tr("collision is written as a layer, as rectangles cannot cover "
                           "staggered or hexagonal cells");
        return Collision::Layer;
    }
    return kind;
}

/// The layers that mark the kinds of side view.
constexpr auto kindLayerNames =
    std::to_array<std::pair<SideKind, const char*>>({{SideKind::Platform, "collision_platforms"},
                                                     {SideKind::Ladder, "zone_ladders"},
                                                     {SideKind::Water, "zone_water"},
                                                     {SideKind::Deadly, "zone_deadly"}});

/// Returns true if the layer has nothing but what an export puts there for that kind.
bool hasOnlyMarks(const Project& project, const Level& level, const Layer& layer, SideKind kind)
{
    const auto* objects = layer.as<ObjectLayer>();
    const auto isOwnWork = [&](const MapObject* object) {
        const auto isOwnWord = [&](const QString& word) {
            return !word.isEmpty() && word != sideKindNames[int(kind)];
        };
        return object->isSprite() || isOwnWord(object->type) || isOwnWord(object->name);
    };
    return objects ? std::ranges::none_of(ShownObjects(project.legend, level, *objects).all(),
                                          isOwnWork)
                   : layer.as<TileLayer>() != nullptr;
}

/// Returns the collision layers of a map that was itself exported, except those that have gained
/// other things. The layer of walls is listed as Solid.
QMap<SideKind, const Layer*> replaceableLayersOf(const Project& project, const Level& level)
{
    const Layer* walls = export_marks::collisionLayerOf(level);
    if (!walls)
        return {};
    QMap<SideKind, const Layer*> layers;
    if (hasOnlyMarks(project, level, *walls, SideKind::Solid))
        layers[SideKind::Solid] = walls;
    for (const auto& [kind, name] : kindLayerNames) {
        const QStringList named = level.rules.conventions.kinds.value(kind).layers;
        for (const Layer& layer : level.layers) {
            if (layer.name.startsWith(name) && named.contains(layer.name) &&
                hasOnlyMarks(project, level, layer, kind))
                layers[kind] = &layer;
        }
    }
    return layers;
}

/// Returns 0 for the cells of that kind, and 1 for the others.
Raster<quint8> cellsOtherThan(SideKind kind, const Raster<SideKind>& kinds)
{
    Raster<quint8> others(kinds.bounds());
    std::ranges::transform(kinds.values(), others.values().begin(),
                           [&](SideKind each) { return each != kind; });
    return others;
}

Level withoutLayers(Level level, const QMap<SideKind, const Layer*>& removed)
{
    const auto removeFrom = [&](std::vector<Layer>& layers) {
        std::erase_if(layers, [&](const Layer& layer) {
            return std::ranges::count(removed, layer.id, &Layer::id) > 0;
        });
    };
    removeFrom(level.layers);
    forEachLayer(level.layers, [&](Layer& layer) { removeFrom(layer.children); });
    return level;
}

/// Converts a baked level to a Tiled map.
class DraftBuilder {
public:
    /// `replaced` are the layers of `source` that the collision layers replace.
    DraftBuilder(const Project& project, const Level& source, TileArt& art,
                 const QMap<SideKind, const Layer*>& replaced, const QStringList& omitted,
                 QStringList& warnings)
        : m_project(project), m_source(source), m_replaced(replaced), m_art(art),
          m_layout(project, source, art),
          m_baked(bakeLevel(project, withoutLayers(source, replaced), art))
    {
        dropOmittedLayers(m_baked, omitted, warnings);
        m_map = mapOfBaked(source, m_baked);
        // The map now has the layers to itself, so changing its objects copies no list.
        m_baked.layers.clear();
        forEachLayer(m_map.layers, [this](Layer& layer) { convert(layer); });
        if (source.hasTerrainLayer() && !omitted.contains(terrainDataName))
            m_added << addTerrainData(project, source, art, m_baked.ids, m_map, warnings);
        // A tileset of terrain data is listed only while the map uses it.
        m_map.tiled.tilesets.removeIf([&](int id) {
            const Tileset* tileset = art.tileset(id);
            return tileset && export_marks::isTerrainData(tileset->properties) &&
                   (!m_added.isEmpty() || !terrainDataLayerOf(m_map));
        });
    }

    MapDraft finish(int collisionLayer = 0, const QMap<SideKind, int>& kindLayers = {})
    {
        forEachLayer(std::as_const(m_map.layers), [this](const Layer& layer) {
            if (const auto* objects = layer.as<ObjectLayer>())
                m_map.ids.nextObjectId = std::max(m_map.ids.nextObjectId, nextIdIn(objects->paint));
        });
        return {m_map, collisionLayer, kindLayers, m_added};
    }

    /// Adds the collision layer and returns its id.
    int addCollision(Collision form, const EngineLimits& limits, QStringList& warnings)
    {
        m_map.rules.conventions.kinds.clear();
        const Raster<quint8> open = m_source.rules.movement.isSideView()
                                        ? cellsOtherThan(SideKind::Solid, sideCells())
                                        : walkableCells(m_project, m_source);
        // The theme's collision tile may have any size, and may also be used as art.
        const TileRef mark = limits.needsTileShapes || limits.makesBoxesOfTiles
                                 ? swatches::collision
                                 : m_baked.collisionTile;
        Layer& layer = addHiddenLayer(SideKind::Solid, "collision", warnings);
        if (form == Collision::Rectangles)
            layer.content = rectanglesOver(open, "collision");
        else
            layer.content = marksOn(open, mark);
        return layer.id;
    }

    /// Adds a layer for each other kind of cell that the level has in side view, and returns their
    /// ids.
    QMap<SideKind, int> addKindLayers(Collision form, const EngineLimits& limits,
                                      QStringList& warnings)
    {
        const Raster<SideKind> kinds = sideCells();
        QMap<SideKind, int> ids;
        for (const auto& [kind, name] : kindLayerNames) {
            if (std::ranges::count(kinds.values(), kind) == 0)
                continue;
            Layer& layer = addHiddenLayer(kind, name, warnings);
            // Only a platform may be something that the player bumps into.
            const bool hasShapes = limits.makesBodiesOfShapes
                                       ? kind == SideKind::Platform
                                       : limits.needsTileShapes || limits.makesBoxesOfTiles ||
                                             form == Collision::Rectangles;
            if (hasShapes && m_projection.isAffine())
                layer.content = shapesOf(kind, kinds);
            else
                layer.content = marksOn(cellsOtherThan(kind, kinds), m_baked.collisionTile, false);
            m_map.rules.conventions.kinds[kind].layers = {layer.name};
            ids[kind] = layer.id;
        }
        return ids;
    }

private:
    /// The cells that an earlier export has added below the level stay open, so that pits stay
    /// pits.
    Raster<SideKind> sideCells() const
    {
        Raster<SideKind> kinds = sideCellsWithoutItems(m_project, m_source);
        forEachCell(QRegion(m_source.bounds()) - export_marks::playedArea(m_source),
                    [&](QPoint cell) {
                        if (kinds[cell] == SideKind::Deadly)
                            kinds[cell] = SideKind::Air;
                    });
        return kinds;
    }

    Layer& addHiddenLayer(SideKind kind, const QString& name, QStringList& warnings)
    {
        const Layer* replaced = m_replaced.value(kind);
        Layer layer{.id = replaced ? replaced->id : m_map.ids.nextLayerId++, .visible = false};
        layer.offset = gridOffsetOf(m_source);
        if (replaced)
            layer.properties = replaced->properties;
        m_baked.ids.resolveReferences(layer.properties);
        layer.name = firstFreeName(name, " ", [&](const QString& tried) {
            // The checks find the walls by their place, and the other kinds by their name alone.
            if (kind == SideKind::Solid)
                return findBy(m_map.layers, &Layer::name, tried) != nullptr;
            return std::ranges::any_of(m_map.placedLayers(), [&](const PlacedLayer& placed) {
                return placed.layer->name.compare(tried, Qt::CaseInsensitive) == 0;
            });
        });
        if (layer.name != name)
            warnings << Tr::tr("the level has a layer \"%1\", so the new one is \"%2\"")
                            .arg(name, layer.name);
        return m_map.layers.emplace_back(std::move(layer));
    }

    ObjectLayer shapesOf(SideKind kind, const Raster<SideKind>& kinds)
    {
        const QString& word = sideKindNames[int(kind)];
        // Each row of platforms needs a top of its own.
        ObjectLayer layer =
            rectanglesOver(cellsOtherThan(kind, kinds), word, kind == SideKind::Platform);
        for (MapObject& shape : layer.paint)
            shape.type = m_project.legend.entityType(word) ? QString() : word;
        return layer;
    }

    void convert(Layer& layer) const
    {

        if (auto* objects = layer.as<ObjectLayer>()) {
            for (MapObject& object : objects->paint) {
                if (object.isEntity())
                    object = m_projection.tileObjectFor(m_layout.withSpriteBox(object), object.tile,
                                                        m_art.tileset(object.tile.tilesetId()));
            }
        }
    }

    /// With `closesSides`, the cells that the map has beside the level are marked too.
    TileLayer marksOn(const Raster<quint8>& walkable, TileRef mark, bool closesSides = true) const
    {
        const bool hasOpenBottom = m_source.rules.movement.isSideView();
        TileLayer layer{Grid<TileRef>(m_map.size)};
        layer.tiles.pack();
        forEachBand(m_map.bounds(), [&](const QRect& band) {
            Raster<TileRef> marks(band);
            forEachCell(band, [&](QPoint cell) {
                const bool isClosed =
                    closesSides && (!hasOpenBottom || cell.x() >= walkable.width());
                if (walkable.valueOr(cell, quint8(!isClosed)) == 0)
                    marks[cell] = mark;
            });
            layer.tiles.write(marks);
        });
        return layer;
    }

    ObjectLayer rectanglesOver(const Raster<quint8>& walkable, const QString& word,
                               bool splitsRows = false)
    {
        ObjectLayer layer;
        for (const QRect& rect : mergeBlockedCells(walkable)) {
            const int height = splitsRows ? 1 : rect.height();
            for (int y = rect.top(); y <= rect.bottom(); y += height) {
                layer.paint.append(
                    {.id = m_baked.ids.newId(QString("%1 %2,%3").arg(word).arg(rect.x()).arg(y)),
                     .shape = MapObject::Shape::Rectangle,
                     .position = QPoint(rect.x(), y),
                     .size = QSize(rect.width(), height)});
            }
        }
        return layer;
    }

    const Project& m_project;
    const Level& m_source;
    QMap<SideKind, const Layer*> m_replaced;
    const TileArt& m_art;
    Projection m_projection{m_source};
    LevelLayout m_layout;
    BakedLevel m_baked;
    Level m_map;
    QList<Tileset> m_added;
};

} // namespace

QStringList omittableLayerNames(const Project& project, const Level& level)
{
    QStringList names =
        bakedLayerNames(project, withoutLayers(level, replaceableLayersOf(project, level)));
    if (level.hasTerrainLayer() && !names.contains(terrainDataName))
        names << terrainDataName;
    return names;
}

MapDraft draftMap(const Project& project, const Level& level, TileArt& art,
                  const ExportSettings& settings, QStringList& warnings)
{
    const Collision kind = collisionKindOf(level, settings, warnings);
    if (kind == Collision::None)
        return DraftBuilder(project, level, art, {}, settings.omittedLayers, warnings).finish();
    DraftBuilder builder(project, level, art, replaceableLayersOf(project, level),
                         settings.omittedLayers, warnings);
    const EngineLimits limits = limitsOf(settings.preset);
    const int collisionLayer = builder.addCollision(kind, limits, warnings);
    const QMap<SideKind, int> kindLayers = level.rules.movement.isSideView()
                                               ? builder.addKindLayers(kind, limits, warnings)
                                               : QMap<SideKind, int>();
    return builder.finish(collisionLayer, kindLayers);
}

} // namespace mapwright
