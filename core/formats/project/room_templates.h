#pragma once

#include "core/model/prefab.h"

namespace mapwright {

/// Returns the built-in side-view prefabs, in the standard legend. A project has them only once it
/// needs them.
MAPWRIGHT_EXPORT QList<Prefab> builtInRoomTemplates();

} // namespace mapwright
