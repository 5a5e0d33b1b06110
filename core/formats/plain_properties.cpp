#include "core/formats/plain_properties.h"

#include "core/base/limits.h"
#include "core/edit/field_edits.h"
#include "core/formats/colour_text.h"
#include "core/formats/paths.h"
#include <QLocale>

namespace mapwright {

namespace {

QTransform pointsToPixels(const ObjectSpace& space, QPointF position)
{
    return QTransform::fromTranslate(position.x(), position.y()) *
           QTransform::fromScale(space.unit.width(), space.unit.height()) *
           QTransform::fromTranslate(space.origin.x(), space.origin.y());
}

QString textOfPoints(const QPolygonF& pixels)
{
    const auto number = [](double value) {
        return QString::number(std::round(value * 1e4) / 1e4 + 0.0, 'f',
                               QLocale::FloatingPointShortest);
    };
    QStringList pairs;
    for (const QPointF point : pixels)
        pairs.append(number(point.x()) + u',' + number(point.y()));
    return pairs.join(u' ');
}

std::optional<QPolygonF> pointsInText(const QString& text, const QTransform& pixelsToCells)
{
    QPolygonF points;
    for (const QString& pair : text.split(u' ', Qt::SkipEmptyParts)) {
        bool hasX = false;
        bool hasY = false;
        const QPointF point = pixelsToCells.map(QPointF(pair.section(u',', 0, 0).toDouble(&hasX),
                                                        pair.section(u',', 1).toDouble(&hasY)));
        if (!hasX || !hasY || !(point.manhattanLength() <= limits::objectReach))
            return std::nullopt;
        points.append(point);
    }
    return points;
}

bool isStringInMaps(const Property& property)
{
    return property.hasPoints() || property.type == Property::Type::Enum ||
           property.type == Property::Type::Text;
}

/// Returns the value of a string or a number as that of `definition`, where convertedTo() cannot.
std::optional<QVariant> parsedValue(const Property& plain, const Property& definition,
                                    const QTransform& toPixels, const QDir& folder)
{
    using enum Property::Type;
    const QString text = plain.value.toString();
    if (definition.hasPoints() && plain.type == String) {
        if (text == textOfPoints(toPixels.map(pointsOf(definition))))
            return definition.value;
        const std::optional<QPolygonF> points = pointsInText(text, toPixels.inverted());
        if (points && definition.type == Path)
            return *points;
        return points && points->size() == 1 ? std::optional<QVariant>(points->first())
                                             : std::nullopt;
    }
    // JSON does not state the types of a class's members.
    if (definition.type == Colour && plain.type == String &&
        (text.isEmpty() || parseColour(text).isValid()))
        return parseColour(text);
    if (definition.type == File && plain.type == String)
        return resolvePath(text, folder);
    if (definition.type == Object && plain.type == Int && plain.value.toInt() >= 0)
        return plain.value;
    return std::nullopt;
}

} // namespace

bool isPlainProperty(const Property& property)
{
    return !isStringInMaps(property) && !property.range && property.newItem.empty() &&
           std::ranges::all_of(property.members, isPlainProperty);
}

Properties plainProperties(Properties properties, const ObjectSpace& space, QPointF position)
{
    if (std::ranges::all_of(std::as_const(properties), isPlainProperty))
        return properties;
    forEachProperty(properties, [&](Property& property) {
        if (property.hasPoints())
            property.value = textOfPoints(pointsToPixels(space, position).map(pointsOf(property)));
        if (isStringInMaps(property))
            property.type = Property::Type::String;
        property.choices.clear();
        property.range.reset();
        property.newItem.clear();
    });
    return properties;
}

Property propertyLike(const Property& plain, const Property& definition, const ObjectSpace& space,
                      QPointF position, const QDir& folder)
{
    Property result = definition;
    result.name = plain.name;
    if (const std::optional<QVariant> value =
            parsedValue(plain, definition, pointsToPixels(space, position), folder)) {
        result.value = *value;
        return result;
    }
    if (plain.type != definition.type ||
        (plain.type != Property::Type::Class && plain.type != Property::Type::List))
        return convertedTo(plain, result).value_or(plain);

    const bool isList = plain.type == Property::Type::List;
    result.members.clear();
    for (const Property& member : plain.members) {
        const std::size_t index = result.members.size();
        const Property* known =
            isList ? (index < definition.members.size()
                          ? &definition.members[index]
                          : (definition.newItem.empty() ? nullptr : definition.newItem.data()))
                   : findBy(definition.members, &Property::name, member.name);
        result.members.push_back(known ? propertyLike(member, *known, space, position, folder)
                                       : member);
    }
    // JSON sorts the members of a class.
    const auto placeOf = [&](const Property& member) {
        return std::ranges::find(definition.members, member.name, &Property::name);
    };
    std::ranges::stable_sort(result.members, {}, placeOf);
    return result;
}

} // namespace mapwright
