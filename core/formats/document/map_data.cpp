#include "core/formats/document/map_data.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/resize.h"
#include "core/formats/baked_level.h"
#include "core/formats/plain_properties.h"
#include "core/formats/project/built_in.h"
#include "core/model/shown_objects.h"
#include "core/model/side_view.h"
#include "core/themes/tileset_edits.h"

namespace mapwright {

namespace {

Properties richPropertiesIn(Properties properties)
{
    properties.removeIf(isPlainProperty);
    return properties;
}

/// Returns the layer without all that a map holds, or nullopt if nothing is left.
std::optional<Layer> dataOfLayer(const Layer& layer, ExportIds& ids)
{
    Layer data{.id = layer.id, .properties = richPropertiesIn(layer.properties)};
    ObjectLayer kept;
    if (const auto* objects = layer.as<ObjectLayer>()) {
        kept = {.base = objects->base, .deleted = objects->deleted};
        for (const MapObject& object : objects->paint) {
            if (object.isEntity() || !object.origin.isEmpty() ||
                !richPropertiesIn(object.properties).isEmpty())
                kept.paint.emplace_back(object).id = ids.idOf(object);
        }
    }
    if (kept != ObjectLayer())
        data.content = kept;
    return data.as<ObjectLayer>() || !data.properties.isEmpty() ? std::optional(data)
                                                                : std::nullopt;
}

/// Returns what identifies a tileset, its tiles and its colours.
Tileset withoutTileData(Tileset tileset)
{
    if (!tileset.isCollection)
        tileset.tiles.clear();
    for (WangSet& set : tileset.wangSets)
        set.tiles.clear();
    return tileset;
}

bool isNearly(QPointF a, QPointF b)
{
    // The map has four decimals of a pixel.
    return (a - b).manhattanLength() < 1e-3;
}

/// Adds the data of a level to the same level as its map has it now.
class LevelJoin {
public:
    LevelJoin(const Legend& legend, const Level& data, Level& map, const QDir& folder)
        : m_legend(legend), m_data(data), m_map(map), m_folder(folder),
          m_space(ObjectSpace::of(map))
    {
        ExportIds ids(data);
        forEachLayer(data.layers, [&](const Layer& layer) {
            const auto* objects = layer.as<ObjectLayer>();
            for (const MapObject* object :
                 objects ? ShownObjects(legend, data, *objects).all() : QList<const MapObject*>())
                m_known.insert(ids.idOf(*object), {layer.id, object});
        });
    }

    void join()
    {
        m_map.properties = restored(m_map.properties, m_data.properties, m_legend.levelFields, {});
        forEachLayer(m_map.layers, [this](Layer& layer) { joinLayer(layer); });
        // What is still known has been deleted from the map.
        for (const auto& [layerId, object] : std::as_const(m_known)) {
            if (auto* objects = m_map.content<ObjectLayer>(layerId);
                objects && !object->origin.isEmpty())
                objects->deleted.insert(object->origin);
        }
    }

private:
    struct Known {
        int layer = 0;
        const MapObject* object = nullptr;
    };

    /// Returns the owner's own properties: those in the map, without the defaults that it only
    /// inherits.
    Properties restored(const Properties& inMap, const Properties& own, const Properties& defaults,
                        QPointF position) const
    {
        const Properties definitions = withOverrides(defaults, own);
        Properties result;
        for (const Property& plain : inMap) {
            const Property* definition = findBy(definitions, &Property::name, plain.name);
            const Property typed =
                definition ? propertyLike(plain, *definition, m_space, position, m_folder) : plain;
            const Property* ownValue = findBy(own, &Property::name, plain.name);
            if (!definition || typed != *definition)
                result.append(typed);
            else if (ownValue)
                result.append(*ownValue);
        }
        return result;
    }

    void joinLayer(Layer& layer)
    {
        const Layer* data = m_data.layer(layer.id);
        if (data)
            layer.properties = restored(layer.properties, data->properties, {}, {});
        auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        if (const auto* saved = data ? data->as<ObjectLayer>() : nullptr) {
            objects->base = saved->base;
            objects->deleted = saved->deleted;
        }
        for (const MapObject& inMap : std::exchange(objects->paint, {})) {
            const Known known = m_known.take(inMap.id);
            const MapObject object = known.object ? joinObject(inMap, *known.object) : inMap;
            const bool isUntouched = known.object && known.object->id == 0 &&
                                     known.layer == layer.id &&
                                     isSameButForId(object, *known.object);
            if (!isUntouched)
                objects->paint.append(object);
        }
    }

