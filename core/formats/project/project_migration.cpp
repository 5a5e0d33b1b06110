#include "core/formats/project/project_migration.h"

#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/formats/project/edit_lists.h"
#include "core/formats/project/json_edits.h"
#include "core/formats/value_names.h"
#include "core/model/legend.h"
#include "core/model/map_object.h"
#include "core/model/problem_kind.h"

namespace mapwright {

namespace {

/// Returns one edit per row. `grids` has a list of row strings under each key.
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

/// Converts an object layer to format 2, which stores `deleted` inside `paint`, and does not use
/// the list order as the drawing order.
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

/// Sets `spreadsIds` unless the level came from Tiled. Format 1 does not record this, but a level
/// from Tiled has no terrain, or has its own list of tilesets and no recipe.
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

QSet<QString> typesWithRole(const QJsonObject& root, const QString& role)
{
    QSet<QString> keys;
    for (const QJsonValue type : root["entityTypes"].toArray()) {
        if (type["role"] == role)
            keys.insert(type["key"].toString());
    }
    return keys;
}

/// Adds hidden entities to `deleted`. In format 1, a type in `deleted` hid all generated entities
/// of that type, and a placed or edited start or exit hid the others. Format 2 lists each hidden
/// entity, except for those hidden by a placed start.
void listHiddenEntities(QJsonObject& level, const QSet<QString>& startTypes,
                        const QSet<QString>& exitTypes)
{
    QSet<QString> generated;
    changeEachLayer(level, [&](const QJsonObject& layer) {
        for (const QJsonValue object : layer["base"].toArray())
            generated.insert(object["origin"].toString());
    });
    QSet<QString> replacedTypes;
    QSet<QString> edited;
    changeEachLayer(level, [&](const QJsonObject& layer) {
        for (const QJsonValue object : layer["paint"].toArray()) {
            edited.insert(object["origin"].toString());
            const QString type = object["type"].toString();
            if (exitTypes.contains(type) ||
                (startTypes.contains(type) && generated.contains(object["origin"].toString())))
                replacedTypes.insert(type);
        }
    });

    changeEachLayer(level, [&](QJsonObject& layer) {
        if (layer.contains("deleted") && !layer.value("deleted").isArray())
            return;
        const QJsonArray before = layer.take("deleted").toArray();
        QJsonArray deleted;
        for (const QJsonValue origin : before) {
            if (!origin.isString() || origin.toString().contains(u'@'))
                deleted.append(origin);
        }
        for (const QJsonValue object : layer.value("base").toArray()) {
            if ((before.contains(object["type"]) ||
                 replacedTypes.contains(object["type"].toString())) &&
                !edited.contains(object["origin"].toString()) &&
                !deleted.contains(object["origin"]))
                deleted.append(object["origin"]);
        }
        putUnless(layer, "deleted", deleted, QJsonArray());
    });
}

/// Renames origins for format 2, where an origin contains the cell and the seed that its object was
/// generated with.
void giveOriginsTheSeed(QJsonObject& level, const QString& seed)
{
    QHash<QString, QString> renamed;
    QSet<QString> taken;
    const auto rename = [&](QJsonObject& json) {
        const QString origin = json.value("origin").toString();
        if (renamed.contains(origin))
            json["origin"] = renamed.value(origin);
    };
    changeEachLayer(level, [&](QJsonObject& layer) {
        changeEach(layer, "base", [&](QJsonObject& json) {
            const auto number = [&](const char* key, double defaultValue) {
                return std::clamp(json.value(key).toDouble(defaultValue), -limits::objectReach,
                                  limits::objectReach);
            };
            const MapObject object{.type = json.value("type").toString(),
                                   .position = {number("x", 0), number("y", 0)},
                                   .size = {number("width", 1), number("height", 1)}};
            const QString origin =
                firstFreeName(originStem(object) + u'/' + seed, "#",
                              [&](const QString& name) { return taken.contains(name); });
            taken.insert(origin);
            if (const QString old = json.value("origin").toString(); !old.isEmpty())
                renamed.insert(old, origin);
            rename(json);
        });
    });
    changeEachLayer(level, [&](QJsonObject& layer) {
        changeEach(layer, "paint", rename);
        if (!layer.value("deleted").isArray())
            return;
        layer["deleted"] =
            toJsonArray(layer.value("deleted").toArray(), [&](const QJsonValue& origin) {
                return renamed.contains(origin.toString()) ? renamed.value(origin.toString())
                                                           : origin;
            });
    });
}

/// Adds a history to a level that has steps. Its base came from its recipe, so it must not be
/// treated as an imported map.
void noteThatRecipeRan(QJsonObject& level)
{
    const QJsonValue recipe = level.value("recipe");
    if (recipe["steps"].toArray().isEmpty())
        return;
    giveOriginsTheSeed(level, recipe["seed"].toString());
    level["history"] = QJsonObject{{"start", QJsonObject()},
                                   {"runs", QJsonArray{QJsonObject{{"seed", recipe["seed"]}}}}};
}

void noteWhetherRecipePlacesExit(QJsonObject& level, const QSet<QString>& exitTypes)
{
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

/// Removes intended marks of unknown kinds, which have no effect. Format 1 accepted any string as a
/// kind, and also had the kind `orphaned_edit`.
void dropMarksOfUnknownKinds(QJsonObject& level)
{
    if (!level.value("intended").isArray())
        return;
    QJsonArray marks;
    for (const QJsonValue mark : level.value("intended").toArray()) {
        if (!mark["kind"].isString() || problemKindWithKey(mark["kind"].toString()))
            marks.append(mark);
    }
    level["intended"] = marks;
}

/// Sets the terrain roles. In format 1, a terrain's key determined its role.
void giveTerrainsTheirRoles(QJsonObject& root)
{
    const Legend standard = Legend::standard();
    changeEach(root, "terrains", [&](QJsonObject& json) {
        const Terrain* known = standard.terrain(json.value("key").toString());
        if (known && known->role != Terrain::Role::None)
            json["role"] = terrainRoleNames[int(known->role)];
    });
}

void migrateFormat1(QJsonObject& root)
{
    const QSet<QString> exitTypes = typesWithRole(root, "exit");
    const QSet<QString> startTypes = typesWithRole(root, "start");
    giveTerrainsTheirRoles(root);
    turnKeyColoursIntoItems(root);
    changeEach(root, "levels", [&](QJsonObject& level) {
        dropMarksOfUnknownKinds(level);
        giveIntendedProblemsTheSeed(level);
        noteWhetherRecipePlacesExit(level, exitTypes);
        listHiddenEntities(level, startTypes, exitTypes);
        noteThatRecipeRan(level);
        spreadIdsUnlessFromTiled(level);
        listHandEdits(level);
    });
}

/// Renames the fields under `key` that would now be read as item rules.
void renameItemFields(QJsonObject& owner, const QString& key)
{
    static const QStringList names{ItemRules::givesField, ItemRules::needsField,
                                   ItemRules::usesUpField, ItemRules::togglesField};
    changeEach(owner, key, [](QJsonObject& field) {
        if (const QString name = field.value("name").toString();
            names.contains(name, Qt::CaseInsensitive))
            field["name"] = name + "_old";
    });
}

} // namespace

void turnKeyColoursIntoItems(QJsonObject& root)
{
    static const QStringList items{"key_red", "key_green", "key_blue", "key_yellow"};
    const QSet<QString> keysAndDoors =
        typesWithRole(root, "key") + typesWithRole(root, "lockedDoor");
    changeEach(root, "entityTypes", [&](QJsonObject& type) {
        const QString item = items.value(type.take("keyColour").toInt(), items.first());
        if (!keysAndDoors.contains(type.value("key").toString()))
            return;
        renameItemFields(type, "fields");
        const bool isDoor = type.value("role") == "lockedDoor";
        if (!isDoor && type.value("key") == item)
            return;
        QJsonArray fields = type.value("fields").toArray();
        fields.append(QJsonObject{{"name", isDoor ? ItemRules::needsField : ItemRules::givesField},
                                  {"type", "string"},
                                  {"value", item}});
        type["fields"] = fields;
    });
    const auto rename = [&](QJsonObject& object) {
        if (keysAndDoors.contains(object.value("type").toString()))
            renameItemFields(object, "properties");
    };
    changeEach(root, "prefabs",
               [&](QJsonObject& prefab) { changeEach(prefab, "entities", rename); });
    changeEach(root, "levels", [&](QJsonObject& level) {
        changeEachLayer(level, [&](QJsonObject& layer) {
            changeEach(layer, "base", rename);
            changeEach(layer, "paint", rename);
        });
    });
}

QJsonObject migrateProject(QJsonObject root, int version)
{
    if (version < 2)
        migrateFormat1(root);
    return root;
}

} // namespace mapwright
