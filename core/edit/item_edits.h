#pragma once

#include "core/model/object_ref.h"
#include "core/model/project.h"

namespace mapwright {

/// Returns the items that the project's types, terrains, entities and prefabs name, sorted.
MAPWRIGHT_EXPORT QStringList knownItems(const Project& project);

/// Changes the role of the type at `index`. A lever or a locked door that has no rule yet gets one:
/// the lever works the standard gates, and the door needs the newest key that opens nothing, or
/// else uses up a small key. Such a rule goes again with its role, unless it has been changed.
MAPWRIGHT_EXPORT void setEntityRole(Legend& legend, int index, EntityType::Role role);

/// Return true if the object toggles, or needs, the standard lever's item.
MAPWRIGHT_EXPORT bool isWirableLever(const Legend& legend, const MapObject& object);
MAPWRIGHT_EXPORT bool isWirableGate(const Legend& legend, const MapObject& object);
/// Returns true for the references that toggleWire() makes: `gate`, `gate_2` and so on. Each gate
/// has one, because some engines read no lists.
MAPWRIGHT_EXPORT bool isWireProperty(const Property& property);
/// Returns the ids of the level's gates that refer to the lever, or that it refers to.
MAPWRIGHT_EXPORT QList<int> gatesWiredTo(const Legend& legend, const Level& level,
                                         const MapObject& lever);
/// Wires the lever to the gate, or removes the wire between them. Throws Error if `gate` is none.
MAPWRIGHT_EXPORT void toggleWire(const Legend& legend, Level& level, const ObjectRef& lever,
                                 const ObjectRef& gate);
MAPWRIGHT_EXPORT void removeWires(const Legend& legend, Level& level, const ObjectRef& lever);

} // namespace mapwright
