#include "core/edit/object_order.h"

#include "core/edit/object_edits.h"
#include "core/edit/object_view.h"
#include "core/model/shown_objects.h"
#include <QSet>

namespace mapwright {

namespace {

/// Moves each chosen object past the next one that it overlaps, or past all with `isToEnd`.
void raiseChosen(QList<MapObject>& objects, const std::function<bool(const MapObject&)>& isChosen,
                 bool isToEnd)
{
    if (isToEnd) {
        std::ranges::stable_partition(objects, std::not_fn(isChosen));
        return;
    }
    for (qsizetype index = objects.size() - 1; index >= 0; --index) {
        if (!isChosen(objects.at(index)))
            continue;
        const QRectF box = objects.at(index).bounds();
        const auto next =
            std::find_if(objects.cbegin() + index + 1, objects.cend(),
                         [&](const MapObject& other) { return touches(other.bounds(), box); });
        if (next != objects.cend() && !isChosen(*next))
            objects.move(index, next - objects.cbegin());
    }
}

} // namespace

void restackObjects(Level& level, const QList<ObjectRef>& refs, Restack how)
{
    editObjects(level, refs, [](MapObject&) {});
    const QSet<ObjectRef> chosen(refs.begin(), refs.end());
    const bool isDown = how == Restack::ToBottom || how == Restack::Lower;
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        if (!objects || !findBy(refs, &ObjectRef::layer, layer.id))
            return;
        if (isDown)
            std::ranges::reverse(objects->paint);
        raiseChosen(
            objects->paint,
            [&](const MapObject& object) {
                return chosen.contains(ObjectRef::to(layer.id, object));
            },
            how == Restack::ToBottom || how == Restack::ToTop);
        if (isDown)
            std::ranges::reverse(objects->paint);
    });
}

QList<ObjectRef> moveObjectsToLayer(Level& level, const QList<ObjectRef>& refs, int layerId)
{
    editObjects(level, refs, [](MapObject&) {});
    const QSet<ObjectRef> chosen(refs.begin(), refs.end());
    QList<MapObject> moved;
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        const QPointF shift =
            ObjectView(level, layer.id).shift() - ObjectView(level, layerId).shift();
        objects->paint.removeIf([&](const MapObject& object) {
            const bool isChosen = chosen.contains(ObjectRef::to(layer.id, object));
            if (isChosen)
                moved.emplace_back(object).position += shift;
            return isChosen;
        });
    });
    level.content<ObjectLayer>(layerId)->paint += moved;
    QList<ObjectRef> result;
    for (const MapObject& object : std::as_const(moved))
        result.append(ObjectRef::to(layerId, object));
    return result;
}

} // namespace mapwright
