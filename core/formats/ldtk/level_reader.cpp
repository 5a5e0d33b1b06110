#include "core/formats/ldtk/level_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/cell_total.h"
#include "core/formats/ldtk/fixed_layer.h"
#include "core/formats/ldtk/layer_data.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/formats/ldtk/role_tags.h"
#include "core/formats/ldtk/sprite_fields.h"
#include "core/formats/ldtk/stored_tiles.h"
#include "core/formats/paths.h"

namespace mapwright::ldtk {

namespace {

constexpr int pixelReach = limits::levelSide * limits::tileSide;

class LevelReader {
public:
    LevelReader(const JsonNode& node, DefinitionReader& definitions, const Project& project,
                const QDir& folder, const EntityIndex& entities)
        : m_node(node), m_definitions(definitions), m_legend(project.legend), m_folder(folder),
          m_instances(node["layerInstances"].items()), m_side(definitions.gridSize()),
          m_mainUid(definitions.mainUid()), m_entityIds(entityIdsIn(node)),
          m_codec(definitions.fields())
    {
        m_codec.targetOf = [own = m_entityIds, entities](const QString& iid) {
            return own.contains(iid) ? std::pair(0, own[iid]) : entities.value(iid);
        };
        std::ranges::reverse(m_instances);
        preferOwnGrid();
    }

    Level read()
    {
        m_level = {
            .name = m_node["identifier"].word(), .size = readSize(), .tileSize = {m_side, m_side}};
        m_node["iid"].word();
        m_level.locks = Grid<quint8>(m_level.size);
        if (m_node["__bgColor"].exists())
            m_level.background = m_node["__bgColor"].colour();
        m_level.properties = readFields(m_node, m_definitions.levelFields(), m_codec);
        const auto isGoal = [](const Property& field) {
            return field.name == connectedField && field.value == true;
        };
        if (m_level.properties.removeIf(isGoal) > 0)
            m_level.rules.goal = Goal::Connected;
        m_level.ids.nextObjectId += int(m_entityIds.size());
        readBackground();
        QList<QJsonObject> noted;
        for (const JsonNode& instance : std::as_const(m_instances))
            noted.prepend(readLayer(instance));
        linkAutoLayers();
        orderIntGrids();

        m_level.ldtk = m_node.value().toObject();
        m_level.ldtk["layerInstances"] = arrayOf(noted);
        m_level.ldtk[noteKey] = QJsonObject{{"columns", m_level.size.width()},
                                            {"rows", m_level.size.height()},
                                            {"mask", m_maskLayer},
                                            {"background", m_backgroundLayer}};
        return m_level;
    }

private:
    /// In an export, a level with another cell size has its walls in an IntGrid of that size, and
    /// leaves the main one empty.
    void preferOwnGrid()
    {
        const auto hasValues = [](const JsonNode& instance) {
            return std::ranges::any_of(instance["intGridCsv"].value().toArray(),
                                       [](const QJsonValue& value) { return value != 0; });
        };
        if (const JsonNode* main = instanceOf(m_mainUid); !main || hasValues(*main))
            return;
        for (const JsonNode& instance : std::as_const(m_instances)) {
            const JsonNode& definition = m_definitions.layer(instance["layerDefUid"]);
            const QList<QJsonObject> groups = objectsIn(definition["intGridValuesGroups"].value());
            if (definition["gridSize"].value() != m_side && hasValues(instance) &&
                findWith(groups, "identifier", blockingGroup)) {
                m_mainUid = definition["uid"].integer(0, limits::id);
                m_side = definition["gridSize"].integer(1, limits::tileSide);
                return;
            }
        }
    }

    const JsonNode* instanceOf(int uid) const
    {
        const auto found =
            std::ranges::find(m_instances, QJsonValue(uid),
                              [](const JsonNode& each) { return each.value()["layerDefUid"]; });
        return found == m_instances.end() ? nullptr : &*found;
    }

    QSize readSize() const
    {
        const auto cells = [this](const char* key) {
            return (m_node[key].integer(1, limits::levelSide * m_side) + m_side - 1) / m_side;
        };
        const QSize size{cells("pxWid"), cells("pxHei")};
        const JsonNode* main = instanceOf(m_mainUid);
        return main ? cellCountOf(*main) : size;
    }

