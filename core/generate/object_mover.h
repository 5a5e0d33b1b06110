#pragma once

#include "core/model/map_object.h"

#include <QHash>
#include <QSet>
#include <optional>

namespace mapwright {

/// Moves and removes the objects of a list by their origins, each in constant time. A removed
/// object stays in the list until flush().
class ObjectMover {
public:
    explicit ObjectMover(QList<MapObject>& objects) : m_objects(objects) {}

    /// Moves the object to a cell, or removes it if there is none.
    void move(const QString& origin, std::optional<QPoint> cell)
    {
        if (m_places.isEmpty()) {
            for (qsizetype place = m_objects.size() - 1; place >= 0; --place)
                m_places.insert(m_objects.at(place).origin, place);
        }
        const qsizetype place = origin.isEmpty() ? -1 : m_places.value(origin, -1);
        if (place < 0)
            return;
        if (cell)
            m_objects[place].position += *cell - m_objects.at(place).cell();
        else
            m_removed.insert(origin);
    }

    /// Call this before the list is read.
    void flush()
    {
        if (m_removed.isEmpty())
            return;
        m_objects.removeIf(
            [this](const MapObject& object) { return m_removed.contains(object.origin); });
        m_removed.clear();
        m_places.clear();
    }

    /// Call this before the list is changed, other than by appending objects without an origin.
    void release()
    {
        flush();
        m_places.clear();
    }

private:
    QList<MapObject>& m_objects;
    QHash<QString, qsizetype> m_places;
    QSet<QString> m_removed;
};

} // namespace mapwright
