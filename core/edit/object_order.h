#pragma once

#include "core/model/level.h"
#include "core/model/object_ref.h"

namespace mapwright {

/// Changes where objects are in the list of their layer. Generated objects become hand work.

enum class Restack { ToBottom, Lower, Raise, ToTop };

/// Moves the objects within their layers, and keeps their order among each other. As in Tiled,
/// Raise and Lower pass the next object that overlaps, so that each step shows.
MAPWRIGHT_EXPORT void restackObjects(Level& level, const QList<ObjectRef>& refs, Restack how);

/// Moves the objects to the top of another object layer, and returns their new references. They
/// stay where they are drawn.
MAPWRIGHT_EXPORT QList<ObjectRef> moveObjectsToLayer(Level& level, const QList<ObjectRef>& refs,
                                                     int layerId);

} // namespace mapwright
