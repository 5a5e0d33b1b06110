#include "core/formats/tiled/engines/terrain_data.h"

#include "core/base/tr.h"
#include "core/formats/omitted_layers.h"
#include "core/formats/plain_properties.h"
#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/movement/export_marks.h"
#include "core/movement/placement.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

Property terrainDataMark()
{
    return {export_marks::terrainData.toString(), Property::Type::Bool, true};
}

/// Makes the tiles of terrain data as they are first needed.
class TerrainTiles {
public:
    TerrainTiles(const Legend& legend, const Level& source, const TileArt& art,
                 const ExportIds& ids, int tilesetId, QStringList& warnings)
        : m_legend(legend), m_space(ObjectSpace::of(source)), m_art(art), m_ids(ids),
          m_warnings(warnings), m_tileset{.id = tilesetId,
                                          .name = terrainDataName,
                                          .tileSize = source.tileSize,
                                          .properties = {terrainDataMark()}}
    {
    }

    TileRef tileFor(Cell cell)
    {
        TileRef& tile = m_byCell[cell.ground << 8 | cell.feature];
        if (tile.isNull() && m_legend.terrain(cell.top()))
            tile = add({.properties = propertiesOf(cell)});
        return tile;
    }

    TileRef copyOf(TileRef earlier)
    {
        if (earlier.isNull())
            return {};
        TileRef& tile = m_copies[earlier.bits()];
        const Tileset* tileset = m_art.tileset(earlier.tilesetId());
        if (const TileData* data = tileset ? tileset->dataOf(earlier.index()) : nullptr;
            data && tile.isNull())
            tile = add({.properties = data->properties});
        return tile;
    }

    /// Returns the tileset. Its sheet has one of few sizes, so that maps can share the image.
    Tileset finish()
    {
        int side = 4;
        while (qsizetype(side) * side < m_tileset.tiles.size())
            side *= 2;
        m_tileset.imageSize = m_tileset.tileSize * side;
        return m_tileset;
    }

private:
    TileRef add(const TileData& data)
    {
        const int index = int(m_tileset.tiles.size());
        m_tileset.tiles[index] = data;
        return {m_tileset.id, index};
    }

    Properties propertiesOf(Cell cell)
    {
        using enum Property::Type;
        const Terrain& top = *m_legend.terrain(cell.top());
        const Terrain* ground = m_legend.terrain(cell.ground);
        Properties properties{{"terrain", String, top.key},
                              {"terrain_name", String, top.name},
                              {"walkable", Bool, top.walkable}};
        if (ground)
            properties.append({"ground", String, ground->key});
        if (cell.feature != 0)
            properties.append({"feature", String, top.key});
        addFields(top, {}, properties);
        if (ground && cell.feature != 0)
            addFields(*ground, "ground_", properties);
        return properties;
    }

    void addFields(const Terrain& terrain, const QString& prefix, Properties& properties)
    {
        // STI would make a wall of a `collidable` tile, and pytmx keeps its own values among a
        // tile's properties.
        static const QStringList reserved{"feature", "ground", "collidable", "id",
                                          "width",   "height", "frames"};
        Properties fields = terrain.fields;
        m_ids.resolveReferences(fields);
        for (Property& field : plainProperties(fields, m_space, {})) {
            const QString name = firstFreeName(prefix + field.name, "_", [&](const QString& tried) {
                return reserved.contains(tried) ||
                       findBy(std::as_const(properties), &Property::name, tried);
            });
            if (name != prefix + field.name)
                m_warnings << Tr::tr("the property \"%1\" of the terrain \"%2\" is called \"%3\" "
                                     "on the tiles of terrain data")
                                  .arg(field.name, terrain.key, name);
            field.name = name;
            properties.append(field);
        }
    }

    const Legend& m_legend;
    ObjectSpace m_space;
    const TileArt& m_art;
    const ExportIds& m_ids;
    QStringList& m_warnings;
    Tileset m_tileset;
    std::vector<TileRef> m_byCell = std::vector<TileRef>(std::size_t{1} << 16);
    QHash<quint32, TileRef> m_copies;
};

Layer& addTerrainDataLayer(Level& map, QPointF offset)
{
    const QStringList taken = layerNamesIn(map.layers);
    Layer layer = map.makeLayer(Layer::Kind::Tile,
                                firstFreeName(terrainDataName, " ", [&](const QString& tried) {
                                    return taken.contains(tried);
                                }));
    layer.visible = false;
    layer.offset = offset;
    layer.properties = {terrainDataMark()};
    return map.layers.emplace_back(std::move(layer));
}

} // namespace

const Layer* terrainDataLayerOf(const Level& map)
{
    const Layer* found = nullptr;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (layer.as<TileLayer>() && export_marks::isTerrainData(layer.properties))
            found = &layer;
    });
    return found;
}

Tileset addTerrainData(const Project& project, const Level& source, const TileArt& art,
                       const ExportIds& ids, Level& map, QStringList& warnings)
{
    const Layer* earlier = terrainDataLayerOf(map);
    Layer& layer =
        earlier ? *map.layer(earlier->id) : addTerrainDataLayer(map, gridOffsetOf(source));
    Grid<TileRef>& grid = layer.as<TileLayer>()->tiles;
    grid.pack();
    TerrainTiles tiles(project.legend, source, art, ids, freeTilesetId(art, {}), warnings);
    forEachBand(source.bounds(), [&](const QRect& band) {
        Raster<TileRef> row = grid.read(band);
        const Raster<Cell> cells = drawnTerrain(source, band);
        std::ranges::transform(
            cells.values(), row.values(), row.values().begin(), [&](Cell cell, TileRef before) {
                return cell.isEmpty() ? tiles.copyOf(before) : tiles.tileFor(cell);
            });
        grid.write(row);
    });
    return tiles.finish();
}

} // namespace mapwright
