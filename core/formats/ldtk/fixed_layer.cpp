#include "core/formats/ldtk/fixed_layer.h"

#include "core/autotile/rule_tiler.h"
#include "core/base/limits.h"
#include "core/formats/ldtk/layer_data.h"
#include "core/formats/ldtk/ldtk_json.h"

#include "core/autotile/swatches.h"
#include <QCryptographicHash>

namespace mapwright::ldtk {

Grid<TileRef> cellsBlockedBy(const JsonNode& blocker, QSize size)
{
    Grid<TileRef> blocked(size);
    for (const JsonNode& tile : blocker["gridTiles"].items()) {
        const auto [y, x] =
            std::div(tile["d"].value()[0].toInt(), blocker["__cWid"].integer(1, limits::id));
        if (blocked.bounds().contains(x, y))
            blocked.set({x, y}, swatches::collision);
    }
    return blocked;
}

QJsonArray runFixedRules(const JsonNode& instance, const JsonNode& source, const JsonNode* blocker,
                         DefinitionReader& definitions, const Legend& legend, Level level)
{
    const RuleLayer* rules = definitions.rulesOf(instance["layerDefUid"].value().toInt());
    if (!rules)
        return {};
    const IntGridMeaning meaning = definitions.meaningOf(source["layerDefUid"].value().toInt());
    const Raster<Cell> cells = readCells(source, meaning, legend, {});
    TerrainLayer terrain(cells.size());
    terrain.base.write(cells);
    for (const JsonNode& group : instance["optionalRules"].items())
        level.optionalRules.append(group.integer(0, limits::id));

    const Sheet& sheet = definitions.sheet(tilesetOf(instance, definitions));
    const QSize size = cellCountOf(instance);
    const Grid<TileRef> blocked = blocker ? cellsBlockedBy(*blocker, size) : Grid<TileRef>(size);
    const auto forEachPlacedTile = [&](const auto& visit) {
        RuleTiler(legend, {.terrainGroups = meaning.groups}, *rules, level, seedIn(instance))
            .forEachTile({terrain, &blocked, true, size}, {{}, size}, visit);
    };
    forEachPlacedTile([&](const RuleTile&) { definitions.countPlacedTile(instance); });
    QJsonArray tiles;
    forEachPlacedTile([&](const RuleTile& placed) {
        const TileRef tile(sheet.tileset.id, placed.tile.index(), placed.tile.flips());
        if (sheet.idOf(tile) >= 0)
            tiles.append(sheet.tileJson(
                tile, placed.cell * rules->cellSize.width() + placed.offset, placed.rule->opacity,
                {placed.rule->id, placed.cell.y() * size.width() + placed.cell.x()}));
    });
    return tiles;
}

QList<MapObject> objectsOfFixedLayer(const JsonNode& instance, const QJsonObject& json,
                                     DefinitionReader& definitions, Level& level)
{
    const JsonNode tileset = tilesetOf(instance, definitions);
    if (!tileset.exists())
        return {};
    const Sheet& sheet = definitions.sheet(tileset);
    const double side = level.tileSize.width();
    const JsonNode automatic = instance["autoLayerTiles"].exists()
                                   ? instance["autoLayerTiles"]
                                   : JsonNode(json["autoLayerTiles"]);
    QList<MapObject> objects;
    for (const JsonNode& node : instance["gridTiles"].items() + automatic.items()) {
        const TileRef tile = readTile(node, sheet, definitions);
        if (tile.isNull())
            continue;
        MapObject& object = objects.emplace_back(
            MapObject::ofTile(tile, {node["px"].pointF(limits::objectReach * side) / side,
                                     QSizeF(sheet.tileset.tileSize) / side}));
        object.id = level.ids.nextObjectId++;
        object.opacity = node["a"].numberOr(1, 0, 1);
    }
    return objects;
}

QString checksumOf(const ObjectLayer& layer, int side)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const MapObject& object : layer.paint) {
        hash.addData(QByteArray::number(object.tile.bits()));
        for (const double number : {object.position.x() * side, object.position.y() * side,
                                    object.size.width() * side, object.size.height() * side,
                                    object.rotation, object.visible ? object.opacity * 100 : 0})
            hash.addData(',' + QByteArray::number(qRound64(number)) + ';');
    }
    return hash.result().toHex();
}

QJsonObject resizedFixedLayer(QJsonObject instance, QSize cells)
{
    const QRect old(0, 0, std::max(1, instance.value("__cWid").toInt()),
                    instance.value("__cHei").toInt());
    const QJsonArray values = instance.value("intGridCsv").toArray();
    QJsonArray kept;
    forEachCell(values.isEmpty() ? QRect() : QRect({}, cells), [&](QPoint cell) {
        kept.append(old.contains(cell)
                        ? values.at(qsizetype{cell.y()} * old.width() + cell.x()).toInt()
                        : 0);
    });
    instance["intGridCsv"] = kept;
    for (const char* key : {"gridTiles", "autoLayerTiles"}) {
        QJsonArray tiles;
        for (QJsonObject tile : objectsIn(instance.value(key))) {
            QJsonArray origin = tile.value("d").toArray();
            const auto [y, x] = std::div(
                origin.isEmpty() ? 0 : origin.takeAt(origin.size() - 1).toInt(), old.width());
            tile["d"] = origin << y * cells.width() + x;
            tile["a"] = tile.value("a").toDouble(1);
            if (x < cells.width() && y < cells.height())
                tiles.append(tile);
        }
        instance[key] = tiles;
    }
    return instance;
}

} // namespace mapwright::ldtk
