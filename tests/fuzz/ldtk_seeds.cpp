#include "core/formats/files.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/seed_parts.h"
#include "tests/fuzz/seeds.h"

#include <QJsonArray>

namespace mapwright::test {

namespace {

/// Returns the objects of a list whose `key` is one of `uids`.
QJsonArray withUids(const QJsonValue& list, const QString& key, const QList<int>& uids)
{
    QJsonArray kept;
    for (const QJsonValue item : list.toArray()) {
        if (uids.contains(item[key].toInt()))
            kept.append(item);
    }
    return kept;
}

/// Returns a layer of 2×2 cells of 16 pixels, without the members that are empty or only derived.
QJsonObject cutDown(QJsonObject layer, const QList<int>& uids)
{
    const int side = 32 / layer.value("__gridSize").toInt();
    const auto firstOf = [&](const QString& key, int count) {
        return QJsonArray::fromVariantList(
            layer.value(key).toArray().toVariantList().mid(0, count));
    };
    const QJsonObject tile{{"t", 5}, {"f", 1}, {"d", QJsonArray{1}}, {"px", QJsonArray{16, 0}}};
    const QJsonArray entities = withUids(layer.value("entityInstances"), "defUid", uids);
    layer = with(
        layer,
        {{"intGridCsv", firstOf("intGridCsv", side * side)},
         {"autoLayerTiles", side == 2 ? firstOf("autoLayerTiles", 1) : QJsonArray()},
         {"gridTiles", firstOf("gridTiles", 1).isEmpty() ? QJsonArray() : QJsonArray{tile, tile}},
         {"entityInstances", entities}});
    for (const QString& key : layer.keys()) {
        if (key.startsWith("__") || layer.value(key).isNull() || layer.value(key) == QJsonArray())
            layer.remove(key);
    }
    return with(layer, {{"__cWid", side}, {"__cHei", side}});
}

/// Returns world.ldtk with one small level, and only the definitions that have these uids.
QJsonObject partOfWorld(const QDir& folder, const QList<int>& uids)
{
    const QJsonObject world = jsonIn(readFile(folder.filePath("world.ldtk")));
    QJsonObject definitions;
    for (const char* key : {"layers", "tilesets", "entities", "enums"})
        definitions[key] = withUids(world["defs"][key], "uid", uids);
    QJsonArray layers;
    for (const QJsonValue layer :
         withUids(world["levels"][0]["layerInstances"], "layerDefUid", uids))
        layers.append(cutDown(layer.toObject(), uids));
    const QJsonObject level = with(world["levels"][0].toObject(),
                                   {{"pxWid", 32}, {"pxHei", 32}, {"layerInstances", layers}});
    return with(world, {{"defs", definitions}, {"levels", QJsonArray{level}}});
}

/// The uids of some layers of world.ldtk, each with what it uses.
QList<QList<int>> ldtkParts()
{
    return {{}, {10, 50}, {10, 60, 70}, {11, 2}, {13}, {13, 1}, {13, 12, 3}, {13, 14, 2}};
}

} // namespace

QByteArrayList ldtkSeeds(const QDir& folder)
{
    QByteArrayList seeds;
    for (const QList<int>& uids : ldtkParts()) {
        QJsonObject part = partOfWorld(folder, uids);
        QJsonObject definitions = part.value("defs").toObject();
        QJsonArray layers;
        for (const QJsonValue each : definitions.value("layers").toArray()) {
            QJsonObject layer = each.toObject();
            if (!uids.contains(layer.value("tilesetDefUid").toInt())) {
                layer.remove("tilesetDefUid");
                layer.remove("autoRuleGroups");
            }
            layers.append(layer);
        }
        seeds << compact(with(part, {{"defs", with(definitions, {{"layers", layers}})}}));
    }

    // Exports of a project with rules, and of finished tiles in each built-in theme.
    const Project world = openProject(folder.filePath("world.ldtk"));
    exportLevel(world, world.levels.first(), {folder.filePath("seed.ldtk")});
    for (const Theme& theme : standardProject().themes) {
        Project project = standardProject();
        Level level = levelOf("#####/#@r>#/#~T+#");
        level.theme = theme.id;
        project.addLevel(level);
        exportLevel(project, project.levels.first(), {folder.filePath(theme.id + ".ldtk")});
    }
    return seeds + filesIn(folder, {"*.ldtk"});
}

QByteArrayList ldtkLevelSeeds(const QDir& folder)
{
    const QJsonObject project = partOfWorld(folder, {10, 11, 50, 2});
    const QJsonObject entry{
        {"identifier", "Hall"}, {"iid", "hall"}, {"externalRelPath", "input.ldtkl"}};
    writeFile(folder.filePath("split.ldtk"),
              compact(with(project, {{"levels", QJsonArray{entry}}})));
    QByteArrayList seeds;
    for (const QList<int>& uids : QList<QList<int>>{{}, {10}, {10, 50}, {11}, {10, 11, 50}}) {
        const QJsonObject part = partOfWorld(folder, uids);
        seeds << compact(part["levels"][0].toObject());
    }
    return seeds;
}

} // namespace mapwright::test
