#include "core/model/property.h"

#include "core/base/lookup.h"

namespace mapwright {

namespace {

template <typename List>
void applyOverrides(List& defaults, const List& own)
{
    for (const Property& property : own) {
        Property* known = findBy(defaults, &Property::name, property.name);
        if (!known)
            defaults.push_back(property);
        else if (known->type == Property::Type::Class && property.type == Property::Type::Class &&
                 known->customType == property.customType)
            applyOverrides(known->members, property.members);
        else
            *known = property;
    }
}

/// A property stores its flags in an int.
constexpr qsizetype maximumFlags = 32;

} // namespace

Properties withOverrides(Properties defaults, const Properties& own)
{
    applyOverrides(defaults, own);
    return defaults;
}

QPolygonF pointsOf(const Property& property)
{
    if (property.type == Property::Type::Point)
        return QList{property.value.toPointF()};
    return property.type == Property::Type::Path ? property.value.value<QPolygonF>() : QPolygonF();
}

void mapPoints(Properties& properties, const QTransform& transform)
{
    forEachProperty(properties, [&](Property& property) {
        if (property.type == Property::Type::Point)
            property.value = transform.map(property.value.toPointF());
        else if (property.type == Property::Type::Path)
            property.value = transform.map(pointsOf(property));
    });
}

QStringList PropertyType::valuesIn(const QVariant& stored) const
{
    if (!storesNumber)
        return isFlags ? stored.toString().split(u',', Qt::SkipEmptyParts)
                       : QStringList(stored.toString());
    QStringList chosen;
    for (qsizetype index = 0; index < values.size(); ++index) {
        if (isFlags ? index < maximumFlags && (uint(stored.toInt()) >> index & 1) != 0
                    : stored.toInt() == index)
            chosen.append(values[index]);
    }
    return chosen;
}

QVariant PropertyType::storedFor(const QStringList& chosen) const
{
    if (!storesNumber)
        return chosen.join(u',');
    if (!isFlags)
        return int(std::max<qsizetype>(values.indexOf(chosen.value(0)), 0));
    uint bits = 0;
    for (qsizetype index = 0; index < std::min(values.size(), maximumFlags); ++index)
        bits |= uint(chosen.contains(values[index])) << index;
    return int(bits);
}

Property PropertyType::blank() const
{
    if (isClass)
        return {.type = Property::Type::Class, .customType = name};
    return {.type = storesNumber ? Property::Type::Int : Property::Type::String,
            .value = storedFor(isFlags ? QStringList() : values.mid(0, 1)),
            .customType = name};
}

} // namespace mapwright