    static Properties readFields(const JsonNode& owner, const QList<JsonNode>& definitions,
                                 const FieldCodec& codec)
    {
        Properties properties;
        for (const JsonNode& field : owner["fieldInstances"].items()) {
            const auto definition =
                std::ranges::find(definitions, field["defUid"].value(),
                                  [](const JsonNode& each) { return each.value()["uid"]; });
            if (definition == definitions.end()) {
                field.warn(Tr::tr("this field has no definition, so it is left out"));
                continue;
            }
            if (isSpriteField(definition->value().toObject()))
                continue;
            const Property property = codec.read(*definition, field["__value"]);
            if (field["__value"].exists() && (property != codec.defaultOf(*definition) ||
                                              isNullByDefault(definition->value().toObject())))
                setProperty(properties, property);
        }
        return properties;
    }

    void readBackground()
    {
        if (!m_node["bgRelPath"].exists())
            return;
        const QJsonValue place = m_node["__bgPos"].value();
        const auto pointAt = [&](const char* key) {
            return QPointF(place[key][0].toDouble(), place[key][1].toDouble());
        };
        if (pointAt("scale") != QPointF(1, 1) || !pointAt("cropRect").isNull() ||
            pointAt("topLeftPx").manhattanLength() > pixelReach) {
            m_node["bgRelPath"].warn(Tr::tr("a background image that is scaled or cropped is not "
                                            "shown, but an export to LDtk keeps it"));
            return;
        }
        Layer& layer =
            m_level.layers.emplace_back(m_level.makeLayer(Layer::Kind::Image, "background"));
        const bool repeats = m_node["bgPos"].value() == "Repeat";
        layer.content = ImageLayer{resolvePath(m_node["bgRelPath"].text(), m_folder),
                                   pointAt("topLeftPx").toPoint(), repeats, repeats};
        layer.locked = true;
        m_backgroundLayer = layer.id;
    }

    /// Appends a layer with the settings of the instance and of its definition.
    Layer& addLayer(Layer::Kind kind, const JsonNode& instance, const QString& suffix = {})
    {
        const JsonNode& definition = m_definitions.layer(instance["layerDefUid"]);
        if (std::ssize(m_level.layers) >= limits::mapLayers || !m_cells.add(m_level.size))
            instance.fail(CellTotal::refusal());
        Layer& layer = m_level.layers.emplace_back(
            m_level.makeLayer(kind, definition["identifier"].text() + suffix));
        layer.visible = instance["visible"].flagOr(true);
        layer.parallax = {1 - definition["parallaxFactorX"].numberOr(0, -100, 100),
                          1 - definition["parallaxFactorY"].numberOr(0, -100, 100)};
        const auto offsetIn = [](const JsonNode& node) {
            return QPoint(node["pxOffsetX"].integerOr(0, -pixelReach / 4, pixelReach / 4),
                          node["pxOffsetY"].integerOr(0, -pixelReach / 4, pixelReach / 4));
        };
        layer.offset = offsetIn(instance);
        // The theme has these for an auto layer.
        if (kind != Layer::Kind::Auto) {
            layer.offset += offsetIn(definition);
            layer.opacity = definition["displayOpacity"].numberOr(1, 0, 1);
        }
        m_layerIds[definition["uid"].value().toInt()].append(layer.id);
        return layer;
    }

    /// Returns the tile layer on whose tiles the definition's rules place nothing, or null.
    const JsonNode* blockerOf(const JsonNode& definition) const
    {
        return instanceOf(
            definition["autoTilesKilledByOtherLayerUid"].integerOr(-1, 0, limits::id));
    }

    /// Returns true if the layer, and those that its rules read, have the level's cells.
    bool isOnLevelGrid(const JsonNode& instance) const
    {
        const JsonNode& definition = m_definitions.layer(instance["layerDefUid"]);
        const auto fits = [this](const JsonNode& each) {
            return m_definitions.layer(each["layerDefUid"])["gridSize"].integer(
                       1, limits::tileSide) == m_side &&
                   cellCountOf(each) == m_level.size;
        };
        const JsonNode* source = instanceOf(DefinitionReader::sourceOf(definition));
        const JsonNode* blocker = blockerOf(definition);
        // Rules that are blocked on another grid must not keep the walls from being edited.
        const bool isMain = definition["uid"].value() == m_mainUid;
        return fits(instance) && (!source || definition["type"].text() == u"Tiles" ||
                                  (fits(*source) && (!blocker || isMain || fits(*blocker))));
    }

