#include "core/edit/object_edits.h"

#include "core/error.h"
#include "core/model/lookup.h"
#include "core/model/shown_objects.h"
#include "core/tr.h"

namespace mapwright {

namespace {

template <typename Objects>
auto findIn(Objects& objects, const ObjectRef& ref)
{
    return ref.origin.isEmpty() ? findBy(objects, &MapObject::id, ref.id)
                                : findBy(objects, &MapObject::origin, ref.origin);
}

void remove(ObjectLayer& layer, const ObjectRef& ref)
{
    layer.paint.removeIf(
        [&](const MapObject& object) { return ObjectRef::to(ref.layer, object) == ref; });
    if (!ref.origin.isEmpty())
        layer.deleted.insert(ref.origin);
}

} // namespace

const MapObject* findObject(const Level& level, const ObjectRef& ref)
{
    const auto* layer = level.content<ObjectLayer>(ref.layer);
    if (!layer)
        return nullptr;
    if (const MapObject* painted = findIn(layer->paint, ref))
        return painted;
    return ref.origin.isEmpty() || layer->deleted.contains(ref.origin)
               ? nullptr
               : findIn(layer->base.list(), ref);
}

MapObject* editObject(Level& level, const ObjectRef& ref)
{
    const MapObject* shown = findObject(level, ref);
    if (!shown)
        return nullptr;
    ObjectLayer& layer = *level.content<ObjectLayer>(ref.layer);
    if (shown->id != 0)
        return findIn(layer.paint, ref);
    MapObject& copy = layer.paint.emplace_back(*shown);
    copy.id = level.nextObjectId++;
    return &copy;
}

MapObject& objectToEdit(Level& level, const ObjectRef& ref)
{
    if (MapObject* object = editObject(level, ref))
        return *object;
    throw Error(Tr::tr("The object is no longer there."));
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
    object.id = level.nextObjectId++;
    object.origin.clear();
    level.content<ObjectLayer>(layerId)->paint.append(object);
    return ObjectRef::to(layerId, object);
}

void deleteObject(const Legend& legend, Level& level, const ObjectRef& ref)
{
    const MapObject* object = findObject(level, ref);
    if (!object)
        return;
    auto* generated = level.content<ObjectLayer>(level.baseLayers.entities);
    if (generated && object->isEntity() && legend.isUnique(object->type))
        generated->deleted.insert(object->type);
    remove(*level.content<ObjectLayer>(ref.layer), ref);
}

void clearEntities(const Legend& legend, Level& level, const QRegion& cells)
{
    QList<ObjectRef> doomed;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        if (!layer || placed.locked)
            continue;
        for (const MapObject* object :
             ShownObjects(legend, level, *layer).within(cells.boundingRect())) {
            if (object->isEntity() && cells.contains(object->cell()))
                doomed.append(ObjectRef::to(placed.layer->id, *object));
        }
    }
    for (const ObjectRef& ref : std::as_const(doomed))
        remove(*level.content<ObjectLayer>(ref.layer), ref);
}

} // namespace mapwright
