#pragma once

#include <QList>
#include <QStringList>
#include <QVariant>

#include <algorithm>

namespace mapwright {

/// A named value that a designer attaches to an object, a layer or a level.
struct Property {
    /// The value is, in this order: QString, int, double, bool, QColor, an absolute path or an
    /// empty QString, one of `choices`, or an object's id (0 for none).
    enum class Type { String, Int, Float, Bool, Colour, File, Enum, Object };

    QString name;
    Type type = Type::String;
    QVariant value;
    QStringList choices;

    bool operator==(const Property&) const = default;
};

/// Names are unique within a list.
using Properties = QList<Property>;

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