    /// Returns the instance with its note, and without what the level now holds.
    QJsonObject readLayer(const JsonNode& instance)
    {
        const JsonNode& definition = m_definitions.layer(instance["layerDefUid"]);
        const int uid = definition["uid"].integer(0, limits::id);
        enum Kind { IntGrid, Entities, Tiles, Auto };
        const auto kind =
            definition["type"].oneOf<Kind>({"IntGrid", "Entities", "Tiles", "AutoLayer"});
        if (m_layerIds.contains(uid))
            instance["layerDefUid"].fail(Tr::tr("this is used twice"));
        QJsonObject json = instance.value().toObject();
        if (instance["overrideTilesetUid"].exists() && m_definitions.rulesOf(uid)) {
            // The rules' tiles are taken from the other sheet by their ids.
            m_definitions.requireLdtkNumbering(m_definitions.sheet(instance["overrideTilesetUid"]));
            m_definitions.requireLdtkNumbering(m_definitions.sheet(definition["tilesetDefUid"]));
        }
        const bool isFixed = kind != Entities && !isOnLevelGrid(instance);
        if (isFixed) {
            json = readFixedLayer(instance);
        } else {
            if (kind == Entities)
                json["entityInstances"] = readEntities(instance);
            if (kind == IntGrid)
                readIntGrid(instance, uid);
            if (kind == Tiles)
                readTiles(instance);
            if (const RuleLayer* rules = m_definitions.rulesOf(uid))
                readAutoLayer(instance, *rules, kind == IntGrid ? " tiles" : "");
            for (const char* key : {"intGridCsv", "autoLayerTiles", "gridTiles"})
                json.remove(key);
        }
        QJsonObject note{{"layers", toJsonArray(m_layerIds[uid], std::identity())},
                         {"fixed", isFixed}};
        if (isFixed)
            note["checksum"] = checksumOf(*m_level.layers.back().as<ObjectLayer>(), m_side);
        json[noteKey] = note;
        return json;
    }

    void readIntGrid(const JsonNode& instance, int uid)
    {
        const bool isMain = uid == m_mainUid;
        const Raster<Cell> cells = readCells(instance, m_definitions.meaningOf(uid), m_legend,
                                             isMain ? Cell() : Cell::untouched());
        Layer& layer = addLayer(Layer::Kind::Terrain, instance);
        (isMain ? layer.as<TerrainLayer>()->base : layer.as<TerrainLayer>()->paint).write(cells);
        if (!isMain)
            return;
        m_level.baseLayers.terrain = layer.id;
        // LDtk has one value for floor and for nothing, so an erased or added cell is floor too.
        if (const Terrain* empty = m_legend.terrain(m_definitions.meaningOf(uid).emptyTerrain);
            empty && empty->walkable)
            m_level.rules.conventions.emptyCell = Conventions::EmptyCell::Open;
    }

    void readAutoLayer(const JsonNode& instance, const RuleLayer& rules, const QString& suffix)
    {
        const JsonNode tileset = instance["overrideTilesetUid"];
        addLayer(Layer::Kind::Auto, instance, suffix).content =
            AutoLayer{.ruleLayer = rules.layer,
                      .seed = seedIn(instance),
                      .tileset = tileset.exists() ? m_definitions.sheet(tileset).tileset.id : 0};
        for (const JsonNode& group : instance["optionalRules"].items())
            m_level.optionalRules.append(group.integer(0, limits::id));
    }

