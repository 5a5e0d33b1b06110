#include "core/model/shown_objects.h"

namespace mapwright {

ShownObjects::ShownObjects(const Legend& legend, const Level& level, const ObjectLayer& layer)
    : m_layer(layer), m_terrain(level.content<TerrainLayer>(level.baseLayers.terrain)),
      m_walkable(legend.walkableTable()), m_hidden(layer.deleted)
{
    forEachLayer(level.layers, [&](const Layer& other) {
        const auto* objects = other.as<ObjectLayer>();
        if (!objects || layer.base.isEmpty())
            return;
        for (const MapObject& object : objects->paint) {
            if (!object.origin.isEmpty())
                m_hidden.insert(object.origin);
            if (object.isEntity() && legend.isUnique(object.type))
                m_hidden.insert(object.type);
        }
    });
}

QList<const MapObject*> ShownObjects::all() const
{
    return matching([](const MapObject&) { return true; });
}

QList<const MapObject*> ShownObjects::within(const QRectF& area) const
{
    return matching([&](const MapObject& object) { return touches(object.bounds(), area); });
}

QList<const MapObject*>
ShownObjects::matching(const std::function<bool(const MapObject&)>& wanted) const
{
    QList<const MapObject*> objects;
    for (const MapObject& object : m_layer.base) {
        if (wanted(object) && isShown(object))
            objects.append(&object);
    }
    for (const MapObject& object : m_layer.paint) {
        if (wanted(object))
            objects.append(&object);
    }
    return objects;
}

bool ShownObjects::isShown(const MapObject& generated) const
{
    if (m_hidden.contains(generated.origin) || m_hidden.contains(generated.type))
        return false;
    if (!generated.isEntity() || !m_terrain)
        return true;
    const Cell painted = m_terrain->paint.at(generated.cell());
    return painted == Cell::untouched() || m_walkable[painted.top()];
}

QList<const MapObject*> entitiesOf(const Legend& legend, const Level& level)
{
    QList<const MapObject*> entities;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>())
            entities += ShownObjects(legend, level, *objects).all();
    });
    entities.removeIf([](const MapObject* object) { return !object->isEntity(); });
    return entities;
}

} // namespace mapwright
