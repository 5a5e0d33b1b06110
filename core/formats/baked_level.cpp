#include "core/formats/baked_level.h"

#include "core/analysis/check.h"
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

class Baker {
public:
    Baker(const Project& project, const Level& source, TileArt& art)
        : m_project(project), m_source(source), m_baked(source), m_art(art),
          m_layout(project, source, art), m_ids(source)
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

    /// Returns the id of the layer, or 0 if none is written.
    int addCollision(const ExportSettings& settings, QStringList& warnings)
    {
        const EngineLimits limits = limitsOf(settings.preset);
        const bool hasTerrain = m_source.hasTerrainLayer();
        Collision kind = settings.collision;
        if (kind == Collision::Automatic) {
            const bool isForEngine = settings.preset != ExportSettings::Preset::Tiled;
            const bool isWanted = hasTerrain || (isForEngine && !m_source.blocking.isEmpty());
            // Those engines skew a rectangle to fit other grids, which their physics cannot do.
            const bool needsTiles =
                limits.needsTileShapes && m_source.orientation != Orientation::Orthogonal;
            kind = needsTiles ? Collision::Layer : limits.collision;
            if (!isWanted)
                return 0;
        }
        if (kind == Collision::None)
            return 0;
        if (!hasTerrain && m_source.blocking.isEmpty()) {
            warnings << Tr::tr("no collision is written, as the level has no terrain and nothing "
                               "says which of its layers or tiles block");
            return 0;
        }
        if (kind == Collision::Rectangles && !m_layout.projection().isAffine()) {
            warnings << Tr::tr("collision is written as a layer, as rectangles cannot cover "
                               "staggered or hexagonal cells");
            kind = Collision::Layer;
        }
        const Raster<quint8> walkable = walkableCells(m_project, m_source);
        // The theme's mark may be a tile of any size, and be in use as art.
        const TileRef mark =
            limits.needsTileShapes ? swatches::collision : m_layout.autotiler().collisionTile();
        Layer layer =
            kind == Collision::Rectangles ? rectanglesOver(walkable) : marksOn(walkable, mark);
        layer.visible = false;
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

    Layer marksOn(const Raster<quint8>& walkable, TileRef mark)
    {
        Layer layer = m_baked.makeLayer(Layer::Kind::Tile, {});
        forEachBand(m_baked.bounds(), [&](const QRect& band) {
            Raster<TileRef> marks(band);
            forEachCell(band, [&](QPoint cell) {
                if (walkable.valueOr(cell, 0) == 0)
                    marks[cell] = mark;
            });
            layer.as<TileLayer>()->tiles.write(marks);
        });
        return layer;
    }

    Layer rectanglesOver(const Raster<quint8>& walkable)
    {
        Layer layer = m_baked.makeLayer(Layer::Kind::Object, {});
        for (const QRect& rect : mergeBlockedCells(walkable)) {
            const QString key = QString("collision %1,%2").arg(rect.x()).arg(rect.y());
            layer.as<ObjectLayer>()->paint.append({.id = m_ids.newId(key),
                                                   .shape = MapObject::Shape::Rectangle,
                                                   .position = rect.topLeft(),
                                                   .size = rect.size()});
        }
        return layer;
    }

    const Project& m_project;
    const Level& m_source;
    Level m_baked;
    const TileArt& m_art;
    LevelLayout m_layout;
    ExportIds m_ids;
};

} // namespace

BakedLevel bakeLevel(const Project& project, const Level& level, TileArt& art,
                     const ExportSettings& settings, QStringList& warnings)
{
    Baker baker(project, level, art);
    const int collisionLayer = baker.addCollision(settings, warnings);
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