    /// A cell's second and later tiles go to further layers.
    void readTiles(const JsonNode& instance)
    {
        const QList<JsonNode> tiles = instance["gridTiles"].items();
        const JsonNode tileset = tilesetOf(instance, m_definitions);
        const Sheet sheet = tileset.exists() ? m_definitions.sheet(tileset)
                                             : Sheet{.tileset = {.tileSize = m_level.tileSize}};
        const std::size_t first = m_level.layers.size();
        addLayer(Layer::Kind::Tile, instance).offset += sheet.shiftOn(m_side);
        const int width = m_level.size.width();
        bool hasMoved = false;
        for (const JsonNode& node : tiles) {
            const QList<JsonNode> origin = node["d"].items();
            const int number = (origin.isEmpty() ? node["d"] : origin.last())
                                   .integer(0, width * m_level.size.height() - 1);
            const QPoint cell(number % width, number / width);
            if (node["px"].exists() && node["px"].value() != toJson(cell * m_side) &&
                !std::exchange(hasMoved, true))
                instance["gridTiles"].warn(
                    Tr::tr("tiles that are off the grid are moved onto it, as in LDtk's editor"));
            std::size_t index = first;
            while (index < m_level.layers.size() &&
                   !m_level.layers[index].as<TileLayer>()->tiles.at(cell).isNull())
                ++index;
            if (index == m_level.layers.size())
                addLayer(Layer::Kind::Tile, instance, u' ' + QString::number(index - first + 1))
                    .offset += sheet.shiftOn(m_side);
            m_level.layers[index].as<TileLayer>()->tiles.set(cell,
                                                             readTile(node, sheet, m_definitions));
        }
    }

    QJsonObject readFixedLayer(const JsonNode& instance)
    {
        const JsonNode& definition = m_definitions.layer(instance["layerDefUid"]);
        QJsonObject json = instance.value().toObject();
        if (const JsonNode* source = instanceOf(DefinitionReader::sourceOf(definition));
            source && !instance["autoLayerTiles"].exists())
            json["autoLayerTiles"] = runFixedRules(instance, *source, blockerOf(definition),
                                                   m_definitions, m_legend, m_level);
        Layer& layer = addLayer(Layer::Kind::Object, instance);
        layer.locked = true;
        layer.as<ObjectLayer>()->paint =
            objectsOfFixedLayer(instance, json, m_definitions, m_level);
        definition.warn(Tr::tr("\"%1\" has another grid than the level, so it is not edited or "
                               "checked here. An export to LDtk keeps it as it is")
                            .arg(layer.name));
        return json;
    }

    QJsonArray readEntities(const JsonNode& instance)
    {
        FieldCodec codec = m_codec;
        codec.cellScale = double(m_definitions.layer(instance["layerDefUid"])["gridSize"].integer(
                              1, limits::tileSide)) /
                          m_side;

        Layer& layer = addLayer(Layer::Kind::Object, instance);
        m_level.baseLayers.entities = layer.id;
        const int reach = int(std::min<double>(limits::objectReach / 2 * m_side, limits::id));
        QJsonArray noted;
        for (const JsonNode& node : instance["entityInstances"].items()) {
            const JsonNode& definition = m_definitions.entity(node["defUid"]);
            const QSizeF size(node["width"].integer(0, reach), node["height"].integer(0, reach));
            const QPointF pivot(definition["pivotX"].numberOr(0, 0, 1) * size.width(),
                                definition["pivotY"].numberOr(0, 0, 1) * size.height());
            codec.position = (node["px"].pointF(reach) - pivot) / m_side;
            MapObject& entity = layer.as<ObjectLayer>()->paint.emplace_back(
                MapObject{.id = m_entityIds[node["iid"].text()],
                          .type = definition["identifier"].text(),
                          .position = codec.position,
                          .size = size / m_side,
                          .properties = readFields(node, definition["fieldDefs"].items(), codec)});
            if (definition["tags"].texts().contains(areaTag))
                entity.shape = definition.value()["renderMode"] == "Ellipse"
                                   ? MapObject::Shape::Ellipse
                                   : MapObject::Shape::Rectangle;
            QJsonObject json = node.value().toObject();
            json[noteKey] = QJsonObject{{"id", entity.id}};
            noted.append(json);
        }
        return noted;
    }

    /// Adds a hidden layer with the cells that a fixed layer keeps rules from, and returns its id.
    int addMaskOf(const JsonNode& blocker)
    {
        const QString name = m_definitions.layer(blocker["layerDefUid"])["identifier"].text();
        Layer& mask =
            m_level.layers.emplace_back(m_level.makeLayer(Layer::Kind::Tile, name + " mask"));
        mask.content = TileLayer{cellsBlockedBy(blocker, m_level.size)};
        mask.visible = false;
        mask.locked = true;
        return m_maskLayer = mask.id;
    }

