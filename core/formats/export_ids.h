#pragma once

#include "core/model/level.h"

namespace mapwright {

/// The ids that a level's objects have in an export.
///
/// An object that was placed by hand or imported from Tiled keeps its id. A generated object and
/// its edited copy get a hash of their origin, so that editing one object never changes the id of
/// another. In a map from Tiled they get their TiledData::generatedIds instead.
class MAPWRIGHT_EXPORT ExportIds {
public:
    explicit ExportIds(const Level& level);

    /// Returns the exported id. `object` must be an object in the level, not a copy.
    int idOf(const MapObject& object);
    /// Returns an unused id, which depends only on `key` unless two hashes collide.
    int newId(const QString& key);
    /// Changes the object references in `properties` to the exported ids.
    void resolveReferences(Properties& properties) const;

private:
    int idOfOrigin(const QString& origin);

    QSet<int> m_taken;
    QHash<QString, int> m_byOrigin;
    /// Maps the project id of an edited copy to its exported id.
    QHash<int, int> m_editedCopies;
};

} // namespace mapwright
