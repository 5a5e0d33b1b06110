#pragma once

#include "core/model/definitions.h"

namespace mapwright {

/// The properties that something has without setting them itself.

/// Returns the members of a Tiled project's class, or nothing if there is no such class.
MAPWRIGHT_EXPORT Properties membersOfClass(const Legend& legend, const QString& className);

/// Returns the properties with the members that their classes give them by default.
MAPWRIGHT_EXPORT Properties withClassDefaults(const Legend& legend, Properties properties);

/// Returns the properties of a tile: its own, over those of its class.
MAPWRIGHT_EXPORT Properties propertiesOfTile(const Legend& legend, const TileData& tile);

/// Returns what an object inherits, as in Tiled: from its template, or else its tile, or else its
/// class. An entity also inherits the fields of its type.
MAPWRIGHT_EXPORT Properties inheritedProperties(const Definitions& definitions, const Level& level,
                                                const MapObject& object);

} // namespace mapwright
