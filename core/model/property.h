#pragma once

#include <QList>
#include <QStringList>
#include <QVariant>

#include "core/base/export.h"
#include <QPolygonF>
#include <QTransform>
#include <algorithm>
#include <optional>
#include <vector>

namespace mapwright {

/// A named value that a designer attaches to an object, a layer or a level.
struct Property {
    /// The value is, in this order: QString, int, double, bool, QColor, an absolute path or an
    /// empty QString, one of `choices`, or an object's id (0 for none). An invalid QColor is an
    /// unset colour. A Class and a List have `members` and no value. Text is a QString of several
    /// lines. A Point is a QPointF and a Path a QPolygonF, in cells from the position of their
    /// object, or else from the level's corner.
    enum class Type {
        String,
        Int,
        Float,
        Bool,
        Colour,
        File,
        Enum,
        Object,
        Class,
        List,
        Text,
        Point,
        Path
    };

    struct Range {
        double minimum = 0;
        double maximum = 100;

        bool operator==(const Range&) const = default;
    };

    QString name;
    Type type = Type::String;
    QVariant value;
    QStringList choices;
    /// The name of the class or enum in a Tiled project that defines it, or empty.
    QString customType;
    /// The members of a class that are set, or the unnamed items of a list.
    std::vector<Property> members;
    /// The values that an Int or a Float may have.
    std::optional<Range> range;
    /// For a List, either nothing or the one item that each new item is a copy of.
    std::vector<Property> newItem;
    /// For an Object, the id of the level that has it, or 0 for the level of this property.
    int level = 0;

    bool hasPoints() const { return type == Type::Point || type == Type::Path; }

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

/// Returns `defaults` with the values of `own`. The members of a class are overridden one by one.
MAPWRIGHT_EXPORT Properties withOverrides(Properties defaults, const Properties& own);

/// Returns the points of a Point or a Path, and nothing for any other type.
MAPWRIGHT_EXPORT QPolygonF pointsOf(const Property& property);
/// Maps the points of all Points and Paths, at any depth.
MAPWRIGHT_EXPORT void mapPoints(Properties& properties, const QTransform& transform);

/// A class or an enum that a Tiled project defines.
struct PropertyType {
    QString name;
    bool isClass = true;
    /// The members of a class, with their defaults. Members that are classes have all their own
    /// members.
    Properties members;
    /// What a class may be the class of, in Tiled's words: property, map, layer, object, tile and
    /// so on.
    QStringList uses;

    /// The values of an enum.
    QStringList values;
    /// If true, a property stores the index of its value, or a bit for each flag. Otherwise it
    /// stores the names.
    bool storesNumber = false;
    /// If true, a property may have several of the values at once.
    bool isFlags = false;

    /// Returns the values that `stored` stands for. A number that is out of range is left out.
    MAPWRIGHT_EXPORT QStringList valuesIn(const QVariant& stored) const;
    /// Returns what a property stores for these values.
    MAPWRIGHT_EXPORT QVariant storedFor(const QStringList& chosen) const;
    /// Returns an unnamed property of this type that has the defaults.
    MAPWRIGHT_EXPORT Property blank() const;

    bool operator==(const PropertyType&) const = default;
};

} // namespace mapwright
