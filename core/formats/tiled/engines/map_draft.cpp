#include "core/formats/tiled/engines/map_draft.h"

#include "core/analysis/check.h"
#include "core/autotile/swatches.h"
#include "core/base/tr.h"
#include "core/formats/baked_level.h"
#include "core/formats/export_ids.h"
#include "core/formats/tiled/engines/engine_limits.h"
#include "core/grid/bands.h"
#include "core/model/shown_objects.h"
#include "core/movement/export_marks.h"
#include "core/movement/placement.h"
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
    Collision kind = settings.collision;
    if (kind == Collision::Automatic) {
        const bool isForEngine = settings.preset != ExportSettings::Preset::Tiled;
        if (!hasTerrain && (!isForEngine || !level.hasBlockingTiles()))
            return Collision::None;
        // On other grids these engines skew rectangles, which their physics does not support.
        const bool needsTiles =
            limits.needsTileShapes && level.grid.orientation != Orientation::Orthogonal;
        kind = needsTiles ? Collision::Layer : limits.collision;
    }
    if (kind != Collision::None && !hasTerrain && !level.hasBlockingTiles()) {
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

/// Returns the collision layer of a map that was itself exported. Returns null if there is none, or
/// if the layer now contains more than walls.
const Layer* replaceableCollisionOf(const Project& project, const Level& level)
{
    const Layer* layer = export_marks::collisionLayerOf(level);
    if (!layer || layer->as<TileLayer>())
        return layer;
    const auto* objects = layer->as<ObjectLayer>();
    const auto isOwnWork = [](const MapObject* object) {
        return object->isSprite() || !object->type.isEmpty() || !object->name.isEmpty();
    };
    return objects && std::ranges::none_of(ShownObjects(project.legend, level, *objects).all(),
                                           isOwnWork)
               ? layer
               : nullptr;
}

/// Converts a baked level to a Tiled map.
class DraftBuilder {
public:
    /// `replaced` is the layer of `source` that the collision layer replaces, or null.
    DraftBuilder(const Project& project, const Level& source, TileArt& art, const Layer* replaced)
        : m_project(project), m_source(source), m_replaced(replaced), m_art(art),
          m_layout(project, source, art),
          m_baked(bakeLevel(project, without(source, replaced), art)), m_map(source)
    {
        m_map.size = m_baked.tileGridSize;
        m_map.layers = std::move(m_baked.layers);
        m_map.properties = m_baked.properties;
        m_map.ids.nextLayerId = m_baked.nextLayerId;
        forEachLayer(m_map.layers, [this](Layer& layer) { convert(layer); });
    }

    Level finish()
    {
        forEachLayer(std::as_const(m_map.layers), [this](const Layer& layer) {
            if (const auto* objects = layer.as<ObjectLayer>())
                m_map.ids.nextObjectId = std::max(m_map.ids.nextObjectId, nextIdIn(objects->paint));
        });
        return m_map;
    }

    /// Adds the collision layer and returns its id.
    int addCollision(Collision kind, const EngineLimits& limits, QStringList& warnings)
    {
        const Raster<quint8> walkable = walkableCells(m_project, m_source);
        // The theme's collision tile may have any size, and may also be used as art.
        const TileRef mark = limits.needsTileShapes ? swatches::collision : m_baked.collisionTile;
        Layer layer{.id = m_replaced ? m_replaced->id : m_map.ids.nextLayerId++, .visible = false};
        if (kind == Collision::Rectangles)
            layer.content = rectanglesOver(walkable);
        else
            layer.content = marksOn(walkable, mark);
        layer.offset = gridOffsetOf(m_source);
        if (m_replaced)
            layer.properties = m_replaced->properties;
        m_baked.ids.resolveReferences(layer.properties);

        layer.name = firstFreeName("collision", " ", [this](const QString& name) {
            return findBy(m_map.layers, &Layer::name, name) != nullptr;
        });
        if (layer.name != "collision")
            warnings << Tr::tr("the level has a layer \"collision\", so the new one is \"%1\"")
                            .arg(layer.name);
        return m_map.layers.emplace_back(std::move(layer)).id;
    }

private:
    static Level without(Level level, const Layer* removed)
    {
        const auto removeFrom = [&](std::vector<Layer>& layers) {
            std::erase_if(layers,
                          [&](const Layer& layer) { return removed && layer.id == removed->id; });
        };
        removeFrom(level.layers);
        forEachLayer(level.layers, [&](Layer& layer) { removeFrom(layer.children); });
        return level;
    }

    void convert(Layer& layer) const
    {
        if (auto* tiles = layer.as<TileLayer>(); tiles && tiles->tiles.size() != m_map.size)
            tiles->tiles = tiles->tiles.cropped(m_map.bounds());

        if (auto* objects = layer.as<ObjectLayer>()) {
            for (MapObject& object : objects->paint) {
                if (object.isEntity())
                    object = m_projection.tileObjectFor(m_layout.withSpriteBox(object), object.tile,
                                                        m_art.tileset(object.tile.tilesetId()));
            }
        }

        // An extra row shifts the cells of an isometric map to the right.
        const auto firstCellOf = [](const Projection& projection) {
            return projection.cellBox({}).topLeft() - projection.tiledOrigin();
        };
        if (layer.as<ImageLayer>() && m_map.size != m_source.size)
            layer.offset += firstCellOf(Projection(m_map)) - firstCellOf(m_projection);
    }

    TileLayer marksOn(const Raster<quint8>& walkable, TileRef mark) const
    {
        TileLayer layer{Grid<TileRef>(m_map.size)};
        forEachBand(m_map.bounds(), [&](const QRect& band) {
            Raster<TileRef> marks(band);
            forEachCell(band, [&](QPoint cell) {
                if (walkable.valueOr(cell, 0) == 0)
                    marks[cell] = mark;
            });
            layer.tiles.write(marks);
        });
        return layer;
    }

    ObjectLayer rectanglesOver(const Raster<quint8>& walkable)
    {
        ObjectLayer layer;
        for (const QRect& rect : mergeBlockedCells(walkable)) {
            const QString key = QString("collision %1,%2").arg(rect.x()).arg(rect.y());
            layer.paint.append({.id = m_baked.ids.newId(key),
                                .shape = MapObject::Shape::Rectangle,
                                .position = rect.topLeft(),
                                .size = rect.size()});
        }
        return layer;
    }

    const Project& m_project;
    const Level& m_source;
    const Layer* m_replaced;
    const TileArt& m_art;
    Projection m_projection{m_source};
    LevelLayout m_layout;
    BakedLevel m_baked;
    Level m_map;
};

} // namespace

MapDraft draftMap(const Project& project, const Level& level, TileArt& art,
                  const ExportSettings& settings, QStringList& warnings)
{
    const Collision kind = collisionKindOf(level, settings, warnings);
    if (kind == Collision::None)
        return {DraftBuilder(project, level, art, nullptr).finish()};
    DraftBuilder builder(project, level, art, replaceableCollisionOf(project, level));
    const int collisionLayer = builder.addCollision(kind, limitsOf(settings.preset), warnings);
    return {builder.finish(), collisionLayer};
}

} // namespace mapwright
