#include "core/formats/level_json.h"

#include "core/formats/grid_json.h"
#include "core/formats/object_json.h"
#include "core/formats/recipe_json.h"
#include "core/formats/tile_data.h"
#include "core/model/limits.h"
#include "core/tr.h"

namespace mapwright {

namespace {

QStringList kindNames()
{
    return {"group", "terrain", "tile", "object", "image"};
}

QJsonArray writeLayers(const std::vector<Layer>& layers, const Legend& legend, const QDir& folder)
{
    return toJsonArray(layers, [&](const Layer& layer) {
        QJsonObject json{
            {"id", layer.id}, {"name", layer.name}, {"kind", kindNames()[int(layer.kind())]}};
        putUnless(json, "visible", layer.visible, true);
        putUnless(json, "locked", layer.locked, false);
        putUnless(json, "opacity", layer.opacity, 1);
        putUnless(json, "properties", writeProperties(layer.properties, folder), QJsonArray());
        if (const auto* terrain = layer.as<TerrainLayer>()) {
            json["base"] = writeCells(terrain->base, legend);
            json["paint"] = writeCells(terrain->paint, legend);
            putUnless(json, "overrides", writeTiles(terrain->overrides), QJsonArray());
        } else if (const auto* tiles = layer.as<TileLayer>()) {
            json["tiles"] = writeTiles(tiles->tiles);
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            QStringList deleted = objects->deleted.values();
            deleted.sort();
            json["base"] = writeObjects(objects->base, folder);
            json["paint"] = writeObjects(objects->paint, folder);
            putUnless(json, "deleted", QJsonArray::fromStringList(deleted), QJsonArray());
        } else if (const auto* image = layer.as<ImageLayer>()) {
            json["image"] = writePath(image->image, folder);
            json["offset"] = toJson(image->offset);
        } else {
            json["layers"] = writeLayers(layer.children, legend, folder);
        }
        return json;
    });
}

class LayerReader {
public:
    LayerReader(const Level& level, const Legend& legend, const QDir& folder)
        : m_level(level), m_legend(legend), m_folder(folder)
    {
    }

    std::vector<Layer> read(const JsonNode& node, int depth = 0)
    {
        std::vector<Layer> layers;
        for (const JsonNode& item : node.items()) {
            if (depth > limits::groupDepth)
                node.fail(Tr::tr("groups are nested deeper than the limit of %1")
                              .arg(limits::groupDepth));
            Layer& layer = layers.emplace_back(Layer{
                claim(item["id"], m_layerIds, m_level.nextLayerId), item["name"].text(),
                blankContent(item["kind"].oneOf<Layer::Kind>(kindNames()), m_level.size),
                item["visible"].flagOr(true), item["locked"].flagOr(false),
                item["opacity"].numberOr(1, 0, 1), readProperties(item["properties"], m_folder)});
            if (layer.kind() == Layer::Kind::Group)
                layer.children = read(item["layers"], depth + 1);
            else
                readContent(item, layer);
        }
        return layers;
    }

private:
    static int claim(const JsonNode& node, QSet<int>& taken, int nextId)
    {
        const int id = node.integer(1, nextId - 1);
        if (taken.contains(id))
            node.fail(Tr::tr("this is used twice"));
        taken.insert(id);
        return id;
    }

    void readContent(const JsonNode& node, Layer& layer)
    {
        if (auto* terrain = layer.as<TerrainLayer>()) {
            readCells(node["base"], m_legend, terrain->base);
            readCells(node["paint"], m_legend, terrain->paint);
            terrain->overrides = readTiles(node["overrides"], m_level.size);
        } else if (auto* tiles = layer.as<TileLayer>()) {
            tiles->tiles = readTiles(node["tiles"], m_level.size);
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            objects->base = readObjects(node["base"], m_folder);
            for (const JsonNode& generated : node["base"].items()) {
                generated["origin"].word();
                if (generated["id"].exists())
                    generated["id"].fail(Tr::tr("a generated object has no id"));
            }
            objects->paint = readObjects(node["paint"], m_folder);
            for (const JsonNode& placed : node["paint"].items())
                claim(placed["id"], m_objectIds, m_level.nextObjectId);
            const QStringList deleted = node["deleted"].texts();
            objects->deleted = {deleted.begin(), deleted.end()};
        } else if (auto* image = layer.as<ImageLayer>()) {
            *image = {readPath(node["image"], m_folder), node["offset"].point(limits::id)};
        }
    }

    const Level& m_level;
    const Legend& m_legend;
    const QDir& m_folder;
    QSet<int> m_layerIds;
    QSet<int> m_objectIds;
};

} // namespace

QJsonObject writeLevel(const Level& level, const Legend& legend, const QDir& folder)
{
    QJsonObject json{
        {"id", level.id},
        {"name", level.name},
        {"size", toJson(level.size)},
        {"tileSize", toJson(level.tileSize)},
        {"theme", level.theme},
        {"layers", writeLayers(level.layers, legend, folder)},
        {"recipe", writeRecipe(level.recipe)},
        {"baseLayers", QJsonObject{{"terrain", level.baseLayers.terrain},
                                   {"entities", level.baseLayers.entities},
                                   {"shapes", level.baseLayers.shapes}}},
        {"nextLayerId", level.nextLayerId},
        {"nextObjectId", level.nextObjectId},
    };
    putUnless(json, "notices", writeNotices(level.notices), QJsonArray());
    putUnless(json, "locks", writeMask(level.locks), QJsonArray());
    putUnless(json, "properties", writeProperties(level.properties, folder), QJsonArray());
    if (const ExportSettings& settings = level.exportSettings; settings != ExportSettings()) {
        json["export"] = QJsonObject{{"path", writePath(settings.path, folder)},
                                     {"encoding", encodingNames()[int(settings.encoding)]},
                                     {"scale", settings.scale}};
    }
    return json;
}

Level readLevel(const JsonNode& node, const Project& project, const QDir& folder)
{
    QStringList themes;
    for (const Theme& theme : project.themes)
        themes.append(theme.id);
    const JsonNode baseLayers = node["baseLayers"];
    Level level{
        .id = node["id"].integer(1, limits::id),
        .name = node["name"].word(),
        .size = node["size"].size(limits::levelSide),
        .tileSize = node["tileSize"].size(limits::tileSide),
        .theme = themes[node["theme"].oneOf<int>(themes)],
        .recipe = readRecipe(node["recipe"]),
        .baseLayers = {baseLayers["terrain"].integer(0, limits::id),
                       baseLayers["entities"].integer(0, limits::id),
                       baseLayers["shapes"].integer(0, limits::id)},
        .notices = readNotices(node["notices"]),
        .properties = readProperties(node["properties"], folder),
        .nextLayerId = node["nextLayerId"].integer(1, limits::id),
        .nextObjectId = node["nextObjectId"].integer(1, limits::id),
    };
    if (!node["layers"].exists())
        node["layers"].fail(Tr::tr("missing; expected %1").arg(Tr::tr("a list")));
    level.layers = LayerReader(level, project.legend, folder).read(node["layers"]);
    level.locks = readMask(node["locks"], level.size);
    if (const JsonNode settings = node["export"]; settings.exists()) {
        level.exportSettings = {
            readPath(settings["path"], folder),
            settings["encoding"].oneOf<Encoding>(encodingNames()),
            settings["scale"].number(limits::leastScale, limits::greatestScale)};
    }
    return level;
}

} // namespace mapwright