    MapObject joinObject(MapObject object, const MapObject& saved) const
    {
        const EntityType* type = m_legend.entityType(object.type);
        if (saved.isEntity() && object.shape == MapObject::Shape::Rectangle &&
            (type || object.type == saved.type))
            object.shape = MapObject::Shape::Entity;
        object.origin = saved.origin;
        if (isNearly(object.position, saved.position) &&
            isNearly({object.size.width(), object.size.height()},
                     {saved.size.width(), saved.size.height()})) {
            object.position = saved.position;
            object.size = saved.size;
        }
        object.properties =
            restored(object.properties, saved.properties,
                     type && object.isEntity() ? type->fields : Properties(), object.position);
        return object;
    }

    static bool isSameButForId(MapObject object, MapObject generated)
    {
        object.id = 0;
        object.exactPixels = generated.exactPixels;
        // A map sorts the properties.
        std::ranges::sort(object.properties, {}, &Property::name);
        std::ranges::sort(generated.properties, {}, &Property::name);
        return object == generated;
    }

    const Legend& m_legend;
    const Level& m_data;
    Level& m_map;
    QDir m_folder;
    ObjectSpace m_space;
    /// The objects that the map had when the data was saved, by their ids in the map.
    QHash<int, Known> m_known;
};

/// Returns how far a resize has moved a finite map's cells, which its file does not record. It is
/// the shift under which most generated tiles are found again, or zero if there are none.
QPoint shiftOfResize(const Level& map, const Level& data)
{
    constexpr int sampledRows = 64;
    constexpr int maximumSamples = 1000;
    constexpr qint64 maximumShifts = qint64{256} * 256;
    const FilledLayer filled = data.fill ? data.fill->layers.value(0) : FilledLayer();
    const auto* layer = map.content<TileLayer>(filled.layer);
    const QSize growth = map.size - data.size;
    const QRect shifts = QRect::span({}, {growth.width(), growth.height()});
    if (!layer || growth.isNull() || qint64{shifts.width()} * shifts.height() > maximumShifts)
        return {};
    const QRect area = filled.covered.usedBounds();
    const int stride = std::max(1, area.height() / sampledRows);
    QList<QPoint> samples;
    forEachCell(area, [&](QPoint cell) {
        // Only the borders between different tiles tell one shift from another.
        const TileRef tile = filled.generated.at(cell);
        if (cell.y() % stride == 0 && !tile.isNull() &&
            tile != filled.generated.at(cell + QPoint(1, 0)) && samples.size() < maximumSamples)
            samples.append(cell);
    });
    const auto matchesOf = [&](QPoint shift) {
        return std::ranges::count_if(std::as_const(samples), [&](QPoint cell) {
            return layer->tiles.at(cell + shift) == filled.generated.at(cell);
        });
    };
    QPoint best;
    auto most = matchesOf(best);
    forEachCell(shifts, [&](QPoint shift) {
        if (const auto matches = matchesOf(shift); matches > most) {
            most = matches;
            best = shift;
        }
    });
    return best;
}

/// Gives both levels the same cells.
void matchBounds(Level& map, Level& data)
{
    if (map.tiled.infinite && data.tiled.infinite) {
        const QRect both =
            map.bounds().translated(map.tiled.origin) | data.bounds().translated(data.tiled.origin);
        if (limits::isLevelSize(both.size()))
            resizeLevel(map, both.translated(-map.tiled.origin));
    }
    const QPoint shift = map.tiled.infinite ? QPoint() : shiftOfResize(map, data);
    resizeLevel(data, map.bounds().translated(map.tiled.origin - data.tiled.origin - shift));
}

} // namespace

QString dataPathFor(const QString& mapPath)
{
    return mapPath + ".mapwright-data";
}

QString reasonNotSavableAsMap(const Project& project)
{
    if (project.levels.size() != 1)
        return Tr::tr("A Tiled map holds only one level.");
    return project.levels.first().hasTerrainLayer() ? Tr::tr("A Tiled map has no terrain layers.")
                                                    : QString();
}

Level plainMapOf(const Project& project)
{
    Level map = project.levels.first();
    TileArt art(project, map);
    BakedLevel baked = bakeLevel(project, map, art);
    map.properties = baked.properties;
    map.layers = std::move(baked.layers);
    forEachLayer(map.layers, [&](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        for (qsizetype index = 0; objects && index < objects->paint.size(); ++index) {
            MapObject& object = objects->paint[index];
            map.ids.nextObjectId = std::max(map.ids.nextObjectId, object.id + 1);
            if (object.isEntity()) {
                object.shape = MapObject::Shape::Rectangle;
                object.tile = {};
            }
        }
    });
    return map;
}

Project mapDataOf(const Project& project)
{
    const Level& level = project.levels.first();
    Level data{.id = 1,
               .name = "map",
               .size = level.size,
               .theme = level.theme,
               .properties = richPropertiesIn(level.properties),
               .baseLayers = level.baseLayers,
               .recipe = level.recipe,
               .locks = level.locks,
               .generation = level.generation,
               .fill = level.fill,
               .rules = level.tiled.carriesRules ? LevelRules() : level.rules,
               .exportSettings =
                   level.exportSettings.path.isEmpty() ? ExportSettings() : level.exportSettings,
               .tiled = {.infinite = level.tiled.infinite,
                         .origin = level.tiled.origin,
                         .generatedIds = level.tiled.generatedIds}};
    data.rules.conventions = {};
    if (const std::optional<Movement>& shared = level.rules.conventions.movement) {
        // Without this mark, the default movement would read as that of the folder.
        if (level.rules.movement == *shared)
            data.rules.movement = {};
        else if (level.rules.movement == Movement())
            data.rules.conventions.movement = Movement();
    }
    ExportIds ids(level);
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (std::optional<Layer> kept = dataOfLayer(layer, ids))
            data.layers.push_back(std::move(*kept));
    });

    Project result = project;
    result.levels = {data};
    result.legend.propertyTypes.clear();
    for (Tileset& tileset : result.tilesets) {
        if (level.tiled.tilesets.contains(tileset.id))
            tileset = withoutTileData(tileset);
    }
    return result;
}

