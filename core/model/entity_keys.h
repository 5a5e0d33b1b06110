#pragma once

#include "core/model/definitions.h"

namespace mapwright {

/// Returns the key of the entity type that the conventions give to this name, or an empty string.
MAPWRIGHT_EXPORT QString entityKeyFor(const Conventions& conventions, const QString& name);

/// Returns the object's class, which may come from its template, or else the class of its tile.
MAPWRIGHT_EXPORT QString classOfObject(const Definitions& definitions, const MapObject& object);

/// Returns the key of the entity type that the conventions give the object, or else its class. Only
/// an entity is a prop.
MAPWRIGHT_EXPORT QString entityKeyOfObject(const Definitions& definitions,
                                           const Conventions& conventions, const MapObject& object);

} // namespace mapwright
