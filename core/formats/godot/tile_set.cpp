#include "core/formats/godot/tile_set.h"

#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/godot/shape_outline.h"
#include "core/formats/godot/tile_terrains.h"
#include "core/formats/value_names.h"
#include "core/model/inherited_properties.h"
#include "core/themes/theme_edits.h"
#include "core/themes/wang_export.h"

#include <map>

namespace mapwright::godot {

namespace {

constexpr int terrainColumns = 16;
constexpr int markSide = 8;
constexpr int ladderTop = int(SideKind::Deadly) + 1;

Entries prefixed(const QString& prefix, Entries entries)
{
    for (auto& entry : entries)
        entry.first.prepend(prefix);
    return entries;
}

QString coordsKey(QPoint coords)
{
    return QString("%1:%2/").arg(coords.x()).arg(coords.y());
}

/// Returns the properties that declare one alternative of a tile.
Entries alternative(QPoint coords, int id, const Entries& properties)
{
    const QString key = coordsKey(coords) + whole(id);
    return Entries{{key, whole(id)}} + prefixed(key + u'/', properties);
}

Entries polygonProperties(int number, const QPolygonF& polygon, bool isOneWay = false)
{
    Entries entries{{"points", points(polygon)}};
    if (isOneWay)
        entries.emplace_back("one_way", flag(true));
    return prefixed("physics_layer_0/polygon_" + whole(number) + u'/', entries);
}

Entries animationProperties(const QList<AnimationFrame>& frames)
{
    Entries entries;
    for (int number = 0; const AnimationFrame& frame : frames)
        entries.emplace_back("animation_frame_" + whole(number++) + "/duration",
                             real(secondsOf(frame)));
    return entries;
}

/// The custom data layers. Those of the export come first, and then one for each name of a field.
class CustomData {
public:
    enum Own { TerrainKey, GroundKey, Kind, ClassName };

    CustomData(const FieldContext& context, QStringList& warnings)
        : m_context(context), m_warnings(warnings)
    {
        for (const char* name : {"terrain", "ground", "kind", "class"})
            m_layers.append(DataLayer{name, {}, variantTypeOf(Property::Type::String)});
    }

    static Entries own(Own layer, const QString& text)
    {
        return {{"custom_data_" + whole(layer), string(text)}};
    }

    Entries of(const Properties& fields)
    {
        Entries entries = fieldsOf(fields, m_context);
        for (qsizetype index = 0; index < fields.size(); ++index)
            entries[index].first = "custom_data_" + whole(layerFor(fields[index]));
        entries.removeIf([](const auto& entry) { return entry.second == u"null"; });
        return entries;
    }

    Entries layerProperties() const
    {
        Entries entries;
        for (int number = 0; const DataLayer& layer : m_layers)
            entries += prefixed("custom_data_layer_" + whole(number++) + u'/',
                                {{"name", string(layer.name)}, {"type", whole(layer.type)}});
        return entries;
    }

private:
    struct DataLayer {
        QString name;
        std::optional<QString> field;
        int type = 0;
    };

    qsizetype layerFor(const Property& field)
    {
        const int type = variantTypeOf(field.type);
        if (DataLayer* known = findBy(m_layers, &DataLayer::field, field.name)) {
            known->type = known->type == type ? type : 0;
            return known - m_layers.data();
        }
        const QString name = firstFreeName(field.name, "_", [this](const QString& tried) {
            return tried.isEmpty() || findBy(m_layers, &DataLayer::name, tried) != nullptr;
        });
        if (name != field.name)
            m_warnings
                << Tr::tr(
                       "the custom data \"%1\" is taken, so the property of that name is in \"%2\"")
                       .arg(field.name, name);
        m_layers.append(DataLayer{name, field.name, type});
        return m_layers.size() - 1;
    }

    const FieldContext& m_context;
    QStringList& m_warnings;
    QList<DataLayer> m_layers;
};

class TileSetWriter {
public:
    TileSetWriter(const TileSetParts& parts, SceneText& scene, SceneFiles& files,
                  QStringList& warnings)
        : m_parts(parts), m_legend(parts.project.legend), m_files(files), m_file(scene),
          m_data(parts.fields, warnings), m_terrains(parts.grid.shape),
          m_theme(parts.level.hasTerrainLayer() ? parts.project.theme(parts.level.theme) : nullptr)
    {
        for (const Terrain& terrain : m_theme ? m_legend.terrains : QList<Terrain>()) {
            const Look look = m_theme->looks.value(lookIndexOf(*m_theme, terrain.key));
            // A tile on a corner shows parts of four cells.
            for (const QList<TileVariant>& variants :
                 look.kind == Look::Kind::Corner ? decltype(look.tiles)() : look.tiles) {
                for (const TileVariant& variant : variants)
                    m_terrainOfTile.try_emplace(variant.tile.withFlips(0).bits(), terrain.id);
            }
        }
    }

