#pragma once

#include "core/formats/godot/values.h"
#include "core/model/property.h"

#include <QTransform>
#include <functional>

namespace mapwright::godot {

/// What the values of some fields are relative to.
struct FieldContext {
    /// From the cells of a Point or a Path to the level's pixels.
    QTransform toPixels;
    /// Return the written value of an Object that is set, and the text for a File.
    std::function<QString(const Property&)> reference;
    std::function<QString(const QString&)> file;
};

/// Returns each property's name with its value in Godot's own type.
Entries fieldsOf(const Properties& properties, const FieldContext& context);

/// Returns the number of the Variant type that fieldsOf() gives such a property, or 0 if it varies.
int variantTypeOf(Property::Type type);

/// Returns true if a field may also be set as a property of a scene's root: its name is an
/// identifier, and does not belong to every Node2D.
bool canBeProperty(const QString& name);

} // namespace mapwright::godot
