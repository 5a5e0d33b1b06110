#include "core/edit/object_order.h"

#include "core/base/progress.h"
#include "core/edit/object_edits.h"
#include "core/edit/object_view.h"
#include "core/model/object_places.h"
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
    // An object's rank is the position of the object that it has moved behind, and then its own.
    constexpr int unmoved = -1;
    const QList<MapObject> before = objects;
    std::vector<std::pair<int, int>> ranks;
    ObjectPlaces places;
    for (int index = 0; index < before.size(); ++index) {
        ranks.emplace_back(index, unmoved);
        places.add(before[index], index);
    }
    places.sort();
    Progress progress(before.size());
    for (int index = int(before.size()) - 1; index >= 0; --index) {
        progress.next();
        if (!isChosen(before[index]))
            continue;
        const QRectF box = before[index].bounds();
        std::vector<int> above;
        places.find({cellsAround(box.normalized())}, above);
        std::erase_if(above, [&](int other) {
            return other <= index || !touches(before[other].bounds(), box);
        });
        const auto next =
            std::ranges::min_element(above, {}, [&](int other) { return ranks[other]; });
        if (next != above.end() && !isChosen(before[*next]))
            ranks[index] = {*next, index};
    }
    std::ranges::sort(ranks);
    for (qsizetype index = 0; const auto& [position, moved] : ranks)
        objects[index++] = before[moved == unmoved ? position : moved];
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
