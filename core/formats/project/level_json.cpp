#include "core/formats/project/level_json.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/cell_total.h"
#include "core/formats/project/conventions_json.h"
#include "core/formats/project/edit_lists.h"
#include "core/formats/project/fill_json.h"
#include "core/formats/project/grid_json.h"
#include "core/formats/project/history_json.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/project/merged_ids.h"
#include "core/formats/project/movement_json.h"
#include "core/formats/project/object_json.h"
#include "core/formats/project/recipe_json.h"
#include "core/formats/shared_options.h"
#include "core/formats/value_names.h"
#include <set>

namespace mapwright {

namespace {

/// The maximum layer offset in pixels: the side of the largest level. The sum of the offsets of the
/// most deeply nested groups still fits in an int.
constexpr int layerReach = limits::levelSide * limits::tileSide;

QStringList kindNames()
{
    return {"group", "terrain", "tile", "object", "image", "auto"};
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
        Field{"blendMode", &Layer::blendMode, choice<BlendMode>(blendModeNames)}};
    return record;
}

/// Returns the record of an object layer, without its hand edits.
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

const auto& autoLayerRecord()
{
    using namespace fields;
    static const Record record{
        Field{"source", &AutoLayer::source, whole(0, limits::id), Required},
        Field{"rules", &AutoLayer::ruleLayer, text, Required},
        Field{"seed", &AutoLayer::seed,
              whole(std::numeric_limits<int>::min(), std::numeric_limits<int>::max())},
        Field{"blockedBy", &AutoLayer::blockedBy, whole(0, limits::id)},
        Field{"tileset", &AutoLayer::tileset, whole(0, TileRef::lastTilesetId)}};
    return record;
}

auto gridShapeRecord()
{
    using namespace fields;
    const Record stagger{Field{"alongX", &Stagger::alongX, flag},
                         Field{"even", &Stagger::even, flag}};
    return Record{
        Field{"orientation", &GridShape::orientation, choice<Orientation>(orientationNames)},
        Field{"renderOrder", &GridShape::renderOrder, choice<RenderOrder>(renderOrderNames)},
        Field{"stagger", &GridShape::stagger, stagger},
        Field{"hexSide", &GridShape::hexSide, whole(-limits::tileSide, limits::tileSide)},
        Field{"skew", &GridShape::skew, point(limits::tileSide)}};
}

auto tiledDataRecord()
{
    using namespace fields;
    const Record objectTemplate{
        Field{"path", &ObjectTemplate::path, path},
        Field{"object", &ObjectTemplate::object, Codec{writeObject, readObject}}};
    const Record settings{
        Field{"compressionLevel", &TiledSettings::compressionLevel, whole(-limits::id, limits::id)},
        Field{"chunkSize", &TiledSettings::chunkSize, size(4, limits::chunkSide)},
        Field{"exportTarget", &TiledSettings::exportTarget, path},
        Field{"exportFormat", &TiledSettings::exportFormat, text}};
    return Record{Field{"infinite", &TiledData::infinite, flag},
                  Field{"origin", &TiledData::origin, point(4 * limits::cellReach)},
                  Field{"statedSize", &TiledData::statedSize, size(0, limits::cellReach)},
                  Field{"class", &TiledData::className, text},
                  Field{"parallaxOrigin", &TiledData::parallaxOrigin, pointF()},
                  Field{"tilesets", &TiledData::tilesets, listOf(whole(1, TileRef::lastTilesetId))},
                  Field{"templates", &TiledData::templates, listOf(objectTemplate)},
                  Field{"carriesRules", &TiledData::carriesRules, flag},
                  Field{"generatedIds", &TiledData::generatedIds, byKey(whole(1, limits::id - 1))},
                  Field{"tiled", &TiledData::settings, settings}};
}

auto levelRulesRecord()
{
    using namespace fields;

    const Record blocking{Field{"layers", &Blocking::layers, listOf(whole(1, limits::id))},
                          Field{"tiles", &Blocking::tiles, listOf(tile)}};
    return Record{
        Field{"movement", &LevelRules::movement, Codec{writeMovement, readMovement}},
        Field{"goal", &LevelRules::goal, choice<Goal>(goalNames)},
        Field{"conventions", &LevelRules::conventions, Codec{writeConventions, readConventions}},
        Field{"blocking", &LevelRules::blocking, blocking},
        Field{"intended", &LevelRules::intended, listOf(intendedProblemRecord())}};
}

/// Returns the record of the generation state, without the history, which needs the legend.
auto generationStateRecord()
{
    using namespace fields;
    const Record notice{Field{"message", &Notice::message, text, Required},
                        Field{"at", &Notice::cell, optional(point(limits::id))},
                        Field{"aboutOpening", &Notice::isAboutOpening, flag}};
    const auto sortUnique = [](QList<quint64>& seeds, const JsonNode& /*node*/) {
        const std::set<quint64> sorted(seeds.cbegin(), seeds.cend());
        seeds = {sorted.begin(), sorted.end()};
    };
    return Record{Field{"notices", &GenerationState::notices, listOf(notice)},
                  Field{"recipePlacesExit", &GenerationState::recipePlacesExit, flag},
                  Field{"favouriteSeeds", &GenerationState::favouriteSeeds,
                        checked(listOf(seed), sortUnique)}};
}

auto exportSettingsRecord()
{
    using namespace fields;
    using Settings = ExportSettings;
    return Record{
        Field{"path", &Settings::path, path, Written},
        Field{"encoding", &Settings::encoding, choice<Encoding>(encodingNames), Required},
        Field{"scale", &Settings::scale, real(limits::minScale, limits::maxScale), Required},
        Field{"command", &Settings::command, text},
        Field{"preset", &Settings::preset, choice<Settings::Preset>(exportPresetNames)},
        Field{"tilesets", &Settings::tilesets, choice<Settings::Tilesets>(exportTilesetsNames)},
        Field{"collision", &Settings::collision, choice<Settings::Collision>(exportCollisionNames)},
        Field{"copyImages", &Settings::copiesImages, flag},
        Field{"extrusion", &Settings::extrusion, whole(0, maxExtrusion)},
        Field{"omittedLayers", &Settings::omittedLayers, texts}};
}

/// Returns the record of the level's fields that need neither its size nor the legend.
const auto& levelRecord()
{
    using namespace fields;
    using BaseLayers = Level::BaseLayers;
    static const Record baseLayers{
        Field{"terrain", &BaseLayers::terrain, whole(0, limits::id), Required},
        Field{"entities", &BaseLayers::entities, whole(0, limits::id), Required},
        Field{"shapes", &BaseLayers::shapes, whole(0, limits::id), Required}};
    static const Record record{
        Field{"id", &Level::id, whole(1, limits::id), Required},
        Field{"name", &Level::name, word, Required},
        Field{"size", &Level::size, size(1, limits::levelSide), Required},
        Field{"tileSize", &Level::tileSize, size(1, limits::tileSide), Required},
        Field{"baseLayers", &Level::baseLayers, baseLayers, Required},
        Field{"background", &Level::background, colour},
        Field{"properties", &Level::properties, properties},
        Field{"export", &Level::exportSettings, exportSettingsRecord()},
        Field{"optionalRules", &Level::optionalRules, listOf(whole(0, limits::id))},
        Field{"ldtk", &Level::ldtk, foreignJson},
        Flattened{&Level::ids, Record{Field{"spreadsIds", &Level::IdCounters::spreadsIds, flag}}},
        Flattened{&Level::grid, gridShapeRecord()},
        Flattened{&Level::generation, generationStateRecord()},
        Flattened{&Level::rules, levelRulesRecord()},
        Flattened{&Level::tiled, tiledDataRecord()}};
    return record;
}

/// Writes a level's layers. An id counter is written only if it cannot be derived from the ids.
/// Otherwise two branches that both add something would both change the counter's line.
class ProjectLayerWriter {
public:
    ProjectLayerWriter(const Level& level, const Legend& legend, const QDir& folder)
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
        m_unwrittenObjectId =
            m_level.ids.nextObjectId > nextObjectId ? m_level.ids.nextObjectId : 0;
        json["layers"] = write(m_level.layers);
        putUnless(json, "nextLayerId", m_level.ids.nextLayerId, nextLayerId);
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
        } else if (const auto* automatic = layer.as<AutoLayer>()) {
            autoLayerRecord().writeInto(json, *automatic, m_folder);
        } else {
            json["layers"] = write(layer.children);
        }
    }

    const Level& m_level;
    const Legend& m_legend;
    const QDir& m_folder;
    /// The level's `nextObjectId` if it still has to be written, otherwise 0. It is written among
    /// the edits of an object layer, where it merges best.
    int m_unwrittenObjectId = 0;
};

