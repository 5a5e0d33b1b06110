#include "core/model/object_ref.h"
#include "core/model/paint_index.h"

namespace mapwright {

const MapObject* findGenerated(const ObjectLayer& layer, const ObjectRef& ref)
{
    return ref.origin.isEmpty() || layer.deleted.contains(ref.origin)
               ? nullptr
               : layer.base.withOrigin(ref.origin);
}

const MapObject* findObject(const Level& level, const ObjectRef& ref)
{
    const auto* layer = level.content<ObjectLayer>(ref.layer);
    if (!layer)
        return nullptr;
    const MapObject* painted = findInPaint(*layer, ref);
    return painted ? painted : findGenerated(*layer, ref);
}

} // namespace mapwright
