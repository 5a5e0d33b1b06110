#pragma once

#include "core/model/prefab.h"

namespace mapwright {

/// Returns the prefabs cleaned up for a generator: without empty borders, sockets that are off the
/// outline, or entities outside the outline. Empty prefabs are left out.
MAPWRIGHT_EXPORT QList<Prefab> placeable(QList<Prefab> prefabs);

} // namespace mapwright