bool needsDataFile(const Project& project)
{
    const Level& level = project.levels.first();
    Project bare = standardProject();
    bare.levels = {
        Level{.size = level.size,
              .theme = bare.themes.first().id,
              .locks = Grid<quint8>(level.size),
              .tiled = {.infinite = level.tiled.infinite, .origin = level.tiled.origin}}};
    Project data = mapDataOf(project);
    data.tilesets = bare.tilesets;
    // Such a map names the entity types that it uses.
    if (level.tiled.carriesRules)
        data.legend.entityTypes.removeIf(
            [&](const EntityType& type) { return type.fields.isEmpty() && type.name == type.key; });
    return data != mapDataOf(bare);
}

Project joinMapData(Project map, Project data, const QDir& folder)
{
    matchTilesetIds(map, data);
    for (const Tileset& tileset : std::as_const(map.tilesets)) {
        if (data.tileset(tileset.id))
            replaceTileset(data, tileset);
        else
            data.tilesets.append(tileset);
    }
    data.legend.propertyTypes = map.legend.propertyTypes;

    Level level = map.levels.first();
    Level saved = data.levels.first();
    matchBounds(level, saved);
    LevelJoin(data.legend, saved, level, folder).join();
    level.id = saved.id; // The world refers to it.
    level.theme = saved.theme;
    const auto existing = [&](int id) { return level.content<ObjectLayer>(id) ? id : 0; };
    level.baseLayers = {0, existing(saved.baseLayers.entities), existing(saved.baseLayers.shapes)};
    level.recipe = saved.recipe;
    level.locks = saved.locks;
    level.generation = saved.generation;
    level.fill = saved.fill;
    level.tiled.generatedIds = saved.tiled.generatedIds;
    for (const int id : std::as_const(level.tiled.generatedIds))
        level.ids.nextObjectId = std::max(level.ids.nextObjectId, id + 1);
    if (!level.tiled.carriesRules) {
        if (saved.rules.movement == Movement() && !saved.rules.conventions.movement &&
            level.rules.conventions.movement)
            saved.rules.movement = level.rules.movement;
        saved.rules.conventions = level.rules.conventions;
        saved.rules.blocking.layers.removeIf([&](int id) { return !level.layer(id); });
        level.rules = saved.rules;
    }
    if (!saved.exportSettings.path.isEmpty())
        level.exportSettings = saved.exportSettings;
    if (level.rules.movement.isSideView())
        addSideTerrains(data.legend);
    data.levels = {level};
    return data;
}

} // namespace mapwright
