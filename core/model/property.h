#pragma once

#include <QList>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <vector>

namespace mapwright {

/// A named value that a designer attaches to an object, a layer or a level.
struct Property {
    /// The value is, in this order: QString, int, double, bool, QColor, an absolute path or an
    /// empty QString, one of `choices`, or an object's id (0 for none). An invalid QColor is an
    /// unset colour. A Class and a List have `members` and no value.
    enum class Type { String, Int, Float, Bool, Colour, File, Enum, Object, Class, List };

    QString name;
    Type type = Type::String;
    QVariant value;
    QStringList choices;
    /// The name of the class or enum in a Tiled project that defines it, or empty.
    QString customType;
    /// The members of a class that are set, or the unnamed items of a list.
    std::vector<Property> members;

    bool operator==(const Property&) const = default;
};

/// Names are unique within a list.
using Properties = QList<Property>;

/// Visits each property, and the members of classes and lists at any depth.
template <typename List, typename Visit>
void forEachProperty(List& properties, const Visit& visit)
{
    for (auto& property : properties) {
        visit(property);
        forEachProperty(property.members, visit);
    }
}

/// Replaces the property of that name, or adds it.
inline void setProperty(Properties& properties, const Property& property)
{
    const auto found = std::ranges::find(properties, property.name, &Property::name);
    if (found == properties.end())
        properties.append(property);
    else
        *found = property;
}

} // namespace mapwright
