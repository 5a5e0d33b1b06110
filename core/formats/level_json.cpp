#include "core/formats/level_json.h"

#include "core/formats/cell_total.h"
#include "core/formats/edit_lists.h"
#include "core/formats/export_json.h"
#include "core/formats/grid_json.h"
#include "core/formats/history_json.h"
#include "core/formats/json_fields.h"
#include "core/formats/merged_ids.h"
#include "core/formats/object_json.h"
#include "core/formats/recipe_json.h"
#include "core/formats/tiled/words.h"
#include "core/model/limits.h"
#include "core/tr.h"

#include <set>

namespace mapwright {

namespace {

/// In pixels: the side of the largest level. The offsets of the deepest groups add up within an
/// int.
constexpr int layerReach = limits::levelSide * limits::tileSide;

QStringList kindNames()
{
    return {"group", "terrain", "tile", "object", "image"};
}

const auto& layerRecord()
{
    using namespace fields;
    static const Record record{
        Field{"visible", &Layer::visible, flag},
        Field{"locked", &Layer::locked, flag},
        Field{"opacity", &Layer::opacity, real(0, 1)},
        Field{"properties", &Layer::properties, properties},
        Field{"class", &Layer::className, text},
        Field{"shift", &Layer::offset, pointF(layerReach)},
        Field{"tint", &Layer::tint, colour},
        Field{"parallax", &Layer::parallax, pointF()},
        Field{"blendMode", &Layer::blendMode, choice<BlendMode>(tiled::blendModeWords)}};
    return record;
}

/// All but its hand edits.
const auto& objectLayerRecord()
{
    using namespace fields;
    const auto writeBase = [](const IndexedObjects& base, const QDir& folder) {
        return writeObjects(base.list(), folder);
    };
    static const Record record{Field{"base", &ObjectLayer::base, Codec{writeBase, readObjects}},
                               Field{"topDown", &ObjectLayer::drawsTopDown, flag},
                               Field{"colour", &ObjectLayer::colour, colour}};
    return record;
}

const auto& imageLayerRecord()
{
    using namespace fields;
    static const Record record{
        Field{"image", &ImageLayer::image, path},
        Field{"offset", &ImageLayer::offset, point(2 * layerReach)},
        Field{"repeatsX", &ImageLayer::repeatsX, flag},
        Field{"repeatsY", &ImageLayer::repeatsY, flag},
        Field{"transparentColour", &ImageLayer::transparentColour, colour},
        Field{"imageData", &ImageLayer::imageData, bytes},
        Field{"imageSize", &ImageLayer::imageSize, size(0, limits::imageSide)}};
    return record;
}

/// What a level has in common with a Tiled map, and what blocks on it.
const auto& levelMapRecord()
{
    using namespace fields;
    static const Record stagger{Field{"alongX", &Stagger::alongX, flag},
                                Field{"even", &Stagger::even, flag}};
    static const Record blocking{
        Field{"layers", &Blocking::layers, listOf(whole(1, limits::id))},
        Field{"tiles", &Blocking::tiles, listOf(Codec{writeTile, readTile})}};
    static const Record objectTemplate{
        Field{"path", &ObjectTemplate::path, path},
        Field{"object", &ObjectTemplate::object, Codec{writeObject, readObject}}};
    static const Record settings{
        Field{"compressionLevel", &TiledSettings::compressionLevel, whole(-limits::id, limits::id)},
        Field{"chunkSize", &TiledSettings::chunkSize, size(4, limits::chunkSide)},
        Field{"exportTarget", &TiledSettings::exportTarget, path},
        Field{"exportFormat", &TiledSettings::exportFormat, text}};
    static const Record record{
        Field{"spreadsIds", &Level::spreadsIds, flag},
        Field{"orientation", &Level::orientation, choice<Orientation>(tiled::orientationWords)},
        Field{"renderOrder", &Level::renderOrder, choice<RenderOrder>(tiled::renderOrderWords)},
        Field{"stagger", &Level::stagger, stagger},
        Field{"hexSide", &Level::hexSide, whole(-limits::tileSide, limits::tileSide)},
        Field{"skew", &Level::skew, point(limits::tileSide)},
        Field{"infinite", &Level::infinite, flag},
        Field{"origin", &Level::origin, point(4 * limits::cellReach)},
        Field{"statedSize", &Level::statedSize, size(0, limits::cellReach)},
        Field{"background", &Level::background, colour},
        Field{"class", &Level::className, text},
        Field{"parallaxOrigin", &Level::parallaxOrigin, pointF()},
        Field{"tilesets", &Level::tilesets, listOf(whole(1, TileRef::lastTilesetId))},
        Field{"blocking", &Level::blocking, blocking},
        Field{"templates", &Level::templates, listOf(objectTemplate)},
        Field{"tiled", &Level::tiledSettings, settings}};
    return record;
}

QJsonObject writeTerrainCosts(const QMap<QString, int>& costs)
{
    QJsonObject json;
    for (const auto& [key, cost] : costs.asKeyValueRange())
        json.insert(key, cost);
    return json;
}

QMap<QString, int> readTerrainCosts(const JsonNode& node)
{
    QMap<QString, int> costs;
    for (const QString& key : node.keys())
        costs[key] = node[key].integer(1, limits::terrainCost);
    return costs;
}

QList<quint64> readFavouriteSeeds(const JsonNode& node)
{
    std::set<quint64> seeds;
    for (const JsonNode& item : node.items()) {
        const std::optional<quint64> seed = parseSeed(item.value().toString());
        if (!seed)
            item.fail(Tr::tr("expected %1").arg(Tr::tr("an unsigned 64-bit number in quotes")));
        seeds.insert(*seed);
    }
    return {seeds.begin(), seeds.end()};
}

/// What the checks go by.
const auto& levelRulesRecord()
{
    using namespace fields;
    static const Record movement{
        Field{"diagonal", &Movement::diagonal, flag},
        Field{"cutsCorners", &Movement::cutsCorners, flag},
        Field{"width", &Movement::width, whole(1, limits::characterWidth)},
        Field{"smallestPocket", &Movement::smallestPocket, whole(1, limits::pocketCells)},
        Field{"costs", &Movement::costs, Codec{writeTerrainCosts, readTerrainCosts}}};
    static const Record intended{
        Field{"kind", &IntendedProblem::kind, text},
        Field{"cell", &IntendedProblem::cell, optional(point(limits::id))},
        Field{"levelSeed", &IntendedProblem::levelSeed, Codec{writeSeed, readSeed}},
        Field{"layout", &IntendedProblem::layout, Codec{writeSeed, readSeed}}};
    static const Record record{
        Field{"movement", &Level::movement, movement},
        Field{"goal", &Level::goal, choice<Goal>({"auto", "exit", "connected"})},
        Field{"recipePlacesExit", &Level::recipePlacesExit, flag},
        Field{"intended", &Level::intended, listOf(intended)}};
    return record;
}

/// Writes a level's layers. A counter of ids is written only if the ids do not tell it, since two
/// branches that add something would otherwise both change its line.
class LayerWriter {
public:
    LayerWriter(const Level& level, const Legend& legend, const QDir& folder)
        : m_level(level), m_legend(legend), m_folder(folder)
    {
    }

