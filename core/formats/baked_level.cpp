#include "core/formats/baked_level.h"

#include "core/analysis/check.h"
#include "core/analysis/export_marks.h"
#include "core/autotile/swatches.h"
#include "core/formats/engine_limits.h"
#include "core/formats/export_ids.h"
#include "core/model/bands.h"
#include "core/model/shown_objects.h"
#include "core/render/level_layout.h"
#include "core/tr.h"

namespace mapwright {

namespace {

using Collision = ExportSettings::Collision;

/// The kind of collision layer to write, or None.
Collision collisionKindOf(const Level& level, const ExportSettings& settings, QStringList& warnings)
{
    const EngineLimits limits = limitsOf(settings.preset);
    const bool hasTerrain = level.hasTerrainLayer();
    Collision kind = settings.collision;
    if (kind == Collision::Automatic) {
        const bool isForEngine = settings.preset != ExportSettings::Preset::Tiled;
        if (!hasTerrain && (!isForEngine || level.blocking.isEmpty()))
            return Collision::None;
        // Those engines skew a rectangle to fit other grids, which their physics cannot do.
        const bool needsTiles =
            limits.needsTileShapes && level.orientation != Orientation::Orthogonal;
        kind = needsTiles ? Collision::Layer : limits.collision;
    }
    if (kind != Collision::None && !hasTerrain && level.blocking.isEmpty()) {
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

/// The collision layer of a map that is itself an export, unless it has come to hold more than
/// walls. Null if there is none.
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

/// The ids that a replaced layer's objects had are free for those of the new one.
ExportIds idsWithout(Level level, const Layer* replaced)
{
    if (replaced)
        level.layer(replaced->id)->content = GroupLayer();
    return ExportIds(level);
}

class Baker {
public:
    /// `replaced` is a layer of `source` that the collision layer takes the place of, or null.
    Baker(const Project& project, const Level& source, TileArt& art, const Layer* replaced)
        : m_project(project), m_source(source), m_replaced(replaced), m_baked(source), m_art(art),
          m_layout(project, source, art), m_ids(idsWithout(source, replaced))
    {
        if (hasHalfCellLayers(source, m_layout.autotiler()))
            m_baked.size += QSize(1, 1);
        m_baked.layers = bake(source.layers);
    }

    Level finish()
    {
        m_ids.finish(m_baked);
        return m_baked;
    }

    /// Returns the id of the layer.
    int addCollision(Collision kind, const EngineLimits& limits, QStringList& warnings)
    {
        const Raster<quint8> walkable = walkableCells(m_project, m_source);
        // The theme's mark may be a tile of any size, and be in use as art.
        const TileRef mark =
            limits.needsTileShapes ? swatches::collision : m_layout.autotiler().collisionTile();
        Layer layer{.id = m_replaced ? m_replaced->id : m_baked.nextLayerId++, .visible = false};
        if (kind == Collision::Rectangles)
            layer.content = rectanglesOver(walkable);
        else
            layer.content = marksOn(walkable, mark);
        layer.offset = gridOffsetOf(m_source);
        if (m_replaced)
            layer.properties = m_replaced->properties;
        layer.name = firstFreeName("collision", " ", [this](const QString& name) {
            return findBy(m_baked.layers, &Layer::name, name) != nullptr;
        });
        if (layer.name != "collision")
            warnings << Tr::tr("the level has a layer \"collision\", so the new one is \"%1\"")
                            .arg(layer.name);
        return m_baked.layers.emplace_back(std::move(layer)).id;
    }

private:
    std::vector<Layer> bake(const std::vector<Layer>& layers)
    {
        std::vector<Layer> result;
        for (const Layer& layer : layers) {
            if (&layer == m_replaced)
                continue;
            if (layer.kind() == Layer::Kind::Terrain) {
                bakeTerrain(layer, result);
                continue;
            }
            Layer& copy = result.emplace_back(layer);
            copy.children = bake(layer.children);
            if (const auto* objects = layer.as<ObjectLayer>())
                copy.content = bakeObjects(*objects);
            if (m_baked.size != m_source.size)
                fitToGrownMap(copy);
        }
        return result;
    }

    void fitToGrownMap(Layer& layer) const
    {
        if (auto* tiles = layer.as<TileLayer>())
            tiles->tiles = tiles->tiles.cropped(m_baked.bounds());
        // Another row moves the cells of an isometric map to the right.
        const auto firstCellOf = [](const Projection& projection) {
            return projection.cellBox({}).topLeft() - projection.tiledOrigin();
        };
        if (layer.as<ImageLayer>())
            layer.offset += firstCellOf(Projection(m_baked)) - firstCellOf(m_layout.projection());
    }

    void bakeTerrain(const Layer& layer, std::vector<Layer>& result)
    {
        const Autotiler& autotiler = m_layout.autotiler();
        const QStringList& names = autotiler.layerNames();
        const Grid<TileRef> blank(m_baked.size);
        std::vector<Grid<TileRef>> grids(names.size(), blank);
        forEachBand(m_source.bounds(), [&](const QRect& rows) {
            for (int index = 0;
                 const Raster<TileRef>& tiles : autotiler.tiles(*layer.as<TerrainLayer>(), rows))
                grids[index++].write(tiles);
        });
        // Games ask for "walls" by name, so only further terrain layers get a prefix.
        const QString prefix =
            layer.id == m_source.baseLayers.terrain ? QString() : layer.name + u' ';
        for (int index = 0; index < names.size(); ++index) {
            // An empty layer is left out, unless the map's size is due to it.
            if (index > 0 && !autotiler.isOnCorners(index) && grids[index] == blank)
                continue;
            Layer& part = result.emplace_back(layer);
            part.id = index == 0 ? layer.id : m_baked.nextLayerId++;
            part.name = prefix + names[index];
            part.content = TileLayer{grids[index]};
            part.offset += m_layout.offsetOfPart(index);
        }
    }

    ObjectLayer bakeObjects(const ObjectLayer& layer)
    {
        ObjectLayer baked{.drawsTopDown = layer.drawsTopDown, .colour = layer.colour};
        for (const MapObject* shown : ShownObjects(m_project.legend, m_source, layer).all()) {
            MapObject& object = baked.paint.emplace_back(*shown);
            object.id = m_ids.idOf(*shown);
            if (!object.isEntity())
                continue;
            const TileRef tile = m_layout.autotiler().spriteOf(object);
            object =
                m_layout.projection().tileObjectFor(object, tile, m_art.tileset(tile.tilesetId()));
            object.properties = m_project.legend.propertiesOf(*shown);
        }
        return baked;
    }

    TileLayer marksOn(const Raster<quint8>& walkable, TileRef mark) const
    {
        TileLayer layer{Grid<TileRef>(m_baked.size)};
        forEachBand(m_baked.bounds(), [&](const QRect& band) {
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
            layer.paint.append({.id = m_ids.newId(key),
                                .shape = MapObject::Shape::Rectangle,
                                .position = rect.topLeft(),
                                .size = rect.size()});
        }
        return layer;
    }

    const Project& m_project;
    const Level& m_source;
    const Layer* m_replaced;
    Level m_baked;
    const TileArt& m_art;
    LevelLayout m_layout;
    ExportIds m_ids;
};

} // namespace

BakedLevel bakeLevel(const Project& project, const Level& level, TileArt& art,
                     const ExportSettings& settings, QStringList& warnings)
{
    const Collision kind = collisionKindOf(level, settings, warnings);
    if (kind == Collision::None)
        return {Baker(project, level, art, nullptr).finish()};
    Baker baker(project, level, art, replaceableCollisionOf(project, level));
    const int collisionLayer = baker.addCollision(kind, limitsOf(settings.preset), warnings);
    return {baker.finish(), collisionLayer};
}

QList<QRect> mergeBlockedCells(Raster<quint8> walkable)
{
    QList<QRect> rects;
    forEachCell(walkable.bounds(), [&](QPoint first) {
        if (walkable[first] != 0)
            return;
        QRect rect(first, first);
        while (walkable.valueOr({rect.right() + 1, rect.top()}, 1) == 0)
            rect.setRight(rect.right() + 1);
        const auto goesOnBelow = [&] {
            const QPoint below(rect.left(), rect.bottom() + 1);
            return walkable.contains(below) &&
                   std::ranges::all_of(std::span(&walkable[below], rect.width()),
                                       [](quint8 isOpen) { return isOpen == 0; });
        };
        while (goesOnBelow())
            rect.setBottom(rect.bottom() + 1);
        forEachCell(rect, [&](QPoint covered) { walkable[covered] = 1; });
        rects.append(rect);
    });
    return rects;
}

} // namespace mapwright
