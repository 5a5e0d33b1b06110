#pragma once

#include "core/model/map_object.h"

#include <memory>

namespace mapwright {

/// A list of objects that finds any by origin, and its plain entities by place. Generators make
/// those by the hundred thousand, and a frame must not cost more for the ones that are out of
/// sight.
///
/// A cheap value. Copies share one index, which the first search builds, on any thread.
class MAPWRIGHT_EXPORT IndexedObjects {
public:
    IndexedObjects() = default;
    IndexedObjects(QList<MapObject> objects);

    /// An entity that fills exactly one cell, with no name and nothing special in how it is drawn.
    static bool isPlain(const MapObject& object);

    const QList<MapObject>& list() const { return m_objects; }
    /// Drops the index. The reference must not be used after the next search or copy.
    QList<MapObject>& edit();

    /// The plain entities on `cells` and all objects that are not plain, in the list's order.
    QList<const MapObject*> candidatesFor(const QRect& cells) const;
    /// Covers the cells of the plain entities.
    QRect plainBounds() const;
    /// The first with that origin, or null.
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
