#include "core/edit/object_edits.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/progress.h"
#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "core/model/paint_index.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

QSet<int> layersOf(const QList<ObjectRef>& refs)
{
    QSet<int> ids;
    for (const ObjectRef& ref : refs)
        ids.insert(ref.layer);
    return ids;
}

/// Returns the position of each object in its layer's paint, or -1 if it is not there.
QList<qsizetype> placesInPaint(const Level& level, const QList<ObjectRef>& refs)
{
    constexpr qsizetype maxScans = 8;
    const auto isSearched = [&](const ObjectLayer& layer) {
        return refs.size() <= maxScans || PaintIndex::of(layer);
    };
    QHash<ObjectRef, qsizetype> listed;
    for (const int id : layersOf(refs)) {
        const auto* layer = level.content<ObjectLayer>(id);
        for (qsizetype place = layer && !isSearched(*layer) ? layer->paint.size() - 1 : -1;
             place >= 0; --place)
            listed.insert(ObjectRef::to(id, layer->paint[place]), place);
    }
    QList<qsizetype> places;
    places.reserve(refs.size());
    for (const ObjectRef& ref : refs) {
        const auto* layer = level.content<ObjectLayer>(ref.layer);
        const MapObject* found = layer && isSearched(*layer) ? findInPaint(*layer, ref) : nullptr;
        places.append(found ? found - layer->paint.constData() : listed.value(ref, -1));
    }
    return places;
}

MapObject& copyToPaint(Level& level, ObjectLayer& layer, const MapObject& generated)
{
    MapObject& copy = layer.paint.emplace_back(generated);
    copy.id = level.takeObjectId(copy);
    return copy;
}

[[noreturn]] void throwObjectMissing()
{
    throw Error(Tr::tr("The object is no longer there."));
}

void remove(Level& level, const QList<ObjectRef>& refs)
{
    const QSet<ObjectRef> toDelete(refs.begin(), refs.end());
    for (const int id : layersOf(refs)) {
        level.content<ObjectLayer>(id)->paint.removeIf(
            [&](const MapObject& object) { return toDelete.contains(ObjectRef::to(id, object)); });
    }
    Progress progress(refs.size());
    for (const ObjectRef& ref : refs) {
        progress.next();
        if (!ref.origin.isEmpty())
            level.content<ObjectLayer>(ref.layer)->deleted.insert(ref.origin);
    }
}

} // namespace

QList<const MapObject*> findObjects(const Level& level, const QList<ObjectRef>& refs)
{
    const QList<qsizetype> places = placesInPaint(level, refs);
    QList<const MapObject*> objects;
    for (auto next = places.begin(); const ObjectRef& ref : refs) {
        const auto* layer = level.content<ObjectLayer>(ref.layer);
        if (const qsizetype place = *next++; place >= 0)
            objects.append(&layer->paint[place]);
        else
            objects.append(layer ? findGenerated(*layer, ref) : nullptr);
    }
    return objects;
}

MapObject* editObject(Level& level, const ObjectRef& ref)
{
    const MapObject* shown = findObject(level, ref);
    if (!shown)
        return nullptr;
    ObjectLayer& layer = *level.content<ObjectLayer>(ref.layer);
    return shown->id != 0 ? findIn(layer.paint, ref) : &copyToPaint(level, layer, *shown);
}

MapObject& objectToEdit(Level& level, const ObjectRef& ref)
{
    if (MapObject* object = editObject(level, ref))
        return *object;
    throwObjectMissing();
}

void editObjects(Level& level, const QList<ObjectRef>& refs,
                 const std::function<void(MapObject&)>& change)
{
    const QList<qsizetype> places = placesInPaint(level, refs);
    Progress progress(refs.size());
    for (auto next = places.begin(); const ObjectRef& ref : refs) {
        progress.next();
        auto* layer = level.content<ObjectLayer>(ref.layer);
        if (const qsizetype place = *next++; place >= 0)
            change(layer->paint[place]);
        else if (const MapObject* generated = layer ? findGenerated(*layer, ref) : nullptr)
            change(copyToPaint(level, *layer, *generated));
        else
            throwObjectMissing();
    }
}

ObjectRef addObject(const Legend& legend, Level& level, int layerId, MapObject object)
{
    std::optional<ObjectRef> moved;
    if (object.isEntity() && legend.isUnique(object.type)) {
        forEachLayer(level.layers, [&](Layer& layer) {
            auto* objects = layer.as<ObjectLayer>();
            MapObject* placed =
                objects ? findBy(objects->paint, &MapObject::type, object.type) : nullptr;
            if (placed && placed->isEntity() && !moved) {
                placed->position = object.position;
                moved = ObjectRef::to(layer.id, *placed);
            }
        });
    }
    if (moved)
        return *moved;
    object = legend.withTypeSize(object);
    object.origin.clear();
    object.id = level.takeObjectId(object);
    level.content<ObjectLayer>(layerId)->paint.append(object);
    return ObjectRef::to(layerId, object);
}

void deleteObjects(const Legend& legend, Level& level, const QList<ObjectRef>& refs)
{
    QList<ObjectRef> toDelete;
    QSet<QString> uniqueTypes;
    for (auto ref = refs.begin(); const MapObject* object : findObjects(level, refs)) {
        if (object)
            toDelete.append(*ref);
        if (object && object->isEntity() && legend.isUnique(object->type))
            uniqueTypes.insert(object->type);
        ++ref;
    }
    // If the deleted object had replaced a generated start, that start must not reappear.
    if (const auto* layer = level.content<ObjectLayer>(level.baseLayers.entities);
        layer && !uniqueTypes.isEmpty()) {
        const ShownObjects shown(legend, level, *layer);
        for (const MapObject& object : layer->base.list()) {
            if (uniqueTypes.contains(object.type) && !shown.isShown(object) &&
                !findBy(layer->paint, &MapObject::origin, object.origin))
                toDelete.append(ObjectRef::to(level.baseLayers.entities, object));
        }
    }
    remove(level, toDelete);
}

void clearEntities(const Legend& legend, Level& level, const QRegion& cells,
                   const QSet<QString>& keptTypes)
{
    const QSet<QString> props = legend.propKeys();
    const auto isOnCells = [&](const MapObject& entity) {
        const bool isGeneratedProp = entity.id == 0 && props.contains(entity.type);
        return isGeneratedProp ? cells.intersects(entity.cells())
                               : shapes::covers(cells, entity.cell());
    };
    QList<ObjectRef> toDelete;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        if (!layer || placed.locked)
            continue;
        for (const MapObject* object :
             ShownObjects(legend, level, *layer).within(cells.boundingRect())) {
            if (object->isEntity() && isOnCells(*object) && !keptTypes.contains(object->type))
                toDelete.append(ObjectRef::to(placed.layer->id, *object));
        }
    }
    remove(level, toDelete);
}

} // namespace mapwright
