#pragma once

#include "core/model/map_object.h"

#include <memory>

namespace mapwright {

/// A list of objects with an index by origin, and a spatial index of its small sprites: plain
/// entities, props and tiles. Generators create hundreds of thousands of plain entities, and the
/// off-screen ones must not slow down drawing.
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

    /// Returns the small sprites on `cells` and all other objects, in list order.
    QList<const MapObject*> candidatesFor(const QRect& cells) const;
    /// Returns the bounding rectangle of the small sprites' cells.
    QRect plainBounds() const;
    /// Returns the first object with that origin, or null if there is none.
    const MapObject* withOrigin(const QString& origin) const;

    bool operator==(const IndexedObjects& other) const { return m_objects == other.m_objects; }

private:
    struct Index;

    const Index& index() const;

    QList<MapObject> m_objects;
    /// Null only while the list is empty.
    std::shared_ptr<Index> m_index;
};

} // namespace mapwright
