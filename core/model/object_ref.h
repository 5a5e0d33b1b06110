#pragma once

#include "core/base/lookup.h"
#include "core/model/level.h"

namespace mapwright {

/// A reference to a shown object that stays valid across edits, undo and rerolls.
struct ObjectRef {
    int layer = 0;
    /// The object's id, or 0 if `origin` is set.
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

/// Returns the object, or null if it no longer exists.
MAPWRIGHT_EXPORT const MapObject* findObject(const Level& level, const ObjectRef& ref);

/// Returns the generated object, or null if there is none or it was deleted.
const MapObject* findGenerated(const ObjectLayer& layer, const ObjectRef& ref);

/// Returns the matching object in `objects`, or null if there is none.
template <typename Objects>
auto findIn(Objects& objects, const ObjectRef& ref)
{
    return ref.origin.isEmpty() ? findBy(objects, &MapObject::id, ref.id)
                                : findBy(objects, &MapObject::origin, ref.origin);
}

} // namespace mapwright
