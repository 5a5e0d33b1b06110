#pragma once

#include "core/generate/generator.h"

namespace mapwright::climbing {

/// Puts the floating entities on the ground, and adds a missing start
/// and exit. Returns the entities that the player must reach, as they are now.
QList<MapObject> settleEntities(Generation& generation);

} // namespace mapwright::climbing
