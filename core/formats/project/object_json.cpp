#include "core/formats/project/object_json.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/paths.h"
#include "core/formats/project/grid_json.h"
#include "core/formats/project/json_fields.h"

#include <QRegularExpression>
#include <QUrl>

namespace mapwright {

namespace {

using IntRange = std::numeric_limits<int>;

QStringList typeNames()
{
    return {"string", "int",   "float", "bool", "colour", "file", "enum",
            "object", "class", "list",  "text", "point",  "path"};
}

QStringList shapeNames()
{
    return {"entity",  "tile",     "point", "rectangle", "ellipse",
            "polygon", "polyline", "text",  "capsule"};
}

QJsonValue writeValue(const Property& property, const QDir& folder)
{
    if (property.type == Property::Type::Colour) {
        const auto colour = property.value.value<QColor>();
        return colour.isValid() ? colour.name(QColor::HexArgb) : QString();
    }
    if (property.type == Property::Type::File)
        return writePath(property.value.toString(), folder);
    if (property.type == Property::Type::Point)
        return toJson(property.value.toPointF());
    if (property.type == Property::Type::Path)
        return fields::listOf(fields::pointF()).write(pointsOf(property), folder);
    if (property.type == Property::Type::String || property.type == Property::Type::Text)
        return property.value.toString();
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
        return node.text().isEmpty() ? QColor() : node.colour();
    case Property::Type::File:
        return readPath(node, folder);
    case Property::Type::Enum:
        return property.choices[node.oneOf<int>(property.choices)];
    case Property::Type::Object:
        return node.integer(0, IntRange::max());
    case Property::Type::Point:
        return node.pointF(2 * limits::objectReach);
    case Property::Type::Path:
        return QPolygonF(
            fields::listOf(fields::pointF(2 * limits::objectReach)).read(node, folder));
    case Property::Type::Class:
    case Property::Type::List:
        return {};
    case Property::Type::String:
    case Property::Type::Text:
        break;
    }
    return node.text();
}

QJsonObject writeProperty(const Property& property, const QDir& folder)
{
    QJsonObject json{{"name", property.name}, {"type", typeNames()[int(property.type)]}};
    putUnless(json, "value", writeValue(property, folder), QJsonValue());
    putUnless(json, "choices", QJsonArray::fromStringList(property.choices), QJsonArray());
    putUnless(json, "customType", property.customType, "");
    const auto write = [&](const Property& member) { return writeProperty(member, folder); };
    putUnless(json, "members", toJsonArray(property.members, write), QJsonArray());
    putUnless(json, "newItem", toJsonArray(property.newItem, write), QJsonArray());
    putUnless(json, "level", property.level, 0);
    if (property.range)
        json["range"] = QJsonArray{property.range->minimum, property.range->maximum};
    return json;
}

std::vector<Property> readMembers(const JsonNode& node, const QDir& folder, bool areNamed,
                                  int depth)
{
    std::vector<Property> members;
    QSet<QString> names;
    for (const JsonNode& item : node.items()) {
        if (depth > limits::propertyDepth)
            node.fail(Tr::tr("properties are nested deeper than the limit of %1")
                          .arg(limits::propertyDepth));
        Property property{.name = item["name"].text(),
                          .type = item["type"].oneOf<Property::Type>(typeNames()),
                          .choices = item["choices"].texts(),
                          .customType = item["customType"].textOr({}),
                          .level = item["level"].integerOr(0, 1, limits::id)};
        if (areNamed && names.contains(property.name))
            item["name"].fail(Tr::tr("this is used twice"));
        names.insert(property.name);
        if (property.type != Property::Type::Class && property.type != Property::Type::List)
            property.value = readValue(item["value"], property, folder);
        if (property.type == Property::Type::Object && item["at"].exists())
            item["at"].pointF(limits::objectReach); // Only validated; see addReferencePositions().
        if (property.level != 0)
            item["levelName"].textOr({});
        property.members =
            readMembers(item["members"], folder, property.type != Property::Type::List, depth + 1);
        property.newItem = readMembers(item["newItem"], folder, false, depth + 1);
        if (item["range"].exists()) {
            const QPointF ends = item["range"].pointF(fields::anyNumber);
            if (ends.x() > ends.y())
                item["range"].fail(Tr::tr("the minimum is above the maximum"));
            property.range = {ends.x(), ends.y()};
        }
        members.push_back(std::move(property));
    }
    return members;
}

/// Returns a codec for a Boxed member.
template <typename Value, typename Item>
auto boxed(const Item& item)
{
    return fields::Codec{
        [=](const Boxed<Value>& value, const QDir& folder) { return item.write(*value, folder); },
        [=](const JsonNode& node, const QDir& folder) {
            return Boxed<Value>(item.read(node, folder));
        }};
}

auto textStyleRecord()
{
    using namespace fields;
    const Codec alignment{[](Qt::Alignment value) { return int(value.toInt()); },
                          [](const JsonNode& node) {
                              return Qt::Alignment::fromInt(node.integer(
                                  0, Qt::AlignHorizontal_Mask | Qt::AlignVertical_Mask));
                          }};
    return Record{Field{"family", &TextStyle::family, text},
                  Field{"pixelSize", &TextStyle::pixelSize, whole(1, limits::imageSide)},
                  Field{"colour", &TextStyle::colour, colour},
                  Field{"wrap", &TextStyle::wrap, flag},
                  Field{"bold", &TextStyle::bold, flag},
                  Field{"italic", &TextStyle::italic, flag},
                  Field{"underline", &TextStyle::underline, flag},
                  Field{"strikeOut", &TextStyle::strikeOut, flag},
                  Field{"kerning", &TextStyle::kerning, flag},
                  Field{"alignment", &TextStyle::alignment, alignment}};
}

/// Returns the record of an object, without its position and size.
const auto& objectRecord()
{
    using namespace fields;
    static const Codec anySize{[](QSizeF value) { return toJson(value); },
                               [](const JsonNode& node) {
                                   const QPointF corner = node.pointF(anyNumber);
                                   return QSizeF(corner.x(), corner.y());
                               }};
    static const Record pixels{Field{"position", &ObjectPixels::position, pointF()},
                               Field{"size", &ObjectPixels::size, anySize},
                               Field{"points", &ObjectPixels::points, listOf(pointF())}};
    static const Record link{
        Field{"path", &TemplateLink::path, path},
        Field{"overrides", &TemplateLink::overrides, whole(0, 2 * TemplateLink::Shape - 1)}};
    static const Record record{
        Field{"id", &MapObject::id, whole(1, limits::id - 1)},
        Field{"origin", &MapObject::origin, text},
        Field{"shape", &MapObject::shape, choice<MapObject::Shape>(shapeNames())},
        Field{"type", &MapObject::type, text},
        Field{"name", &MapObject::name, text},
        Field{"rotation", &MapObject::rotation, real()},
        Field{"visible", &MapObject::visible, flag},
        Field{"points", &MapObject::points, listOf(pointF(limits::objectReach))},
        Field{"text", &MapObject::text, text},
        Field{"tile", &MapObject::tile, tile},
        Field{"properties", &MapObject::properties, properties},
        Field{"opacity", &MapObject::opacity, real(0, 1)},
        Field{"textStyle", &MapObject::textStyle, boxed<TextStyle>(textStyleRecord())},
        Field{"template", &MapObject::link, boxed<TemplateLink>(link)},
        Field{"pixels", &MapObject::exactPixels,
              boxed<std::optional<ObjectPixels>>(optional(pixels))}};
    return record;
}

} // namespace

QString readPath(const JsonNode& node, const QDir& folder)
{
    return resolvePath(node.textOr({}), folder);
}

QJsonArray writeProperties(const Properties& properties, const QDir& folder)
{
    return toJsonArray(properties,
                       [&](const Property& property) { return writeProperty(property, folder); });
}

Properties readProperties(const JsonNode& node, const QDir& folder)
{
    const std::vector<Property> properties = readMembers(node, folder, true, 0);
    return {properties.begin(), properties.end()};
}

QJsonObject writeObject(const MapObject& object, const QDir& folder)
{
    QJsonObject json{{"x", object.position.x()}, {"y", object.position.y()}};
    putUnless(json, "width", object.size.width(), 1);
    putUnless(json, "height", object.size.height(), 1);
    objectRecord().writeInto(json, object, folder);
    return json;
}

MapObject readObject(const JsonNode& node, const QDir& folder)
{
    constexpr double reach = limits::objectReach;
    MapObject object{.position = {node["x"].number(-reach, reach), node["y"].number(-reach, reach)},
                     .size = {node["width"].numberOr(1, -reach, reach),
                              node["height"].numberOr(1, -reach, reach)}};
    objectRecord().readInto(object, node, folder);
    return object;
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
