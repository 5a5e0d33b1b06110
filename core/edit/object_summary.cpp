#include "core/edit/object_summary.h"

#include "core/edit/object_edits.h"
#include "core/edit/object_view.h"

namespace mapwright {

ObjectSummary ObjectSummary::of(const Level& level, const QList<ObjectRef>& refs,
                                const StopToken& stop)
{
    constexpr qsizetype objectsPerCheck = 4096;
    const QTransform toPixels = Projection(level).objectsToPixels();
    const QList<const MapObject*> found = findObjects(level, refs);
    ObjectSummary summary;
    std::map<int, ObjectView> views;
    for (qsizetype index = 0; index < refs.size(); ++index) {
        if (index % objectsPerCheck == 0)
            stop.check();
        const MapObject* object = found[index];
        if (!object)
            continue;
        const int layerId = refs[index].layer;
        const ObjectView& view = views.try_emplace(layerId, level, layerId).first->second;
        summary.objects.append(refs[index]);
        summary.boxes.push_back(
            (view.transform(*object) * toPixels).mapRect(object->localBounds()));
        if (object->isEntity())
            summary.entityBounds |= object->bounds();
        summary.hasInstance |= level.templateOf(*object) != nullptr;
    }
    if (summary.objects.size() == refs.size())
        summary.objects = refs;
    return summary;
}

} // namespace mapwright
