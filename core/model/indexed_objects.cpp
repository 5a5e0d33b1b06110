#include "core/model/indexed_objects.h"

#include "core/base/limits.h"
#include "core/model/object_places.h"

#include <mutex>

namespace mapwright {

/// The two are built separately, because drawing needs only the places and generators the origins.
struct IndexedObjects::Index {
    std::once_flag placesBuilt;
    ObjectPlaces places;
    std::once_flag originsBuilt;
    ObjectKeys origins;
};

IndexedObjects::IndexedObjects(QList<MapObject> objects)
    : m_objects(std::move(objects)), m_index(std::make_shared<Index>())
{
}

bool IndexedObjects::isPlain(const MapObject& object)
{
    const auto isCell = [](double at) {
        return at >= 0 && at < limits::levelSide && at == int(at);
    };
    return object.isEntity() && isCell(object.position.x()) && isCell(object.position.y()) &&
           object.size.width() == 1 && object.size.height() == 1 && object.rotation == 0 &&
           object.visible && object.opacity == 1 && object.name.isEmpty();
}

QList<MapObject>& IndexedObjects::edit()
{
    m_index = std::make_shared<Index>();
    return m_objects;
}

const ObjectPlaces& IndexedObjects::places() const
{
    static const ObjectPlaces none;
    if (!m_index)
        return none;
    std::call_once(m_index->placesBuilt, [this] {
        for (int position = 0; position < m_objects.size(); ++position)
            m_index->places.add(m_objects[position], position);
        m_index->places.sort();
    });
    return m_index->places;
}

const MapObject* IndexedObjects::withOrigin(const QString& origin) const
{
    if (!m_index)
        return nullptr;
    std::call_once(m_index->originsBuilt, [this] {
        for (int position = 0; position < m_objects.size(); ++position)
            m_index->origins.add(qHash(m_objects[position].origin), position);
        m_index->origins.sort();
    });
    const int position = m_index->origins.find(
        qHash(origin), [&](int candidate) { return m_objects[candidate].origin == origin; });
    return position < 0 ? nullptr : &m_objects[position];
}

void IndexedObjects::buildIndexes() const
{
    places();
    withOrigin({});
}

} // namespace mapwright
