#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

#include <functional>

namespace mapwright {

/// Finds one shown object again, through edits, undo and rerolls.
struct ObjectRef {
    int layer = 0;
    /// 0 where the origin is set.
    int id = 0;
    QString origin;

    static ObjectRef to(int layerId, const MapObject& object)
    {
        return {layerId, object.origin.isEmpty() ? object.id : 0, object.origin};
    }

    bool operator==(const ObjectRef&) const = default;
    friend size_t qHash(const ObjectRef& ref, size_t seed = 0)
    {
        return qHashMulti(seed, ref.layer, ref.id, ref.origin);
    }
};

// A call for one object goes through its layer's paint, so a selection takes the calls for many.

/// Null if it is gone.
MAPWRIGHT_EXPORT const MapObject* findObject(const Level& level, const ObjectRef& ref);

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
                                    const QSet<QString>& sparedTypes = {});

} // namespace mapwright
