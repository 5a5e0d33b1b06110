#include "core/formats/object_json.h"

#include "core/formats/grid_json.h"
#include "core/model/limits.h"
#include "core/model/lookup.h"
#include "core/tr.h"

namespace mapwright {

namespace {

using IntRange = std::numeric_limits<int>;

QStringList typeNames()
{
    return {"string", "int", "float", "bool", "colour", "file", "enum", "object"};
}

QStringList shapeNames()
{
    return {"entity", "tile", "point", "rectangle", "ellipse", "polygon", "polyline", "text"};
}

QJsonValue writeValue(const Property& property, const QDir& folder)
{
    if (property.type == Property::Type::Colour)
        return property.value.value<QColor>().name(QColor::HexArgb);
    if (property.type == Property::Type::File)
        return writePath(property.value.toString(), folder);
    return QJsonValue::fromVariant(property.value);
}

QVariant readValue(const JsonNode& node, const Property& property, const QDir& folder)
{
    switch (property.type) {
    case Property::Type::Int:
        return node.integer(IntRange::min(), IntRange::max());
    case Property::Type::Float:
        return node.number(std::numeric_limits<double>::lowest(),
                           std::numeric_limits<double>::max());
    case Property::Type::Bool:
        return node.flagOr(false);
    case Property::Type::Colour:
        return node.colour();
    case Property::Type::File:
        return readPath(node, folder);
    case Property::Type::Enum:
        return property.choices[node.oneOf<int>(property.choices)];
    case Property::Type::Object:
        return node.integer(0, IntRange::max());
    case Property::Type::String:
        break;
    }
    return node.text();
}

QJsonObject writeObject(const MapObject& object, const QDir& folder)
{
    QJsonObject json{{"x", object.position.x()}, {"y", object.position.y()}};
    putUnless(json, "id", object.id, 0);
    putUnless(json, "origin", object.origin, "");
    putUnless(json, "shape", shapeNames()[int(object.shape)], "entity");
    putUnless(json, "type", object.type, "");
    putUnless(json, "name", object.name, "");
    putUnless(json, "width", object.size.width(), 1);
    putUnless(json, "height", object.size.height(), 1);
    putUnless(json, "rotation", object.rotation, 0);
    putUnless(json, "visible", object.visible, true);
    putUnless(json, "points",
              toJsonArray(object.points, [](QPointF point) { return toJson(point); }),
              QJsonArray());
    putUnless(json, "text", object.text, "");
    putUnless(json, "tile", writeTile(object.tile), "");
    putUnless(json, "properties", writeProperties(object.properties, folder), QJsonArray());
    return json;
}

MapObject readObject(const JsonNode& node, const QDir& folder)
{
    constexpr double reach = limits::objectReach;
    MapObject object{
        .id = node["id"].integerOr(0, 1, limits::id),
        .origin = node["origin"].textOr({}),
        .shape = node["shape"].exists() ? node["shape"].oneOf<MapObject::Shape>(shapeNames())
                                        : MapObject::Shape::Entity,
        .type = node["type"].textOr({}),
        .name = node["name"].textOr({}),
        .position = {node["x"].number(-reach, reach), node["y"].number(-reach, reach)},
        .size = {node["width"].numberOr(1, 0, reach), node["height"].numberOr(1, 0, reach)},
        .rotation = node["rotation"].numberOr(0, -360, 360),
        .visible = node["visible"].flagOr(true),
        .text = node["text"].textOr({}),
        .tile = readTile(node["tile"]),
        .properties = readProperties(node["properties"], folder),
    };
    for (const JsonNode& point : node["points"].items())
        object.points.append(point.pointF(reach));
    return object;
}

} // namespace

QString writePath(const QString& path, const QDir& folder)
{
    return path.isEmpty() ? path : folder.relativeFilePath(path);
}

QString readPath(const JsonNode& node, const QDir& folder)
{
    const QString path = node.textOr({});
    return path.isEmpty() ? path : QDir::cleanPath(folder.absoluteFilePath(path));
}

QJsonArray writeProperties(const Properties& properties, const QDir& folder)
{
    return toJsonArray(properties, [&](const Property& property) {
        QJsonObject json{{"name", property.name},
                         {"type", typeNames()[int(property.type)]},
                         {"value", writeValue(property, folder)}};
        putUnless(json, "choices", QJsonArray::fromStringList(property.choices), QJsonArray());
        return json;
    });
}

Properties readProperties(const JsonNode& node, const QDir& folder)
{
    Properties properties;
    for (const JsonNode& item : node.items()) {
        Property property{.name = item["name"].word(),
                          .type = item["type"].oneOf<Property::Type>(typeNames()),
                          .choices = item["choices"].texts()};
        if (findBy(properties, &Property::name, property.name))
            item["name"].fail(Tr::tr("this is used twice"));
        property.value = readValue(item["value"], property, folder);
        properties.append(property);
    }
    return properties;
}

QJsonArray writeObjects(const QList<MapObject>& objects, const QDir& folder)
{
    return toJsonArray(objects,
                       [&](const MapObject& object) { return writeObject(object, folder); });
}

QList<MapObject> readObjects(const JsonNode& node, const QDir& folder)
{
    QList<MapObject> objects;
    for (const JsonNode& item : node.items())
        objects.append(readObject(item, folder));
    return objects;
}

} // namespace mapwright
