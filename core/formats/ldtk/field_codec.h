#pragma once

#include "core/formats/json_node.h"
#include "core/model/property.h"

#include <QDir>

#include <functional>

namespace mapwright::ldtk {

/// Converts the values of LDtk's fields to properties and back.
struct FieldCodec {
    /// The project's enums, local and external.
    QList<QJsonObject> enums;
    /// The folder of the LDtk file.
    QDir folder;
    /// The position of the fields' owner, in cells, and the size of its layer's cells in the
    /// level's.
    QPointF position;
    double cellScale = 1;
    /// Returns the level and the id of the entity with that iid, as in a Property. If the id is 0,
    /// there
    /// is no such entity, and the property holds the iid as text.
    std::function<std::pair<int, int>(const QString& iid)> targetOf;
    /// Returns the value for a reference, which is an Object or such a text. It is null if there is
    /// no such entity.
    std::function<QJsonValue(const Property& reference)> referenceTo;

    /// Returns the field with its default value. Throws Error.
    Property defaultOf(const JsonNode& definition) const;
    /// Returns the field with the value of an instance. Throws Error.
    Property read(const JsonNode& definition, const JsonNode& value) const;
    /// Returns an instance's `__value`, or undefined if the property does not suit the field.
    QJsonValue write(const QJsonObject& definition, const Property& property) const;
    /// Returns the tile rectangle that a `__value` gives its entity. It is no object if there is
    /// none.
    QJsonValue entityTileOf(const QJsonObject& definition, const QJsonValue& value) const;
};

/// Returns a tile rectangle as the value of a property, `x,y,w,h`.
QString rectangleText(const QJsonValue& rect);
/// Returns LDtk's name for the type of a field or of its elements, such as `Int` or `Enum`.
QString fieldKindOf(const QJsonObject& definition);
int enumUidOf(const QJsonObject& definition);
/// Returns true if a field that was never set is null.
bool isNullByDefault(const QJsonObject& definition);
/// Returns the `realEditorValues` for a `__value`.
QJsonArray editorValuesOf(const QJsonObject& definition, const QJsonValue& value);

} // namespace mapwright::ldtk
