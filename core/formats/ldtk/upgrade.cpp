#include "core/formats/ldtk/upgrade.h"

#include "core/base/limits.h"
#include "core/formats/ldtk/ldtk_json.h"

#include <QJsonDocument>

namespace mapwright::ldtk {

namespace {

/// Calls `change` with each object in the array `key`, if there is such an array.
template <typename Change>
void upgradeEach(QJsonObject& owner, const QString& key, const Change& change)
{
    if (!owner.value(key).isArray())
        return;
    QJsonArray items = owner.take(key).toArray();
    for (QJsonValueRef item : items) {
        if (item.isObject()) {
            QJsonObject object = item.toObject();
            change(object);
            item = object;
        }
    }
    owner[key] = items;
}

void upgradeField(QJsonObject& field)
{
    if (const QJsonValue type = field.value("type"); type["id"] == "F_Enum")
        field["type"] = QString("F_Enum(%1)").arg(type["params"][0].toInt());
}

void upgradeRule(QJsonObject& rule)
{
    if (rule.contains("tileRectsIds") || !rule.value("tileIds").isArray())
        return;
    const QJsonArray ids = rule.take("tileIds").toArray();
    QJsonArray lists;
    if (rule.value("tileMode") == "Stamp" && !ids.isEmpty()) {
        lists.append(ids);
    } else {
        for (const QJsonValue id : ids)
            lists.append(QJsonArray{id});
    }
    rule["tileRectsIds"] = lists;
}

void upgradeLayer(QJsonObject& layer)
{
    if (const QJsonValue old = layer.take("autoTilesetDefUid");
        old.isDouble() && !layer.value("tilesetDefUid").isDouble())
        layer["tilesetDefUid"] = old;
    upgradeEach(layer, "autoRuleGroups",
                [](QJsonObject& group) { upgradeEach(group, "rules", upgradeRule); });
}

/// Turns the `tileId` of an entity type or an enum value into a `tileRect`.
void upgradeTile(QJsonObject& owner, const QJsonObject* tileset)
{
    const int id = owner.value("tileId").toInt(-1);
    if (owner.value("tileRect").isObject() || !tileset || id < 0 || id > limits::imageSide * 64)
        return;
    const auto pixels = [&](const char* key) {
        return std::clamp(tileset->value(key).toInt(), 0, limits::tileSide);
    };
    const int pitch = pixels("tileGridSize") + pixels("spacing");
    const auto [row, column] = std::div(id, std::max(1, tileset->value("__cWid").toInt()));
    if (std::max(row, column) <= limits::imageSide)
        owner["tileRect"] = QJsonObject{{"tilesetUid", uidOf(*tileset)},
                                        {"x", pixels("padding") + column * pitch},
                                        {"y", pixels("padding") + row * pitch},
                                        {"w", pixels("tileGridSize")},
                                        {"h", pixels("tileGridSize")}};
}

void upgradeEntityType(QJsonObject& type, const QList<QJsonObject>& tilesets)
{
    upgradeEach(type, "fieldDefs", upgradeField);
    if (QJsonObject rect = type.value("tileRect").toObject();
        !rect.isEmpty() && !rect.value("tilesetUid").isDouble()) {
        rect["tilesetUid"] = type.value("tilesetId");
        type["tileRect"] = rect.value("tilesetUid").isDouble() ? QJsonValue(rect) : QJsonValue();
    }
    upgradeTile(type, findWith(tilesets, "uid", type.value("tilesetId")));
    if (type.value("tileRenderMode") == "Crop")
        type["tileRenderMode"] = "Cover";
}

void upgradeEntity(QJsonObject& entity)
{
    const QJsonValue tile = entity.value("__tile");
    if (const QJsonValue rect = tile["srcRect"]; rect.isArray())
        entity["__tile"] = QJsonObject{{"tilesetUid", tile["tilesetUid"]},
                                       {"x", rect[0]},
                                       {"y", rect[1]},
                                       {"w", rect[2]},
                                       {"h", rect[3]}};
}

/// Gives the level the iids that it lacks, and its entities their current form.
void upgradeLevel(QJsonObject& level, const QString& projectIid)
{
    const bool hasIids = level.contains("iid");
    const QString iid = iidFor(projectIid + "/level " + QString::number(uidOf(level)));
    if (!hasIids)
        level["iid"] = iid;
    int count = 0;
    upgradeEach(level, "layerInstances", [&](QJsonObject& layer) {
        upgradeEach(layer, "entityInstances", [&](QJsonObject& entity) {
            if (!hasIids)
                entity["iid"] = iidFor(iid + "/entity " + QString::number(++count));
            upgradeEntity(entity);
        });
    });
}

} // namespace

QJsonObject upgradedProject(QJsonObject root)
{
    QJsonObject definitions = root.take("defs").toObject();
    if (!root.contains("iid"))
        root["iid"] = iidFor(QJsonDocument(definitions).toJson(QJsonDocument::Compact));
    const QList<QJsonObject> tilesets = objectsIn(definitions.value("tilesets"));
    upgradeEach(definitions, "layers", upgradeLayer);
    upgradeEach(definitions, "levelFields", upgradeField);
    upgradeEach(definitions, "entities",
                [&](QJsonObject& type) { upgradeEntityType(type, tilesets); });
    for (const char* key : {"enums", "externalEnums"}) {
        upgradeEach(definitions, key, [&](QJsonObject& each) {
            const QJsonObject* icons = findWith(tilesets, "uid", each.value("iconTilesetUid"));
            upgradeEach(each, "values", [&](QJsonObject& value) { upgradeTile(value, icons); });
        });
    }
    root["defs"] = definitions;
    const QString iid = root.value("iid").toString();
    upgradeEach(root, "levels", [&](QJsonObject& level) { upgradeLevel(level, iid); });
    return root;
}

QJsonObject upgradedLevel(QJsonObject level, const QString& projectIid)
{
    upgradeLevel(level, projectIid);
    return level;
}

} // namespace mapwright::ldtk