    void linkAutoLayers()
    {
        for (const JsonNode& instance : std::as_const(m_instances)) {
            const JsonNode& definition = m_definitions.layer(instance["layerDefUid"]);
            const QList<int> ids = m_layerIds.value(definition["uid"].value().toInt());
            if (auto* layer = m_level.content<AutoLayer>(ids.value(ids.size() - 1))) {
                layer->source = m_layerIds.value(DefinitionReader::sourceOf(definition)).value(0);
                layer->blockedBy =
                    m_layerIds
                        .value(definition["autoTilesKilledByOtherLayerUid"].integerOr(-1, 0,
                                                                                      limits::id))
                        .value(0);
                if (const JsonNode* blocker = blockerOf(definition);
                    blocker && m_level.content<ObjectLayer>(layer->blockedBy)) {
                    const int id = ids.last();
                    const int mask = addMaskOf(*blocker);
                    layer = m_level.content<AutoLayer>(id);
                    layer->blockedBy = mask;
                }
                if (instance["autoLayerTiles"].exists() &&
                    !storesCurrentTiles(instance, *layer, m_level, m_legend, m_definitions))
                    definition.warn(
                        Tr::tr("some stored tiles of \"%1\" are not those that its rules place in "
                               "LDtk 1.5. The rules' tiles replace them")
                            .arg(definition["identifier"].text()));
            }
        }
    }

    /// The topmost terrain decides what blocks. So an IntGrid in which nothing blocks goes below
    /// the main one, where it cannot open a wall.
    void orderIntGrids()
    {
        const int mainId = m_level.baseLayers.terrain;
        const auto isOpen = [this](const QString& key) { return m_legend.terrain(key)->walkable; };
        QSet<int> open;
        for (const auto& [uid, ids] : m_layerIds.asKeyValueRange()) {
            const int id = ids.value(0);
            if (id == mainId || !m_level.content<TerrainLayer>(id))
                continue;
            if (std::ranges::all_of(m_definitions.meaningOf(uid).terrains, isOpen))
                open.insert(id);
            else if (id < mainId)
                m_definitions.layer((*instanceOf(uid))["layerDefUid"])
                    .warn(Tr::tr("\"%1\" does not block, because it is below \"%2\". Move it up if "
                                 "it should")
                              .arg(m_level.layer(id)->name, m_level.layer(mainId)->name));
        }
        std::stable_partition(std::ranges::find(m_level.layers, mainId, &Layer::id),
                              m_level.layers.end(),
                              [&](const Layer& layer) { return open.contains(layer.id); });
    }

    const JsonNode& m_node;
    DefinitionReader& m_definitions;
    const Legend& m_legend;
    const QDir& m_folder;
    /// Bottom first.
    QList<JsonNode> m_instances;
    int m_side;
    /// The uid of the IntGrid that becomes the terrain of the recipe.
    int m_mainUid;
    Level m_level;
    CellTotal m_cells;
    int m_backgroundLayer = 0;
    int m_maskLayer = 0;
    QHash<QString, int> m_entityIds;
    FieldCodec m_codec;
    /// The layers that each of LDtk's has become, by its uid.
    QMap<int, QList<int>> m_layerIds;
};

} // namespace

QHash<QString, int> entityIdsIn(const JsonNode& level)
{
    QList<JsonNode> instances = level["layerInstances"].items();
    std::ranges::reverse(instances);
    QHash<QString, int> ids;
    for (const JsonNode& instance : std::as_const(instances)) {
        for (const JsonNode& entity : instance["entityInstances"].items()) {
            const QString iid = entity["iid"].word();
            if (ids.contains(iid))
                entity["iid"].fail(Tr::tr("this is used twice"));
            ids.insert(iid, int(ids.size()) + 1);
        }
    }
    return ids;
}

Level readLevel(const JsonNode& node, DefinitionReader& definitions, const Project& project,
                const QDir& folder, const EntityIndex& entities)
{
    return LevelReader(node, definitions, project, folder, entities).read();
}

} // namespace mapwright::ldtk
