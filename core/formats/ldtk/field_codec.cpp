#include "core/formats/ldtk/field_codec.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/formats/paths.h"

#include <QColor>
#include <QPolygonF>
#include <QtMath>

namespace mapwright::ldtk {

namespace {

using Type = Property::Type;

const QMap<QString, Type>& typesByKind()
{
    static const QMap<QString, Type> types{
        {"Int", Type::Int},       {"Float", Type::Float},     {"Bool", Type::Bool},
        {"String", Type::String}, {"Text", Type::Text},       {"Path", Type::File},
        {"Color", Type::Colour},  {"Enum", Type::Enum},       {"Point", Type::Point},
        {"Tile", Type::String},   {"EntityRef", Type::Object}};
    return types;
}

QStringList choicesOf(const FieldCodec& codec, const JsonNode& definition)
{
    const QJsonObject* found =
        findWith(codec.enums, "uid", enumUidOf(definition.value().toObject()));
    if (!found)
        definition["type"].fail(Tr::tr("the project has no such enum"));
    QStringList choices;
    for (const QJsonObject& value : objectsIn(found->value("values")))
        choices.append(value["id"].toString());
    if (choices.isEmpty() || definition["canBeNull"].flagOr(false))
        choices.prepend("");
    return choices;
}

/// Returns one element of the field, with the value that stands for null.
Property blankElement(const FieldCodec& codec, const JsonNode& definition)
{
    const QString kind = fieldKindOf(definition.value().toObject());
    if (!typesByKind().contains(kind))
        definition["type"].fail(Tr::tr("Mapwright does not know this type of field"));
    Property element{.type = typesByKind()[kind], .value = QString()};
    const double widest = std::numeric_limits<int>::max();
    if (element.type == Type::Int || element.type == Type::Float) {
        element.value = element.type == Type::Int ? QVariant(0) : QVariant(0.0);
        const double minimum = definition["min"].numberOr(-widest, -widest, widest);
        if (definition["min"].exists() || definition["max"].exists())
            element.range = {
                minimum, std::max(minimum, definition["max"].numberOr(widest, -widest, widest))};
    } else if (element.type == Type::Enum) {
        element.choices = choicesOf(codec, definition);
        element.value = element.choices.first();
    } else if (element.type == Type::Bool) {
        element.value = false;
    } else if (element.type == Type::Colour) {
        element.value = QColor(Qt::black);
    } else if (element.type == Type::Point) {
        element.value = QPointF();
    } else if (element.type == Type::Object) {
        element.value = 0;
    }
    return element;
}

Property readElement(const FieldCodec& codec, Property element, const JsonNode& value)
{
    constexpr int reach = int(limits::objectReach) / 8;
    if (!value.exists())
        return element;
    switch (element.type) {
    case Type::Int:
        element.value =
            value.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
        break;
    case Type::Float:
        element.value =
            value.number(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
        break;
    case Type::Bool:
        element.value = value.flagOr(false);
        break;
    case Type::Colour:
        element.value =
            value.value().isDouble() ? QColor(QRgb(value.integer(0, 0xffffff))) : value.colour();
        break;
    case Type::File:
        element.value = resolvePath(value.text(), codec.folder);
        break;
    case Type::Point:
        element.value = QPointF(value["cx"].integer(-reach, reach) + 0.5,
                                value["cy"].integer(-reach, reach) + 0.5) *
                            codec.cellScale -
                        codec.position;
        break;
    case Type::Object: {
        const QString iid = value["entityIid"].text();
        const auto [level, id] = codec.targetOf ? codec.targetOf(iid) : std::pair(0, 0);
        element.level = level;
        element.value = id;
        return id == 0 ? Property{.value = iid} : element;
    }
    default:
        element.value = value.value().isObject() ? rectangleText(value.value()) : value.text();
    }
    if (element.type == Type::Enum && !element.choices.contains(element.value.toString()))
        element.choices.append(element.value.toString());
    return element;
}

QJsonValue writeTileField(const QJsonObject& definition, const QString& text)
{
    const QStringList parts = text.split(u',');
    if (parts.size() != 4 || definition["tilesetUid"].isNull())
        return text.isEmpty() ? QJsonValue::Null : QJsonValue::Undefined;
    return QJsonObject{{"tilesetUid", definition["tilesetUid"]},
                       {"x", parts[0].toInt()},
                       {"y", parts[1].toInt()},
                       {"w", parts[2].toInt()},
                       {"h", parts[3].toInt()}};
}

QJsonValue writeElement(const FieldCodec& codec, const QJsonObject& definition,
                        const Property& element)
{
    const QString kind = fieldKindOf(definition);
    const Type type = typesByKind().value(kind);
    const auto isText = [](Type of) {
        return of == Type::String || of == Type::Text || of == Type::Enum;
    };
    const QString text = element.value.toString();
    if (type == Type::Object && (element.type == Type::Object || element.type == Type::String))
        return codec.referenceTo(element);
    if (element.type != type && !(isText(type) && isText(element.type)) &&
        !(type == Type::Float && element.type == Type::Int))
        return QJsonValue::Undefined;
    if (kind == u"Tile")
        return writeTileField(definition, text);
    if (type == Type::Colour)
        return element.value.value<QColor>().name().toUpper();
    if (type == Type::Point) {
        const QPointF cell = (element.value.toPointF() + codec.position) / codec.cellScale;
        return QJsonObject{{"cx", qFloor(cell.x())}, {"cy", qFloor(cell.y())}};
    }
    if (type != Type::File && !isText(type))
        return QJsonValue::fromVariant(element.value);
    if (text.isEmpty() && (type == Type::Enum || definition["canBeNull"].toBool()))
        return QJsonValue::Null;
    return type == Type::File ? writePath(text, codec.folder) : text;
}

QJsonValue editorValueOf(const QString& kind, const QJsonValue& value)
{
    const auto wrapped = [](const QString& type, const QJsonValue& content) {
        return QJsonObject{{"id", "V_" + type}, {"params", QJsonArray{content}}};
    };
    if (value.isNull())
        return value;
    if (kind == u"Int" || kind == u"Float" || kind == u"Bool")
        return wrapped(kind, value);
    if (kind == u"Color")
        return wrapped("Int", int(QColor::fromString(value.toString()).rgb() & RGB_MASK));
    if (kind == u"Point")
        return wrapped("String",
                       QString("%1,%2").arg(value["cx"].toInt()).arg(value["cy"].toInt()));
    if (kind == u"Tile")
        return wrapped("String", rectangleText(value));
    // LDtk escapes backslashes and line breaks in these strings.
    return wrapped("String", kind == u"EntityRef"
                                 ? value["entityIid"]
                                 : value.toString().replace(u'\\', "\\\\").replace(u'\n', "\\n"));
}

} // namespace

QString rectangleText(const QJsonValue& rect)
{
    return QString("%1,%2,%3,%4")
        .arg(rect["x"].toInt())
        .arg(rect["y"].toInt())
        .arg(rect["w"].toInt())
        .arg(rect["h"].toInt());
}

QString fieldKindOf(const QJsonObject& definition)
{
    return definition["type"].toString().mid(2).section(u'(', 0, 0);
}

int enumUidOf(const QJsonObject& definition)
{
    return definition["type"].toString().section(u'(', 1).remove(u')').toInt();
}

bool isNullByDefault(const QJsonObject& definition)
{
    return !definition["isArray"].toBool() && !definition["defaultOverride"].isObject() &&
           (definition["canBeNull"].toBool() || fieldKindOf(definition) == u"Point");
}

Property FieldCodec::defaultOf(const JsonNode& definition) const
{
    Property field = blankElement(*this, definition);
    if (definition["defaultOverride"].exists() && field.type != Type::Point &&
        field.type != Type::Object) {
        for (const JsonNode& value : definition["defaultOverride"]["params"].items())
            field = readElement(*this, field, value);
    }
    if (definition["isArray"].flagOr(false))
        field = field.type == Type::Point ? Property{.type = Type::Path, .value = QPolygonF()}
                                          : Property{.type = Type::List, .newItem = {field}};
    field.name = definition["identifier"].word();
    return field;
}

Property FieldCodec::read(const JsonNode& definition, const JsonNode& value) const
{
    Property field = defaultOf(definition);
    const Property blank = blankElement(*this, definition);
    if (field.type == Type::Path) {
        QPolygonF points;
        for (const JsonNode& item : value.items()) {
            if (item.exists())
                points.append(readElement(*this, blank, item).value.toPointF());
        }
        field.value = points;
    } else if (field.type == Type::List) {
        for (const JsonNode& item : value.items())
            field.members.push_back(readElement(*this, blank, item));
    } else {
        field = readElement(*this, blank, value);
        field.name = definition["identifier"].word();
    }
    return field;
}

QJsonValue FieldCodec::write(const QJsonObject& definition, const Property& property) const
{
    if (!definition["isArray"].toBool())
        return writeElement(*this, definition, property);
    if (property.type != Type::List && property.type != Type::Path)
        return QJsonValue::Undefined;
    std::vector<Property> elements = property.members;
    for (const QPointF point : pointsOf(property))
        elements.push_back({.type = Type::Point, .value = point});
    QJsonArray values;
    for (const Property& element : elements) {
        const QJsonValue value = writeElement(*this, definition, element);
        if (value.isUndefined())
            return value;
        values.append(value);
    }
    return values;
}

QJsonValue FieldCodec::entityTileOf(const QJsonObject& definition, const QJsonValue& value) const
{
    if (definition["editorDisplayMode"] != "EntityTile")
        return {};
    const QJsonValue first = value.isArray() ? value[0] : value;
    const QString kind = fieldKindOf(definition);
    const QJsonObject* own =
        kind == u"Enum" ? findWith(enums, "uid", enumUidOf(definition)) : nullptr;
    const QList<QJsonObject> values = objectsIn(own ? own->value("values") : QJsonValue());
    if (const QJsonObject* chosen = findWith(values, "id", first))
        return chosen->value("tileRect");
    return kind == u"Tile" ? first : QJsonValue();
}

QJsonArray editorValuesOf(const QJsonObject& definition, const QJsonValue& value)
{
    const auto convert = [kind = fieldKindOf(definition)](const QJsonValue& element) {
        return editorValueOf(kind, element);
    };
    return value.isArray() ? toJsonArray(value.toArray(), convert)
                           : toJsonArray(QList{value}, convert);
}

} // namespace mapwright::ldtk
