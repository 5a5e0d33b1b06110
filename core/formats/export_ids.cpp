#include "core/formats/export_ids.h"

#include "core/base/limits.h"
#include "core/base/stable_hash.h"

namespace mapwright {

namespace {

/// Hashed ids start above the small ids of hand-placed objects, and end low enough for Tiled to
/// assign more ids.
constexpr int firstHashedId = 1 << 24;
constexpr int hashedIdCount = limits::id / 2;

template <typename Visit>
void forEachObjectLayer(const Level& level, const Visit& visit)
{
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>())
            visit(*objects);
    });
}

} // namespace

ExportIds::ExportIds(const Level& level)
{
    for (const auto& [origin, id] : level.tiled.generatedIds.asKeyValueRange()) {
        m_byOrigin[origin] = id;
        m_taken.insert(id);
    }
    forEachObjectLayer(level, [&](const ObjectLayer& layer) {
        for (const MapObject& object : layer.paint)
            m_taken.insert(object.id);
    });
    // Include deleted objects. Otherwise a deletion would free an id for another object with the
    // same hash.
    forEachObjectLayer(level, [&](const ObjectLayer& layer) {
        for (const MapObject& object : layer.base.list())
            idOfOrigin(object.origin);
    });
    QSet<QString> edited;
    forEachObjectLayer(level, [&](const ObjectLayer& layer) {
        for (const MapObject& object : layer.paint) {
            if (object.origin.isEmpty() || edited.contains(object.origin))
                continue;
            edited.insert(object.origin);
            m_editedCopies[object.id] = idOfOrigin(object.origin);
        }
    });
}

int ExportIds::idOfOrigin(const QString& origin)
{
    int& id = m_byOrigin[origin];
    if (id == 0)
        id = newId(origin);
    return id;
}

int ExportIds::idOf(const MapObject& object)
{
    if (object.id != 0)
        return m_editedCopies.value(object.id, object.id);
    if (!object.origin.isEmpty())
        return idOfOrigin(object.origin);
    return newId(originStem(object));
}

int ExportIds::newId(const QString& key)
{
    int place = int(stableHash(key) % hashedIdCount);
    while (m_taken.contains(firstHashedId + place))
        place = (place + 1) % hashedIdCount;
    m_taken.insert(firstHashedId + place);
    return firstHashedId + place;
}

void ExportIds::resolveReferences(Properties& properties) const
{
    if (m_editedCopies.isEmpty())
        return;
    forEachProperty(properties, [this](Property& property) {
        if (property.type == Property::Type::Object && property.level == 0)
            property.value = m_editedCopies.value(property.value.toInt(), property.value.toInt());
    });
}

} // namespace mapwright