    void writeInto(QJsonObject& json)
    {
        int nextLayerId = 1;
        int nextObjectId = 1;
        forEachLayer(m_level.layers, [&](const Layer& layer) {
            nextLayerId = std::max(nextLayerId, layer.id + 1);
            if (const auto* objects = layer.as<ObjectLayer>())
                nextObjectId = std::max(nextObjectId, nextIdIn(objects->paint));
        });
        m_unwrittenObjectId = m_level.nextObjectId > nextObjectId ? m_level.nextObjectId : 0;
        json["layers"] = write(m_level.layers);
        putUnless(json, "nextLayerId", m_level.nextLayerId, nextLayerId);
        putUnless(json, "nextObjectId", m_unwrittenObjectId, 0);
    }

private:
    QJsonArray write(const std::vector<Layer>& layers)
    {
        return toJsonArray(layers, [&](const Layer& layer) {
            QJsonObject json{
                {"id", layer.id}, {"name", layer.name}, {"kind", kindNames()[int(layer.kind())]}};
            layerRecord().writeInto(json, layer, m_folder);
            writeContent(json, layer);
            return json;
        });
    }

    void writeContent(QJsonObject& json, const Layer& layer)
    {
        const QString owner = QString("level %1, %2 layer %3")
                                  .arg(m_level.id)
                                  .arg(kindNames()[int(layer.kind())])
                                  .arg(layer.id);
        const int height = m_level.size.height();
        if (const auto* terrain = layer.as<TerrainLayer>()) {
            json["base"] = writeCells(terrain->base, m_legend);
            QJsonObject grids = writeCells(terrain->paint, m_legend);
            grids["overrides"] = writeTiles(terrain->overrides);
            json["paint"] = writeRowEdits(owner, height, grids);
        } else if (const auto* tiles = layer.as<TileLayer>()) {
            json["tiles"] = writeRowEdits(owner, height, {{"tiles", writeTiles(tiles->tiles)}});
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            objectLayerRecord().writeInto(json, *objects, m_folder);
            json["paint"] =
                writeObjectEdits(owner, *objects, std::exchange(m_unwrittenObjectId, 0), m_folder);
        } else if (const auto* image = layer.as<ImageLayer>()) {
            imageLayerRecord().writeInto(json, *image, m_folder);
        } else {
            json["layers"] = write(layer.children);
        }
    }