    QString write()
    {
        Entries sources{{"sources/" + whole(Atlases::collisionSource), collisionSource()}};
        if (!m_parts.cells.isEmpty())
            sources.emplace_back("sources/" + whole(Atlases::terrainSource), terrainSource());
        for (const auto& [id, atlas] : m_parts.atlases.all().asKeyValueRange())
            sources.emplace_back("sources/" + whole(id), artSource(atlas));
        return m_file.internal(
            "TileSet", m_parts.grid.properties + Entries{{"physics_layer_0/collision_layer", "1"}} +
                           m_terrains.setProperties() + m_data.layerProperties() + sources);
    }

private:
    QString source(const Atlases::Atlas& atlas, const Entries& tiles)
    {
        return m_file.internal(
            "TileSetAtlasSource",
            Entries{{"resource_name", string(atlas.name)},
                    {"texture", m_file.external("Texture2D", atlas.image)},
                    {"margins", vector2i(QPoint(atlas.margin, atlas.margin))},
                    {"separation", vector2i(QPoint(atlas.spacing, atlas.spacing))},
                    {"texture_region_size", vector2i(atlas.regionSize)}} +
                tiles);
    }

    /// Returns a source whose tiles are squares of these colours, row by row.
    QString markSource(const QString& name, const QList<QColor>& colours, const Entries& tiles)
    {
        QImage image(terrainColumns, int(colours.size() - 1) / terrainColumns + 1,
                     QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (int index = 0; index < colours.size(); ++index)
            image.setPixelColor(index % terrainColumns, index / terrainColumns, colours[index]);
        return source({name,
                       m_files.addPicture(name, image.scaled(image.size() * markSide)),
                       {markSide, markSide}},
                      tiles);
    }

    Entries physicsOf(SideKind kind) const
    {
        if (kind == SideKind::Solid)
            return polygonProperties(0, m_parts.grid.outline);
        if (kind != SideKind::Platform)
            return {};
        const QRectF& box = m_parts.grid.box;
        return polygonProperties(0, outlineOf(box.adjusted(0, 0, 0, -box.height() * 3 / 4)), true);
    }

    QString collisionSource()
    {
        Entries tiles;
        for (int index = int(SideKind::Solid); index <= ladderTop; ++index) {
            const bool isTop = index == ladderTop;
            const SideKind kind = isTop ? SideKind::Ladder : SideKind(index);
            tiles += alternative({index, 0}, 0,
                                 physicsOf(isTop ? SideKind::Platform : kind) +
                                     CustomData::own(CustomData::Kind, sideKindNames[int(kind)]));
        }
        return markSource(
            "collision",
            {Qt::transparent, Qt::white, Qt::green, Qt::yellow, Qt::cyan, Qt::red, Qt::darkYellow},
            tiles);
    }

    Entries dataOf(const Terrain& top, const Terrain* ground)
    {
        return CustomData::own(CustomData::TerrainKey, top.key) +
               (ground ? CustomData::own(CustomData::GroundKey, ground->key) : Entries()) +
               m_data.of(withOverrides(ground ? ground->fields : Properties(), top.fields));
    }

    QString terrainSource()
    {
        Entries tiles;
        QList<QColor> colours;
        for (const Terrain& terrain : m_legend.terrains) {
            colours.resize(std::max<qsizetype>(colours.size(), terrain.id + 1), Qt::transparent);
            colours[terrain.id] = terrain.colour;
            const QPoint coords = terrainTileFor({terrain.id}).coords;
            tiles +=
                alternative(coords, 0, dataOf(terrain, terrain.isFeature() ? nullptr : &terrain));
            for (const Cell cell : m_parts.cells) {
                if (cell.feature == terrain.id && cell.ground != 0)
                    tiles += alternative(coords, cell.ground,
                                         dataOf(terrain, m_legend.terrain(cell.ground)));
            }
        }
        return markSource("terrain", colours, tiles);
    }

    /// Returns the tile's own collision shapes, or else those of the terrain that it draws.
    Entries physicsOf(TileRef tile, const TileData& data, const Terrain* terrain) const
    {
        const ObjectLayer* shapes = data.collision ? data.collision->as<ObjectLayer>() : nullptr;
        Entries entries;
        for (const MapObject& shape : shapes ? shapes->paint : QList<MapObject>()) {
            const QPolygonF outline =
                (shape.transform() * m_parts.atlases.placementOf(tile)).map(outlineOf(shape));
            if (!outline.isEmpty())
                entries += polygonProperties(int(entries.size()), outline);
        }
        if (!entries.isEmpty() || !terrain)
            return entries;
        if (m_parts.level.rules.movement.isSideView())
            return physicsOf(terrain->sideKind());
        return physicsOf(terrain->walkable ? SideKind::Air : SideKind::Solid);
    }

    /// An alternative inherits nothing, so this returns all properties for each flip.
    Entries propertiesOf(TileRef tile, const Tileset& tileset)
    {
        Entries entries;
        for (const auto& [flip, name] : {std::pair(TileRef::Horizontal, "flip_h"),
                                         {TileRef::Vertical, "flip_v"},
                                         {TileRef::Diagonal, "transpose"}}) {
            if ((tile.flips() & flip) != 0)
                entries.emplace_back(name, flag(true));
        }
        if (const QPoint origin = m_parts.atlases.textureOriginOf(tile); !origin.isNull())
            entries.emplace_back("texture_origin", vector2i(origin));
        const TileData data = tileset.tiles.value(tile.index());
        if (data.probability != 1)
            entries.emplace_back("probability", real(data.probability));
        const auto drawn = m_terrainOfTile.find(tile.withFlips(0).bits());
        const Terrain* terrain =
            drawn == m_terrainOfTile.end() ? nullptr : m_legend.terrain(drawn->second);
        entries += physicsOf(tile, data, terrain);
        if (terrain)
            entries += CustomData::own(CustomData::TerrainKey, terrain->key);
        if (!data.className.isEmpty())
            entries += CustomData::own(CustomData::ClassName, data.className);
        return entries + m_data.of(withOverrides(terrain ? terrain->fields : Properties(),
                                                 propertiesOfTile(m_legend, data)));
    }

    const Tileset& tilesetWithTerrains(int id)
    {
        const auto [entry, isNew] = m_tilesets.try_emplace(id, *m_parts.art.tileset(id));
        if (isNew && m_theme)
            entry->second = withThemeWangSets(m_parts.project, *m_theme, entry->second);
        if (isNew)
            m_terrains.add(entry->second);
        return entry->second;
    }

    QString artSource(const Atlases::Atlas& atlas)
    {
        Entries tiles;
        for (const Atlases::Tile& tile : atlas.tiles) {
            const Tileset& tileset = tilesetWithTerrains(tile.ref.tilesetId());
            tiles += prefixed(coordsKey(tile.coords), animationProperties(tile.animation));
            tiles += alternative(tile.coords, 0,
                                 (tile.isStill ? Entries() : m_terrains.propertiesOf(tile.ref)) +
                                     propertiesOf(tile.ref, tileset));
            for (const quint32 flips : tile.alternatives)
                tiles += alternative(tile.coords, Atlases::alternativeFor(flips),
                                     propertiesOf(tile.ref.withFlips(flips), tileset));
        }
        return source(atlas, tiles);
    }

    const TileSetParts& m_parts;
    const Legend& m_legend;
    SceneFiles& m_files;
    SceneText& m_file;
    CustomData m_data;
    TileTerrains m_terrains;
    const Theme* m_theme;
    std::map<quint32, TerrainId> m_terrainOfTile;
    std::map<int, Tileset> m_tilesets;
};

} // namespace

TileMapData::Tile collisionTileFor(SideKind kind, bool isLadderTop)
{
    return {Atlases::collisionSource, {isLadderTop ? ladderTop : int(kind), 0}};
}

TileMapData::Tile terrainTileFor(Cell cell)
{
    return {Atlases::terrainSource,
            {cell.top() % terrainColumns, cell.top() / terrainColumns},
            cell.feature != 0 ? cell.ground : 0};
}

QString addTileSet(const TileSetParts& parts, SceneText& scene, SceneFiles& files,
                   QStringList& warnings)
{
    return TileSetWriter(parts, scene, files, warnings).write();
}

} // namespace mapwright::godot
