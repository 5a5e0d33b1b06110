#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/model/object_ref.h"

#include <functional>

namespace mapwright {

// A call for one object goes through its layer's paint, so a selection takes the calls for many.

/// One for each of `refs`, and null where it is gone.
MAPWRIGHT_EXPORT QList<const MapObject*> findObjects(const Level& level,
                                                     const QList<ObjectRef>& refs);

/// The object to change, or null if it is gone. A generated one is first copied into the paint.
MAPWRIGHT_EXPORT MapObject* editObject(Level& level, const ObjectRef& ref);

/// Like editObject(), but throws Error if it is gone.
MAPWRIGHT_EXPORT MapObject& objectToEdit(Level& level, const ObjectRef& ref);

/// Has `change` work on the objectToEdit() of each of `refs`, which all differ.
MAPWRIGHT_EXPORT void editObjects(Level& level, const QList<ObjectRef>& refs,
                                  const std::function<void(MapObject&)>& change);

/// Adds a hand-placed object to an object layer, under a new id. If it is a start and
/// the level has one placed by hand, that one moves there instead.
MAPWRIGHT_EXPORT ObjectRef addObject(const Legend& legend, Level& level, int layerId,
                                     MapObject object);

/// A generated object stays deleted under its seed. Another seed has its own objects.
MAPWRIGHT_EXPORT void deleteObjects(const Legend& legend, Level& level,
                                    const QList<ObjectRef>& refs);

/// Deletes the entities that stand on `cells`, in every layer that is not locked.
MAPWRIGHT_EXPORT void clearEntities(const Legend& legend, Level& level, const QRegion& cells,
                                    const QSet<QString>& keptTypes = {});

} // namespace mapwright
