#include "core/formats/tile_map.h"

#include "core/analysis/check.h"
#include "core/autotile/autotiler.h"
#include "core/autotile/swatches.h"
#include "core/error.h"
#include "core/model/shown_objects.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// Turns the layers of `source` into Tiled's kinds, taking new ids from `baked`.
class Baker {
public:
    Baker(const Project& project, const Level& source, Level& baked)
        : m_legend(project.legend), m_source(source), m_baked(baked), m_autotiler(project, source)
    {
    }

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
        }
        return result;
    }

    Layer collisionLayer()
    {
        const Raster<quint8> walkable = walkableCells(m_legend, m_source);
        Raster<TileRef> marks(m_source.size);
        std::ranges::transform(walkable.values(), marks.values().begin(),
                               [mark = m_autotiler.collisionTile()](quint8 isWalkable) {
                                   return isWalkable != 0 ? TileRef() : mark;
                               });
        Layer layer = m_baked.makeLayer(Layer::Kind::Tile, "collision");
        layer.visible = false;
        layer.as<TileLayer>()->tiles.write(marks);
        return layer;
    }

private:
    void bakeTerrain(const Layer& layer, std::vector<Layer>& result)
    {
        const QStringList& names = m_autotiler.layerNames();
        std::vector<Grid<TileRef>> grids(names.size(), Grid<TileRef>(m_source.size));
        constexpr int band = Grid<TileRef>::chunkSide;
        for (int top = 0; top < m_source.size.height(); top += band) {
            const QRect rows = QRect(0, top, m_source.size.width(), band) & m_source.bounds();
            for (int index = 0;
                 const Raster<TileRef>& tiles : m_autotiler.tiles(*layer.as<TerrainLayer>(), rows))
                grids[index++].write(tiles);
        }
        // Games ask for "walls" by name, so only further terrain layers get a prefix.
        const QString prefix =
            layer.id == m_source.baseLayers.terrain ? QString() : layer.name + u' ';
        for (int index = 0; index < names.size(); ++index) {
            if (index > 0 && grids[index] == Grid<TileRef>(m_source.size))
                continue;
            Layer& part = result.emplace_back(layer);
            part.id = index == 0 ? layer.id : m_baked.nextLayerId++;
            part.name = prefix + names[index];
            part.content = TileLayer{grids[index]};
        }
    }

    ObjectLayer bakeObjects(const ObjectLayer& layer)
    {
        ObjectLayer baked;
        for (const MapObject* shown : ShownObjects(m_legend, m_source, layer).all()) {
            MapObject& object = baked.paint.emplace_back(*shown);
            if (object.id == 0)
                object.id = m_baked.nextObjectId++;
            if (!object.isEntity())
                continue;
            object.tile = m_autotiler.spriteOf(object);
            object.shape = MapObject::Shape::Tile;
            object.properties = m_legend.propertiesOf(*shown);
        }
        return baked;
    }

    const Legend& m_legend;
    const Level& m_source;
    Level& m_baked;
    Autotiler m_autotiler;
};

/// Rounds off what the multiplication by the tile size leaves of floating point error.
double tidy(double pixels)
{
    constexpr double precision = 1e4;
    return std::round(pixels * precision) / precision + 0.0;
}

} // namespace

TileMap::TileMap(const Project& project, const Level& source, const QDir& folder)
    : m_level(source), m_folder(folder)
{
    Baker baker(project, source, m_level);
    m_level.layers = baker.bake(source.layers);
    m_level.layers.push_back(baker.collisionLayer());
    numberTilesets(project);
}

void TileMap::numberTilesets(const Project& project)
{
    // By tileset id: one more than the greatest index in use.
    std::array<int, TileRef::lastTilesetId + 1> needed{};
    const auto use = [&](TileRef tile) {
        needed[tile.tilesetId()] = std::max(needed[tile.tilesetId()], tile.index() + 1);
    };
    forEachLayer(std::as_const(m_level.layers), [&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>()) {
            std::ranges::for_each(tiles->tiles.read(m_level.bounds()).values(), use);
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            std::ranges::for_each(objects->paint, use, &MapObject::tile);
        }
    });

    const Tileset swatchSheet = swatches::tileset(project.legend, m_level.tileSize);
    quint32 next = 1;
    for (int id = 1; id <= TileRef::lastTilesetId; ++id) {
        if (needed[id] == 0)
            continue;
        const Tileset* tileset = id == swatches::tilesetId ? &swatchSheet : project.tileset(id);
        if (!tileset)
            throw Error(
                Tr::tr("the level uses tileset %1, which the project does not have").arg(id));
        // Its number would be that of a tile in the next tileset.
        if (needed[id] > tileset->tileCount())
            throw Error(Tr::tr("the level uses tile %1, which tileset %2 does not have")
                            .arg(needed[id] - 1)
                            .arg(id));
        m_tilesets.append({*tileset, next});
        m_firstNumbers[id] = next;
        next += tileset->tileCount();
    }
}

quint32 TileMap::numberOf(TileRef tile) const
{
    return (m_firstNumbers[tile.tilesetId()] + tile.index()) | tile.flips();
}

Raster<quint32> TileMap::numbersOf(const TileLayer& layer) const
{
    const Raster<TileRef> tiles = layer.tiles.read(m_level.bounds());
    Raster<quint32> numbers(m_level.size);
    std::ranges::transform(tiles.values(), numbers.values().begin(),
                           [this](TileRef tile) { return numberOf(tile); });
    return numbers;
}

TileMap::Geometry TileMap::geometryOf(const MapObject& object) const
{
    const auto inPixels = [this](QPointF cells) {
        return QPointF(tidy(cells.x() * m_level.tileSize.width()),
                       tidy(cells.y() * m_level.tileSize.height()));
    };
    const bool hasSize = !object.hasPoints() && object.shape != MapObject::Shape::Point;
    const QPointF size =
        hasSize ? inPixels({object.size.width(), object.size.height()}) : QPointF();
    Geometry geometry{inPixels(object.isSprite()
                                   ? object.transform().map(QPointF(0, object.size.height()))
                                   : object.position),
                      {size.x(), size.y()}};
    std::ranges::transform(object.points, std::back_inserter(geometry.points), inPixels);
    return geometry;
}

QString TileMap::relativePath(const QString& path) const
{
    return path.isEmpty() ? path : m_folder.relativeFilePath(path);
}

QString TileMap::typeNameOf(const Property& property)
{
    // Tiled keeps an enum's definition in its own project file; engines read the value as text.
    static const QStringList names{"string", "int",  "float",  "bool",
                                   "color",  "file", "string", "object"};
    return names[int(property.type)];
}

QVariant TileMap::valueOf(const Property& property) const
{
    if (property.type == Property::Type::Colour)
        return property.value.value<QColor>().name(QColor::HexArgb);
    if (property.type == Property::Type::File)
        return relativePath(property.value.toString());
    return property.value;
}

} // namespace mapwright
