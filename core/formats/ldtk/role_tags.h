#pragma once

#include "core/model/legend.h"

namespace mapwright::ldtk {

/// LDtk's entities have no roles. Those of starts, exits and stairs are guessed from their names,
/// and an export states any other in a tag, such as `mapwright_locked_door`.

/// The tag of a definition whose instances are areas, such as rooms, and no entities.
inline constexpr QLatin1StringView areaTag("mapwright_shape");

/// Returns the tag that gives the type its role again, or an empty string if it needs none.
QString roleTagOf(const EntityType& type);
/// Sets the role and the direction from the tags, or else from the type's key and fields. Returns
/// true if a tag gave them.
bool readRole(EntityType& type, const QStringList& tags);

} // namespace mapwright::ldtk
