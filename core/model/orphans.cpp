#include "core/model/orphans.h"

namespace mapwright {

namespace {

/// Calls `change(paint, isOrphan)` for each object layer.
template <typename Change>
void changeOrphans(Level& level, const Change& change)
{
    QSet<int> ids;
    for (const MapObject* orphan : orphanedEdits(level))
        ids.insert(orphan->id);
    forEachLayer(level.layers, [&](Layer& layer) {
        if (auto* objects = layer.as<ObjectLayer>())
            change(objects->paint, [&](const MapObject& each) { return ids.contains(each.id); });
    });
}

} // namespace

QList<const MapObject*> orphanedEdits(const Level& level)
{
    QMultiHash<QString, const MapObject*> edits;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (qsizetype index = 0; objects && index < objects->paint.size(); ++index) {
            const MapObject& object = objects->paint[index];
            if (!object.origin.isEmpty() && level.locks.at(object.cell()) == 0)
                edits.insert(object.origin, &object);
        }
    });
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        if (!objects || edits.isEmpty())
            return;
        for (const MapObject& generated : objects->base.list())
            edits.remove(generated.origin);
    });
    QList<const MapObject*> orphans = edits.values();
    std::ranges::sort(orphans, {}, &MapObject::id);
    return orphans;
}

void adoptOrphanedEdits(Level& level)
{
    changeOrphans(level, [](QList<MapObject>& paint, const auto& isOrphan) {
        for (MapObject& object : paint) {
            if (isOrphan(object))
                object.origin.clear();
        }
    });
}

void removeOrphanedEdits(Level& level)
{
    changeOrphans(level,
                  [](QList<MapObject>& paint, const auto& isOrphan) { paint.removeIf(isOrphan); });
}

} // namespace mapwright
