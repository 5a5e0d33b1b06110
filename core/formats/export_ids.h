#pragma once

#include "core/model/level.h"

namespace mapwright {

/// The ids that a level's objects have in an export.
///
/// An object that was placed by hand or came from Tiled keeps its own. A generated object and its
/// edited copy get a hash of their origin, so that no edit to one object changes the id of another.
class MAPWRIGHT_EXPORT ExportIds {
public:
    explicit ExportIds(const Level& level);

    /// `object` is one of the level's own, not a copy.
    int idOf(const MapObject& object);
    /// Returns an unused id, which depends only on `key` unless two hashes collide.
    int newId(const QString& key);
    /// Points the object references among `properties` at the exported ids.
    void resolveReferences(Properties& properties) const;

private:
    int idOfOrigin(const QString& origin);

    QSet<int> m_taken;
    QHash<QString, int> m_byOrigin;
    /// From an edited copy's id in the project to its exported id.
    QHash<int, int> m_editedCopies;
};

} // namespace mapwright
