#pragma once

#include "core/model/map_object.h"

#include <memory>

namespace mapwright {

class ObjectPlaces;

/// A list of objects with an index by origin and a spatial index. Generators create hundreds of
/// thousands of plain entities, and the off-screen ones must not slow down drawing.
///
/// Cheap to copy. Copies share one index, which is built by the first search, on any thread.
class MAPWRIGHT_EXPORT IndexedObjects {
public:
    IndexedObjects() = default;
    IndexedObjects(QList<MapObject> objects);

    /// Returns true for an entity that fills exactly one cell, has no name and is drawn normally.
    static bool isPlain(const MapObject& object);

    const QList<MapObject>& list() const { return m_objects; }
    /// Returns the list for editing and discards the index. Do not use the reference after the next
    /// search or copy.
    QList<MapObject>& edit();

    const ObjectPlaces& places() const;
    /// Returns the first object with that origin, or null if there is none.
    const MapObject* withOrigin(const QString& origin) const;
    /// Builds both indexes now, so that no search has to.
    void buildIndexes() const;

    bool operator==(const IndexedObjects& other) const { return m_objects == other.m_objects; }

private:
    struct Index;

    QList<MapObject> m_objects;
    /// Null only while the list is empty.
    std::shared_ptr<Index> m_index;
};

} // namespace mapwright
