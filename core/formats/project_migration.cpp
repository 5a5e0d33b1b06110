#include "core/formats/project_migration.h"

#include "core/formats/edit_lists.h"
#include "core/formats/json_edits.h"

namespace mapwright {

namespace {

/// One edit for each row of the lists of row texts in `grids`.
QJsonArray rowEditsOf(const QJsonObject& grids)
{
    QMap<int, QJsonObject> rows;
    for (const QString& key : grids.keys()) {
        const QJsonValue texts = grids[key];
        if (!texts.isArray() && !texts.isNull())
            rows[0][key] = QJsonArray{texts};
        for (int y = 0; const QJsonValue text : texts.toArray())
            putUnless(rows[y++], key, text, "");
    }
    QJsonArray edits;
    for (auto [y, row] : rows.asKeyValueRange()) {
        if (row.isEmpty())
            continue;
        row["y"] = y;
        edits.append(row);
    }
    return edits;
}

/// Format 2 has `deleted` within `paint`, and does not take the drawing order from the list.
void listObjectEdits(QJsonObject& layer)
{
    if (layer.contains("paint") && !layer.value("paint").isArray())
        return;
    QList<int> ids;
    changeEach(layer, "paint", [&](QJsonObject& object) { ids << object.value("id").toInt(); });
    const QList<int> links = drawingOrderLinks(ids);
    qsizetype index = 0;
    changeEach(layer, "paint",
               [&](QJsonObject& object) { putUnless(object, "before", links[index++], 0); });
    if (!layer.value("deleted").isArray())
        return;
    QJsonArray edits = layer.value("paint").toArray();
    for (const QJsonValue origin : layer.take("deleted").toArray())
        edits.append(QJsonObject{{"deleted", origin}});
    layer["paint"] = edits;
}

void listHandEdits(QJsonObject& level)
{
    if (level.value("locks").isArray())
        level["locks"] = rowEditsOf({{"cells", level.value("locks")}});
    changeEachLayer(level, [](QJsonObject& layer) {
        const QJsonValue kind = layer.value("kind");
        if (kind == "terrain" && layer.value("paint").isObject()) {
            QJsonObject grids = layer.value("paint").toObject();
            if (!grids.contains("overrides") && layer.contains("overrides"))
                grids["overrides"] = layer.take("overrides");
            layer["paint"] = rowEditsOf(grids);
        } else if (kind == "tile" && layer.value("tiles").isArray()) {
            layer["tiles"] = rowEditsOf({{"tiles", layer.value("tiles")}});
        } else if (kind == "object") {
            listObjectEdits(layer);
        }
    });
}

/// Format 1 does not say where a level came from. One from Tiled has no terrain, or its own list of
/// tilesets and no recipe.
void spreadIdsUnlessFromTiled(QJsonObject& level)
{
    const bool hasTerrain = level.value("baseLayers")["terrain"].toInt() != 0;
    const bool hasRecipe = !level.value("recipe")["steps"].toArray().isEmpty();
    if (hasTerrain && (hasRecipe || !level.contains("tilesets")))
        level["spreadsIds"] = true;
}

void giveIntendedProblemsTheSeed(QJsonObject& level)
{
    const QJsonValue seed = level.value("recipe")["seed"];
    changeEach(level, "intended", [&](QJsonObject& problem) { problem["levelSeed"] = seed; });
}

void noteWhetherRecipePlacesExit(QJsonObject& level, const QJsonArray& entityTypes)
{
    QSet<QString> exitTypes;
    for (const QJsonValue type : entityTypes) {
        if (type["role"] == "exit")
            exitTypes.insert(type["key"].toString());
    }
    bool placesExit = false;
    for (const QJsonValue step : level.value("recipe")["steps"].toArray())
        placesExit |= step["generator"] == "endpoints" && step["enabled"].toBool(true);
    changeEachLayer(level, [&](const QJsonObject& layer) {
        for (const QJsonValue object : layer["base"].toArray())
            placesExit |= exitTypes.contains(object["type"].toString());
    });
    if (placesExit)
        level["recipePlacesExit"] = true;
}

void migrateFormat1(QJsonObject& root)
{
    const QJsonArray entityTypes = root.value("entityTypes").toArray();
    changeEach(root, "levels", [&](QJsonObject& level) {
        giveIntendedProblemsTheSeed(level);
        noteWhetherRecipePlacesExit(level, entityTypes);
        spreadIdsUnlessFromTiled(level);
        listHandEdits(level);
    });
}

} // namespace

QJsonObject migrateProject(QJsonObject root, int version)
{
    if (version < 2)
        migrateFormat1(root);
    return root;
}

} // namespace mapwright