    const Level& m_level;
    const Legend& m_legend;
    const QDir& m_folder;
    /// The level's `nextObjectId` while it is still to be written, else 0. It merges best among the
    /// edits of an object layer.
    int m_unwrittenObjectId = 0;
};

/// Reads a level's layers, and raises its counters past their ids.
class LayerReader {
public:
    LayerReader(Level& level, const Legend& legend, const QDir& folder)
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
            const auto kind = item["kind"].oneOf<Layer::Kind>(kindNames());
            if (CellTotal::hasCells(kind) && !m_cells.add(m_level.size))
                item.fail(CellTotal::refusal());
            Layer& layer =
                layers.emplace_back(Layer{item["id"].integer(1, limits::id - 1),
                                          item["name"].text(), blankContent(kind, m_level.size)});
            m_level.nextLayerId = std::max(m_level.nextLayerId, layer.id + 1);
            layerRecord().readInto(layer, item, m_folder);
            if (layer.kind() == Layer::Kind::Group)
                layer.children = read(item["layers"], depth + 1);
            else
                readContent(item, layer);
        }
        return layers;
    }

private:
    void readContent(const JsonNode& node, Layer& layer)
    {
        if (auto* terrain = layer.as<TerrainLayer>()) {
            readCells(node["base"], m_legend, terrain->base);
            readPaintEdits(node["paint"], m_legend, *terrain);
        } else if (auto* tiles = layer.as<TileLayer>()) {
            tiles->tiles = readTileEdits(node["tiles"], m_level.size);
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            objectLayerRecord().readInto(*objects, node, m_folder);
            for (const JsonNode& generated : node["base"].items()) {
                generated["origin"].word();
                if (generated["id"].exists())
                    generated["id"].fail(Tr::tr("a generated object has no id"));
            }
            readObjectEdits(node["paint"], *objects, m_level.nextObjectId, m_folder);
        } else if (auto* image = layer.as<ImageLayer>()) {
            imageLayerRecord().readInto(*image, node, m_folder);
        }
    }

    Level& m_level;
    const Legend& m_legend;
    const QDir& m_folder;
    CellTotal m_cells;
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
        {"recipe", writeRecipe(level.recipe, &legend)},
        {"baseLayers", QJsonObject{{"terrain", level.baseLayers.terrain},
                                   {"entities", level.baseLayers.entities},
                                   {"shapes", level.baseLayers.shapes}}},
        {"locks", writeRowEdits(QString("level %1, locks").arg(level.id), level.size.height(),
                                {{"cells", writeMask(level.locks)}})},
    };
    LayerWriter(level, legend, folder).writeInto(json);
    putUnless(json, "notices", writeNotices(level.notices), QJsonArray());
    putUnless(json, "favouriteSeeds",
              toJsonArray(level.favouriteSeeds, [](quint64 seed) { return QString::number(seed); }),
              QJsonArray());
    putUnless(json, "history", writeHistory(level.history, legend, folder), QJsonObject());
    putUnless(json, "properties", writeProperties(level.properties, folder), QJsonArray());
    if (level.exportSettings != ExportSettings())
        json["export"] = writeExportSettings(level.exportSettings, folder);
    levelMapRecord().writeInto(json, level, folder);
    levelRulesRecord().writeInto(json, level, folder);
    addReferencePositions(json, level);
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
        .recipe = readRecipe(node["recipe"], &project.legend),
        .baseLayers = {baseLayers["terrain"].integer(0, limits::id),
                       baseLayers["entities"].integer(0, limits::id),
                       baseLayers["shapes"].integer(0, limits::id)},
        .notices = readNotices(node["notices"]),
        .properties = readProperties(node["properties"], folder),
        .nextLayerId = node["nextLayerId"].integerOr(1, 1, limits::id),
        .nextObjectId = node["nextObjectId"].integerOr(1, 1, limits::id),
    };
    if (!node["layers"].exists())
        node["layers"].fail(Tr::tr("missing; expected %1").arg(Tr::tr("a list")));
    level.layers = LayerReader(level, project.legend, folder).read(node["layers"]);
    level.favouriteSeeds = readFavouriteSeeds(node["favouriteSeeds"]);
    level.history = readHistory(node["history"], level.size, project.legend, folder);
    level.locks = readMaskEdits(node["locks"], level.size);
    level.exportSettings = readExportSettings(node["export"], folder);
    levelMapRecord().readInto(level, node, folder);
    levelRulesRecord().readInto(level, node, folder);
    for (const JsonNode& id : node["tilesets"].items()) {
        if (!project.tileset(id.value().toInt()))
            id.fail(Tr::tr("the project has no such tileset"));
    }
    return level;
}

QJsonObject writeCollisionShapes(const Layer& layer, const QDir& folder)
{
    QJsonObject json = layerRecord().write(layer, folder);
    putUnless(json, "id", layer.id, 0);
    putUnless(json, "name", layer.name, "");
    if (const auto* objects = layer.as<ObjectLayer>()) {
        objectLayerRecord().writeInto(json, *objects, folder);
        putUnless(json, "paint", writeObjects(objects->paint, folder), QJsonArray());
    }
    return json;
}

Layer readCollisionShapes(const JsonNode& node, const QDir& folder)
{
    Layer layer{node["id"].integerOr(0, 1, limits::id - 1), node["name"].textOr({}),
                objectLayerRecord().read(node, folder)};
    layer.as<ObjectLayer>()->paint = readObjects(node["paint"], folder);
    layerRecord().readInto(layer, node, folder);
    return layer;
}

} // namespace mapwright
