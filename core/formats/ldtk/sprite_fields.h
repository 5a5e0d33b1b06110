#pragma once

#include "core/formats/ldtk/export_state.h"

namespace mapwright::ldtk {

/// An entity type has one sprite in LDtk. An entity with another gets it from a *sprite field*: a
/// tile field that LDtk shows in place of the entity. Such a field has one tileset, so a type has
/// one for each sheet. They are no properties in Mapwright.

bool isSpriteField(const QJsonObject& definition);

/// Adds a sprite field for the sheet of a tile rectangle, unless there is one.
void defineSpriteField(QList<QJsonObject>& definitions, const QJsonValue& sprite,
                       ExportState& state);

/// Returns the values to write into the sprite fields: `sprite` if that is a tile rectangle, and
/// otherwise what they hold in `original`, the entity's earlier `fieldInstances`.
Properties spriteFieldValues(const QList<QJsonObject>& definitions, const QJsonValue& sprite,
                             const QJsonValue& original);

} // namespace mapwright::ldtk