/// Reads a level's layers, and raises the level's id counters above the ids that were read.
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
            m_level.ids.nextLayerId = std::max(m_level.ids.nextLayerId, layer.id + 1);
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
            readObjectEdits(node["paint"], *objects, m_level.ids.nextObjectId, m_folder);
        } else if (auto* image = layer.as<ImageLayer>()) {
            imageLayerRecord().readInto(*image, node, m_folder);
        } else if (auto* automatic = layer.as<AutoLayer>()) {
            autoLayerRecord().readInto(*automatic, node, m_folder);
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
    QJsonObject json = levelRecord().write(level, folder);
    json["theme"] = level.theme;
    json["recipe"] = writeRecipe(level.recipe, folder, &legend);
    json["locks"] = writeRowEdits(QString("level %1, locks").arg(level.id), level.size.height(),
                                  {{"cells", writeMask(level.locks)}});
    ProjectLayerWriter(level, legend, folder).writeInto(json);
    putUnless(json, "history", writeHistory(level.generation.history, level.size, legend, folder),
              QJsonObject());
    if (level.fill)
        json["fill"] = writeFill(*level.fill, legend);
    addReferencePositions(json, level);
    return json;
}

Level readLevel(const JsonNode& node, const Project& project, const QDir& folder)
{
    QStringList themes;
    for (const Theme& theme : project.themes)
        themes.append(theme.id);
    Level level = levelRecord().read(node, folder);
    level.theme = themes[node["theme"].oneOf<int>(themes)];
    level.recipe = readRecipe(node["recipe"], folder, &project.legend);
    level.ids.nextLayerId = node["nextLayerId"].integerOr(1, 1, limits::id);
    level.ids.nextObjectId = node["nextObjectId"].integerOr(1, 1, limits::id);
    if (!node["layers"].exists())
        node["layers"].fail(Tr::tr("missing; expected %1").arg(Tr::tr("a list")));
    level.layers = LayerReader(level, project.legend, folder).read(node["layers"]);
    if (node["history"].exists())
        level.generation.history = readHistory(node["history"], level.size, project.legend, folder);
    level.locks = readMaskEdits(node["locks"], level.size);
    if (node["fill"].exists())
        level.fill = readFill(node["fill"], level.size, project.legend);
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
