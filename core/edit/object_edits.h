#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/model/object_ref.h"

#include <functional>

namespace mapwright {

// Each single-object function searches the layer's paint. For many objects, use the list functions.

/// Returns one pointer for each of `refs`. It is null if the object no longer exists.
MAPWRIGHT_EXPORT QList<const MapObject*> findObjects(const Level& level,
                                                     const QList<ObjectRef>& refs);

/// Returns the object for editing, or null if it no longer exists. A generated object is first
/// copied into the paint.
MAPWRIGHT_EXPORT MapObject* editObject(Level& level, const ObjectRef& ref);

/// Works like editObject(), but throws Error if the object no longer exists.
MAPWRIGHT_EXPORT MapObject& objectToEdit(Level& level, const ObjectRef& ref);

/// Calls `change` on the objectToEdit() of each of `refs`. `refs` must not contain duplicates.
MAPWRIGHT_EXPORT void editObjects(Level& level, const QList<ObjectRef>& refs,
                                  const std::function<void(MapObject&)>& change);

/// Adds a hand-placed object with a new id to an object layer. If the object is a start and the
/// level already has a hand-placed start, moves that start instead.
MAPWRIGHT_EXPORT ObjectRef addObject(const Legend& legend, Level& level, int layerId,
                                     MapObject object);

/// Deletes objects. A generated object stays deleted for its seed; other seeds are not affected.
MAPWRIGHT_EXPORT void deleteObjects(const Legend& legend, Level& level,
                                    const QList<ObjectRef>& refs);

/// Deletes the entities that stand on `cells`, in every layer that is not locked.
MAPWRIGHT_EXPORT void clearEntities(const Legend& legend, Level& level, const QRegion& cells,
                                    const QSet<QString>& keptTypes = {});

} // namespace mapwright
