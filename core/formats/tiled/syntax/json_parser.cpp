#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/json_node.h"
#include "core/formats/json_text.h"
#include "core/formats/tiled/syntax/syntax.h"
#include "core/formats/tiled/syntax/tile_lists.h"

namespace mapwright::tiled {

namespace {

void fillFromJson(Element& element, QJsonObject json);

Element& addPart(Element& parent, const QString& name, const QString& key)
{
    Element& part = parent.add(name);
    part.jsonPath = parent.jsonPath.isEmpty() ? key : parent.jsonPath + u'.' + key;
    return part;
}

/// Removes the array `key` from `json`, and adds a child for each object in it.
void takeList(Element& parent, QJsonObject& json, const QString& key, const QString& name)
{
    const QJsonValue list = json.take(key);
    if (!list.isArray() && !list.isUndefined() && !list.isNull())
        parent.fail(Tr::tr("\"%1\" is not a list").arg(key));
    for (int index = 0; const QJsonValue item : list.toArray()) {
        Element& child = addPart(parent, name, key + u'[' + QString::number(index++) + u']');
        if (!item.isObject())
            child.fail(Tr::tr("expected %1").arg(Tr::tr("an object")));
        QJsonObject members = item.toObject();
        if (key == u"layers") {
            const QString type = members.take("type").toString();
            child.name = layerElements().value(layerJsonTypes().indexOf(type), '"' + type + '"');
        }
        fillFromJson(child, members);
    }
}

/// Infers the type of a value that does not state one.
QString inferredPropertyType(const QJsonValue& value)
{
    using Range = std::numeric_limits<int>;
    if (value.isDouble())
        return integerIn(value, Range::min(), Range::max()) ? "int" : "float";
    if (value.isBool())
        return "bool";
    if (value.isArray())
        return "list";
    return value.isObject() ? "class" : "string";
}

/// Converts `{name: value}` to a list. Classes use that form, as did all properties before Tiled
/// 1.2.
QJsonArray propertyList(const QJsonObject& values, const QJsonObject& types)
{
    QJsonArray list;
    for (auto each = values.begin(); each != values.end(); ++each)
        list.append(QJsonObject{
            {"name", each.key()}, {"type", types[each.key()].toString()}, {"value", each.value()}});
    return list;
}

/// Converts properties and tiles to lists. Before Tiled 1.2 they were objects, keyed by name and by
/// index.
void moderniseLists(QJsonObject& json)
{
    if (json.value("properties").isObject()) {
        const QJsonArray list = propertyList(json.value("properties").toObject(),
                                             json.take("propertytypes").toObject());
        json["properties"] = list;
    }
    if (!json.value("tiles").isObject() && !json.contains("tileproperties"))
        return;
    const QJsonObject tiles = json.take("tiles").toObject();
    const QJsonObject values = json.take("tileproperties").toObject();
    const QJsonObject types = json.take("tilepropertytypes").toObject();
    QStringList ids = tiles.keys() + values.keys();
    ids.removeDuplicates();

    json["tiles"] = toJsonArray(ids, [&](const QString& id) {
        QJsonObject tile = tiles[id].toObject();
        tile["id"] = id;
        tile["properties"] = propertyList(values[id].toObject(), types[id].toObject());
        return tile;
    });
}

void takeMembers(Element& property, QJsonObject& json)
{
    const QJsonValue value = json.value("value");
    if (json.value("type").toString().isEmpty())
        json["type"] = inferredPropertyType(value);
    if (value.isObject())
        json["value"] = propertyList(value.toObject(), {});
    if (value.isObject() || value.isArray())
        takeList(property, json, "value", value.isObject() ? "property" : "item");
}

/// Moves a tile layer's data members into a `data` child, as in XML.
void takeTileData(Element& layer, QJsonObject& json)
{
    QJsonObject data;
    for (const QString key : {"data", "chunks", "encoding", "compression"})
        data.insert(key, json.take(key));
    Element& part = layer.add("data");
    part.jsonPath = layer.jsonPath;
    fillFromJson(part, data);
}

void takeImage(Element& owner, QJsonObject& json)
{
    Element image{.name = "image", .jsonPath = owner.jsonPath};
    for (const auto& [key, attribute] : imageKeys()) {
        if (json.contains(key) && !json.value(key).isNull())
            image.set(attribute, json.take(key));
    }
    if (image.has("source"))
        owner.children.push_back(std::move(image));
}

void fillFromJson(Element& element, QJsonObject json)
{
    moderniseLists(json);
    if (element.name == u"property" || element.name == u"item")
        takeMembers(element, json);
    else if (element.name == u"layer")
        takeTileData(element, json);
    else if (element.name == u"text")
        element.content = json.take("text").toString().toUtf8();
    takeImage(element, json);
    for (const ListSyntax& list : listSpellings())
        takeList(element, json, list.jsonKey, list.element);
    takeList(element, json, "layers", {});

    for (auto each = json.constBegin(); each != json.constEnd(); ++each) {
        const QString key = each.key();
        const QJsonValue value = each.value();
        if (value.isNull())
            continue;
        if (value.isObject()) {
            QJsonObject members = value.toObject();
            if (key == u"objectgroup")
                members.remove("type");
            fillFromJson(addPart(element, key, key), members);
        } else if (key == u"polygon" || key == u"polyline") {
            addPart(element, key, key).set("points", value);
        } else if (key == u"data" && value.isString()) {
            element.content = value.toString().toUtf8();
        } else if (!shapeMarks().contains(key) || !value.isBool()) {
            element.set(key, value);
        } else if (value.toBool()) {
            addPart(element, key, key);
        }
    }
}

} // namespace

Element parseJson(const QByteArray& bytes, const QString& defaultName)
{
    const TileLists lists(jsonInUtf8(bytes));
    const QJsonValue document = lists.parseRest();
    QJsonObject json = document.toObject();
    Element root{json.take("type").toString(document.isObject() ? defaultName : QString())};
    if (root.name == defaultName)
        fillFromJson(root, json);
    lists.restore(root);
    return root;
}

} // namespace mapwright::tiled
